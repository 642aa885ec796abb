//! Causes that have nothing to do with the game. Each is named only when the compiler or the
//! program's behaviour bears it out, since a line that looks guilty may never run.

use super::{
    Program, Submission,
    code::{Code, pattern},
    compile::{Compiled, Compiler},
    source::Source,
};
use crate::{
    cases,
    judge::{Checked, Subject},
    messages::{Note, PlainCause, Summary},
    run::Stop,
    solvers::{GraphWalk, Solver},
    text,
    verdict::Verdict,
};

const WARNINGS_SHOWN: usize = 3;
const INVISIBLE: &str = "[\u{a0}\u{ad}\u{115f}\u{1160}\u{2000}-\u{200f}\u{2028}-\u{202f}\u{205f}-\u{2064}\u{3000}\u{3164}\u{feff}]";

/// The cause of a compile error, from the compiler's errors.
pub(super) fn of_rejection(source: &Source, errors: &str) -> Option<PlainCause> {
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
    if let Some(header) = named(r"error: '?((?i:pch|stdafx)\.h)") {
        return Some(PlainCause::PrecompiledHeader { header });
    }
    if let Some(header) = named(r"error: '?((?i:windows|conio|tchar|crtdbg|intrin|io|direct)\.h)") {
        return Some(PlainCause::WindowsHeader { header });
    }
    if let Some(function) = named(r"(?:error|undefined reference)[^\n]*?[‘'`]([a-z]+_s)[’']") {
        let plain = function.trim_end_matches("_s").into();
        return Some(PlainCause::MicrosoftFunction { function, plain });
    }
    let line = line_of(VOID_MAIN).filter(|_| errors.contains("must return"))?;
    Some(PlainCause::VoidMain { line })
}

const VOID_MAIN: &str = r"^\s*void\s+main\s*\(";

pub(super) fn of_failure(
    program: &Program,
    failed: &Checked,
    passed: usize,
    stop: Stop,
) -> Option<PlainCause> {
    let in_source = program.compiled.as_ref().and_then(|compiled| {
        let code = Code::of(&compiled.source);
        // A program that has answered an input rightly does read and print as it should.
        let at_once = passed == 0;
        (local_file(compiled, &code, failed).filter(|_| at_once))
            .or_else(|| missing_return(compiled, failed, stop))
            .or_else(|| void_main(&code, failed))
            .or_else(|| silent(compiled, &code, failed).filter(|_| at_once))
    });
    // The first two samples begin with a 1, which can pass for a count.
    in_source.or_else(|| if passed <= 2 { count_first(program, stop) } else { None })
}

fn local_file(compiled: &Compiled, code: &Code, failed: &Checked) -> Option<PlainCause> {
    let writes = pattern(r#"["'][wa]b?\+?["']|stdout|ofstream|Output|Writer|create"#);
    let ignores_input = !failed.run.read_input && !code.has(&pattern(r"/dev/stdin|stdin\.f"));
    let opens = pattern(compiled.source.language.local_file);
    let (line, _) = code.matching(&opens).find(|&(line, _)| {
        let is_write = writes.is_match(code.original(line));
        code.may_run(line) && if is_write { failed.run.output.is_empty() } else { ignores_input }
    })?;
    Some(PlainCause::LocalFile { line, code: text::excerpt(code.original(line), 80) })
}

/// The warning alone proves nothing, so it is built again to trap where a function falls off its end.
fn missing_return(compiled: &Compiled, failed: &Checked, stop: Stop) -> Option<PlainCause> {
    let extra_flags = compiled.source.language.traps_missing_return;
    let warned = compiled.warnings.iter().filter(|warning| warning.flag == "return-type");
    let lines: Vec<u64> = warned.map(|warning| warning.line).collect();
    if lines.is_empty() || extra_flags.is_empty() {
        return None;
    }
    let compiler = Compiler { extra_flags, header: None, ..compiled.compiler.clone() };
    let trapping = compiler.build(&compiled.path, compiled.source.clone(), stop).ok()?;
    let trouble = trapping.run(&[failed.dice], stop).ok()??.trouble?;
    let trapped = matches!(trouble.what, Summary::Signalled { signal } if signal.is_trap());
    trapped.then_some(PlainCause::MissingReturn { lines })
}

/// In C it compiles, and the exit status is whatever the last call returned.
fn void_main(code: &Code, failed: &Checked) -> Option<PlainCause> {
    let Summary::Exited { .. } = failed.run.trouble.as_ref()?.what else { return None };
    let (line, _) = code.matching(&pattern(VOID_MAIN)).next()?;
    Some(PlainCause::VoidMain { line })
}

fn silent(compiled: &Compiled, code: &Code, failed: &Checked) -> Option<PlainCause> {
    if failed.verdict != Verdict::WrongAnswer || !failed.run.output.trim_ascii().is_empty() {
        None
    } else if !code.has(&pattern(compiled.source.language.prints)) {
        Some(PlainCause::NeverPrints)
    } else {
        let buffers = code.has(&pattern(r"new\s+(BufferedWriter|PrintWriter)"));
        (buffers && !code.has(&pattern(r"\.(flush|close)\s*\("))).then_some(PlainCause::Unflushed)
    }
}

/// Whether it becomes right when a count of test cases comes before the dice.
fn count_first(program: &Program, stop: Stop) -> Option<PlainCause> {
    let answer = pattern(r"^\s*((?i:case\s*)?#\s*[01]\s*:?\s+)?(\d+)\s*$");
    let mut numbers_its_answers = false;
    for dice in [cases::samples()[3], cases::samples()[2]] {
        let run = program.run_on(&[b"1\n", &dice.line()[..]].concat(), stop).ok()??;
        let output = String::from_utf8_lossy(&run.output);
        let found = answer.captures(&output).filter(|_| run.trouble.is_none())?;
        if found[2].parse() != Ok(GraphWalk.solve(dice)) {
            return None;
        }
        numbers_its_answers = found.get(1).is_some();
    }
    Some(if numbers_its_answers { PlainCause::CountAndNumber } else { PlainCause::CountFirst })
}

/// What may bear on a failure that has no known cause.
pub(super) fn hints(program: &Program, failed: &Checked) -> Vec<Note> {
    let warnings = program.compiled.iter().flat_map(|compiled| &compiled.warnings);
    let mut notes: Vec<Note> = warnings
        .take(WARNINGS_SHOWN)
        .map(|warning| Note::CompilerWarns { line: warning.line, text: warning.text.clone() })
        .collect();
    let is_command = matches!(program.submission, Submission::Command(_));
    if failed.verdict == Verdict::TimeLimitExceeded && is_command {
        notes.push(Note::CommandHasNoAllowance);
    }
    let refusals =
        ["Function not implemented", "Cannot fork", "ENOSYS", "Permission denied", "EACCES"];
    let said = failed.run.trouble.as_ref().map_or("", |trouble| &trouble.last_words);
    if program.job.confinement.is_some() && refusals.iter().any(|sign| said.contains(sign)) {
        notes.push(Note::SandboxRefused);
    }
    notes
}
