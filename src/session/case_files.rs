//! The user's case files and folders, with their stated answers checked.

use std::{
    cell::OnceCell,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;
use yut_core::{
    cases::text::{self as case_text, Case, LineError, Stated},
    findings::{BadInput, CaseProblem},
    game::{Dice, Rules, words},
    solvers::{GraphWalk, Solver},
    table::Table,
};

use crate::files;

/// A million cases with answers take 25 MB, or twice that in UTF-16.
pub(super) const LIMIT_MIB: u64 = 128;
/// Beyond this many answers, one whole table is quicker than a search for each.
const SEARCHES_PER_TABLE: usize = 1000;

/// Reads case files and folders of `.in` files.
pub(crate) fn load_all(paths: &[PathBuf]) -> Result<Vec<Dice>, BadInput> {
    let mut all = Vec::new();
    for path in paths {
        all.extend(if path.is_dir() { load_folder(path)? } else { load_file(path)? });
    }
    Ok(all)
}

fn in_file(path: &Path, problem: CaseProblem) -> BadInput {
    BadInput::CaseFile { path: path.into(), problem }
}

fn at_line(path: &Path, line: usize, problem: CaseProblem) -> BadInput {
    BadInput::CaseLine { path: path.into(), line: line as u64, problem }
}

fn load_file(path: &Path) -> Result<Vec<Dice>, BadInput> {
    let text = files::read_text(path, LIMIT_MIB)?;
    let cases = from_text(path, &text)?;
    if cases.is_empty() {
        return Err(all_commented(path, &text).unwrap_or(in_file(path, CaseProblem::NoCase)));
    }
    Ok(cases)
}

/// What to say of a file with no case, if comments hide some.
pub(super) fn all_commented(path: &Path, text: &str) -> Option<BadInput> {
    let lines = case_text::commented_cases(text);
    Some(at_line(path, *lines.first()?, CaseProblem::AllCommented { cases: lines.len() }))
}

pub(super) fn from_text(path: &Path, text: &str) -> Result<Vec<Dice>, BadInput> {
    let cases = case_text::parse(text)
        .map_err(|LineError { line, problem }| at_line(path, line, problem))?;
    let table = OnceCell::new();
    let right = |dice| match cases.len() {
        ..SEARCHES_PER_TABLE => GraphWalk.solve(dice),
        _ => table.get_or_init(|| Table::new(Rules::right())).get(dice).into(),
    };
    cases.iter().map(|&case| verified(path, case, right)).collect()
}

fn verified(path: &Path, case: Case, right: impl Fn(Dice) -> u32) -> Result<Dice, BadInput> {
    let Case { dice, stated: Some(Stated { answer: stated, line }) } = case else {
        return Ok(case.dice);
    };
    match right(dice) {
        right if right == stated => Ok(dice),
        right => Err(at_line(path, line, CaseProblem::WrongAnswer { stated, dice, right })),
    }
}

fn load_folder(folder: &Path) -> Result<Vec<Dice>, BadInput> {
    let mut all = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry.map_err(|error| files::unreadable(folder, &error.into()))?;
        let path = entry.path();
        let hidden = entry.file_name().to_string_lossy().starts_with('.');
        if hidden || !path.is_file() || !files::has_extension(path, &["in"]) {
            continue;
        }
        let inputs = load_file(path)?;
        let &[dice] = &inputs[..] else {
            return Err(in_file(path, CaseProblem::ManyInOne { cases: inputs.len() }));
        };
        let beside = ["out", "ans", "OUT", "ANS"].map(|extension| path.with_extension(extension));
        for answers in beside.iter().filter(|answers| answers.is_file()) {
            let case = Case { dice, stated: Some(stated_in(answers)?) };
            verified(answers, case, |dice| GraphWalk.solve(dice))?;
        }
        all.push(dice);
    }
    if all.is_empty() { Err(in_file(folder, CaseProblem::NoInFile)) } else { Ok(all) }
}

fn stated_in(path: &Path) -> Result<Stated, BadInput> {
    let text = files::read_text(path, LIMIT_MIB)?;
    let text = case_text::narrowed(&text);
    let mut found =
        text.lines().zip(1..).flat_map(|(text, line)| words(text).map(move |w| (w, line)));
    let not_an_answer = |line| at_line(path, line, CaseProblem::NotOneAnswer);
    match (found.next(), found.next()) {
        (Some((word, line)), None) => {
            Ok(Stated { answer: word.parse().map_err(|_| not_an_answer(line))?, line })
        }
        (_, second) => Err(not_an_answer(second.map_or(1, |(_, line)| line))),
    }
}
