//! Messages between the harness and a supervisor: byte strings, each behind its length.

use std::io::{self, BufWriter, Read, Write};

use yut_core::run::Usage;

use crate::process::{End, Finished};

/// An error travels as the system's number for it, if it has one, and as its text.
type Summary = Result<(End, Usage, bool), (Option<i32>, String)>;

pub(super) fn send<const N: usize>(to: impl Write, parts: [&[u8]; N]) -> io::Result<()> {
    let mut to = BufWriter::new(to);
    for part in parts {
        to.write_all(&part.len().to_ne_bytes())?;
        to.write_all(part)?;
    }
    to.flush()
}

/// Reads into a buffer of the caller's, since fresh megabytes for each batch are slow.
pub(super) fn receive_into(from: &mut impl Read, part: &mut Vec<u8>) -> io::Result<()> {
    let mut length = [0; size_of::<usize>()];
    from.read_exact(&mut length)?;
    part.resize(usize::from_ne_bytes(length), 0);
    from.read_exact(part)
}

pub(super) fn send_result(to: impl Write, result: io::Result<Finished>) -> io::Result<()> {
    let (summary, stdout, stderr): (Summary, _, _) = match result {
        Ok(run) => (Ok((run.end, run.usage, run.read_input)), run.stdout, run.stderr),
        Err(error) => (Err((error.raw_os_error(), error.to_string())), Vec::new(), Vec::new()),
    };
    send(to, [&serde_json::to_vec(&summary)?, &stdout, &stderr])
}

pub(super) fn receive_result(from: &mut impl Read) -> io::Result<Finished> {
    let mut parts: [Vec<u8>; 3] = Default::default();
    for part in &mut parts {
        receive_into(from, part).map_err(|_| io::Error::other("its supervisor was ended"))?;
    }
    let [summary, stdout, stderr] = parts;
    let (end, usage, read_input) =
        serde_json::from_slice::<Summary>(&summary)?.map_err(|(number, text)| {
            number.map_or_else(|| io::Error::other(text), io::Error::from_raw_os_error)
        })?;
    Ok(Finished { end, usage, stdout, stderr, read_input })
}
