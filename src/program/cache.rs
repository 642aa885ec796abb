//! Builds kept by their contents in the user's cache folder.
//!
//! Only yut reads and writes there: a build is copied in once its compiler has ended, and copied
//! out before it runs. The cache is never needed, so any failure here is only a miss.

use std::{
    env,
    fs::{self, File},
    io::{self, BufRead},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use etcetera::BaseStrategy;
use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use walkdir::WalkDir;

/// The entries used longest ago go when either limit is passed.
const MOST_BYTES: u64 = 512 << 20;
const MOST_ENTRIES: usize = 400;
/// An entry without a manifest after this long was left by a killed run.
const LONGEST_STORE: Duration = Duration::from_secs(3600);
const MANIFEST: &str = "manifest.json";
const FILES: &str = "files";

#[derive(Clone)]
pub(super) struct Cache {
    root: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Manifest<T> {
    /// Each file's path and checksum.
    files: Vec<(PathBuf, u32)>,
    bytes: u64,
    about: T,
}

fn copy(from: &Path, to: &Path) -> io::Result<u64> {
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    fs::copy(from, to)
}

/// CRC-32 finds damage, and is quick enough for a precompiled header of 100 MB at every use.
fn checksum(path: &Path) -> io::Result<u32> {
    let (mut file, mut hasher) =
        (io::BufReader::with_capacity(1 << 16, File::open(path)?), crc32fast::Hasher::new());
    while let chunk @ [_, ..] = file.fill_buf()? {
        hasher.update(chunk);
        let length = chunk.len();
        file.consume(length);
    }
    Ok(hasher.finalize())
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

    /// The folder that `YUT_CACHE_DIR` would name.
    pub fn location(&self) -> &Path {
        self.root.parent().unwrap_or(&self.root)
    }

    fn manifest<T: DeserializeOwned>(&self, key: &str) -> Option<Manifest<T>> {
        serde_json::from_slice(&fs::read(self.root.join(key).join(MANIFEST)).ok()?).ok()
    }

    /// Marks an entry as used, or removes it if it is damaged so that it can be stored again.
    fn use_entry<T: DeserializeOwned>(&self, key: &str) -> Option<Manifest<T>> {
        let entry = self.root.join(key);
        if !entry.exists() {
            return None;
        }
        let is_whole = |(name, sum): &(PathBuf, u32)| {
            checksum(&entry.join(FILES).join(name)).is_ok_and(|found| found == *sum)
        };
        match self.manifest(key) {
            Some(manifest) if manifest.files.iter().all(is_whole) => {
                let file = File::options().append(true).open(entry.join(MANIFEST));
                file.and_then(|file| file.set_modified(SystemTime::now())).ok();
                Some(manifest)
            }
            _ => {
                self.remove(key);
                None
            }
        }
    }

    /// The folder of an entry's files, to be read in place.
    pub fn folder(&self, key: &str) -> Option<PathBuf> {
        self.use_entry::<IgnoredAny>(key)?;
        Some(self.root.join(key).join(FILES))
    }

    /// Copies an entry's files out, and gives what was stored with them.
    pub fn restore<T: DeserializeOwned>(&self, key: &str, into: &Path) -> Option<T> {
        let manifest = self.use_entry(key)?;
        for (name, _) in &manifest.files {
            copy(&self.root.join(key).join(FILES).join(name), &into.join(name)).ok()?;
        }
        tracing::debug!(key, "taken from the cache");
        Some(manifest.about)
    }

    fn remove(&self, key: &str) {
        fs::remove_dir_all(self.root.join(key)).ok();
    }

    /// Keeps the files of a folder, except links and hidden ones.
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
            manifest.files.push((name.into(), checksum(entry.path())?));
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
            match self.manifest::<IgnoredAny>(&key) {
                Some(manifest) => entries.push((used, manifest.bytes, key)),
                None if used.elapsed().is_ok_and(|age| age > LONGEST_STORE) => self.remove(&key),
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
