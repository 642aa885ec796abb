//! Unpacking zips. No entry's name is ever used as a path: each file gets a numbered folder.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
};

use yut_core::{
    findings::{ArchiveProblem, FileProblem, PassedOver},
    language, text,
};
use zip::{ZipArchive, result::ZipError};

use super::{
    Scratch,
    listing::{Kind, Listed, composed, is_hidden, is_zip},
    safe_name,
};

/// These two are for all the zips of a run together, once they are unpacked.
const MOST_MIB: u64 = 512;
const MOST_ENTRIES: usize = 20_000;
/// A class in a zip, a student's zip in that, and two more.
const MOST_LEVELS: usize = 4;

type Zip = ZipArchive<BufReader<File>>;

#[derive(Default)]
pub(super) struct Unpacker {
    folder: Option<Scratch>,
    bytes: u64,
    files: usize,
}

struct Entry {
    index: usize,
    names: Vec<String>,
    size: u64,
    /// `None` for a file to unpack.
    kind: Option<Kind>,
}

fn problem_of(error: ZipError) -> ArchiveProblem {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => ArchiveProblem::Password,
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            ArchiveProblem::Method
        }
        _ => ArchiveProblem::Damaged,
    }
}

impl Unpacker {
    /// A zip becomes a folder and its contents. One that cannot be opened costs only itself.
    pub fn opened_if_zip(&mut self, listed: Listed, level: usize) -> Vec<Listed> {
        let Some(path) = listed.path().filter(|path| is_zip(path)) else { return vec![listed] };
        match self.unpack(path, &listed, level) {
            Ok(contents) => [vec![Listed { kind: Kind::Folder, ..listed }], contents].concat(),
            Err(problem) => vec![Listed { kind: unopened(&listed.shown, problem), ..listed }],
        }
    }

    pub fn unpack(
        &mut self,
        path: &Path,
        of: &Listed,
        level: usize,
    ) -> Result<Vec<Listed>, ArchiveProblem> {
        let file = File::open(path)?;
        if level == MOST_LEVELS {
            return Err(ArchiveProblem::TooDeep { levels: MOST_LEVELS });
        } else if file.metadata()?.len() > MOST_MIB << 20 {
            return Err(ArchiveProblem::TooLarge { mib: MOST_MIB });
        }
        let mut zip = ZipArchive::new(BufReader::new(file)).map_err(problem_of)?;
        if self.files + zip.len() > MOST_ENTRIES {
            return Err(ArchiveProblem::TooMany { entries: MOST_ENTRIES });
        }
        let read = (0..zip.len()).map(|index| entry(&mut zip, index, of));
        let mut entries = read.collect::<Result<Vec<_>, _>>()?;
        let unpacked = entries.iter().filter(|entry| entry.kind.is_none());
        // The library shows only the last entry of a name, and the other may be another student's.
        let mut seen = BTreeSet::new();
        if zip.has_duplicate_names() || !unpacked.clone().all(|entry| seen.insert(&entry.names)) {
            return Err(ArchiveProblem::RepeatedName);
        }
        let bytes = unpacked.map(|entry| entry.size).fold(self.bytes, u64::saturating_add);
        if bytes > MOST_MIB << 20 {
            return Err(ArchiveProblem::TooLarge { mib: MOST_MIB });
        }
        self.bytes = bytes;

        entries.retain(|entry| !entry.names.is_empty());
        entries.sort_by(|a, b| a.names.cmp(&b.names));
        let mut all = Vec::new();
        for Entry { index, names, size, kind } in entries {
            let mut listed = of.child(&names, Kind::Folder);
            listed.kind = match kind {
                Some(kind) => kind,
                None => match self.write(&mut zip, index, listed.name(), size) {
                    Ok(path) => Kind::File(path),
                    // Our own disk is at fault, and no student.
                    Err(problem @ ArchiveProblem::File { .. }) => return Err(problem),
                    Err(problem) => unopened(&listed.shown, problem),
                },
            };
            all.extend(self.opened_if_zip(listed, level + 1));
        }
        Ok(all)
    }

    fn write(
        &mut self,
        zip: &mut Zip,
        index: usize,
        name: &str,
        size: u64,
    ) -> Result<PathBuf, ArchiveProblem> {
        let mut contents = zip.by_index(index).map_err(problem_of)?.take(size + 1);
        let scratch = match &mut self.folder {
            Some(scratch) => scratch,
            none => none.insert(Scratch::new()?),
        };
        self.files += 1;
        let folder = scratch.path().join(self.files.to_string());
        fs::create_dir(&folder)?;
        let path = folder.join(safe_name(name));
        let copied = io::copy(&mut contents, &mut File::create_new(&path)?);
        match copied {
            // The limits went by the size that it claimed.
            Ok(copied) if copied == size => {}
            Err(error) if error.raw_os_error().is_some() => return Err(error.into()),
            _ => return Err(ArchiveProblem::Damaged),
        }
        #[cfg(unix)]
        if super::is_program(&path) && super::head(&path, 2) != b"MZ" {
            fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        }
        Ok(path)
    }
}

fn unopened(path: &Path, problem: ArchiveProblem) -> Kind {
    Kind::Refused(PassedOver::Unopened { path: path.into(), problem })
}

fn entry(zip: &mut Zip, index: usize, of: &Listed) -> Result<Entry, ArchiveProblem> {
    let file = zip.by_index_raw(index).map_err(problem_of)?;
    // Windows writes code page 949 and, from some tools, backslashes.
    let name = composed(&text::decode_output(file.name_raw())).replace('\\', "/");
    let parts = || name.split('/').filter(|&part| !part.is_empty() && part != ".");
    let is_drive = |part: &str| part.len() == 2 && part.ends_with(':');
    let leads_out = name.starts_with('/') || parts().any(|part| part == ".." || is_drive(part));
    let plain: Vec<&str> = parts().filter(|&part| part != ".." && !is_drive(part)).collect();
    let names: Vec<String> =
        plain.iter().take_while(|it| leads_out || !is_hidden(it)).map(|&it| it.into()).collect();
    let path = of.child(&names, Kind::Folder).shown;
    let kind = if name.ends_with('/') || names.len() < plain.len() {
        Some(Kind::Folder)
    } else if leads_out {
        Some(Kind::Refused(PassedOver::LeadsOut { path, name: name.clone() }))
    } else if file.is_symlink() {
        Some(Kind::Refused(PassedOver::Link { path }))
    } else if file.size() > language::LIMIT_MIB << 20 && !super::has_extension(&path, &["zip"]) {
        let problem = FileProblem::TooLarge { mib: language::LIMIT_MIB };
        Some(Kind::Refused(PassedOver::Unreadable { path, problem }))
    } else {
        None
    };
    Ok(Entry { index, names, size: file.size(), kind })
}
