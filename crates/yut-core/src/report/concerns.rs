//! What a teacher should look at before the grades go out.

use super::{Report, Row};
use crate::{
    findings::{ClassNote, Concern, Label, Note, PassedOver, Summary, Unable},
    judge::Marks,
    text::{excerpt, printable},
    verdict::Verdict,
    words::{Lang, Message},
};

/// A stored answer can be right by chance, but on fewer than one input in this many.
const BY_CHANCE: usize = 10;
const OUTPUT_SHOWN: usize = 40;

fn only_samples(marks: Marks) -> Option<Concern> {
    let passed = marks.common_bugs.passed + marks.rare_bugs.passed;
    let inputs = marks.common_bugs.inputs + marks.rare_bugs.inputs;
    let is_suspect = marks.samples.passed == marks.samples.inputs && passed * BY_CHANCE < inputs;
    is_suspect.then_some(Concern::OnlySamples { passed, inputs })
}

impl Row {
    pub fn concerns(&self) -> Vec<Concern> {
        let Some(student) = &self.student else { return Vec::new() };
        let judgement = &self.judgement;
        let mut concerns = Vec::new();
        let mut is_marked_in_part = false;
        for note in &judgement.notes {
            match note {
                Note::Class { note: ClassNote::BestCounts { .. } } => {}
                Note::Class { note } => concerns.push(Concern::Owner { note: note.clone() }),
                Note::MarkingCutShort { .. } | Note::ShortenedByBudget { .. } => {
                    is_marked_in_part = true;
                }
                _ => {}
            }
        }

        match (&judgement.summary, &judgement.failure) {
            (Summary::Unable { why: Unable::NothingHandedIn | Unable::NotReached }, _) => {}
            (Summary::Unable { why }, _) => concerns.push(Concern::NotJudged { why: why.clone() }),
            (_, Some(failure)) if judgement.cause() == Some(Label::ExtraText) => {
                let output = excerpt(&failure.output, OUTPUT_SHOWN);
                concerns.push(Concern::BehindLabel { output });
            }
            _ if judgement.verdict == Verdict::TimeLimitExceeded => {}
            _ if is_marked_in_part => concerns.push(Concern::MarkedInPart),
            _ => concerns.extend(judgement.marks.and_then(only_samples)),
        }

        // A file that could not be opened may hold a better program.
        if judgement.verdict != Verdict::Accepted && student.file.is_some() {
            for file in &student.passed_over {
                if !matches!(file, PassedOver::Unknown { .. } | PassedOver::Descriptor { .. }) {
                    concerns.push(Concern::FileNotJudged { file: file.without_folder() });
                }
            }
        }
        concerns
    }
}

impl Report {
    /// Each row that needs a person, by its place, with why.
    pub(super) fn concerns(&self, lang: Lang) -> Vec<(usize, String)> {
        let mut all = Vec::new();
        for (nth, row) in self.rows.iter().enumerate() {
            let sentences: Vec<String> = row.concerns().iter().map(|it| it.say(lang)).collect();
            if !sentences.is_empty() {
                all.push((nth, printable(&sentences.join(" "))));
            }
        }
        all
    }
}
