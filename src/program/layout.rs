//! The files of a build folder.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use yut_core::language::Source;

use super::header;
use crate::process;

/// Writes what a compiler reads.
pub(super) fn lay_out(source: &Source, folder: &Path) -> io::Result<()> {
    let companions = source.companions.iter().map(|it| (&it.file_name, &it.text));
    for (name, text) in companions.chain([(&source.file_name, &source.text)]) {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
        header::write_spare(text, folder)?;
    }
    Ok(())
}

pub(super) fn executable_in(folder: &Path) -> PathBuf {
    folder.join(format!("program{}", env::consts::EXE_SUFFIX))
}

pub(super) fn make_runnable(source: &Source, folder: &Path) -> io::Result<()> {
    let executable = executable_in(folder);
    let is_run = source.language.run.contains("{exe}") && executable.exists();
    if is_run { process::make_runnable(&executable) } else { Ok(()) }
}
