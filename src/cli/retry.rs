//! The commands that a report offers: running one failing input again, and repairing.

use std::ffi::OsString;

use yut_core::{judge::Judgement, verdict::Verdict};

use super::{check_args::Args, quoting, run_args::undashed};
use crate::{
    fix,
    program::{PASTED, Submission},
};

pub(super) fn command(
    args: &Args,
    submission: Option<&Submission>,
    judgement: &Judgement,
) -> Option<String> {
    let dice = judgement.failure.as_ref()?.dice;
    let program: Vec<OsString> = match submission {
        Some(Submission::Command(line)) if line.starts_with('-') => {
            vec![format!("--cmd={line}").into()]
        }
        Some(Submission::Command(line)) => vec!["--cmd".into(), line.into()],
        Some(Submission::Pasted(..)) => vec![PASTED.into()],
        Some(
            Submission::Source(path, _)
            | Submission::Document(path, ..)
            | Submission::Executable(path),
        ) => vec![undashed(path)],
        Some(Submission::Project(_)) => return None,
        None => Vec::new(),
    };
    let input = vec!["--input".into(), dice.to_string().into()];
    Some(quoting::command(&[vec!["check".into()], program, input, args.run.words()].concat()))
}

/// Offered for a wrong score, where the source is one that can be edited.
pub(super) fn fix_command(
    args: &Args,
    submission: &Submission,
    judgement: &Judgement,
) -> Option<String> {
    let Submission::Source(path, language) = submission else { return None };
    let is_fixable = judgement.verdict == Verdict::WrongAnswer && judgement.plain_cause.is_none();
    if !is_fixable || language.grammar.is_none() || fix::editable_source(path).is_err() {
        return None;
    }
    Some(quoting::command(&[vec!["fix".into(), undashed(path)], args.run.words()].concat()))
}
