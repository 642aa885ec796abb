use predicates::{prelude::*, str::contains};

use crate::support::*;

/// A colour, the end of a CDATA section, `<&`, and bytes that XML forbids.
const NOISE: &str = "1b5b33316d5d5d3e3c260001ffefbfbe";

#[test]
fn junit_parses_whatever_a_program_printed() {
    let folder = Folder::new();
    let mut check = folder.yut(&["check", "--input", SAMPLE, "--junit", "report.xml"]);
    let (prints, warns) =
        (format!("actor print-hex={NOISE}"), format!("actor warn-hex={NOISE} exit=1"));
    for command in [RIGHT, &prints, &warns, "no-such-command-here"] {
        check.args(["--cmd", command]);
    }
    check.assert().code(3);
    let xml = folder.read("report.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let count = |name| document.descendants().filter(|node| node.has_tag_name(name)).count();
    assert_eq!([count("testcase"), count("failure"), count("error")], [4, 2, 1]);
}

#[test]
fn failures_are_annotated_and_programs_cannot_annotate() {
    let folder = Folder::new();
    let (name, escaped) = match cfg!(windows) {
        true => ("a,b.exe", "a%2Cb.exe"),
        false => ("::warning::a,b", "%3A%3Awarning%3A%3Aa%2Cb"),
    };
    folder
        .script(name, "warn=::error::fake warn=##[error]fake exit=1")
        .script("right.exe", "print=190");
    let mut check = folder.yut(&["check", name, "right.exe", "--input", SAMPLE]);
    let text = stdout(check.env("GITHUB_ACTIONS", "true"), 1);
    let commands: Vec<&str> = text
        .lines()
        .filter(|line| line.trim_start().starts_with("::") || line.contains("##["))
        .collect();
    assert_eq!(commands.len(), 1, "{text}");
    assert!(commands[0].starts_with(&format!("::error file={escaped},title=RE ")), "{text}");
    check
        .args(["--format", "json"])
        .assert()
        .stdout(contains("::error file").not())
        .stderr(contains("::error file"));
}

#[test]
fn expect_passes_only_when_every_program_gets_its_verdict() {
    let folder = Folder::new();
    folder.script("s/accepted/a.exe", "print=190").script("s/WA/kim/b.exe", "print=1");
    let check =
        |path, expect| folder.yut(&["check", path, "--input", SAMPLE, "--expect", expect]).assert();
    check("s", "folder").success();
    check("s/WA", "wa").success();
    check("s", "WA").code(1).stdout(contains("Expected WA, but got AC."));
    folder.script("s/WA/crash.exe", "exit=1");
    check("s", "folder").code(1).stdout(contains("2 of 3 programs got the expected verdict"));
}

#[test]
fn annotations_fit_githubs_ten_and_are_relative_to_the_workspace() {
    let folder = Folder::new();
    for nth in 10..22 {
        folder.script(&format!("week/class/{nth}.exe"), "print=1");
    }
    let mut check = yut(&["check", "--input", SAMPLE, "class"]);
    check.current_dir(folder.path("week")).env("GITHUB_ACTIONS", "true");
    let text = stdout(check.env("GITHUB_WORKSPACE", folder.path("")), 1);
    let annotations: Vec<&str> = text.lines().filter(|line| line.starts_with("::error")).collect();
    assert_eq!(annotations.len(), 10);
    assert!(annotations[0].starts_with("::error file=week/class/10.exe,"), "{text}");
    assert!(
        annotations[9].contains("3 more programs") && annotations[9].contains(&native("class/21"))
    );
}
