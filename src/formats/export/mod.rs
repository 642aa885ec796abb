//! The known and targeted cases as test data for other judges.

mod kattis;

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
};

use yut_core::{
    cases::{self, SAMPLES},
    findings::{BadInput, FileProblem, Unable},
    game::Dice,
    solvers::{GraphWalk, Solver},
};

use crate::files::folder_of;

pub(crate) use kattis::package as kattis;

/// Paths below the export's folder, each with its contents.
pub(crate) type Files = Vec<(String, String)>;

/// Every case under a name that sorts common bugs first, with whether it is a sample.
fn named_cases() -> impl Iterator<Item = (String, Dice, bool)> {
    let known = cases::known()
        .iter()
        .zip(1..)
        .map(|(&dice, nth)| (format!("known-{nth:02}"), dice, nth <= SAMPLES));
    known.chain(
        cases::targeted()
            .iter()
            .zip(1..)
            .map(|(&dice, nth)| (format!("targeted-{nth:03}"), dice, false)),
    )
}

fn case_files(stem: &str, answer_extension: &str, dice: Dice) -> [(String, String); 2] {
    [
        (format!("{stem}.in"), format!("{dice}\n")),
        (format!("{stem}.{answer_extension}"), format!("{}\n", GraphWalk.solve(dice))),
    ]
}

/// `NAME.in` and `NAME.out`, as online-judge-tools reads them.
pub(crate) fn oj() -> Files {
    named_cases().flat_map(|(name, dice, _)| case_files(&name, "out", dice)).collect()
}

/// Refuses, before anything is written, what could not be finished or would replace a file unasked.
pub(crate) fn ensure_room(folder: &Path, files: &Files, force: bool) -> Result<(), BadInput> {
    let mut taken = Vec::new();
    for (name, _) in files {
        let path = folder.join(name);
        if let Some(file) = path.ancestors().skip(1).find(|above| above.exists() && !above.is_dir())
        {
            return Err(BadInput::NotAFolder { path: file.into() });
        }
        match path.symlink_metadata() {
            Ok(existing) if existing.is_dir() => {
                return Err(BadInput::Unwritable { path, problem: FileProblem::IsFolder });
            }
            Ok(_) if !force => taken.push(path),
            _ => {}
        }
    }
    match taken.first() {
        None => Ok(()),
        Some(first) => Err(BadInput::ExportExists { path: first.clone(), files: taken.len() }),
    }
}

pub(crate) fn write(folder: &Path, files: &Files) -> Result<(), Unable> {
    for (name, contents) in files {
        let path = folder.join(name);
        let write = || {
            fs::create_dir_all(folder_of(&path))?;
            // Removed, not truncated: it may be a link to something else of the user's.
            if path.symlink_metadata().is_ok() {
                fs::remove_file(&path)?;
            }
            File::create_new(&path)?.write_all(contents.as_bytes())
        };
        write().map_err(|error| Unable::Save { path: path.clone(), problem: error.into() })?;
    }
    Ok(())
}
