//! What a row has when it stands for a student, and the sources that a page shows.

use std::path::is_separator;

use super::Row;
use crate::{
    findings::{Label, PassedOver},
    judge::Marks,
    sentences::Class,
    text::printable,
    verdict::Verdict,
    words::{Lang, Message},
};

const FILES_SHOWN: usize = 10;

pub struct Pupil {
    pub id: Option<String>,
    /// The program that counts.
    pub file: Option<String>,
    pub others: Vec<Other>,
    pub passed_over: Vec<PassedOver>,
}

/// A program that was judged, and does not count.
pub struct Other {
    pub file: String,
    pub verdict: Verdict,
    pub cause: Option<Label>,
}

/// A source, to be shown whole.
pub struct Listing {
    pub name: String,
    pub text: String,
    pub is_cut: bool,
}

pub fn file_name(path: &str) -> &str {
    path.rsplit(is_separator).next().unwrap_or(path)
}

pub fn fractions(marks: Marks) -> [String; 3] {
    marks.groups().map(|group| format!("{}/{}", group.passed, group.inputs))
}

impl Other {
    pub fn words(&self, file: &str) -> Class {
        let cause = self.cause.clone().unwrap_or(self.verdict.into());
        Class::Other { file: file.into(), verdict: self.verdict, cause }
    }
}

impl Row {
    /// The name, with the id that tells namesakes apart.
    pub fn title(&self) -> String {
        match self.student.as_ref().and_then(|it| it.id.as_ref()).filter(|id| **id != self.name) {
            Some(id) => printable(&format!("{} ({id})", self.name)),
            None => printable(&self.name),
        }
    }

    /// The name of the file that the marked lines are in.
    pub(super) fn file_of_lines(&self) -> &str {
        let own = self.student.as_ref().and_then(|it| it.file.as_ref());
        file_name(self.judgement.lines_in.as_ref().or(own).unwrap_or(&self.name))
    }

    /// Sentences on a student's files and marks. They name no folder, which could be another's.
    pub fn about_student(&self, lang: Lang) -> Vec<String> {
        let Some(student) = &self.student else { return Vec::new() };
        let mut told = Vec::new();
        if let Some(file) = &student.file {
            told.push(Class::Judged { file: file_name(file).into() });
            told.extend(
                self.judgement.marks.map(fractions).map(|[samples, common, rare]| Class::Marks {
                    samples,
                    common,
                    rare,
                }),
            );
        }
        if !student.others.is_empty() {
            let others = student.others.iter().map(|other| other.words(file_name(&other.file)));
            told.push(Class::Others { programs: others.collect() });
        }
        let count = student.passed_over.len();
        if count > 0 && student.file.is_some() {
            let files =
                student.passed_over.iter().take(FILES_SHOWN).map(PassedOver::without_folder);
            told.push(Class::PassedOver { count, files: files.collect() });
        }
        told.iter().map(|it| it.say(lang)).collect()
    }
}
