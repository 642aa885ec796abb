//! Temporary folders, which a later run clears up if this one is killed.

use std::{
    env,
    fs::{self, File},
    io,
    path::Path,
    sync::Once,
};

use tempfile::TempDir;

use super::replace::{RANDOM_CHARACTERS, temporaries_in};

const PREFIX: &str = "yut-";
/// Locked for as long as the folder's owner lives.
const IN_USE: &str = ".yut-in-use";

/// A temporary folder that no other user can look into.
pub(crate) struct Scratch {
    /// Closed first, since Windows cannot remove an open file.
    _in_use: File,
    folder: TempDir,
}

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        static CLEARED: Once = Once::new();
        CLEARED.call_once(clear_abandoned);
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(PREFIX).rand_bytes(RANDOM_CHARACTERS).tempdir()?;
        // Locked before it gets its name, so that no other run ever sees it free.
        let unnamed = folder.path().join(IN_USE).with_added_extension("new");
        let in_use = File::create_new(&unnamed)?;
        if in_use.lock().is_ok() {
            fs::rename(unnamed, folder.path().join(IN_USE))?;
        }
        Ok(Scratch { _in_use: in_use, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

fn clear_abandoned() {
    for entry in temporaries_in(&env::temp_dir(), PREFIX) {
        let mark = entry.path().join(IN_USE);
        let is_ours = entry.metadata().is_ok_and(|folder| folder.is_dir() && is_own(&folder))
            && mark.symlink_metadata().is_ok_and(|mark| mark.is_file());
        if is_ours && File::open(mark).is_ok_and(|mark| mark.try_lock().is_ok()) {
            tracing::debug!(folder = ?entry.path(), "clearing an abandoned folder");
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}

#[cfg(unix)]
fn is_own(folder: &fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::uid(folder) == rustix::process::geteuid().as_raw()
}

/// Each user has a temporary folder of their own there.
#[cfg(not(unix))]
fn is_own(_: &fs::Metadata) -> bool {
    true
}
