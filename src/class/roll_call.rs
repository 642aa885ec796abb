//! Matches the students who handed something in with the people on the roster.

use std::collections::{BTreeMap, BTreeSet};

use yut_core::{
    findings::{ClassNote, Note},
    language::pattern,
};

use super::{
    Roster, Student,
    roster::{Person, squeezed},
};

/// What a student and a person can have in common, surest first.
#[derive(Clone, Copy)]
enum Clue {
    IdAndName,
    OnlyId,
    OnlyName,
    NameAmongWords,
    /// Last, since a site's ids and an assignment's number can be someone's id by chance.
    IdAmongWords,
}

impl Clue {
    const ALL: [Clue; 5] =
        [Clue::IdAndName, Clue::OnlyId, Clue::OnlyName, Clue::NameAmongWords, Clue::IdAmongWords];

    fn of_person(self, person: &Person) -> Vec<String> {
        let ids: Vec<String> = person.ids.iter().map(|id| squeezed(id)).collect();
        let names = Vec::from_iter(spellings(&person.name));
        match self {
            Clue::IdAndName => pairs(&ids, &names),
            Clue::OnlyName | Clue::NameAmongWords => names,
            Clue::IdAmongWords if person.is_only_an_id() => {
                [pairs(&ids, &[BY_SITE.into()]), ids].concat()
            }
            Clue::OnlyId | Clue::IdAmongWords => ids,
        }
    }

    fn of_student(self, student: &Student) -> Vec<String> {
        let (whole, words) = (squeezed(&student.name), words(&student.name));
        let runs = (1..=4).flat_map(|length| words.windows(length).map(<[String]>::concat));
        let (runs, site_ids): (Vec<String>, _) =
            (runs.collect(), Vec::from_iter(student.id.clone()));
        match self {
            Clue::IdAndName => pairs(&[site_ids, words].concat(), &runs),
            Clue::OnlyId | Clue::OnlyName => vec![whole],
            Clue::NameAmongWords => runs,
            Clue::IdAmongWords => [pairs(&site_ids, &[BY_SITE.into()]), words].concat(),
        }
    }
}

/// Marks a site's id, which alone is trusted only where the roster has no name to go by.
const BY_SITE: &str = "by site";

fn pairs(ids: &[String], names: &[String]) -> Vec<String> {
    ids.iter().flat_map(|id| names.iter().map(move |name| format!("{id} {name}"))).collect()
}

fn words(text: &str) -> Vec<String> {
    let word = pattern(r"\d+|[^\d\s[:punct:]]+");
    word.find_iter(text).map(|it| it.as_str().to_lowercase()).collect()
}

/// A name with its words in either order.
fn spellings(name: &str) -> BTreeSet<String> {
    let mut words: Vec<String> =
        name.split([' ', ',']).map(squeezed).filter(|it| !it.is_empty()).collect();
    // A Korean name has no space after its family name, which Moodle may put last.
    if let [whole] = &words[..]
        && let Some(family) = whole.chars().next().filter(|first| ('가'..='힣').contains(first))
    {
        words = vec![family.into(), whole[family.len_utf8()..].into()];
    }
    (0..words.len()).map(|at| [&words[at..], &words[..at]].concat().concat()).collect()
}

/// Both sets hold places in their lists.
struct Unmatched {
    people: BTreeSet<usize>,
    students: BTreeSet<usize>,
}

impl Unmatched {
    /// The students who could be each set of people.
    fn claims(
        &self,
        clue: Clue,
        people: &[Person],
        students: &[Student],
    ) -> BTreeMap<BTreeSet<usize>, Vec<usize>> {
        let mut index: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for &at in &self.people {
            for key in clue.of_person(&people[at]) {
                index.entry(key).or_default().push(at);
            }
        }
        let mut claims: BTreeMap<BTreeSet<usize>, Vec<usize>> = BTreeMap::new();
        for &at in &self.students {
            let keys = clue.of_student(&students[at]);
            let possible = keys.iter().filter_map(|key| index.get(key)).flatten().copied();
            claims.entry(possible.collect()).or_default().push(at);
        }
        claims
    }
}

