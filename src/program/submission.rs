//! A program as the user gave it.

use std::path::{Path, PathBuf};

use yut_core::language::{Language, Source};

use super::{PASTED, command_line};
use crate::files::Listed;

#[derive(Debug, Clone)]
pub(crate) enum Submission {
    Source(PathBuf, &'static Language),
    /// A text, Markdown or notebook file, and the code in it.
    Document(PathBuf, String, &'static Language),
    Project(Project),
    /// A source from standard input.
    Pasted(String, &'static Language),
    Executable(PathBuf),
    /// The user's own command line, which is trusted.
    Command(String),
}

/// Several files that form one program.
#[derive(Debug, Clone)]
pub(crate) struct Project {
    pub language: &'static Language,
    /// The file that it starts in.
    pub main: Part,
    /// Nearest first, since the first of a name is the one that is used.
    pub others: Vec<Part>,
}

#[derive(Debug, Clone)]
pub(crate) struct Part {
    pub path: PathBuf,
    /// Its path within the project, made of safe names and `/`.
    pub name: String,
    /// It is a source of the language, and no program of its own.
    pub is_linkable: bool,
}

impl Project {
    pub(super) fn source<E>(&self, read: impl Fn(&Path) -> Result<String, E>) -> Result<Source, E> {
        let mut source = Source::new(&self.main.path, self.language, &read(&self.main.path)?);
        let folder = self.main.name.rsplit_once('/').map_or("", |(folder, _)| folder);
        source.move_into(folder);
        let mut headers = Vec::new();
        for part in &self.others {
            let text = read(&part.path)?;
            source.add(&part.name, &text, part.is_linkable);
            let name = part.name.rsplit('/').next().unwrap_or_default();
            let extension = name.rsplit('.').next().unwrap_or_default().to_lowercase();
            if self.language.files.parts.contains(&extension) {
                headers.push((format!("{folder}/{name}"), text));
            }
        }
        // An IDE searches `include` and its like. Here each header is beside the main file too.
        for (name, text) in headers {
            source.add(name.trim_start_matches('/'), &text, false);
        }
        Ok(source)
    }
}

impl Submission {
    pub fn name(&self) -> String {
        match (self, self.path()) {
            (Submission::Command(line), _) => line.clone(),
            (_, Some(path)) => path.to_string_lossy().into(),
            (_, None) => PASTED.into(),
        }
    }

    pub fn path(&self) -> Option<&PathBuf> {
        match self {
            Submission::Source(path, _)
            | Submission::Document(path, ..)
            | Submission::Executable(path) => Some(path),
            Submission::Project(project) => Some(&project.main.path),
            Submission::Pasted(..) | Submission::Command(_) => None,
        }
    }

    /// The files that it may read: its own, or those that a command names.
    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Submission::Command(line) => {
                let words = command_line::words_of(line).into_iter().map(PathBuf::from);
                words.filter(|path| path.is_file()).collect()
            }
            Submission::Project(Project { main, others, .. }) => {
                [main].into_iter().chain(others).map(|part| part.path.clone()).collect()
            }
            _ => self.path().into_iter().cloned().collect(),
        }
    }

    /// Its language, if it is built from source.
    pub fn source_language(&self) -> Option<&'static Language> {
        match self {
            Submission::Source(_, language)
            | Submission::Document(.., language)
            | Submission::Pasted(_, language) => Some(language),
            Submission::Project(project) => Some(project.language),
            Submission::Executable(_) | Submission::Command(_) => None,
        }
    }

    pub fn language(&self) -> &'static str {
        match (self, self.source_language()) {
            (_, Some(language)) => &language.name,
            (Submission::Command(_), _) => "command",
            _ => "executable",
        }
    }
}

/// A submission, with the name that the user knows it by.
#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub submission: Submission,
    pub name: String,
    /// It came out of a zip, so its path is a temporary one.
    pub is_unpacked: bool,
}

impl Entry {
    pub fn new(submission: Submission, file: &Listed) -> Entry {
        let is_unpacked = file.path() != Some(&file.shown);
        Entry { submission, name: file.shown.to_string_lossy().into(), is_unpacked }
    }
}

impl From<Submission> for Entry {
    fn from(submission: Submission) -> Entry {
        Entry { name: submission.name(), submission, is_unpacked: false }
    }
}
