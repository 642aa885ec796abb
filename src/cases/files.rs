//! The user's case files and folders, with their stated answers checked.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::lines::{self, Case, LineError, Stated};
use crate::{
    game::{Dice, words},
    solvers::{GraphWalk, Solver},
    table::Table,
    text,
};

/// A million cases with answers take 25 MB, or twice that in UTF-16.
pub(super) const LIMIT_MIB: u64 = 128;
/// Beyond this many answers, one whole table is quicker than a search for each.
const SEARCHES_PER_TABLE: usize = 300;

/// What is wrong with a case file, and where.
#[derive(Debug, thiserror::Error)]
#[error("{}{}: {cause}", path.display(), line.map(|line| format!(":{line}")).unwrap_or_default())]
pub(crate) struct CaseError {
    path: PathBuf,
    line: Option<usize>,
    cause: String,
}

impl CaseError {
    pub(super) fn new(path: &Path, line: Option<usize>, cause: impl ToString) -> Self {
        CaseError { path: path.into(), line, cause: cause.to_string() }
    }
}

/// Reads case files and folders of `.in` files.
pub(crate) fn load_all(paths: &[PathBuf]) -> Result<Vec<Dice>, CaseError> {
    Ok(paths.iter().map(|path| load(path)).collect::<Result<Vec<_>, _>>()?.concat())
}

fn load(path: &Path) -> Result<Vec<Dice>, CaseError> {
    let (cases, wanted) = if path.is_dir() {
        (load_folder(path)?, "no .in file is in this folder")
    } else {
        (from_text(path, &read(path)?)?, "no case is in this file: each is a line of ten dice")
    };
    if cases.is_empty() { Err(CaseError::new(path, None, wanted)) } else { Ok(cases) }
}

fn read(path: &Path) -> Result<String, CaseError> {
    let bytes = text::read_at_most(path, LIMIT_MIB).map_err(|e| CaseError::new(path, None, e))?;
    Ok(text::decode(&bytes))
}

pub(super) fn from_text(path: &Path, text: &str) -> Result<Vec<Dice>, CaseError> {
    let cases = lines::parse(text)
        .map_err(|LineError { line, cause }| CaseError::new(path, Some(line), cause))?;
    let many = cases.iter().filter(|case| case.stated.is_some()).count() > SEARCHES_PER_TABLE;
    cases.into_iter().map(|case| verified(path, case, many)).collect()
}

fn verified(path: &Path, Case { dice, stated }: Case, many: bool) -> Result<Dice, CaseError> {
    let Some(Stated { answer, line }) = stated else { return Ok(dice) };
    let right = if many { Table::right().get(dice).into() } else { GraphWalk.solve(dice) };
    if answer == right {
        return Ok(dice);
    }
    let cause = format!("the stated answer {answer} is wrong: {dice} scores {right}");
    Err(CaseError::new(path, Some(line), cause))
}

fn load_folder(folder: &Path) -> Result<Vec<Dice>, CaseError> {
    let mut all = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry.map_err(|error| CaseError::new(folder, None, error))?;
        let path = entry.path();
        let hidden = entry.file_name().to_string_lossy().starts_with('.');
        if hidden
            || !path.is_file()
            || !path.extension().is_some_and(|e| e.eq_ignore_ascii_case("in"))
        {
            continue;
        }
        let inputs = from_text(path, &read(path)?)?;
        let &[dice] = &inputs[..] else {
            let cause = format!("an .in file holds one case, but this holds {}", inputs.len());
            return Err(CaseError::new(path, None, cause));
        };
        let beside = ["out", "ans", "OUT", "ANS"].map(|extension| path.with_extension(extension));
        for answers in beside.iter().filter(|answers| answers.is_file()) {
            let case = Case { dice, stated: Some(stated_in(answers)?) };
            verified(answers, case, all.len() > SEARCHES_PER_TABLE)?;
        }
        all.push(dice);
    }
    Ok(all)
}

fn stated_in(path: &Path) -> Result<Stated, CaseError> {
    let text = read(path)?;
    let text = lines::narrowed(&text);
    let mut found =
        text.lines().zip(1..).flat_map(|(text, line)| words(text).map(move |w| (w, line)));
    let not_an_answer =
        |line| CaseError::new(path, Some(line), "an answer file holds one whole number");
    match (found.next(), found.next()) {
        (Some((word, line)), None) => {
            Ok(Stated { answer: word.parse().map_err(|_| not_an_answer(line))?, line })
        }
        (_, second) => Err(not_an_answer(second.map_or(1, |(_, line)| line))),
    }
}
