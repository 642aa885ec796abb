//! The user's files: reading them within a limit, and writing without losing anything.

mod archive;
pub(crate) mod bundle;
mod listing;
mod names;
mod outputs;
mod replace;
mod scratch;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use yut_core::{
    findings::{BadInput, FileProblem},
    text,
};

pub(crate) use listing::{Kind, Listed, Lister, OTHER_ARCHIVES, is_descriptor, is_zip};
pub(crate) use names::safe_name;
pub(crate) use outputs::{Inputs, Output};
pub(crate) use replace::{folder_of, replace, target_of};
pub(crate) use scratch::Scratch;

/// Reads a whole file, or refuses one that is too large without reading on.
pub(crate) fn read(path: &Path, mib: u64) -> Result<Vec<u8>, FileProblem> {
    let file = File::open(path)?;
    if file.metadata()?.len() > mib << 20 {
        return Err(FileProblem::TooLarge { mib });
    }
    read_stream(file, mib)
}

/// The same for a pipe, which has no length to ask for.
pub(crate) fn read_stream(stream: impl Read, mib: u64) -> Result<Vec<u8>, FileProblem> {
    let mut bytes = Vec::new();
    if stream.take((mib << 20) + 1).read_to_end(&mut bytes)? as u64 > mib << 20 {
        return Err(FileProblem::TooLarge { mib });
    }
    Ok(bytes)
}

pub(crate) fn read_text(path: &Path, mib: u64) -> Result<String, BadInput> {
    let bytes =
        read(path, mib).map_err(|problem| BadInput::Unreadable { path: path.into(), problem })?;
    Ok(text::decode(&bytes))
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> BadInput {
    BadInput::Unreadable { path: path.into(), problem: error.into() }
}

pub(crate) fn has_extension(path: &Path, among: &[&str]) -> bool {
    path.extension().is_some_and(|its| among.iter().any(|known| its.eq_ignore_ascii_case(known)))
}

/// Up to this many of a file's first bytes, or none if it cannot be read.
pub(crate) fn head(path: &Path, bytes: u64) -> Vec<u8> {
    let mut head = Vec::new();
    File::open(path).and_then(|file| file.take(bytes).read_to_end(&mut head)).ok();
    head
}

/// Whether the file begins like a program. Everything copied from a USB stick is marked executable.
pub(crate) fn is_program(path: &Path) -> bool {
    let magic: [&[u8]; 5] = [b"\x7fELF", b"#!", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    let head = head(path, 4);
    magic.iter().any(|magic| head.starts_with(magic)) && !has_extension(path, &["class"])
}
