//! The list of everyone in the class.

use std::{collections::BTreeMap, path::Path, sync::LazyLock};

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;
use yut_core::{
    findings::{BadInput, RosterProblem},
    language::pattern,
};

use crate::files;

const LIMIT_MIB: u64 = 4;
/// A heading may stand below a title.
const HEADING_ROWS: usize = 10;
const NAME: &str = r"^(name|fullname|student|studentname|이름|성명|학생|학생명|학생이름|전체이름)$";
const GIVEN_NAME: &str = r"^(firstname|givenname)$";
const FAMILY_NAME: &str = r"^(lastname|surname|familyname|성)$";
const ID: &str =
    r"^(id|idnumber|identifier|studentid|studentnumber|sisuserid|학번|id번호|아이디|식별자)$";
const LOGIN: &str = r"^(username|githubusername|sisloginid|사용자명|사용자이름)$";
/// What a spreadsheet makes of a long number: `2.024E+07`.
const ROUNDED: &str = r"\d(?:[.,]\d+)?[Ee]\+\d+";
/// A number with more digits than a year is an id, and no part of a title.
const YEAR_DIGITS: usize = 4;

pub(super) struct Person {
    pub line: u64,
    pub name: String,
    /// The first is the one to show.
    pub ids: Vec<String>,
    pub logins: Vec<String>,
}

pub(crate) struct Roster {
    pub(super) people: Vec<Person>,
    /// The lines above the first student of a roster with no headings.
    pub titles: Vec<Row>,
}

pub(crate) struct Row {
    pub line: u64,
    pub cells: Vec<String>,
}

/// A problem comes with its line.
type Refusal = (u64, RosterProblem);

/// Letters and digits alone, so that `Kim, Min` is Canvas's `kimmin`.
pub(super) fn squeezed(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Without the word in Moodle's `Participant 123`, or what a spreadsheet adds to a number.
fn bare(id: &str) -> String {
    static NUMBER: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(?:Participant |참[여가]자 ?)?(\d[\d,. ]*?)(?:\.0+)?$"));
    let id: String = id.nfkc().collect();
    match NUMBER.captures(&id) {
        Some(number) => squeezed(&number[1]),
        None => id,
    }
}

struct Columns {
    names: Vec<usize>,
    ids: Vec<usize>,
    logins: Vec<usize>,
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
        let (ids, logins): (Vec<_>, Vec<_>) = (named(ID).collect(), named(LOGIN).collect());
        (names.len() + ids.len() + logins.len() > 0).then_some(Columns { names, ids, logins })
    }

    fn person(&self, row: &Row) -> Person {
        let cells = |columns: &[usize]| -> Vec<String> {
            let cells = columns.iter().filter_map(|&at| row.cells.get(at));
            cells.filter(|it| !squeezed(it).is_empty()).cloned().collect()
        };
        Person {
            line: row.line,
            name: cells(&self.names).join(" "),
            ids: cells(&self.ids).into_iter().map(|id| bare(&id)).collect(),
            logins: cells(&self.logins),
        }
    }
}

/// With no heading, the longest number is the id, and the first cell with a letter is the name.
fn person_in(row: &Row) -> Person {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(r"{ROUNDED}|\d+\*+\d*|\*+\d+|\b\d{{4}}-\d{{5}}\b|\b\d{{3,}}\b"))
    });
    let numbers = row.cells.iter().flat_map(|cell| NUMBER.find_iter(cell));
    let id = numbers.map(|it| it.as_str().to_string()).max_by_key(String::len);
    let mut texts = row.cells.iter().map(|cell| NUMBER.replace_all(cell, ""));
    let name = texts.find(|text| text.contains(char::is_alphabetic)).unwrap_or_default();
    Person { line: row.line, name: name.trim().into(), ids: Vec::from_iter(id), logins: vec![] }
}

/// How many rows at the top of a roster with no headings are unlike its students' rows.
fn titles_in(rows: &[Row]) -> usize {
    let id_digits = |row: &Row| person_in(row).ids.first().map_or(0, String::len);
    let mut lengths: Vec<usize> = rows.iter().map(id_digits).collect();
    lengths.sort();
    let usual_digits = lengths.get(lengths.len() / 2).copied().unwrap_or(0).min(YEAR_DIGITS + 1);
    let has_digit = |row: &Row| row.cells.concat().contains(char::is_numeric);
    let digits_are_rare = 2 * rows.iter().filter(|row| has_digit(row)).count() < rows.len();
    let title_word = pattern(r"(?i)명단|명렬|출석부|수강생|\b(roster|class|students|section)\b");
    let is_set_off = matches!(rows, [a, b, c, ..] if b.line > a.line + 1 && c.line == b.line + 1);
    let is_title = |&(nth, row): &(usize, &Row)| match usual_digits {
        0 => {
            (digits_are_rare && has_digit(row))
                || title_word.is_match(&row.cells.join(" "))
                || (nth == 0 && is_set_off)
        }
        usual => id_digits(row) < usual,
    };
    rows.iter().enumerate().take(HEADING_ROWS).take_while(is_title).count()
}

