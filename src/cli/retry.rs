//! The commands that a report offers: running one failing input again, and repairing.

use std::path::Path;

use super::check_args::{Args, DEFAULT_TIME_LIMIT};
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
    let mut words = vec!["yut check".to_string()];
    words.extend(submission.map(|submission| match submission {
        Submission::Command(line) => format!(
            "--cmd{}{}",
            if line.starts_with('-') { '=' } else { ' ' },
            quoted(line.as_bytes())
        ),
        Submission::Pasted(..) => PASTED.into(),
        Submission::Source(path, _) | Submission::Executable(path) => quoted_path(path),
    }));
    words.push(format!("--input {}", quoted(dice.to_string().as_bytes())));
    Some([words, shared_flags(args)].concat().join(" "))
}

/// Offered for a wrong score, where the source is one that can be edited.
pub(super) fn fix_command(
    args: &Args,
    submission: &Submission,
    judgement: &Judgement,
) -> Option<String> {
    let Submission::Source(path, language) = submission else { return None };
    let is_mendable = judgement.verdict == Verdict::WrongAnswer && judgement.plain_cause.is_none();
    let words = [vec!["yut fix".into(), quoted_path(path)], shared_flags(args)].concat();
    (is_mendable && language.grammar.is_some()).then(|| words.join(" "))
}

/// The flags that bear on how a program is built and run.
fn shared_flags(args: &Args) -> Vec<String> {
    let mut words = Vec::new();
    words.extend(
        args.language.map(|language| format!("--language {}", language.name.to_lowercase())),
    );
    let time_limit = args.time_limit.as_secs_f64().to_string();
    words.extend((time_limit != DEFAULT_TIME_LIMIT).then(|| format!("--time-limit {time_limit}")));
    words.extend(args.memory_limit.map(|mb| format!("--memory-limit {mb}")));
    let switches = [
        (args.pypy, "--pypy"),
        (args.no_sandbox, "--no-sandbox"),
        (args.require_sandbox, "--require-sandbox"),
    ];
    words.extend(switches.into_iter().filter(|(given, _)| *given).map(|(_, switch)| switch.into()));
    words
}

fn quoted_path(path: &Path) -> String {
    let dashed = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    quoted(Path::new(if dashed { "." } else { "" }).join(path).as_os_str().as_encoded_bytes())
}

/// One word for the user's shell, whatever it holds.
fn quoted(word: &[u8]) -> String {
    let text = String::from_utf8_lossy(word);
    if text.chars().all(|c| c.is_alphanumeric() || "_-./+,:".contains(c)) {
        text.into()
    } else if cfg!(windows) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else if text.as_bytes() == word && crate::text::printable(&text) == text {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        // Control characters and stray bytes cannot be shown, so they are spelled out.
        format!("$'{}'", word.escape_ascii())
    }
}
