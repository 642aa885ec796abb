//! Causes that have nothing to do with the game. Each is named only when the compiler or the
//! program's behaviour bears it out, since a line that looks guilty may never run.

use super::{Code, Grammar, Source, pattern};
use crate::{
    cases,
    findings::{PlainCause, Summary},
    game::Dice,
    judge::Checked,
    run::Run,
    solvers::{GraphWalk, Solver},
    text,
    verdict::Verdict,
};

const INVISIBLE: &str = "[\u{a0}\u{ad}\u{115f}\u{1160}\u{2000}-\u{200f}\u{2028}-\u{202f}\u{205f}-\u{2064}\u{3000}\u{3164}\u{feff}]";

/// The cause of a compile error, from the compiler's errors.
pub fn of_rejection(source: &Source, errors: &str) -> Option<PlainCause> {
    let code = Code::of(source);
    let named = |text: &str| pattern(text).captures(errors).map(|found| found[1].to_string());
    let line_of = |text: &str| code.matching(&pattern(text)).next().map(|(number, _)| number);

    let invisible = pattern(INVISIBLE);
    for (line, content) in code.matching(&invisible) {
        if pattern(&format!(r"(:|line ){line}\b")).is_match(errors) {
            let found = invisible.find(content)?.as_str().chars().next()?;
            let character = format!("U+{:04X}", u32::from(found));
            return Some(PlainCause::InvisibleCharacter { line, character });
        }
    }
    if let Some(header) = named(r"(?:error: '?|error C1083: [^\n]*')((?i:pch|stdafx)\.h)") {
        return Some(PlainCause::PrecompiledHeader { header });
    }
    if let Some(header) = named(&format!("error: '?{WINDOWS_HEADER}")) {
        return Some(PlainCause::WindowsHeader { header });
    }
    if let Some(function) =
        named(r"(?:error|undefined reference)[^\n]*?(?:[‘'`]|symbol: )([a-z]+_s)(?:[’']|\n|$)")
    {
        let plain = function.trim_end_matches("_s").into();
        return Some(PlainCause::MicrosoftFunction { function, plain });
    }
    if let Some(cause) = missing_own_header(&code, errors) {
        return Some(cause);
    }
    let line = line_of(VOID_MAIN).filter(|_| errors.contains("must return"))?;
    Some(PlainCause::VoidMain { line })
}

/// An `#include "…"` of a file that the compiler did not find.
fn missing_own_header(code: &Code, errors: &str) -> Option<PlainCause> {
    let not_found = pattern("No such file|file not found|C1083");
    let error = errors.lines().find(|line| not_found.is_match(line))?;
    code.matching(&pattern(r#"^\s*#\s*include\s*""#)).find_map(|(line, _)| {
        let header = code.original(line).split('"').nth(1)?;
        let is_named =
            [format!(" {header}:"), format!("'{header}'")].iter().any(|it| error.contains(it));
        is_named.then(|| PlainCause::OwnHeader { line, header: text::excerpt(header, 80) })
    })
}

/// Why the judge would refuse a source that a compiler for Windows has built.
pub fn only_for_windows(source: &Source) -> Option<PlainCause> {
    if !source.language.is_c_or_cpp() {
        return None;
    }
    let code = Code::of(source);
    let includes = pattern(&format!(r"^\s*#\s*include\s*<{WINDOWS_HEADER}>"));
    if let Some((_, line)) = code.matching(&includes).next() {
        return Some(PlainCause::WindowsHeader { header: includes.captures(line)?[1].into() });
    }
    let calls = pattern(
        r"\b(([fs]?(?:scanf|printf)|gets|f(?:re)?open|strn?c(?:py|at)|strtok|memcpy)_s)\s*\(",
    );
    for (_, line) in code.matching(&calls).filter(|&(number, _)| code.may_run(number)) {
        let found = calls.captures(line)?;
        let is_its_own = pattern(&format!(r"\b(define|int|void|errno_t)\s+{}\b", &found[1]));
        if !code.has(&is_its_own) {
            let (function, plain) = (found[1].into(), found[2].into());
            return Some(PlainCause::MicrosoftFunction { function, plain });
        }
    }
    if source.language.grammar != Some(Grammar::Cpp) {
        return None;
    }
    let (line, _) = code.matching(&pattern(VOID_MAIN)).next()?;
    Some(PlainCause::VoidMain { line })
}

