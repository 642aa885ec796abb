//! The file of past failures: an ordinary case file that only ever grows.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use yut_core::{
    findings::{BadInput, FileProblem, Unable},
    game::Dice,
    text,
};

use super::case_files::{LIMIT_MIB, all_commented, from_text};
use crate::files;

const HEADER: &str =
    "# Inputs that once failed, each with its right answer. yut replays them first.\n";

/// A regression file, which need not exist yet.
pub(crate) struct Regressions {
    path: PathBuf,
    /// Its cases when it was opened.
    pub cases: Vec<Dice>,
    /// Says so if it has cases, but only in comments.
    pub warning: Option<BadInput>,
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, FileProblem> {
    match files::read(path, LIMIT_MIB) {
        Err(FileProblem::NotFound) => Ok(Vec::new()),
        read => read,
    }
}

impl Regressions {
    pub fn open(path: &Path) -> Result<Self, BadInput> {
        let unreadable = |problem| BadInput::Unreadable { path: path.into(), problem };
        let text = text::decode(&bytes_of(path).map_err(unreadable)?);
        let cases = from_text(path, &text)?;
        let warning = if cases.is_empty() { all_commented(path, &text) } else { None };
        Ok(Regressions { path: files::target_of(path), cases, warning })
    }

    /// Adds a case unless the file has it. The old bytes are kept as they are.
    pub fn add(&self, dice: Dice, answer: u32, remark: &str) -> Result<(), Unable> {
        let failed = |problem| Unable::Record { path: self.path.clone(), dice, problem };
        let _turn = self.lock().map_err(|error| failed(FileProblem::from(&error)))?;
        let mut bytes = bytes_of(&self.path).map_err(failed)?;
        let old = text::decode(&bytes);
        let cases = from_text(&self.path, &old)
            .map_err(|cause| Unable::RecordInDamaged { dice, cause: Box::new(cause) })?;
        if cases.contains(&dice) {
            return Ok(());
        }
        let lead = match old.chars().last() {
            None => HEADER,
            Some('\n') => "",
            Some(_) => "\n",
        };
        bytes.extend(text::encode_like(&bytes, &format!("{lead}{dice}  {answer}  # {remark}\n")));
        files::replace(&self.path, &bytes).map_err(failed)
    }

    /// Makes other runs wait. The file itself gets replaced, so the lock is on its folder.
    /// Windows cannot lock a folder, and has one lock for all of a user's runs.
    fn lock(&self) -> io::Result<File> {
        let lock = if cfg!(unix) {
            File::open(files::folder_of(&self.path))?
        } else {
            let path = std::env::temp_dir().join("yut-regressions.lock");
            fs::OpenOptions::new().read(true).append(true).create(true).open(path)?
        };
        lock.lock()?;
        Ok(lock)
    }
}
