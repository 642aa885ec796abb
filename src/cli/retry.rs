//! The commands that a report offers: running one failing input again, and repairing.

use std::{ffi::OsString, path::Path};

use super::{
    check_args::{Args, DEFAULT_TIME_LIMIT},
    quoting,
};
use crate::{
    judge::Judgement,
    languages::{PASTED, Submission},
    verdict::Verdict,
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
    let mut input = vec!["--input".into(), dice.to_string().into()];
    input.extend(args.languages.iter().flat_map(|path| ["--languages".into(), undashed(path)]));
    Some(quoting::command(&[vec!["check".into()], program, input, shared_flags(args)].concat()))
}

/// Offered for a wrong score, where the source is one that can be edited.
pub(super) fn fix_command(
    args: &Args,
    submission: &Submission,
    judgement: &Judgement,
) -> Option<String> {
    let Submission::Source(path, language) = submission else { return None };
    let is_mendable = judgement.verdict == Verdict::WrongAnswer && judgement.plain_cause.is_none();
    let words = [vec!["fix".into(), undashed(path)], shared_flags(args)].concat();
    (is_mendable && language.grammar.is_some()).then(|| quoting::command(&words))
}

/// The flags that bear on how a program is built and run.
fn shared_flags(args: &Args) -> Vec<OsString> {
    let mut words: Vec<String> = Vec::new();
    words.extend(args.language.as_ref().map(|name| format!("--language {}", name.to_lowercase())));
    let time_limit = args.time_limit.as_secs_f64().to_string();
    words.extend((time_limit != DEFAULT_TIME_LIMIT).then(|| format!("--time-limit {time_limit}")));
    words.extend(args.memory_limit.map(|mb| format!("--memory-limit {mb}")));
    let switches = [
        (args.pypy, "--pypy"),
        (args.no_sandbox, "--no-sandbox"),
        (args.require_sandbox, "--require-sandbox"),
    ];
    words.extend(switches.into_iter().filter(|(given, _)| *given).map(|(_, switch)| switch.into()));
    words.iter().flat_map(|flag| flag.split(' ')).map(OsString::from).collect()
}

fn undashed(path: &Path) -> OsString {
    let dashed = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    Path::new(if dashed { "." } else { "" }).join(path).into()
}
