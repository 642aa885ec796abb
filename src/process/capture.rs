//! A program's output, capped while it runs.

/// Standard error is not judged, so a right program may log there freely, though not for ever.
const MOST_STDERR: usize = 64 << 20;
/// A compiler's first lines matter, and a traceback's last.
const STDERR_END: usize = 32 << 10;

pub(super) struct Capture {
    pub bytes: Vec<u8>,
    seen: usize,
    limit: usize,
    ends_only: bool,
}

impl Capture {
    pub fn stdout(limit: usize) -> Self {
        Capture { bytes: Vec::new(), seen: 0, limit, ends_only: false }
    }

    pub fn stderr() -> Self {
        Capture { ends_only: true, ..Capture::stdout(MOST_STDERR) }
    }

    pub fn push(&mut self, more: &[u8]) {
        self.seen += more.len();
        self.bytes.extend_from_slice(more);
        if self.ends_only && self.bytes.len() > 2 * STDERR_END {
            self.bytes.drain(STDERR_END..self.bytes.len() - STDERR_END);
        }
    }

    /// Hands over what has come, and counts afresh.
    pub fn take(&mut self) -> Vec<u8> {
        self.seen = 0;
        std::mem::take(&mut self.bytes)
    }

    pub fn overflowed(&self) -> bool {
        self.seen > self.limit
    }
}
