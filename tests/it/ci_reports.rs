use predicates::{prelude::*, str::contains};

use crate::support::*;

const BINARY_NOISE: &str = r"printf '\033[31m]]><&\000\001\377\357\277\276'";

#[test]
fn junit_parses_whatever_a_program_printed() {
    let folder = Folder::new();
    let mut check = folder.yut(&["check", "--input", SAMPLE, "--junit", "report.xml"]);
    for command in
        [RIGHT, BINARY_NOISE, &format!("{BINARY_NOISE} >&2; exit 1"), "no-such-command-here"]
    {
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
    folder
        .script("::warning::a,b", "echo '::error::fake' >&2; echo '##[error]fake' >&2; exit 1")
        .script("right", "echo 190");
    let mut check = folder.yut(&["check", "::warning::a,b", "right", "--input", SAMPLE]);
    let text = stdout(check.env("GITHUB_ACTIONS", "true"), 1);
    let commands: Vec<&str> = text
        .lines()
        .filter(|line| line.trim_start().starts_with("::") || line.contains("##["))
        .collect();
    assert_eq!(commands.len(), 1, "{text}");
    assert!(commands[0].starts_with("::error file=%3A%3Awarning%3A%3Aa%2Cb,title=RE "), "{text}");
    check
        .args(["--format", "json"])
        .assert()
        .stdout(contains("::error file").not())
        .stderr(contains("::error file"));
}

#[test]
fn expect_passes_only_when_every_program_gets_its_verdict() {
    let folder = Folder::new();
    folder.script("s/accepted/a", "echo 190").script("s/WA/kim/b", "echo 1");
    let check =
        |path, expect| folder.yut(&["check", path, "--input", SAMPLE, "--expect", expect]).assert();
    check("s", "folder").success();
    check("s/WA", "wa").success();
    check("s", "WA").code(1).stdout(contains("Expected WA, but got AC."));
    folder.script("s/WA/crash", "exit 1");
    check("s", "folder").code(1).stdout(contains("2 of 3 programs got the expected verdict"));
}

#[test]
fn annotations_fit_githubs_ten_and_are_relative_to_the_workspace() {
    let folder = Folder::new();
    for nth in 10..22 {
        folder.script(&format!("week/class/{nth}"), "echo 1");
    }
    let mut check = yut(&["check", "--input", SAMPLE, "class"]);
    check.current_dir(folder.path("week")).env("GITHUB_ACTIONS", "true");
    let text = stdout(check.env("GITHUB_WORKSPACE", folder.path("")), 1);
    let annotations: Vec<&str> = text.lines().filter(|line| line.starts_with("::error")).collect();
    assert_eq!(annotations.len(), 10);
    assert!(annotations[0].starts_with("::error file=week/class/10,"), "{text}");
    assert!(annotations[9].contains("3 more programs") && annotations[9].contains("class/21"));
}
