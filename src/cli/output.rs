//! Results to standard output and files, remarks to standard error.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::Context;

use super::status::Error;
use crate::{report::github, store, text::printable};

/// How a listing is printed.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(super) enum Listing {
    #[default]
    Text,
    Json,
}

/// A reader that has seen enough, as `head` does, is no error.
pub(super) fn written(result: io::Result<()>) -> Result<(), Error> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write the output").map_err(Error::unable),
    }
}

/// Text for people, with its colours only where they are wanted.
pub(super) fn styled(text: &str) -> Result<(), Error> {
    let mut stdout = anstream::stdout();
    written(stdout.write_all(github::defused(text).as_bytes()).and_then(|()| stdout.flush()))
}

/// Text for programs, exactly as it is.
pub(super) fn data(text: &str) -> Result<(), Error> {
    let mut stdout = io::stdout();
    written(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()))
}

pub(super) fn remark(kind: &str, message: &str) {
    // With standard error gone there is nobody left to tell.
    writeln!(io::stderr(), "{kind}: {}", github::defused(&printable(message))).ok();
}

/// Refuses a path that cannot be written, before the work that would be lost.
pub(super) fn ensure_writable(path: &Path) -> anyhow::Result<()> {
    store::resolve(path).map(drop).with_context(|| format!("cannot write {}", path.display()))
}

pub(super) fn file(path: &Path, contents: &str) -> Result<(), Error> {
    let result = store::replace(path, contents.as_bytes());
    result.with_context(|| format!("cannot write {}", path.display())).map_err(Error::unable)
}