/// The rows that hold anything.
fn rows_of(text: &str) -> Result<Vec<Row>, Refusal> {
    let delimiter = b";\t,".iter().max_by_key(|&&it| text.matches(char::from(it)).count());
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(*delimiter.expect("there are three"));
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).into_records().flatten() {
        let start = record.position().expect("it was read");
        let rest = &text[start.byte() as usize..];
        // A record's position is before the blank lines that lead to it.
        let line = start.line() + rest.bytes().take_while(|&byte| byte == b'\n').count() as u64;
        let cells: Vec<String> = record.iter().map(|it| it.trim().into()).collect();
        // The reader would take all the rows below for one cell.
        if cells.iter().any(|cell| cell.contains('\n')) && rest.matches('"').count() % 2 == 1 {
            return Err((line, RosterProblem::OpenQuote));
        }
        if !squeezed(&cells.concat()).is_empty() {
            rows.push(Row { line, cells });
        }
    }
    Ok(rows)
}

/// Everyone once, with only the ids that can tell people apart.
fn enrolled(listed: Vec<Person>) -> Result<Vec<Person>, Refusal> {
    let rounded = pattern(&format!("^{ROUNDED}$"));
    let (mut people, mut by_ids) = (Vec::<Person>::new(), BTreeMap::new());
    for mut person in listed {
        if person.name.is_empty() {
            person.name =
                person.ids.iter().chain(&person.logins).next().cloned().unwrap_or_default();
        }
        // "Points Possible" is a line of Canvas's grade book.
        if ["", "pointspossible"].contains(&&*squeezed(&person.name)) {
            continue;
        }
        if !person.ids.is_empty() && person.ids.iter().all(|id| rounded.is_match(id)) {
            return Err((person.line, RosterProblem::RoundedId { id: person.ids.remove(0) }));
        }
        // A masked id, such as `2024****`, is many people's.
        person.ids.retain(|id| !id.contains('*') && !rounded.is_match(id));
        let first = *by_ids.entry(person.ids.clone()).or_insert(people.len());
        if person.ids.is_empty() || first == people.len() {
            people.push(person);
        } else if squeezed(&people[first].name) != squeezed(&person.name) {
            let (id, other) = (person.ids.remove(0), people[first].line);
            return Err((person.line, RosterProblem::RepeatedId { id, other }));
        }
    }
    Ok(people)
}

impl Roster {
    pub fn read(path: &Path) -> Result<Roster, BadInput> {
        let is_workbook =
            [&b"PK\x03\x04"[..], b"\xd0\xcf\x11\xe0"].contains(&&files::head(path, 4)[..]);
        if is_workbook {
            return Err(BadInput::RosterIsWorkbook { path: path.into() });
        }
        match Roster::of(&files::read_text(path, LIMIT_MIB)?) {
            Err((line, problem)) => Err(BadInput::BadRoster { path: path.into(), line, problem }),
            Ok(roster) if roster.people.is_empty() => {
                Err(BadInput::EmptyRoster { path: path.into() })
            }
            Ok(roster) => Ok(roster),
        }
    }

    pub(super) fn of(text: &str) -> Result<Roster, Refusal> {
        let mut rows = rows_of(&text.nfc().collect::<String>())?;
        let mut top = rows.iter().take(HEADING_ROWS).enumerate();
        if let Some((at, columns)) =
            top.find_map(|(at, row)| Some((at, Columns::named_by(&row.cells)?)))
        {
            // A printed list repeats its headings on each page.
            let body = rows[at..].iter().filter(|row| row.cells != rows[at].cells);
            let people = enrolled(body.map(|row| columns.person(row)).collect())?;
            return Ok(Roster { people, titles: Vec::new() });
        }
        let body = rows.split_off(titles_in(&rows));
        Ok(Roster { people: enrolled(body.iter().map(person_in).collect())?, titles: rows })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        let people = Roster::of(text).unwrap().people;
        people.iter().map(|it| format!("{}:{} {}", it.line, it.name, it.ids.concat())).collect()
    }

    #[test]
    fn a_title_is_no_student() {
        for title in ["알고리즘 1반", "2026 Algorithms,", "수강생 명단"] {
            assert_eq!(
                read(&format!("{title}\n2024001,Ann\n202402,Bob")),
                ["2:Ann 2024001", "3:Bob 202402"]
            );
            assert_eq!(read(&format!("{title}\nAnn\nBob")), ["2:Ann ", "3:Bob "]);
        }
        assert_eq!(read("Algorithms\n\nAnn\nBob"), ["3:Ann ", "4:Bob "]);
        assert_eq!(read("Ann\n\nBob\n\nEve").len(), 3);
    }

    #[test]
    fn a_masked_id_drops_nobody() {
        for heading in ["학번,이름", ""] {
            let text = format!("{heading}\n2024****,Ann\n2024****,Bob\n2024****,Bob");
            assert_eq!(read(&text), ["2:Ann ", "3:Bob ", "4:Bob "]);
        }
    }

    #[test]
    fn what_would_lose_people_is_refused_with_its_line() {
        let id = |id: &str| id.to_string();
        for (text, refusal) in [
            ("id,name\n2.024E+07,Ann", (2, RosterProblem::RoundedId { id: id("2.024E+07") })),
            ("2,024E+07;Ann;", (1, RosterProblem::RoundedId { id: id("2,024E+07") })),
            ("101,Ann\n\n101,Bob", (3, RosterProblem::RepeatedId { id: id("101"), other: 1 })),
            ("101,Ann\n102,\"Bob\n103,Eve", (2, RosterProblem::OpenQuote)),
        ] {
            assert_eq!(Roster::of(text).err(), Some(refusal));
        }
    }
}
