//! Zips as course sites and students make them.

use predicates::str::contains;
use serde_json::{Value, json};

use crate::support::*;

const RIGHT_C: &[u8] = b"#include <stdio.h>\nint main() { puts(\"190\"); }";

fn report(folder: &Folder, flags: &[&str], status: i32) -> Value {
    let mut check = folder.yut(&["check", "c.zip", "--input", SAMPLE, "--format", "json"]);
    serde_json::from_str(&stdout(check.args(flags), status)).unwrap()
}

fn column(report: &Value, list: &str, field: &str) -> Vec<String> {
    let cell = |row: &Value| row[field].as_str().unwrap().replace('\\', "/");
    report[list].as_array().unwrap().iter().map(cell).collect()
}

/// Gives an entry a name in other bytes, of the same length.
fn renamed(mut zip: Vec<u8>, name: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(at) = zip.windows(name.len()).position(|bytes| bytes == name) {
        zip[at..at + name.len()].copy_from_slice(to);
    }
    zip
}

/// Sets the size that the first entry claims to unpack to.
fn claiming(mut zip: Vec<u8>, size: u32) -> Vec<u8> {
    let directory = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[directory + 24..directory + 28].copy_from_slice(&size.to_le_bytes());
    zip
}

#[test]
fn names_come_in_any_encoding_and_zips_hold_zips() {
    if lacks(&["gcc"]) {
        return;
    }
    let inner = zip_of(&[("b.c", RIGHT_C)]);
    let apart = "\u{110b}\u{1175}/a.c";
    let zip = zip_of(&[
        ("XXXX\\a.c", RIGHT_C),
        (apart, RIGHT_C),
        ("박/in.ZIP", &inner),
        ("__MACOSX/._a.c", b""),
    ]);
    let folder = Folder::new();
    folder.write("c.zip", renamed(zip, b"XXXX", &cp949("김똠")));
    let report = report(&folder, &[], 0);
    assert_eq!(
        column(&report, "results", "name"),
        ["c.zip/김똠/a.c", "c.zip/박/in.ZIP/b.c", "c.zip/이/a.c"]
    );
    assert_eq!(report["passed_over"], json!([]));
}

#[test]
fn no_entry_lands_outside_and_nothing_stays_behind() {
    if lacks(&["gcc"]) {
        return;
    }
    let folder = Folder::new();
    let whole = folder.path("whole.c").display().to_string();
    let names = ["../up.c", "a/../../../far.c", "..\\back.c", &whole, "kim/a.c"];
    folder.write("c.zip", zip_of(&names.map(|name| (name, RIGHT_C)))).write("t/m/p/.keep", "");
    let mut check = folder.yut(&["check", "c.zip", "--input", SAMPLE, "--format", "json"]);
    check.envs(["TMPDIR", "TMP"].map(|name| (name, folder.path("t/m/p"))));
    let report: Value = serde_json::from_str(&stdout(&mut check, 0)).unwrap();
    assert_eq!(column(&report, "results", "name"), ["c.zip/kim/a.c"]);
    let messages = column(&report, "passed_over", "message");
    assert_eq!(messages.iter().filter(|it| it.contains("leads outside")).count(), 4);
    let files = walkdir::WalkDir::new(folder.path("")).into_iter().map(Result::unwrap);
    assert_eq!(files.filter(|entry| entry.file_type().is_file()).count(), 2);
}

#[test]
fn a_zip_that_cannot_be_read_whole_is_refused() {
    let names: Vec<String> = (0..20_001).map(|nth| format!("{nth}/")).collect();
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    for (zip, cause) in [
        (zip_of(&many), "limit of 20,000 entries"),
        (claiming(zip_of(&[("a.zip", b"")]), 600 << 20), "limit of 512 MiB"),
        (renamed(zip_of(&[("kim.c", b"1"), ("lee.c", b"2")]), b"lee.c", b"kim.c"), "the same name"),
        (zip_of(&[("a/b.c", b"1"), ("a\\b.c", b"2")]), "the same name"),
        (b"PK no zip".to_vec(), "damaged"),
    ] {
        let folder = Folder::new();
        folder
            .write("c.zip", zip)
            .yut(&["check", "c.zip"])
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains(cause));
    }
}

#[test]
fn a_students_bad_zip_costs_only_that_student() {
    let nested = (0..4).fold(zip_of(&[("a.c", RIGHT_C)]), |zip, _| zip_of(&[("in.zip", &zip)]));
    let lying = claiming(zip_of(&[("a.c", &[b' '; 100_000])]), 10);
    let huge = claiming(zip_of(&[("a.zip", b"")]), 600 << 20);
    let mut locked = zip_of(&[("a.c", RIGHT_C)]);
    let directory = locked.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    locked[directory + 8] |= 1;
    let folder = Folder::new();
    folder.write(
        "c.zip",
        zip_of(&[("a.zip", &nested), ("b.zip", &lying), ("c.zip", &huge), ("d.zip", &locked)]),
    );
    let report = report(&folder, &["--by-student"], 1);
    assert_eq!(column(&report, "results", "student"), ["a", "b", "c", "d"]);
    for (summary, cause) in column(&report, "results", "summary")
        .iter()
        .zip(["4 levels", "damaged", "512 MiB", "password"])
    {
        assert!(summary.contains(cause), "{summary}");
    }
}

#[test]
fn a_lone_folder_in_a_zip_is_a_class_unless_it_is_one_program() {
    for (names, students) in [
        (["hw/kim.pdf", "hw/lee.pdf"], &["kim", "lee"][..]),
        (["kim/Main.pdf", "kim/Board.pdf"], &["kim"]),
    ] {
        let folder = Folder::new();
        folder.write("c.zip", zip_of(&names.map(|name| (name, &b"PDF"[..]))));
        assert_eq!(column(&report(&folder, &["--by-student"], 1), "results", "student"), students);
    }
}

#[test]
fn no_report_replaces_the_zip() {
    let folder = Folder::new();
    let zip = zip_of(&[("a.c", RIGHT_C)]);
    folder.write("c.zip", &zip).yut(&["check", "c.zip", "--regressions", "c.zip"]).assert().code(2);
    assert!(std::fs::read(folder.path("c.zip")).unwrap() == zip);
}
