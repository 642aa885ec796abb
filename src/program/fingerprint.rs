//! Tells one program from another, so that a saved run is resumed only by the program that made it.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

use super::{
    Submission,
    command_line::{program_named, words_of},
};
use crate::files;

/// Fixed, and not those of the known languages: another would change a saved run's fingerprint.
const SOURCES: [&str; 11] =
    ["c", "cpp", "cc", "cxx", "c++", "java", "py", "rs", "js", "cjs", "mjs"];
const SCRIPTS_AND_ARCHIVES: [&str; 7] = ["jar", "class", "sh", "rb", "pl", "lua", "php"];

impl Submission {
    /// Covers a file's contents but not its path, and a command's text and the programs it names.
    pub fn fingerprint(&self) -> io::Result<String> {
        let mut hash = Sha256::new();
        hash.update(self.language());
        if let Submission::Command(text) | Submission::Pasted(text, _) = self {
            hash.update(text);
        }
        for path in self.code_files() {
            feed(&mut hash, &path)?;
        }
        Ok(hex(hash))
    }

    /// The files that make it the program that it is.
    pub fn code_files(&self) -> Vec<PathBuf> {
        match self {
            Submission::Command(line) => programs_named_in(line),
            _ => self.files(),
        }
    }
}

fn feed(hash: &mut Sha256, path: &Path) -> io::Result<()> {
    let (mut file, mut buffer) = (File::open(path)?, vec![0; 1 << 16]);
    while let read @ 1.. = file.read(&mut buffer)? {
        hash.update(&buffer[..read]);
    }
    Ok(())
}

fn hex(hash: Sha256) -> String {
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Each part goes in behind its length, so that no two lists come to the same.
pub(super) fn sha256_of_parts<'a>(parts: impl Iterator<Item = &'a str>) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update(part.len().to_le_bytes());
        hash.update(part);
    }
    hex(hash)
}

/// Not every file: a log that the command writes would make it a new program each time.
fn programs_named_in(line: &str) -> Vec<PathBuf> {
    let is_code = |path: &Path| {
        let known = |extension: &std::ffi::OsStr| {
            SCRIPTS_AND_ARCHIVES.iter().any(|known| extension == *known)
        };
        path.is_file()
            && (files::has_extension(path, &SOURCES) || path.extension().is_some_and(known))
    };
    let named = |word: &str| {
        let files = [PathBuf::from(word), PathBuf::from(format!("{word}.class"))];
        files.into_iter().find(|path| is_code(path)).or_else(|| program_named(word))
    };
    words_of(line).iter().filter_map(|word| named(word)).collect()
}
