//! First drafts, drilled and repaired. Adding a case is adding two files to `tests/fixtures/drafts`.
//!
//! A draft begins with an input that it fails and what that shows: a broken rule, or some
//! words of a mishap. A comment of `^` stands under each line that may be marked, and any other mark
//! fails. `NAME.fixed.EXT` is its repaired twin.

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
    let is_broken = |rule: &Value| rule["rule"] == shows && rule["state"] == "broken";
    let breaks_it = found["rules"].as_array().unwrap().iter().any(is_broken);
    assert!(breaks_it || mishap.contains(shows), "{found:#}");

    let carets = source.lines().enumerate().filter(|(_, line)| is_note(line) && line.contains('^'));
    let bugs: Vec<Value> = carets.map(|(line_above, _)| line_above.into()).collect();
    let lines = found["lines"].as_array().unwrap();
    assert!(
        !lines.is_empty() && lines.iter().all(|line| bugs.contains(line)),
        "{bugs:?} {found:#}"
    );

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
    assert_eq!(*scores, serde_json::json!([10, 40, 75, 115, 117, 117, 117]));
    assert!(folder.read("page.html").contains("in this play, on turn 7"));

    let explain = folder.yut(&["explain", dice, "--program", "a.cpp", "--lang", "ko"]).assert();
    explain.success().stdout(contains("내 코드의 수순: 192점")).stdout(contains("이미 도착한 말"));
    assert!(result(folder.yut(&check).arg("--no-trace"), 1)["wrong_move"].is_null());
}

fn broken_rules(found: &Value) -> Vec<&str> {
    let broken = found["rules"].as_array().unwrap().iter().filter(|it| it["state"] == "broken");
    broken.map(|it| it["rule"].as_str().unwrap()).collect()
}

#[test]
fn a_right_game_is_not_blamed_for_what_is_printed() {
    if lacks(&["python3"]) {
        return;
    }
    let knows = "0, 0)) + 1 + ('yut_probe' in globals()))";
    for source in [
        draft("memoised.fixed.py").replace("0, 0)))", "0, 0)) - 1)"),
        draft("state_queue.fixed.py").replace("(answer)", "(answer - 1)"),
        draft("memoised.fixed.py").replace("0, 0)))", knows),
    ] {
        let folder = Folder::new();
        let found =
            result(&mut folder.write("a.py", source).yut(&["check", "a.py", "--input", SAMPLE]), 1);
        assert!(found["wrong_move"].is_null(), "{found:#}");
        assert!(broken_rules(&found).iter().all(|rule| *rule == "search"), "{found:#}");
    }
}

/// C++, Java and Python each have a runtime of their own.
#[test]
fn the_three_runtimes_show_the_same_collision() {
    if lacks(&["g++", "javac", "python3"]) {
        return;
    }
    let mut moves = Vec::new();
    for (name, test, blind) in [
        ("next_table.cpp", "cur != 32 &&", "cur != 32 && score[cur] != 25 &&"),
        ("JumpTable.java", "next < 32 &&", "next < 32 && value[next] != 25 &&"),
        ("adjacency_lists.py", "x == 32 or", "x == 32 or score[x] == 25 or"),
    ] {
        let right =
            fs::read_to_string(project(&format!("benches/programs/tuning/{name}"))).unwrap();
        let line = right.lines().position(|line| line.contains(test)).unwrap() + 1;
        let folder = Folder::new();
        let found = result(
            &mut folder.write(name, right.replacen(test, blind, 1)).yut(&["check", name]),
            1,
        );
        assert_eq!(broken_rules(&found), ["shared-cells"], "{found:#}");
        assert_eq!(found["lines"], serde_json::json!([line]), "{found:#}");
        moves.push(found["wrong_move"].clone());
    }
    assert!(moves[0]["message"].as_str().unwrap().contains("lands on 25"), "{moves:#?}");
    assert!(moves.iter().all(|it| *it == moves[0]), "{moves:#?}");
}

#[test]
fn one_report_has_three_bugs_each_with_its_line() {
    if lacks(&["g++"]) {
        return;
    }
    let source = fs::read_to_string(project("benches/programs/tuning/next_table.cpp")).unwrap();
    let source = source
        .replace("if (prev == 32) continue;", "")
        .replace("13, 16, 19", "13, 16, 18")
        .replace("cur != 32 &&", "cur != 32 && score[cur] != 35 &&");
    let folder = Folder::new();
    let found = result(&mut folder.write("a.cpp", source).yut(&["check", "a.cpp"]), 1);
    assert_eq!(broken_rules(&found), ["points", "finished-piece", "shared-cells"]);
    assert_eq!(found["marked_lines"].as_array().unwrap().len(), 3, "{found:#}");
}

#[test]
fn a_test_of_40_in_place_of_finish_gets_the_names_that_predict_it() {
    if lacks(&["g++"]) {
        return;
    }
    let source = fs::read_to_string(project("benches/programs/tuning/next_table.cpp")).unwrap();
    let folder = Folder::new();
    folder.write("a.cpp", source.replace("(prev == 32)", "(score[prev] == 40)"));
    let found = result(&mut folder.yut(&["check", "a.cpp"]), 1);
    assert_eq!(found["diagnosis"], serde_json::json!(["stuck-on-s40", "finished-piece-moves"]));
}

#[test]
fn undefined_behaviour_is_said_beside_a_pass() {
    if lacks(&["gcc"]) {
        return;
    }
    let source = draft("short_array.fixed.c").replace("visit[33];", "visit[32], spare;");
    let folder = Folder::new();
    let found = result(&mut folder.write("a.c", source).yut(&["check", "a.c", "--quick"]), 0);
    assert!(found["mishap"].as_str().unwrap().contains("index 32 of an array of 32"), "{found:#}");
}

#[test]
fn explain_says_why_it_cannot_follow_a_program() {
    if lacks(&["gcc"]) {
        return;
    }
    let unrolled = project("solutions/wrong_answer/jump_typo.c");
    yut(&["explain", SAMPLE, "--program", &unrolled])
        .assert()
        .code(3)
        .stderr(contains("no loop in it"));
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
    assert_eq!(broken_rules(&found), ["moves"]);
}

/// Elsewhere `clock` is not CPU time.
#[cfg(unix)]
#[test]
fn a_slow_program_is_told_that_its_answer_is_right() {
    if lacks(&["gcc"]) {
        return;
    }
    let wait = "while (clock() < CLOCKS_PER_SEC * 0.3) best = 0;\n    go(0);";
    let source =
        format!("#include <time.h>\n{}", draft("global_total.fixed.c").replace("go(0);", wait));
    let folder = Folder::new();
    let mut check = folder.write("a.c", source).yut(&[
        "check",
        "a.c",
        "--input",
        SAMPLE,
        "--time-limit",
        "0.2",
        "--shrink-time",
        "0.001",
    ]);
    let found = result(&mut check, 1);
    assert!(found["mishap"].as_str().unwrap().contains("is right, but takes"), "{found:#}");
}