impl Roster {
    /// Gives each student their name and id from the roster, and adds those who are missing.
    pub(super) fn call(&self, students: &mut Vec<Student>) {
        let people = &self.0;
        let mut left = Unmatched {
            people: (0..people.len()).collect(),
            students: (0..students.len()).collect(),
        };
        for clue in Clue::ALL {
            for (claimed, claimants) in left.claims(clue, people, students) {
                let claimed: Vec<usize> = claimed.intersection(&left.people).copied().collect();
                let names: BTreeSet<&String> = claimed.iter().map(|&at| &people[at].name).collect();
                let [name] = Vec::from_iter(names)[..] else { continue };
                left.people.retain(|at| !claimed.contains(at));
                left.students.retain(|at| !claimants.contains(at));
                match (&claimed[..], &claimants[..]) {
                    (&[person], &[student]) => people[person].name_on(&mut students[student]),
                    _ => leave_undecided(name, claimed.len(), &claimants, students),
                }
            }
        }
        for at in left.students {
            students[at].notes.push(Note::Class { note: ClassNote::NotOnRoster });
        }
        for at in left.people {
            people[at].name_on(students.push_mut(Student::default()));
        }
    }
}

/// A guess could give one namesake the other's marks, so none gets an id from the roster.
fn leave_undecided(name: &str, listed: usize, claimants: &[usize], students: &mut Vec<Student>) {
    let note = Note::Class {
        note: ClassNote::Namesakes { name: name.into(), listed, found: claimants.len() },
    };
    for &at in claimants {
        students[at].notes.push(note.clone());
    }
    let missing = Student { name: name.into(), notes: vec![note], ..Student::default() };
    students.extend(vec![missing; listed.saturating_sub(claimants.len())]);
}

impl Person {
    fn is_only_an_id(&self) -> bool {
        self.ids.first() == Some(&self.name)
    }

    fn name_on(&self, student: &mut Student) {
        if !self.is_only_an_id() || student.name.is_empty() {
            student.name = self.name.clone();
        }
        student.id = self.ids.first().cloned().or(student.id.take());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn called(roster: &str, found: &[(&str, Option<&str>)]) -> Vec<String> {
        let student = |&(name, id): &(&str, Option<&str>)| Student {
            name: name.into(),
            id: id.map(String::from),
            ..Student::default()
        };
        let mut students: Vec<Student> = found.iter().map(student).collect();
        Roster::of(roster).call(&mut students);
        let line = |it: &Student| {
            format!("{} {} {}", it.name, it.id.as_deref().unwrap_or("-"), it.notes.len())
        };
        students.iter().map(line).collect()
    }

    #[test]
    fn a_roster_is_read_as_people_keep_one() {
        for roster in [
            "학번,이름\n2024001,홍길동\n2024002,김철수\n",
            "알고리즘 1반\n\n번호\t성명\t학번\n1\t홍길동\t2024001\n2\t김철수\t2024002\n\t\t\n",
            "2024001 홍길동\n\n2024002 김철수",
            "1;홍길동;2024001\n2;김철수;2024002\n2;김철수;2024002",
        ] {
            for folder in ["홍 길동", "2024001", "과제1_홍길동", "길동 홍"] {
                let rows = called(roster, &[(folder, None)]);
                assert_eq!(rows, ["홍길동 2024001 0", "김철수 2024002 0"], "{roster} {folder}");
            }
        }
    }

    #[test]
    fn the_sites_own_lists_match_their_files() {
        let canvas = "Student,ID,SIS User ID\n  Points Possible,,\n\"Lee, Ann\",12,2024\n\"Kim, Min\",13,2025";
        assert_eq!(
            called(canvas, &[("leeann", Some("12")), ("x", None)]),
            ["Lee, Ann 12 0", "x - 1", "Kim, Min 13 0"]
        );
        assert_eq!(
            called("First name,Last name\nAnn,Lee", &[("leeann", Some("12"))]),
            ["Ann Lee 12 0"]
        );
    }

    #[test]
    fn a_number_that_is_anothers_id_by_chance_gives_them_no_marks() {
        let roster = "id,name\n1,Ann\n2,Bob\n-,-\n```";
        assert_eq!(called(roster, &[("hw1 Bob", None)]), ["Bob 2 0", "Ann 1 0"]);
        assert_eq!(called(roster, &[("Eve", Some("1"))]), ["Eve 1 1", "Ann 1 0", "Bob 2 0"]);
        assert_eq!(called("id\n\"2,024,001.0\"", &[("Eve", Some("2024001"))]), ["Eve 2024001 0"]);
    }

    #[test]
    fn namesakes_are_told_apart_by_id_and_never_by_a_guess() {
        let roster = "이름,학번\n김민수,101\n김민수,102";
        assert_eq!(called(roster, &[("김민수_102", None)]), ["김민수 102 0", "김민수 101 0"]);
        assert_eq!(called(roster, &[("김민수", Some("7"))]), ["김민수 7 1", "김민수 - 1"]);
    }
}
