//! Turns the paths that the user gave into submissions.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use walkdir::WalkDir;

use super::{Language, Submission, process};

/// What was found, and what a teacher should know was not judged.
#[derive(Debug, Default)]
pub(crate) struct Found {
    pub submissions: Vec<Submission>,
    pub passed_over: Vec<String>,
}

pub(crate) fn discover(paths: &[PathBuf], pypy: bool) -> Result<Found> {
    let mut found = Found::default();
    for path in paths {
        let metadata = fs::metadata(path).with_context(|| path.display().to_string())?;
        let before = found.submissions.len();
        if metadata.is_dir() {
            found.walk(path, pypy);
        } else if let Some(language) = Language::of(path, pypy) {
            found.submissions.push(Submission::Source(path.clone(), language));
        } else if metadata.is_file() && process::is_executable(path) {
            found.submissions.push(Submission::Executable(path.clone()));
        }
        if found.submissions.len() == before {
            let verb = if metadata.is_dir() { "holds" } else { "is" };
            bail!(
                "{} {verb} neither an executable nor a source file ({}); run anything else with --cmd",
                path.display(),
                Language::extensions()
            );
        }
    }
    Ok(found)
}

impl Found {
    fn walk(&mut self, folder: &Path, pypy: bool) {
        let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0
                || !(name.starts_with('.') || name == "__MACOSX" || name == "__pycache__")
        });
        for entry in entries {
            match entry {
                Ok(entry) if entry.depth() == 0 || entry.file_type().is_dir() => {}
                // A submitted link could lead to the teacher's files, or to another submission.
                Ok(entry) if !entry.file_type().is_file() => {
                    self.passed_over
                        .push(format!("{} (a link or a special file)", entry.path().display()));
                }
                Ok(entry) => self.take(entry.path(), pypy),
                Err(error) => self.passed_over.push(error.to_string()),
            }
        }
    }

    fn take(&mut self, path: &Path, pypy: bool) {
        if let Some(language) = Language::of(path, pypy) {
            self.submissions.push(Submission::Source(path.into(), language));
        } else if process::is_executable(path) && is_program(path) {
            self.submissions.push(Submission::Executable(path.into()));
        } else {
            self.passed_over.push(path.display().to_string());
        }
    }
}

/// Whether the file begins like a program. Everything copied from a USB stick is marked executable.
pub(super) fn is_program(path: &Path) -> bool {
    let mut head = [0; 4];
    let magic: [&[u8]; 5] = [b"\x7fELF", b"#!", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    File::open(path).and_then(|mut file| file.read_exact(&mut head)).is_ok()
        && magic.iter().any(|magic| head.starts_with(magic))
        && path.extension().is_none_or(|extension| extension != "class")
}
