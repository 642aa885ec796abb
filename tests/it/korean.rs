//! How the language is chosen, and what stays English.

use predicates::{prelude::*, str::contains};

use crate::support::*;

#[test]
fn the_flag_wins_over_the_variable_and_that_over_the_locale() {
    let speaks_korean = |flags: &[&str], variables: &[(&str, &str)]| {
        let mut explain = yut(&["explain", SAMPLE]);
        stdout(explain.args(flags).envs(variables.iter().copied()), 0).contains("도착")
    };
    let locale = ("LC_ALL", "ko_KR.UTF-8");
    assert!(!speaks_korean(&[], &[]));
    // Elsewhere the system keeps its language in no variable.
    assert_eq!(speaks_korean(&[], &[locale]), cfg!(target_os = "linux"));
    assert!(speaks_korean(&[], &[("YUT_LANG", "ko")]));
    assert!(!speaks_korean(&[], &[locale, ("YUT_LANG", "en")]));
    assert!(speaks_korean(&["--lang", "ko"], &[("YUT_LANG", "en")]));
}

#[test]
fn what_scripts_read_stays_english_unless_the_flag_is_given() {
    let folder = Folder::new();
    for format in ["json", "csv"] {
        let mut check =
            folder.yut(&["check", "--cmd", SILENT, "--format", format, "--junit", "j.xml"]);
        check.args(["--regressions", "r.txt"]).env("YUT_LANG", "ko");
        assert!(stdout(&mut check, 1).trim_start_matches('\u{feff}').is_ascii());
        assert!(folder.read("j.xml").is_ascii());
        assert!(stdout(check.args(["--lang", "ko"]), 1).contains("출력 없음"));
        assert!(folder.read("j.xml").contains("출력 없음") && folder.read("r.txt").is_ascii());
    }
}

#[test]
fn a_state_speaks_the_language_of_whoever_merges_it() {
    let folder = Folder::new();
    folder
        .yut(&["check", "--cmd", "actor exit=3", "--exhaustive", "--state", "s"])
        .assert()
        .code(1);
    folder
        .yut(&["merge", "s", "--lang=ko"])
        .assert()
        .stdout(contains("종료 코드 3").and(contains("status").not()));
}

#[test]
fn the_statement_and_the_picture_come_in_korean() {
    let folder = Folder::new();
    folder.yut(&["--lang", "ko", "export", "yut", "--format", "kattis"]).assert().success();
    assert!(folder.read("yut/problem_statement/problem.ko.tex").contains("파란 칸"));
    folder.yut(&["explain", SAMPLE, "--svg", "a.svg", "--lang", "ko"]).assert().success();
    assert!(folder.read("a.svg").contains(">도착<"));
}

#[test]
fn the_debug_log_tells_each_run_and_leaves_the_report_alone() {
    let mut check = yut(&["check", "--cmd", RIGHT, "--input", SAMPLE, "--debug"]);
    check.assert().stderr(contains("yut started").and(contains("expected=190")));
    assert_eq!(result(&mut check, 0)["verdict"], "AC");
}
