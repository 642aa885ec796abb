//! Notes on causes that are plain from a program's source or messages.

use regex_lite::Regex;

use super::{Attempt, Program, Submission, source::Source};
use crate::{text, verdict::Verdict};

const PRECOMPILED_HEADERS: [&str; 2] = ["pch.h", "stdafx.h"];

pub(super) fn on_rejection(compiler_said: &str) -> Vec<String> {
    let missing = PRECOMPILED_HEADERS.into_iter().filter(|header| compiler_said.contains(header));
    let note = |header| {
        format!(
            "{header} is Visual Studio's precompiled header, which a judge doesn't have: remove that #include."
        )
    };
    missing.map(note).collect()
}

pub(super) fn on_failure(
    program: &Program,
    verdict: Verdict,
    attempt: &Attempt,
    passed: usize,
) -> Vec<String> {
    let mut notes = Vec::new();
    // A program that has answered an input rightly does read standard input.
    if let Some((number, line)) =
        program.source.as_ref().filter(|_| passed == 0).and_then(local_file)
    {
        notes.push(format!(
            "Line {number} opens a local file, but a judge gives the dice on standard input and reads standard output: {}",
            text::excerpt(line.trim(), 80)
        ));
    }
    if verdict == Verdict::TimeLimitExceeded && matches!(program.submission, Submission::Command(_))
    {
        notes.push(
            "A command gets no language's allowance; --time-limit SECS gives it longer.".into(),
        );
    }
    let refused = |(_, said): &(Verdict, String)| {
        ["Function not implemented", "Cannot fork", "ENOSYS", "Permission denied", "EACCES"]
            .iter()
            .any(|sign| said.contains(sign))
    };
    if program.job.confinement.is_some() && attempt.trouble.as_ref().is_some_and(refused) {
        notes.push(
            "The sandbox lets a program use no files, processes or network. Run one that you trust with --cmd or --no-sandbox.".into(),
        );
    }
    notes
}

/// The first line that opens a file, outside comments and conditional compilation.
fn local_file(source: &Source) -> Option<(usize, &str)> {
    let opens = Regex::new(source.language.local_file).expect("a valid pattern");
    let (mut conditions, mut in_comment) = (0_usize, false);
    (1..).zip(source.text.lines()).find(|(_, line)| {
        let code = line.split(source.language.line_comment).next().unwrap_or(line).trim();
        let was_in_comment = in_comment || code.starts_with("/*");
        in_comment = (in_comment || code.contains("/*")) && !code.contains("*/");
        conditions += usize::from(code.starts_with("#if"));
        conditions = conditions.saturating_sub(code.starts_with("#endif").into());
        let standard_input = code.contains("/dev/stdin") || code.contains("stdin.f");
        conditions == 0 && !was_in_comment && !standard_input && opens.is_match(code)
    })
}
