//! Everything in a folder or a zip, as one list.

use std::{
    io,
    path::{Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;
use yut_core::findings::{BadInput, PassedOver};

use super::{archive::Unpacker, has_extension};

pub(crate) const OTHER_ARCHIVES: [&str; 7] = ["7z", "rar", "egg", "alz", "tar", "gz", "tgz"];

#[derive(Debug, Clone)]
pub(crate) struct Listed {
    /// What the user knows it as. In a zip, that goes on from the zip's own path.
    pub shown: PathBuf,
    /// The folders and zips that lead to it from the top, then its own name.
    pub names: Vec<String>,
    pub kind: Kind,
}

#[derive(Debug, Clone)]
pub(crate) enum Kind {
    /// Or a zip that has been opened.
    Folder,
    /// Where it can be read.
    File(PathBuf),
    Refused(PassedOver),
}

impl Listed {
    pub fn name(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }

    pub fn path(&self) -> Option<&Path> {
        if let Kind::File(path) = &self.kind { Some(path) } else { None }
    }

    /// What to say of it if it is part of no program.
    pub fn passed_over(&self) -> Option<PassedOver> {
        let path = self.shown.clone();
        match &self.kind {
            Kind::Folder => None,
            Kind::File(_) if has_extension(&path, &OTHER_ARCHIVES) => {
                Some(PassedOver::OtherArchive { path })
            }
            Kind::File(_) if is_descriptor(self.name().as_ref()) => {
                Some(PassedOver::Descriptor { path })
            }
            Kind::File(_) => Some(PassedOver::Unknown { path }),
            Kind::Refused(why) => Some(why.clone()),
        }
    }

    pub(super) fn child(&self, names: &[String], kind: Kind) -> Listed {
        let shown = self.shown.join(names.iter().collect::<PathBuf>());
        Listed { shown, names: [&self.names, names].concat(), kind }
    }
}

pub(crate) fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"]) && path.is_file()
}

/// Java's files that describe a module or a package. Eclipse puts one in each new project.
pub(crate) fn is_descriptor(path: &Path) -> bool {
    path.ends_with("module-info.java") || path.ends_with("package-info.java")
}

/// What systems and tools leave behind.
pub(super) fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX" || name == "__pycache__"
}

/// macOS takes Hangul syllables apart in a name.
pub(super) fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// Lists folders and zips. What it has unpacked is removed with it.
#[derive(Default)]
pub(crate) struct Lister(Unpacker);

impl Lister {
    /// A zip within a zip is always opened, and one in a folder only with `opens_zips`.
    pub fn list(&mut self, top: &Path, opens_zips: bool) -> Result<Vec<Listed>, BadInput> {
        let root = Listed { shown: top.into(), names: Vec::new(), kind: Kind::Folder };
        if is_zip(top) {
            let refused = |problem| BadInput::BadArchive { path: top.into(), problem };
            return self.0.unpack(top, &root, 0).map_err(refused);
        }
        let mut all = Vec::new();
        let entries = WalkDir::new(top).min_depth(1).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|it| !is_hidden(&it.file_name().to_string_lossy())) {
            let (path, kind) = match entry {
                Ok(entry) if entry.file_type().is_dir() => (entry.into_path(), Kind::Folder),
                Ok(entry) if entry.file_type().is_file() => {
                    (entry.path().into(), Kind::File(entry.into_path()))
                }
                // A submitted link could lead to the teacher's files, or to another submission.
                Ok(entry) => (
                    entry.path().into(),
                    Kind::Refused(PassedOver::Link { path: entry.into_path() }),
                ),
                Err(error) => {
                    let path = PathBuf::from(error.path().unwrap_or(top));
                    let problem = io::Error::from(error).into();
                    (path.clone(), Kind::Refused(PassedOver::Unreadable { path, problem }))
                }
            };
            let within = path.strip_prefix(top).unwrap_or(&path).iter();
            let names = within.map(|name| composed(&name.to_string_lossy())).collect();
            let listed = Listed { shown: path, names, kind };
            match opens_zips {
                true => all.extend(self.0.opened_if_zip(listed, 0)),
                false => all.push(listed),
            }
        }
        Ok(all)
    }
}
