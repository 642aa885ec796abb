//! Divides an export into uploads, each with the owner that its name claims.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use yut_core::{
    findings::PassedOver,
    language::{self, Languages, documents},
};

use super::sites::{self, Attempt, Naming, Owned, Owner, by_moodle, stem_and_extension};
use crate::files::{self, Kind, Listed, has_extension};

/// At the top of an export these are the teacher's or the site's.
const SHEETS: [&str; 5] = ["csv", "xls", "xlsx", "json", "xml"];
const NOTICES: [&str; 6] = ["readme", "index", "thumbs", "desktop", "module-info", "package-info"];
/// The folders of one person's project, which are no students.
const PROJECT_FOLDERS: [&str; 8] = ["src", "include", "bin", "obj", "out", "build", "debug", "x64"];

/// A file, folder or zip, all of which is one person's.
pub(super) struct Upload {
    pub owner: Owner,
    /// The site's id says whose it is. A name alone could be a namesake's.
    pub is_certain: bool,
    /// Its path from the top of the export.
    pub title: String,
    /// Their names lead from the owner's own folder.
    pub files: Vec<Listed>,
}

#[derive(Default)]
pub(super) struct Uploads {
    pub by_path: BTreeMap<PathBuf, Upload>,
    pub nobodys: Vec<PassedOver>,
}

/// Places in the names of an export's files.
struct Depths {
    /// Where a name says whose a file is.
    owner: usize,
    /// Deeper than that in a lone folder, which may be one student's or a whole class's.
    upload: usize,
}

fn is_folder(listed: &Listed, depth: usize) -> bool {
    listed.names.len() > depth + 1 || matches!(listed.kind, Kind::Folder)
}

fn is_nobodys(listed: &Listed, depth: usize) -> bool {
    let name = &listed.names[depth];
    let stem = stem_and_extension(name).0.to_lowercase();
    !is_folder(listed, depth)
        && (has_extension(name.as_ref(), &SHEETS) || NOTICES.contains(&&*stem))
}

/// The names at one depth that could be students', each with whether it is a folder.
fn level(listing: &[Listed], depth: usize) -> BTreeMap<&str, bool> {
    let deep_enough = listing.iter().filter(|it| it.names.len() > depth && !is_nobodys(it, depth));
    deep_enough.map(|it| (it.names[depth].as_str(), is_folder(it, depth))).collect()
}

fn depths(listing: &[Listed], is_zip: bool) -> Depths {
    let mut wrappers = 0;
    while let [(name, true)] = Vec::from_iter(level(listing, wrappers))[..]
        && by_moodle(name).is_none()
    {
        wrappers += 1;
    }
    // People zip a folder, but name the one that they mean.
    let inside = level(listing, wrappers);
    let has_main =
        inside.keys().any(|name| stem_and_extension(name).0.eq_ignore_ascii_case("main"));
    let is_someones = |&(name, &is_folder): &(&&str, &bool)| match is_folder {
        true => !PROJECT_FOLDERS.contains(&&*name.to_lowercase()),
        false => (is_zip && !has_main) || name.contains(" - "),
    };
    let is_class = inside.iter().filter(is_someones).count() > 1
        || inside.keys().any(|name| sites::could_be_a_sites(name));
    Depths { owner: if is_class { wrappers } else { 0 }, upload: wrappers }
}

/// The folders that hold a source under one name twice, as `main.c` and `main(1).c`. That is how a
/// whole class's uploads come out of Google Drive.
fn folders_with_copies(listing: &[Listed], depth: usize, known: &Languages) -> BTreeSet<String> {
    let (mut seen, mut folders) = (BTreeSet::new(), BTreeSet::new());
    for listed in listing.iter().filter(|it| it.path().and_then(|path| known.of(path)).is_some()) {
        if let Some([folder, file]) = listed.names.get(depth..)
            && !seen.insert((folder, stem_and_extension(file)))
        {
            folders.insert(folder.clone());
        }
    }
    folders
}

fn text_of(listed: &Listed) -> Option<String> {
    files::read_text(listed.path()?, language::LIMIT_MIB).ok()
}

/// Blackboard writes one for every attempt, with the text that the student typed, if any.
fn is_bare_receipt(listed: &Listed) -> bool {
    Attempt::of(listed.name()).is_some_and(|attempt| attempt.file.is_none())
        && text_of(listed).is_some_and(|text| documents::typed_in_receipt(&text).is_none())
}

fn by_own_name(listed: &Listed, depth: usize, naming: &Naming) -> Option<Owned> {
    let name = &listed.names[depth];
    let (stem, extension) = stem_and_extension(name);
    if let Some(owned) = naming.by_id(name) {
        Some(owned)
    } else if is_folder(listed, depth) && !extension.eq_ignore_ascii_case(".zip") {
        Some((Owner::called(name), Vec::new()))
    } else if let Some(owned) = naming.by_classroom(name) {
        Some(owned)
    } else if is_nobodys(listed, depth) {
        None
    } else {
        Some((Owner::called(stem), vec![name.clone()]))
    }
}

impl Uploads {
    pub fn add(&mut self, listing: Vec<Listed>, is_zip: bool, known: &Languages) {
        // An entry that leads out of its zip must not change how the rest is read.
        let leads_out = |it: &Listed| matches!(it.kind, Kind::Refused(PassedOver::LeadsOut { .. }));
        let (strays, listing): (Vec<_>, Vec<_>) = listing.into_iter().partition(leads_out);
        self.nobodys.extend(strays.iter().filter_map(Listed::passed_over));

        let depths = depths(&listing, is_zip);
        let top = depths.owner;
        let naming = Naming::of(&Vec::from_iter(level(&listing, top).into_keys()), |name| {
            text_of(listing.iter().find(|it| it.name() == name)?)
        });
        let with_copies = folders_with_copies(&listing, top, known);
        // Moodle may put its folders in one for each group.
        let in_moodle = |it: &Listed| {
            it.names.iter().enumerate().find_map(|(at, name)| Some((at, by_moodle(name)?)))
        };
        let holds_students: BTreeSet<&String> = (listing.iter())
            .filter(|it| in_moodle(it).is_some())
            .filter_map(|it| it.names.get(top))
            .collect();

        for listed in &listing {
            if let Some((at, owned)) = in_moodle(listed) {
                self.take(listed, owned, Depths { owner: at, upload: at });
            } else if let Some(name) = listed.names.get(top)
                && !holds_students.contains(name)
                && let Some(owned) = by_own_name(listed, top, &naming)
            {
                let is_opened = owned.0.site_id.is_none() && with_copies.contains(name);
                let upload = depths.upload.max(top + usize::from(is_opened));
                self.take(listed, owned, Depths { owner: top, upload });
            } else {
                self.nobodys.extend(listed.passed_over());
            }
        }
    }

    fn take(&mut self, listed: &Listed, (owner, own_names): Owned, depths: Depths) {
        let last = listed.names.len() - 1;
        let depth = depths.upload.min(last);
        let path = listed.shown.ancestors().nth(last - depth).unwrap_or(&listed.shown);
        let upload = self.by_path.entry(path.into()).or_insert_with(|| Upload {
            is_certain: owner.site_id.is_some() && depths.upload == depths.owner,
            owner,
            title: listed.names[depths.owner..=depth].join("/"),
            files: Vec::new(),
        });
        if !is_bare_receipt(listed) {
            let names = [&own_names, &listed.names[depths.owner + 1..]].concat();
            upload.files.push(Listed { names, ..listed.clone() });
        }
    }
}
