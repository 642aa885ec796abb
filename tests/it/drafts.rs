//! Watching first drafts play. Adding a case is adding two files to `tests/fixtures/drafts`.
//!
//! A draft begins with an input that it fails and what that shows: a kind of wrong move, or some
//! words of a mishap. A comment of `^` stands under each bug. `NAME.fixed.EXT` is its repaired twin.

use std::{fs, path::Path};

use predicates::str::contains;
use serde_json::Value;

use crate::support::*;

const DRAFTS: &str = "tests/fixtures/drafts";

fn draft(name: &str) -> String {
    fs::read_to_string(project(&format!("{DRAFTS}/{name}"))).unwrap()
}

fn is_note(line: &str) -> bool {
    line.starts_with("//") || line.starts_with("# ")
}

fn header<'a>(source: &'a str, key: &str) -> &'a str {
    source.lines().find_map(|line| Some(line.split_once(key)?.1)).unwrap()
}

fn each_draft(extension: &str, tool: &str, repairs: bool) {
    if lacks(&[tool]) {
        return;
    }
    let mut drafts = 0;
    for entry in fs::read_dir(project(DRAFTS)).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if !name.contains(".fixed.") && Path::new(&name).extension().unwrap() == extension {
            hold_to_its_notes(&name, repairs);
            drafts += 1;
        }
    }
    assert!(drafts > 0);
}

fn hold_to_its_notes(name: &str, repairs: bool) {
    let (source, twin, folder) = (draft(name), draft(&name.replace('.', ".fixed.")), Folder::new());
    let (dice, shows) = (header(&source, "input: "), header(&source, "shows: "));
    let check = ["check", name, "--input", dice, "--time-limit", "1"];
    let found = result(&mut folder.write(name, &source).yut(&check), 1);
    let mishap = found["mishap"].as_str().unwrap_or_default();
    assert!(found["wrong_move"]["kind"] == shows || mishap.contains(shows), "{found:#}");

    let carets = source.lines().enumerate().filter(|(_, line)| is_note(line) && line.contains('^'));
    let bugs: Vec<Value> = carets.map(|(line_above, _)| line_above.into()).collect();
    let lines = found["lines"].as_array().unwrap();
    assert!(lines.iter().take(3).any(|line| bugs.contains(line)), "{bugs:?} {found:#}");

    if repairs {
        folder
            .yut(&["fix", name, "-o", "copy", "--seed", "1", "--time-limit", "1"])
            .assert()
            .success();
        let code = |text: &str| -> Vec<String> {
            let mut lines: Vec<String> =
                text.lines().filter(|it| !is_note(it)).map(String::from).collect();
            // Undoing may come in any order.
            lines.sort();
            lines
        };
        assert_eq!(code(&folder.read("copy")), code(&twin), "{name}");
    } else {
        folder.write(name, twin).yut(&check).assert().success();
    }
}

#[test]
fn c_drafts() {
    each_draft("c", "gcc", true);
}

#[test]
fn cpp_drafts() {
    each_draft("cpp", "g++", true);
}

/// A repair in these two languages is proved on hundreds of slow runs, so `fix.rs` has one of each.
#[test]
fn java_drafts() {
    each_draft("java", "javac", false);
}

#[test]
fn python_drafts() {
    each_draft("py", "python3", false);
}

#[test]
fn a_wrong_move_is_the_one_that_was_made_and_is_in_every_report() {
    if lacks(&["g++"]) {
        return;
    }
    let (folder, dice) = (Folder::new(), "5 5 1 1 1 1 1 4 4 3");
    folder.write("a.cpp", draft("state_queue.cpp"));
    let check = ["check", "a.cpp", "--input", dice, "--html", "page.html"];
    let scores = &result(&mut folder.yut(&check), 1)["wrong_move"]["scores"];
    assert_eq!(*scores, serde_json::json!([10, 40, 75, 115, 115, 115]));
    assert!(folder.read("page.html").contains("goes wrong on turn 6"));

    let explain = folder.yut(&["explain", dice, "--program", "a.cpp", "--lang", "ko"]).assert();
    explain.success().stdout(contains("내 코드의 진행: 192점")).stdout(contains("이미 도착한 말"));
    assert!(result(folder.yut(&check).arg("--no-trace"), 1)["wrong_move"].is_null());
}

#[test]
fn a_right_search_is_not_blamed_for_what_is_printed() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    folder.write("a.py", draft("memoised.fixed.py").replace("0, 0)))", "0, 0)) - 1)"));
    let remembers = result(&mut folder.yut(&["check", "a.py", "--input", SAMPLE]), 1);
    assert!([Value::Null, "not-kept".into()].contains(&remembers["wrong_move"]["kind"]));

    folder.write("b.py", draft("state_queue.fixed.py").replace("(answer)", "(answer - 1)"));
    let found = result(&mut folder.yut(&["check", "b.py", "--input", SAMPLE]), 1);
    assert_eq!(found["wrong_move"]["kind"], "not-kept");
    assert_eq!(found["wrong_move"]["scores"][9], 190);
}

#[test]
fn a_copy_that_prints_something_else_is_not_trusted() {
    if lacks(&["python3"]) {
        return;
    }
    let (folder, knows) = (Folder::new(), "0, 0)) + 1 + ('yut_probe' in globals()))");
    folder.write("a.py", draft("memoised.fixed.py").replace("0, 0)))", knows));
    assert!(
        result(&mut folder.yut(&["check", "a.py", "--input", SAMPLE]), 1)["wrong_move"].is_null()
    );
}

#[test]
fn a_stub_is_unfinished_and_a_label_is_named() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    folder.write("stub.py", "dice = input().split()\nprint(0)\n");
    assert_eq!(
        result(&mut folder.yut(&["check", "stub.py", "--input", SAMPLE]), 1)["cause"],
        "unfinished"
    );
    folder.write("label.py", draft("memoised.py").replace("print(", "print('최댓값:', "));
    let found = result(&mut folder.yut(&["check", "label.py", "--input", SAMPLE]), 1);
    assert_says(&found, "최댓값:");
    assert_eq!(found["wrong_move"]["kind"], "illegal");
}

/// Elsewhere `clock` is not CPU time.
#[cfg(unix)]
#[test]
fn a_slow_program_is_told_that_its_answer_is_right() {
    if lacks(&["gcc"]) {
        return;
    }
    let wait = "while (clock() < CLOCKS_PER_SEC * 0.7) best = 0;\n    go(0);";
    let source =
        format!("#include <time.h>\n{}", draft("global_total.fixed.c").replace("go(0);", wait));
    let folder = Folder::new();
    let mut check = folder.write("a.c", source).yut(&[
        "check",
        "a.c",
        "--input",
        SAMPLE,
        "--time-limit",
        "0.5",
    ]);
    let found = result(&mut check, 1);
    assert!(found["mishap"].as_str().unwrap().contains("is right, but takes"), "{found:#}");
}
