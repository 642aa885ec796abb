//! What a wrong output looks like, whatever program printed it.

use std::cmp::Ordering;

use super::{Checked, Failure};
use crate::{
    findings::{Label, PlainCause},
    run::score_in,
    verdict::Verdict,
};

/// The cause, where the output alone shows it.
pub(super) fn plain_cause(failed: &Checked) -> Option<PlainCause> {
    match failed.verdict {
        Verdict::OutputLimitExceeded => Some(PlainCause::FloodOfOutput),
        Verdict::WrongAnswer => in_output(&failed.output(), failed.expected),
        _ => None,
    }
}

fn in_output(output: &str, expected: u32) -> Option<PlainCause> {
    let pieces = output.split(|c: char| !c.is_ascii_digit() && !"+-.".contains(c));
    let mut numbers = pieces
        .map(|word| word.trim_end_matches('.'))
        .filter(|word| word.contains(|c: char| c.is_ascii_digit()));
    if output.is_empty() {
        Some(PlainCause::PrintsNothing)
    } else if numbers.next_back() != Some(&expected.to_string()) {
        None
    } else if output.contains('#') && matches!(numbers.collect::<Vec<_>>()[..], ["0" | "1"]) {
        Some(PlainCause::CaseNumber)
    } else {
        Some(PlainCause::ExtraText)
    }
}

impl Failure {
    pub(super) fn symptom(&self) -> Label {
        match score_in(self.output.as_bytes()).map(|score| score.cmp(&self.expected)) {
            Some(Ordering::Greater) => Label::TooHigh,
            Some(_) => Label::TooLow,
            None => in_output(&self.output, self.expected).map_or(Label::NoScore, |it| it.label()),
        }
    }
}
