//! Builds kept by their contents in the user's cache folder.
//!
//! Only yut reads and writes there: a build is copied in once its compiler has ended, and copied
//! out before it runs. The cache is never needed, so any failure here is only a miss.

use std::{
    env,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::fingerprint::sha256_of_file;

/// The entries used longest ago go when either limit is passed.
const MOST_BYTES: u64 = 512 << 20;
const MOST_ENTRIES: usize = 400;
const MANIFEST: &str = "manifest.json";
const FILES: &str = "files";

#[derive(Clone)]
pub(super) struct Cache {
    root: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Manifest<T> {
    /// Each file's path and SHA-256.
    files: Vec<(PathBuf, String)>,
    bytes: u64,
    about: T,
}

fn copy(from: &Path, to: &Path) -> io::Result<u64> {
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    fs::copy(from, to)
}

impl Cache {
    /// `YUT_CACHE_DIR` names another folder or, if it is empty, turns the cache off.
    pub fn open() -> Option<Cache> {
        let folder = match env::var_os("YUT_CACHE_DIR") {
            Some(folder) => std::path::absolute(folder).ok()?,
            None => etcetera::choose_base_strategy().ok()?.cache_dir().join("yut"),
        };
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let root = folder.join("builds-1");
        builder.recursive(true).create(&root).ok()?;
        Some(Cache { root })
    }

    fn manifest<T: for<'a> Deserialize<'a>>(&self, key: &str) -> Option<Manifest<T>> {
        serde_json::from_slice(&fs::read(self.root.join(key).join(MANIFEST)).ok()?).ok()
    }

    /// The folder of an entry's files, which counts as a use of it.
    pub fn folder(&self, key: &str) -> Option<PathBuf> {
        let manifest =
            File::options().append(true).open(self.root.join(key).join(MANIFEST)).ok()?;
        manifest.set_modified(SystemTime::now()).ok();
        Some(self.root.join(key).join(FILES))
    }

    /// Copies an entry's files out, and gives what was stored with them.
    pub fn restore<T: for<'a> Deserialize<'a>>(&self, key: &str, into: &Path) -> Option<T> {
        let (Manifest { files, about, .. }, folder) = (self.manifest(key)?, self.folder(key)?);
        let is_whole = |(name, hash): &(PathBuf, String)| {
            sha256_of_file(&folder.join(name)).is_ok_and(|found| found == *hash)
        };
        if !files.iter().all(is_whole) {
            self.remove(key);
            return None;
        }
        files
            .iter()
            .try_for_each(|(name, _)| copy(&folder.join(name), &into.join(name)).map(drop))
            .ok()?;
        tracing::debug!(key, "taken from the cache");
        Some(about)
    }

    pub fn remove(&self, key: &str) {
        fs::remove_dir_all(self.root.join(key)).ok();
    }

    /// Keeps the plain files of a folder, but for hidden ones.
    pub fn store(&self, key: &str, from: &Path, about: impl Serialize) {
        if let Err(error) = self.try_to_store(key, from, about) {
            tracing::debug!(key, %error, "not cached");
        }
        self.trim(MOST_BYTES, MOST_ENTRIES);
    }

    fn try_to_store(&self, key: &str, from: &Path, about: impl Serialize) -> io::Result<()> {
        let staging = tempfile::tempdir_in(&self.root)?;
        let mut manifest = Manifest { files: Vec::new(), bytes: 0, about };
        let is_visible =
            |entry: &walkdir::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in WalkDir::new(from).min_depth(1).into_iter().filter_entry(is_visible) {
            let entry = entry?;
            if !entry.file_type().is_file() {
                continue;
            }
            manifest.bytes += entry.metadata()?.len();
            if manifest.bytes > MOST_BYTES / 2 {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
            let name = entry.path().strip_prefix(from).map_err(io::Error::other)?;
            copy(entry.path(), &staging.path().join(FILES).join(name))?;
            manifest.files.push((name.into(), sha256_of_file(entry.path())?));
        }
        fs::write(staging.path().join(MANIFEST), serde_json::to_vec(&manifest)?)?;
        fs::rename(staging.path(), self.root.join(key))
    }

    fn trim(&self, most_bytes: u64, most_entries: usize) {
        let mut entries = Vec::new();
        for entry in fs::read_dir(&self.root).into_iter().flatten().flatten() {
            let key = entry.file_name().to_string_lossy().into_owned();
            let used = fs::metadata(entry.path().join(MANIFEST)).or_else(|_| entry.metadata());
            let Ok(used) = used.and_then(|it| it.modified()) else { continue };
            match self.manifest::<serde::de::IgnoredAny>(&key) {
                Some(manifest) => entries.push((used, manifest.bytes, key)),
                // What a killed run left half stored.
                None if used.elapsed().is_ok_and(|age| age.as_secs() > 3600) => self.remove(&key),
                None => {}
            }
        }
        entries.sort();
        let mut bytes = 0;
        for (newer, (_, size, key)) in entries.iter().rev().enumerate() {
            bytes += size;
            if bytes > most_bytes || newer >= most_entries {
                self.remove(key);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cache_of(keys: &[&str]) -> (tempfile::TempDir, Cache) {
        let folder = tempfile::tempdir().unwrap();
        let (cache, build) =
            (Cache { root: folder.path().join("cache") }, folder.path().join("build"));
        for made in [&cache.root, &build] {
            fs::create_dir(made).unwrap();
        }
        fs::write(build.join("program"), [0; 100]).unwrap();
        for (key, age) in keys.iter().zip(1..) {
            cache.store(key, &build, age);
            let manifest =
                File::options().append(true).open(cache.root.join(key).join(MANIFEST)).unwrap();
            manifest
                .set_modified(SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(age))
                .unwrap();
        }
        (folder, cache)
    }

    #[test]
    fn the_entries_used_longest_ago_go_first() {
        let (folder, cache) = cache_of(&["a", "b", "c"]);
        assert_eq!(cache.restore("a", &folder.path().join("out")), Some(1));
        cache.trim(250, 10);
        assert_eq!(["a", "b", "c"].map(|key| cache.root.join(key).exists()), [true, false, true]);
    }

    #[test]
    fn a_damaged_entry_is_a_miss() {
        let (folder, cache) = cache_of(&["a"]);
        fs::write(cache.folder("a").unwrap().join("program"), [1; 100]).unwrap();
        assert_eq!(cache.restore::<u64>("a", &folder.path().join("out")), None);
    }
}
