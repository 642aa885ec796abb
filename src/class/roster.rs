//! The list of everyone in the class.

use std::{collections::BTreeSet, path::Path};

use unicode_normalization::UnicodeNormalization;
use yut_core::{findings::BadInput, language::pattern};

use crate::files;

const LIMIT_MIB: u64 = 4;
/// A heading may stand below a title.
const HEADING_ROWS: usize = 10;
const NAME: &str = r"^(name|fullname|student|studentname|이름|성명|학생|학생명|학생이름|전체이름)$";
const GIVEN_NAME: &str = r"^(firstname|givenname)$";
const FAMILY_NAME: &str = r"^(lastname|surname|familyname|성)$";
const ID: &str =
    r"^(id|idnumber|identifier|studentid|studentnumber|sisuserid|학번|id번호|아이디|식별자)$";

pub(super) struct Person {
    pub name: String,
    /// The first is the one to show.
    pub ids: Vec<String>,
}

pub(crate) struct Roster(pub(super) Vec<Person>);

/// Letters and digits alone, so that `Kim, Min` is Canvas's `kimmin`.
pub(super) fn squeezed(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Without the word in Moodle's `Participant 123`, or what a spreadsheet adds to a number.
fn bare(id: &str) -> String {
    let id: String = id.nfkc().collect();
    match pattern(r"^(?:Participant |참여자 ?)?(\d[\d,. ]*?)(?:\.0+)?$").captures(&id) {
        Some(number) => squeezed(&number[1]),
        None => id,
    }
}

struct Columns {
    names: Vec<usize>,
    ids: Vec<usize>,
}

impl Columns {
    fn named_by(row: &[String]) -> Option<Columns> {
        let named = |wanted| {
            let wanted = pattern(wanted);
            (0..row.len()).filter(move |&at| wanted.is_match(&squeezed(&row[at])))
        };
        let names: Vec<usize> = match (named(FAMILY_NAME).next(), named(NAME).next()) {
            (Some(family), Some(given)) if row[family].trim() == "성" => vec![family, given],
            (_, Some(whole)) => vec![whole],
            (family, None) => named(GIVEN_NAME).take(1).chain(family).collect(),
        };
        let ids: Vec<usize> = named(ID).collect();
        (!names.is_empty() || !ids.is_empty()).then_some(Columns { names, ids })
    }

    fn person(&self, row: &[String]) -> Person {
        let cells = |columns: &[usize]| -> Vec<String> {
            columns
                .iter()
                .filter_map(|&at| row.get(at))
                .filter(|it| !it.is_empty())
                .cloned()
                .collect()
        };
        Person {
            name: cells(&self.names).join(" "),
            ids: cells(&self.ids).into_iter().map(|id| bare(&id)).collect(),
        }
    }
}

/// With no heading, the longest number is the id, and the first cell with a letter is the name.
fn person_in(row: &[String]) -> Person {
    let number = pattern(r"\b\d{3,}\b");
    let numbers = row.iter().flat_map(|cell| number.find_iter(cell));
    let id = numbers.map(|it| it.as_str().to_string()).max_by_key(String::len);
    let name = row.iter().find(|cell| cell.contains(char::is_alphabetic));
    let name = name.map(|name| number.replace_all(name, "").trim().into());
    Person { name: name.unwrap_or_default(), ids: id.into_iter().collect() }
}

impl Roster {
    pub fn read(path: &Path) -> Result<Roster, BadInput> {
        let is_workbook =
            [&b"PK\x03\x04"[..], b"\xd0\xcf\x11\xe0"].contains(&&files::head(path, 4)[..]);
        if is_workbook {
            return Err(BadInput::RosterIsWorkbook { path: path.into() });
        }
        let roster = Roster::of(&files::read_text(path, LIMIT_MIB)?);
        if roster.0.is_empty() {
            Err(BadInput::EmptyRoster { path: path.into() })
        } else {
            Ok(roster)
        }
    }

    pub(super) fn of(text: &str) -> Roster {
        let text: String = text.nfc().collect();
        let delimiter =
            [b';', b'\t', b','].into_iter().max_by_key(|&it| text.matches(char::from(it)).count());
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(delimiter.unwrap_or(b','));
        let records = reader.from_reader(text.as_bytes()).into_records().flatten();
        let rows: Vec<Vec<String>> =
            records.map(|row| row.iter().map(|it| it.trim().into()).collect()).collect();
        let mut top = rows.iter().take(HEADING_ROWS).enumerate();
        let people: Vec<Person> = match top
            .find_map(|(at, row)| Some((at, Columns::named_by(row)?)))
        {
            Some((at, columns)) => rows[at + 1..].iter().map(|row| columns.person(row)).collect(),
            None => rows.iter().map(|row| person_in(row)).collect(),
        };
        let mut seen = BTreeSet::new();
        let listed = people.into_iter().filter_map(|mut person| {
            if person.name.is_empty() {
                person.name = person.ids.first()?.clone();
            }
            // "Points Possible" is a line of Canvas's grade book.
            let is_repeated = !person.ids.is_empty() && !seen.insert(person.ids.clone());
            (!is_repeated && !["", "pointspossible"].contains(&&*squeezed(&person.name)))
                .then_some(person)
        });
        Roster(listed.collect())
    }
}
