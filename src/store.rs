//! Writing files so that a kill or a full disk leaves the old contents whole.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The file that writing to `path` should change: through a link, not over it.
/// Refuses a path that could never be written, so that a long run doesn't end in that.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    if path.is_dir() {
        return Err(io::Error::other("this is a folder, not a file"));
    }
    if !folder_of(path).is_dir() {
        return Err(io::Error::other("its folder does not exist"));
    }
    let dangling = || fs::read_link(path).map(|target| folder_of(path).join(target));
    Ok(fs::canonicalize(path).or_else(|_| dangling()).unwrap_or(path.into()))
}

/// Replaces a file's contents in one step, keeping its permissions.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe is written to, never replaced.
        return fs::write(path, contents);
    }
    let path = resolve(path)?;
    let mut new = tempfile::Builder::new()
        .prefix(".yut-")
        .make_in(folder_of(&path), |path| File::create_new(path))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(contents)?;
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(())
}
