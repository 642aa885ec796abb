//! What can be said of a program.

use std::{fmt, str::FromStr};

/// The outcome of judging a program.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "&str", try_from = "String")]
#[non_exhaustive]
pub enum Verdict {
    /// `AC`: right on every input that ran.
    Accepted,
    /// `WA`
    WrongAnswer,
    /// `TLE`
    TimeLimitExceeded,
    /// `MLE`
    MemoryLimitExceeded,
    /// `OLE`
    OutputLimitExceeded,
    /// `RE`: a crash, or a closure's panic.
    RuntimeError,
    /// `CE`
    CompileError,
    /// `IE`: the harness could not judge it.
    InternalError,
}

/// Each verdict's code, and the name of a folder of programs that must get it.
const NAMES: [(Verdict, &str, &str); 8] = [
    (Verdict::Accepted, "AC", "accepted"),
    (Verdict::WrongAnswer, "WA", "wrong_answer"),
    (Verdict::TimeLimitExceeded, "TLE", "time_limit_exceeded"),
    (Verdict::MemoryLimitExceeded, "MLE", "memory_limit_exceeded"),
    (Verdict::OutputLimitExceeded, "OLE", "output_limit_exceeded"),
    (Verdict::RuntimeError, "RE", "run_time_error"),
    (Verdict::CompileError, "CE", "compile_error"),
    (Verdict::InternalError, "IE", "internal_error"),
];

impl From<Verdict> for &'static str {
    fn from(verdict: Verdict) -> Self {
        NAMES[verdict as usize].1
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad((*self).into())
    }
}

impl FromStr for Verdict {
    type Err = String;

    /// Takes a code or a folder name, in any case and with any separators.
    fn from_str(text: &str) -> Result<Self, String> {
        let plain = |name: &str| name.replace(['_', '-', ' '], "").to_lowercase();
        let found = NAMES
            .iter()
            .find(|(_, code, folder)| [plain(code), plain(folder)].contains(&plain(text)));
        let codes = || NAMES.map(|(_, code, _)| code).join(", ");
        found
            .map(|&(verdict, ..)| verdict)
            .ok_or_else(|| format!("a verdict is one of {}", codes()))
    }
}

impl TryFrom<String> for Verdict {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
