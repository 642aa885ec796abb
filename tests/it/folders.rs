use predicates::{prelude::*, str::contains};
use serde_json::{Value, json};

use crate::support::*;

/// The folders of `solutions/` whose names pass this test, each held to its verdict.
fn judged(is_wanted: fn(&str) -> bool, more: &[&str]) -> Vec<Value> {
    // The first 50 inputs expose each of these bugs.
    let mut check = yut(&["check", "--expect", "folder", "--quick", "--shrink-time", "0.001"]);
    for entry in std::fs::read_dir(project("solutions")).unwrap().map(Result::unwrap) {
        if is_wanted(entry.file_name().to_str().unwrap()) {
            check.arg(entry.path());
        }
    }
    results(check.args(more), 0)
}

#[test]
fn every_wrong_solution_gets_its_own_diagnosis() {
    if lacks(&["gcc", "g++", "javac", "python3", "node"]) {
        return;
    }
    let diagnoses: Vec<_> = judged(|folder| folder == "wrong_answer", &[])
        .iter()
        .map(|row| {
            json!([row["name"].as_str().unwrap().rsplit(['/', '\\']).next(), row["diagnosis"]])
        })
        .collect();
    let expected = json!([
        ["FinishedPiece.java", ["finished-piece-moves"]],
        ["byte_score.c", []],
        ["finished_piece.cpp", ["finished-piece-moves"]],
        ["finished_piece.js", ["finished-piece-moves"]],
        ["jump_typo.c", ["jump-c26-by-3-to-s40"]],
        ["shared_25.cpp", ["shared-25"]],
        ["shared_30.cpp", ["shared-30"]],
        ["shared_35.c", ["shared-35"]],
        ["shared_40.py", ["shared-40"]],
        ["twin_30.cpp", ["twin-30"]],
    ]);
    assert_eq!(json!(diagnoses), expected);
}

#[test]
fn every_other_solution_gets_its_folders_verdict() {
    if lacks(&["gcc", "g++", "javac", "python3", "node"]) {
        return;
    }
    // The judge's own limits take longer to pass.
    let flags = ["--no-trace", "--time-limit", "1", "--memory-limit", "128"];
    let rows = judged(|folder| folder != "wrong_answer", &flags);
    let of = |verdict: &'static str| rows.iter().filter(move |row| row["verdict"] == verdict);
    for language in ["C", "C++", "Java", "Python", "Rust", "JavaScript"] {
        assert!(of("AC").any(|row| row["language"] == language), "no right program in {language}");
    }
    assert!(["TLE", "MLE", "OLE", "RE", "CE"].into_iter().all(|verdict| of(verdict).count() > 0));
}

#[test]
fn a_wrong_executable_fails_on_a_case_that_really_fails() {
    if lacks(&["g++"]) {
        return;
    }
    let folder = Folder::new();
    let build = process("g++")
        .arg(project("solutions/wrong_answer/shared_30.cpp"))
        .arg("-o")
        .arg(folder.path("wrong.exe"))
        .status();
    assert!(build.unwrap().success());
    let wrong = result(&mut folder.yut(&["check", "wrong.exe"]), 1);
    assert_eq!(
        wrong["failure"],
        json!({ "dice": [1, 1, 1, 1, 2, 1, 3, 4, 5, 5], "expected": 133, "output": "136" })
    );
    assert_cmd::Command::new(folder.path("wrong.exe"))
        .write_stdin(failing_dice(&wrong).to_string())
        .assert()
        .stdout(predicate::str::is_match(r"^136\r?\n$").unwrap());
}

fn class() -> Folder {
    let folder = Folder::new();
    folder
        .script("class/b/right.exe", "print=190")
        .script("class/김 철수.exe", "print==1+1")
        .script("class/a.exe", "print=@A1");
    folder
        .write("class/notes.txt", "")
        .write("class/.git/hook.py", "")
        .write("class/__MACOSX/a.c", "");
    cfg_select! {
        unix => { folder.link("class/copy.py", "class/b/right.exe"); }
        _ => { folder.write("class/copy.lnk", ""); }
    }
    folder
}

#[test]
fn a_folder_ends_with_a_table_and_a_count_by_cause() {
    let table = r"(?s)name +language +verdict +time +memory +failing input +cause\nclass.a.exe .*\nclass.b.right.exe .*\nclass.김 철수.exe .*\n +2  WA +prints no score\n +1  AC +accepted\n$";
    let progress = contains("[1/3]").and(contains("left)")).and(contains("passed over 2 files"));
    class()
        .yut(&["check", "class", "--input", SAMPLE])
        .assert()
        .code(1)
        .stdout(predicate::str::is_match(table).unwrap())
        .stderr(progress);
}

#[test]
fn csv_keeps_hangul_and_holds_no_formula() {
    let text = stdout(
        &mut class().yut(&["check", "class", "--input", SAMPLE, "--format", "csv", "--cmd=-x"]),
        if cfg!(unix) { 1 } else { 3 },
    );
    let rows: Vec<_> = csv::Reader::from_reader(text.strip_prefix('\u{feff}').unwrap().as_bytes())
        .into_records()
        .map(Result::unwrap)
        .collect();
    assert_eq!(
        (&rows[2][0], &rows[2][8], &rows[3][0]),
        (&*native("class/김 철수.exe"), "'=1+1", "'-x")
    );
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
}

#[test]
fn javas_descriptors_are_no_programs() {
    let folder = Folder::new();
    folder.script("src/a.exe", "print=190").write("src/module-info.java", "module yut {}");
    folder.write("src/yut/package-info.java", "package yut;");
    for paths in [&["src"][..], &["src/a.exe", "src/module-info.java"]] {
        assert_eq!(
            result(folder.yut(&["check", "--input", SAMPLE]).args(paths), 0)["verdict"],
            "AC"
        );
    }
    folder.yut(&["check", "src/module-info.java"]).assert().code(2).stderr(contains("has main"));
}
