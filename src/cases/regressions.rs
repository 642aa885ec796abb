//! The file of past failures: an ordinary case file that only ever grows.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::files::{self, CaseError};
use crate::{game::Dice, store, text};

const HEADER: &str =
    "# Inputs that once failed, each with its right answer. yut replays them first.\n";

/// A regression file, which need not exist yet.
pub(crate) struct Regressions {
    path: PathBuf,
}

impl Regressions {
    /// The file and its cases.
    pub fn open(path: &Path) -> Result<(Self, Vec<Dice>), CaseError> {
        let failed = |error| CaseError::new(path, None, error);
        let file = Regressions { path: store::resolve(path).map_err(failed)? };
        let cases = files::from_text(path, &text::decode(&file.bytes().map_err(failed)?))?;
        Ok((file, cases))
    }

    fn bytes(&self) -> io::Result<Vec<u8>> {
        match text::read_at_most(&self.path, files::LIMIT_MIB) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            read => read,
        }
    }

    /// Adds a case unless the file has it. The old bytes are kept as they are.
    pub fn add(&self, dice: Dice, answer: u32, remark: &str) -> Result<(), CaseError> {
        let failed = |e| CaseError::new(&self.path, None, format!("cannot record {dice}: {e}"));
        let _turn = self.lock().map_err(failed)?;
        let mut bytes = self.bytes().map_err(failed)?;
        let old = text::decode(&bytes);
        if files::from_text(&self.path, &old)?.contains(&dice) {
            return Ok(());
        }
        let lead = match old.chars().last() {
            None => HEADER,
            Some('\n') => "",
            Some(_) => "\n",
        };
        bytes.extend(text::encode_like(&bytes, &format!("{lead}{dice}  {answer}  # {remark}\n")));
        store::replace(&self.path, &bytes).map_err(failed)
    }

    /// Makes other runs wait. The file itself gets replaced, so the lock is on its folder.
    fn lock(&self) -> io::Result<File> {
        let lock = if cfg!(unix) {
            File::open(store::folder_of(&self.path))?
        } else {
            fs::OpenOptions::new()
                .append(true)
                .create(true)
                .open(self.path.with_added_extension("lock"))?
        };
        lock.lock()?;
        Ok(lock)
    }
}
