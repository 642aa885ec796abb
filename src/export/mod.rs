//! The known and targeted cases as test data for other judges.

mod kattis;

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
};

use anyhow::{Context, Result, bail};

use crate::{
    cases::{self, SAMPLES},
    game::Dice,
    solvers::{GraphWalk, Solver},
    store,
    text::counted,
};

pub(crate) use kattis::package as kattis;

/// Paths below the export's folder, each with its contents.
pub(crate) type Files = Vec<(String, String)>;

/// Every case under a name that sorts likely bugs first, with whether it is a sample.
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

/// Refuses, before anything is written, to replace what is there.
pub(crate) fn ensure_vacant(folder: &Path, files: &Files) -> Result<()> {
    let mut taken = files
        .iter()
        .map(|(name, _)| folder.join(name))
        .filter(|path| path.symlink_metadata().is_ok());
    match taken.next() {
        None => Ok(()),
        Some(first) => bail!(
            "{} exists, so nothing was written: choose another folder, or pass --force to replace {}",
            first.display(),
            counted(1 + taken.count(), "file")
        ),
    }
}

pub(crate) fn write(folder: &Path, files: &Files) -> Result<()> {
    for (name, contents) in files {
        let path = folder.join(name);
        let write = || {
            fs::create_dir_all(store::folder_of(&path))?;
            // Removed, not truncated: it may be a link to something else of the user's.
            if path.symlink_metadata().is_ok() {
                fs::remove_file(&path)?;
            }
            File::create_new(&path)?.write_all(contents.as_bytes())
        };
        write().with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
