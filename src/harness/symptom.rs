//! What a wrong output looks like, for when no fault explains it.

use super::{Failure, trial::score_in};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Symptom {
    Nothing,
    ExtraText,
    NotAScore,
    TooHigh,
    TooLow,
}

impl Failure {
    pub(super) fn symptom(&self) -> Symptom {
        let numbers = self.output.split(|c: char| !c.is_ascii_digit() && !"+-.".contains(c));
        let last = numbers
            .map(|word| word.trim_end_matches('.'))
            .rfind(|word| word.contains(|c: char| c.is_ascii_digit()));
        match score_in(self.output.as_bytes()) {
            Some(score) if score > self.expected => Symptom::TooHigh,
            Some(_) => Symptom::TooLow,
            None if self.output.is_empty() => Symptom::Nothing,
            None if last == Some(&self.expected.to_string()) => Symptom::ExtraText,
            None => Symptom::NotAScore,
        }
    }
}

impl Symptom {
    pub fn label(self) -> &'static str {
        match self {
            Symptom::Nothing => "prints nothing",
            Symptom::ExtraText => "prints extra text",
            Symptom::NotAScore => "prints no score",
            Symptom::TooHigh => "unknown, too high",
            Symptom::TooLow => "unknown, too low",
        }
    }

    pub fn note(self) -> &'static str {
        match self {
            Symptom::Nothing => "It prints nothing. The answer must go to standard output.",
            Symptom::ExtraText => {
                "Its last number is right, but it prints extra text. Remove the debug prints, or send them to standard error."
            }
            Symptom::NotAScore => "The output must be one integer, the score, and nothing else.",
            Symptom::TooHigh => {
                "The score is too high. Possibilities, not findings: an illegal move is allowed (onto a taken \
                 cell, or by a finished piece), a turn is skipped, or a cell's score or a jump is mistyped."
            }
            Symptom::TooLow => {
                "The score is too low. Possibilities, not findings: a legal move is refused, the search prunes \
                 too much or doesn't undo a move, the total overflows its type, or a cell's score or a jump is mistyped."
            }
        }
    }
}
