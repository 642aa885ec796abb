use predicates::{prelude::*, str::contains};

use crate::support::*;

#[test]
fn exported_data_is_right_and_complete() {
    for format in ["oj", "kattis"] {
        let folder = Folder::new();
        folder.yut(&["export", "out", "--format", format]).assert().success();
        folder.yut(&["audit", "out"]).assert().success();
    }
}

#[test]
fn nothing_is_overwritten_unasked() {
    let folder = Folder::new();
    folder.write("out/targeted-007.out", "mine").write("out/other.txt", "mine");
    folder
        .yut(&["export", "out", "--format", "oj"])
        .assert()
        .code(2)
        .stderr(contains("targeted-007.out exists"));
    assert_eq!(
        (folder.read("out/targeted-007.out"), folder.path("out/known-01.in").exists()),
        ("mine".into(), false)
    );
    folder.yut(&["export", "out", "--format", "oj", "--force"]).assert().success();
    assert_eq!([folder.read("out/known-01.out"), folder.read("out/other.txt")], ["190\n", "mine"]);
}

#[test]
fn the_validator_is_strict() {
    if lacks(&["gcc"]) {
        return;
    }
    let folder = Folder::new();
    assert!(
        process("gcc")
            .arg(project("src/formats/export/validate.c"))
            .arg("-o")
            .arg(folder.path("validate.exe"))
            .status()
            .unwrap()
            .success()
    );
    let validate = |input: String| {
        assert_cmd::Command::new(folder.path("validate.exe")).write_stdin(input).assert()
    };
    validate(format!("{SAMPLE}\n")).code(42);
    for bad in ["S", "S\r\n", "S \n", " S\n", "S\n\n", "S 1\n", "0S\n", "1 2 3 4 1 2 3 4 1 6\n", ""]
    {
        validate(bad.replace('S', SAMPLE)).code(43).stderr(predicate::str::is_empty().not());
    }
}
