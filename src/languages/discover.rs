//! Turns the paths that the user gave into submissions.

use std::{
    fs,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::Submission;
use crate::{
    files::{self, is_program},
    messages::{BadInput, PassedOver},
    process,
    sources::{self, Language},
    text,
};

/// Files that may hold code, but that no command would run.
const DOCUMENTS: [&str; 12] =
    ["md", "markdown", "ipynb", "txt", "rtf", "pdf", "doc", "docx", "hwp", "hwpx", "html", "htm"];
const ARCHIVES: [&str; 6] = ["zip", "7z", "rar", "egg", "tar", "gz"];

/// The name of a source on standard input.
pub(crate) const PASTED: &str = "-";

/// What the user has said of languages.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    /// That of pasted source, and of each file that is named, whatever its extension.
    pub language: Option<&'static Language>,
    pub pypy: bool,
}

/// What was found, and what a teacher should know was not judged.
#[derive(Debug, Default)]
pub(crate) struct Found {
    pub submissions: Vec<Submission>,
    pub passed_over: Vec<PassedOver>,
}

pub(crate) fn discover(paths: &[PathBuf], choice: Choice) -> Result<Found, BadInput> {
    let (mut found, pypy) = (Found::default(), choice.pypy);
    for path in paths {
        if path == Path::new(PASTED) {
            found.submissions.push(pasted(choice)?);
            continue;
        }
        let metadata = fs::metadata(path).map_err(|error| files::unreadable(path, &error))?;
        let before = found.submissions.len();
        let is_data = || {
            files::has_extension(path, &[&DOCUMENTS[..], &ARCHIVES].concat()) && !is_program(path)
        };
        if metadata.is_dir() {
            found.walk(path, pypy);
        } else if let Some(language) =
            choice.language.map(|it| it.run_with(pypy)).or(Language::of(path, pypy))
        {
            found.submissions.push(Submission::Source(path.clone(), language));
        } else if metadata.is_file() && process::is_executable(path) && !is_data() {
            found.submissions.push(Submission::Executable(path.clone()));
        }
        if found.submissions.len() == before {
            return Err(no_program_in(path));
        }
    }
    Ok(found)
}

fn pasted(choice: Choice) -> Result<Submission, BadInput> {
    let bytes = files::read_stream(std::io::stdin(), sources::LIMIT_MIB);
    let text = text::decode(&bytes.map_err(|problem| BadInput::InputUnreadable { problem })?);
    if text.trim().is_empty() {
        return Err(BadInput::NothingPasted);
    }
    let language = choice.language.or_else(|| Language::recognised_in(&text));
    let language = language.ok_or_else(|| BadInput::WhichLanguage { names: Language::names() })?;
    Ok(Submission::Pasted(text, language.run_with(choice.pypy)))
}

fn no_program_in(path: &Path) -> BadInput {
    let extensions = Language::usual_extensions();
    match PathBuf::from(path) {
        path if path.is_dir() => BadInput::EmptyFolder { path, extensions },
        path if files::has_extension(&path, &["ipynb"]) => BadInput::Notebook { path },
        path if files::has_extension(&path, &DOCUMENTS) => BadInput::Document { path, extensions },
        path if files::has_extension(&path, &ARCHIVES) => BadInput::Archive { path },
        path => BadInput::NotAProgram { path, extensions },
    }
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
                    self.passed_over.push(PassedOver::Link { path: entry.into_path() });
                }
                Ok(entry) => self.take(entry.path(), pypy),
                Err(error) => {
                    let path = error.path().unwrap_or(folder).into();
                    let problem = std::io::Error::from(error).into();
                    self.passed_over.push(PassedOver::Unreadable { path, problem });
                }
            }
        }
    }

    fn take(&mut self, path: &Path, pypy: bool) {
        if let Some(language) = Language::of(path, pypy) {
            self.submissions.push(Submission::Source(path.into(), language));
        } else if process::is_executable(path) && is_program(path) {
            self.submissions.push(Submission::Executable(path.into()));
        } else {
            self.passed_over.push(PassedOver::Unknown { path: path.into() });
        }
    }
}
