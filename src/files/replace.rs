//! Writing files so that a kill or a full disk leaves the old contents whole.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;
use yut_core::findings::FileProblem;

const PREFIX: &str = ".yut-";
pub(super) const RANDOM_CHARACTERS: usize = 6;

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The file that writing to `path` would change: through links, and whether or not it exists yet.
pub(crate) fn target_of(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let mut path = PathBuf::from(path);
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    match (fs::canonicalize(folder_of(&path)), path.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => path,
    }
}

/// Replaces a file's contents in one step, keeping its permissions.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> Result<(), FileProblem> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe is written to, never replaced.
        return Ok(fs::write(path, contents)?);
    }
    let path = target_of(path);
    let mut new = locked_temporary(folder_of(&path))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(contents)?;
    new.as_file().sync_all()?;
    new.persist(path).map_err(io::Error::from)?;
    Ok(())
}

/// The lock tells a save in progress from one that was killed.
fn locked_temporary(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        let file = tempfile::Builder::new()
            .prefix(PREFIX)
            .rand_bytes(RANDOM_CHARACTERS)
            .make_in(folder, |path| File::create_new(path))?;
        // Where files cannot be locked, none is cleared up either.
        file.as_file().lock().ok();
        // Another run may have cleared it up before it was locked.
        if file.path().exists() {
            return Ok(file);
        }
    }
}

/// The entries of a folder that are named as our temporary ones are.
pub(super) fn temporaries_in(folder: &Path, prefix: &str) -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter(move |entry| {
        let name = entry.file_name();
        let random = name.to_str().and_then(|name| name.strip_prefix(prefix)).unwrap_or_default();
        random.len() == RANDOM_CHARACTERS && random.bytes().all(|it| it.is_ascii_alphanumeric())
    })
}

/// Removes what killed saves have left in this folder.
pub(super) fn clear_leftovers(folder: &Path) {
    for entry in temporaries_in(folder, PREFIX) {
        if entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}
