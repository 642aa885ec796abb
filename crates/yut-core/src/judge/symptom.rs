//! What a wrong output looks like, whatever program printed it.

use std::cmp::Ordering;

use super::{Checked, Failure};
use crate::{
    findings::{Label, PlainCause},
    run::score_in,
    text,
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
    let numbers: Vec<&str> = pieces
        .map(|word| word.trim_end_matches('.'))
        .filter(|word| word.contains(|c: char| c.is_ascii_digit()))
        .collect();
    let is_right = numbers.last() == Some(&&*expected.to_string());
    let label = output.trim_end_matches(|c: char| c.is_ascii_digit()).trim();
    match numbers[..] {
        _ if output.is_empty() => Some(PlainCause::PrintsNothing),
        ["0" | "1", _] if is_right && output.contains('#') => Some(PlainCause::CaseNumber),
        [only]
            if output.strip_suffix(only).is_some_and(|it| !it.ends_with(char::is_alphabetic))
                && label.contains(char::is_alphabetic)
                && !output.contains('\n') =>
        {
            Some(PlainCause::LabelBefore { text: text::excerpt(label, 30) })
        }
        _ if is_right => Some(PlainCause::ExtraText),
        [_, _, ..] => Some(PlainCause::DebugPrints),
        _ => None,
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
