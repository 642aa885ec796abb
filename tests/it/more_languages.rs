//! Kotlin, Go, C#, and a language that the user adds.

use predicates::str::contains;
use serde_json::json;

use crate::support::*;

/// Each prints the sample's answer from its input, which sums to 23.
fn assert_accepted(name: &str, language: &str, source: &str) {
    let folder = Folder::new();
    let row = result(&mut folder.write(name, source).yut(&["check", name, "--input", SAMPLE]), 0);
    assert_eq!(row["language"], language);
}

#[test]
fn kotlin() {
    if !lacks(&["kotlinc", "java"]) {
        let source =
            "package 윷\nfun main() = println(readln().split(' ').sumOf { it.toInt() } + 167)";
        assert_accepted("a.kt", "Kotlin", source);
    }
}

#[test]
fn go() {
    if !lacks(&["go"]) {
        let reads = "sum, die := 167, 0\nfor i := 0; i < 10; i++ { fmt.Scan(&die); sum += die }";
        let source =
            format!("package main\nimport \"fmt\"\nfunc main() {{\n{reads}\nfmt.Println(sum)\n}}");
        assert_accepted("a.go", "Go", &source);
    }
}

#[test]
fn c_sharp() {
    if !lacks(&["mcs", "mono"]) {
        let body = "Console.WriteLine(Console.ReadLine().Split().Sum(int.Parse) + 167);";
        let source = format!(
            "using System; using System.Linq;\nclass 윷 {{ static void Main() {{ {body} }} }}"
        );
        assert_accepted("a.cs", "C#", &source);
    }
}

#[test]
fn a_language_from_a_file_runs_in_the_sandbox() {
    if lacks(&["ruby"]) {
        return;
    }
    let folder = Folder::new();
    let ruby = include_str!("../../docs/examples/ruby.toml");
    folder
        .write("more.toml", format!("\u{feff}{}", ruby.replace('\n', "\r\n")))
        .write("secret", "190");
    folder.write("class/a.rb", "puts gets.split.sum(&:to_i) + 167").write("class/b.rb", "def");
    folder.write("class/c.rb", format!("puts File.read({:?})", folder.path("secret")));
    let rows = results(
        &mut folder.yut(&["check", "class", "--input", SAMPLE, "--languages", "more.toml"]),
        1,
    );
    let peeking = if cfg!(target_os = "linux") { "RE" } else { "AC" };
    assert_eq!(
        json!(rows.iter().map(|row| &row["verdict"]).collect::<Vec<_>>()),
        json!(["AC", "CE", peeking])
    );
    assert_eq!(rows[0]["language"], "Ruby");
}

#[test]
fn a_mistake_in_the_file_is_told_with_its_place() {
    let folder = Folder::new();
    folder.write("more.toml", "[[language]]\nname = Ruby\n");
    folder
        .yut(&["check", "a.rb", "--languages", "more.toml"])
        .assert()
        .code(2)
        .stderr(contains("more.toml:2: "));
}
