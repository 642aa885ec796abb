use predicates::{prelude::*, str::contains};
use serde_json::Value;

use crate::support::*;

#[test]
fn the_known_cases_expose_the_independent_count() {
    let known = project("crates/yut-core/src/cases/known.txt");
    yut(&["audit", &known])
        .assert()
        .code(1)
        .stdout(contains("wrong jump").and(contains("finished-piece-moves")));
    let audit: Value =
        serde_json::from_str(&stdout(&mut yut(&["audit", &known, "--format", "json"]), 1)).unwrap();
    let sum = |field: &str| -> u64 {
        audit["families"].as_array().unwrap()[..4]
            .iter()
            .map(|it| it[field].as_u64().unwrap())
            .sum()
    };
    assert_eq!([sum("exposed"), sum("faults")], [2698, 6622]);
    let missed: Vec<&str> =
        audit["missed"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect();
    assert_eq!(missed.iter().position(|name| name.starts_with("missed-")), Some(13));
}

#[test]
fn the_suggested_cases_close_the_gap() {
    let (folder, known) = (Folder::new(), project("crates/yut-core/src/cases/known.txt"));
    let text = stdout(&mut yut(&["audit", &known, "--all"]), 1);
    folder.write("more.txt", text.split_once("Add these cases:").unwrap().1);
    folder
        .yut(&["audit", &known, "more.txt"])
        .assert()
        .success()
        .stdout(contains("Add these").not());
}