const WINDOWS_HEADER: &str = r"((?i:windows|conio|tchar|crtdbg|intrin|io|direct)\.h)";
const VOID_MAIN: &str = r"^\s*void\s+main\s*\(";

/// The cause of a failure that came after `passed` right answers. `missing_return` needs a
/// compiler, so the caller supplies it.
pub fn of_failure(
    source: &Source,
    failed: &Checked,
    passed: usize,
    missing_return: impl FnOnce() -> Option<PlainCause>,
) -> Option<PlainCause> {
    let code = Code::of(source);
    // A program that has answered an input rightly does read and print as it should.
    if passed > 0 {
        return missing_return().or_else(|| void_main(source, &code, failed));
    }
    local_file(source, &code, failed)
        .or_else(missing_return)
        .or_else(|| void_main(source, &code, failed))
        .or_else(|| silent(source, &code, failed))
}

fn local_file(source: &Source, code: &Code, failed: &Checked) -> Option<PlainCause> {
    let writes = pattern(r#"["'][wa]b?\+?["']|stdout|ofstream|Output|Writer|create"#);
    let ignores_input = !failed.run.read_input && !code.has(&pattern(r"/dev/stdin|stdin\.f"));
    let opens = source.language.signs.local_file.as_ref()?;
    let (line, _) = code.matching(opens).find(|&(line, _)| {
        let is_write = writes.is_match(code.original(line));
        code.may_run(line) && if is_write { failed.run.output.is_empty() } else { ignores_input }
    })?;
    Some(PlainCause::LocalFile { line, code: text::excerpt(code.original(line), 80) })
}

/// In C it compiles, and the exit status is whatever the last call returned.
fn void_main(source: &Source, code: &Code, failed: &Checked) -> Option<PlainCause> {
    if !source.language.is_c_or_cpp() {
        return None;
    }
    let Summary::Exited { .. } = failed.run.trouble.as_ref()?.what else { return None };
    let (line, _) = code.matching(&pattern(VOID_MAIN)).next()?;
    Some(PlainCause::VoidMain { line })
}

fn silent(source: &Source, code: &Code, failed: &Checked) -> Option<PlainCause> {
    let is_silent =
        failed.verdict == Verdict::WrongAnswer && failed.run.output.trim_ascii().is_empty();
    let signs = &source.language.signs;
    // Another of its files may do the printing.
    if !is_silent || !source.companions.is_empty() {
        None
    } else if !code.has(signs.prints.as_ref()?) {
        Some(PlainCause::NeverPrints)
    } else {
        let is_unflushed = code.has(signs.buffers.as_ref()?) && !code.has(signs.flushes.as_ref()?);
        is_unflushed.then_some(PlainCause::Unflushed)
    }
}

/// The first two samples begin with a 1, which can pass for a count.
pub fn may_count_first(passed: usize) -> bool {
    passed <= 2
}

pub fn inputs_to_count() -> [Dice; 2] {
    [cases::samples()[3], cases::samples()[2]]
}

/// An input with a count of test cases before it.
pub fn counted(dice: Dice) -> String {
    format!("1\n{dice}\n")
}

/// Whether these runs of [`inputs_to_count`], each [`counted`], are right.
pub fn count_first(mut runs: impl Iterator<Item = Run>) -> Option<PlainCause> {
    let answer = pattern(r"^\s*((?i:case\s*)?#\s*[01]\s*:?\s+)?(\d+)\s*$");
    let mut numbers_its_answers = false;
    for dice in inputs_to_count() {
        let run = runs.next()?;
        let output = String::from_utf8_lossy(&run.output);
        let found = answer.captures(&output).filter(|_| run.trouble.is_none())?;
        if found[2].parse() != Ok(GraphWalk.solve(dice)) {
            return None;
        }
        numbers_its_answers = found.get(1).is_some();
    }
    Some(if numbers_its_answers { PlainCause::CountAndNumber } else { PlainCause::CountFirst })
}
