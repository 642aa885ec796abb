//! The names that course sites give to what a student hands in.

use std::{collections::BTreeSet, sync::LazyLock};

use regex_lite::Regex;
use yut_core::language::pattern;

/// It stands in many a file's name, and is nobody's id.
const PROBLEM_NUMBER: &str = "17825";

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Owner {
    pub name: String,
    pub id: Option<String>,
}

/// An owner, and the name that they gave the file, which is empty for a folder of the site's.
pub(super) type Owned = (Owner, String);

/// `Hong Gildong_123_assignsubmission_file_`, as a folder or before a file's own name.
pub(super) fn by_moodle(name: &str) -> Option<Owned> {
    static MOODLE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(.+)_(\d+)_assignsubmission_(?:file|onlinetext|\w+?_)_?(.*)$"));
    let found = MOODLE.captures(name)?;
    Some((Owner { name: found[1].trim().into(), id: Some(found[2].into()) }, found[3].into()))
}

/// `honggildong_LATE_123_456_Main-1.java`: the user's id, the file's, and a count of attempts.
pub(super) fn by_canvas(name: &str) -> Option<Owned> {
    static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"^([^_]*)(?:_(?i:late))?_(\d+)_(?:\d+_(.+?)(?:-\d+)?|(text|link))(\.\w+)?$")
    });
    let found = CANVAS.captures(name).filter(|found| &found[2] != PROBLEM_NUMBER)?;
    let own = [3, 4, 5].map(|nth| found.get(nth).map_or("", |it| it.as_str())).concat();
    let name = if found[1].is_empty() { &found[2] } else { &found[1] };
    Some((Owner { name: name.into(), id: Some(found[2].into()) }, own))
}

/// The stem without a download's `(1)`, and the extension with its dot.
pub(super) fn stem_and_extension(name: &str) -> (&str, &str) {
    static PARTS: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?s)^(.+?)(?: ?\(\d{1,2}\))?(\.[\w+]+)?$"));
    let found = PARTS.captures(name);
    let part = |nth| found.as_ref().and_then(|it| it.get(nth)).map_or("", |it| it.as_str());
    (part(1), part(2))
}

/// Google Classroom joins the student's name to the file's with a dash, on either side of it.
#[derive(Clone, Copy)]
pub(super) enum Classroom {
    NameFirst,
    NameLast,
}

impl Classroom {
    /// The side that has more people's names across these files, or else the more varied one.
    pub fn of(names: &[&str]) -> Classroom {
        static PERSON: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"^[\d_ ]*([가-힣] ?[가-힣]{1,3}|[가-힣]{2} [가-힣]|[A-Z][a-z'-]+(,? [A-Z][A-Za-z'-]+)+)[\d_ ()]*$",
            )
        });
        let merit = |side: Classroom| {
            let owners: BTreeSet<_> =
                names.iter().filter_map(|it| side.read(it)).map(|it| it.0.name).collect();
            (owners.iter().filter(|name| PERSON.is_match(name)).count(), owners.len())
        };
        let sides = [Classroom::NameFirst, Classroom::NameLast];
        sides.into_iter().max_by_key(|&side| merit(side)).expect("there are two")
    }

    pub fn read(self, name: &str) -> Option<Owned> {
        let (stem, extension) = stem_and_extension(name);
        let (owner, own) = match self {
            Classroom::NameFirst => stem.split_once(" - ")?,
            Classroom::NameLast => stem.rsplit_once(" - ").map(|(own, owner)| (owner, own))?,
        };
        Some((Owner { name: owner.trim().into(), id: None }, format!("{own}{extension}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(owned: Option<Owned>) -> String {
        owned.map_or(String::new(), |(it, own)| {
            format!("{}|{}|{own}", it.name, it.id.unwrap_or_default())
        })
    }

    #[test]
    fn each_sites_names_are_read() {
        for (name, read) in [
            ("홍 길동_123_assignsubmission_file_", "홍 길동|123|"),
            ("Kim_Min_7_assignsubmission_file", "Kim_Min|7|"),
            ("A B_7_assignsubmission_file_my_a.cpp", "A B|7|my_a.cpp"),
            ("kimmin_LATE_12_345_Main-1.java", "kimmin|12|Main.java"),
            ("kimmin_12_345_boj_17825.py", "kimmin|12|boj_17825.py"),
            ("kimmin_12_text.html", "kimmin|12|text.html"),
            ("boj_17825_20240001_kim.py", ""),
        ] {
            assert_eq!(said(by_moodle(name).or(by_canvas(name))), read);
        }
    }

    #[test]
    fn classrooms_name_is_found_on_either_side() {
        for names in [
            ["홍길동 - Main.java", "홍길동 - Board.java", "Ann Lee - 과제.py"],
            ["Main - 홍길동(1).java", "Board - 홍길동.java", "과제 - Ann Lee.py"],
        ] {
            assert_eq!(said(Classroom::of(&names).read(names[0])), "홍길동||Main.java");
        }
    }
}
