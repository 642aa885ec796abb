//! Whose each file is.

use std::collections::{BTreeMap, BTreeSet};

use yut_core::findings::PassedOver;

use super::names::{Classroom, Owned, Owner, by_canvas, by_moodle, stem_and_extension};
use crate::files::{Kind, Listed, has_extension};

/// At the top of an export these are the teacher's or the site's.
const SHEETS: [&str; 5] = ["csv", "xls", "xlsx", "json", "xml"];
const NOTICES: [&str; 4] = ["readme", "index", "thumbs", "desktop"];
/// The folders of one person's project, which are no students.
const PROJECT_FOLDERS: [&str; 8] = ["src", "include", "bin", "obj", "out", "build", "debug", "x64"];

#[derive(Default)]
pub(super) struct Owners {
    /// The names of each one's files lead from that student's own folder.
    pub files: BTreeMap<Owner, Vec<Listed>>,
    pub nobodys: Vec<PassedOver>,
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

fn is_named_by_site(name: &str) -> bool {
    by_moodle(name).or(by_canvas(name)).is_some()
}

/// The names at one depth that could be students', each with whether it is a folder.
fn level(listing: &[Listed], depth: usize) -> BTreeMap<&str, bool> {
    let deep_enough = listing.iter().filter(|it| it.names.len() > depth && !is_nobodys(it, depth));
    deep_enough.map(|it| (it.names[depth].as_str(), is_folder(it, depth))).collect()
}

/// How many folders only wrap the whole class.
fn wrappers(listing: &[Listed], is_zip: bool) -> usize {
    let mut depth = 0;
    while let [(name, true)] = Vec::from_iter(level(listing, depth))[..]
        && !is_named_by_site(name)
    {
        depth += 1;
    }
    // A lone folder may be a lone student's instead. People zip a folder, but name the one that they mean.
    let inside = level(listing, depth);
    let has_main =
        inside.keys().any(|name| stem_and_extension(name).0.eq_ignore_ascii_case("main"));
    let is_someones = |&(name, &is_folder): &(&&str, &bool)| match is_folder {
        true => !PROJECT_FOLDERS.contains(&&*name.to_lowercase()),
        false => (is_zip && !has_main) || name.contains(" - "),
    };
    let is_class = inside.iter().filter(is_someones).count() > 1
        || inside.keys().any(|name| is_named_by_site(name));
    if is_class { depth } else { 0 }
}

impl Owners {
    pub fn share_out(&mut self, listing: Vec<Listed>, is_zip: bool) {
        // An entry that leads out of its zip must not change how the rest is read.
        let leads_out = |it: &Listed| matches!(it.kind, Kind::Refused(PassedOver::LeadsOut { .. }));
        let (strays, listing): (Vec<_>, Vec<_>) = listing.into_iter().partition(leads_out);
        self.nobodys.extend(strays.iter().filter_map(Listed::passed_over));

        let depth = wrappers(&listing, is_zip);
        let tops: BTreeSet<&str> =
            listing.iter().filter_map(|it| Some(it.names.get(depth)?.as_str())).collect();
        let classroom = Classroom::of(&Vec::from_iter(tops));
        let is_moodles = |it: &Listed| it.names.iter().any(|name| by_moodle(name).is_some());
        let holds_students: BTreeSet<String> = (listing.iter().filter(|it| is_moodles(it)))
            .filter_map(|it| it.names.get(depth).cloned())
            .collect();
        for mut listed in listing {
            let Some(top) = listed.names.get(depth) else {
                self.nobodys.extend(listed.passed_over());
                continue;
            };
            // Moodle may put its folders in one for each group.
            let mut names = listed.names.iter().enumerate();
            let owned = match names.find_map(|(at, name)| Some((at, by_moodle(name)?))) {
                None if holds_students.contains(top) => None,
                None => by_own_name(&listed, depth, classroom).map(|owned| (depth, owned)),
                by_moodle => by_moodle,
            };
            let Some((at, (owner, own_name))) = owned else {
                self.nobodys.extend(listed.passed_over());
                continue;
            };
            listed.names.splice(..=at, Some(own_name).filter(|name| !name.is_empty()));
            self.files.entry(owner).or_default().push(listed);
        }
    }
}

fn by_own_name(listed: &Listed, depth: usize, classroom: Classroom) -> Option<Owned> {
    let name = &listed.names[depth];
    let plain = |name: &str| Owner { name: name.into(), id: None };
    let (stem, extension) = stem_and_extension(name);
    if is_folder(listed, depth) && !extension.eq_ignore_ascii_case(".zip") {
        return Some(by_canvas(name).unwrap_or((plain(name), String::new())));
    }
    let by_site = by_canvas(name).or_else(|| classroom.read(name));
    by_site.or_else(|| (!is_nobodys(listed, depth)).then(|| (plain(stem), name.clone())))
}
