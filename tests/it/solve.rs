use std::{
    io::{BufRead, BufReader, Read, Write},
    process::Stdio,
};

use predicates::{prelude::*, str::contains};
use sha2::{Digest, Sha256};

use crate::support::*;

#[test]
fn dice_come_from_arguments_or_standard_input() {
    yut(&["solve"]).args(SAMPLE.split(' ')).assert().success().stdout("190\n");
    for solver in ["graph-walk", "four-routes", "brute"] {
        yut(&["solve", SAMPLE, "--solver", solver]).assert().success().stdout("190\n");
    }
    let two = "1 2 3 4 1 2 3 4 1 2\r\n\r\n5,5,5,5,5,5,5,5,5,5";
    for input in [two.into(), format!("\u{feff}{two}").into_bytes(), utf16(two)] {
        yut(&["solve"]).write_stdin(input).assert().success().stdout("190\n130\n");
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child =
        process(YUT).arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(child.stdin.as_mut().unwrap(), "{SAMPLE}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "190");
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn bad_dice_are_refused_with_the_cause() {
    yut(&["solve", "1 2 3"]).assert().code(2).stderr(contains("found 3 dice"));
    yut(&["solve"]).write_stdin("").assert().code(2).stderr(contains("no dice"));
    let second_is_bad = format!("{SAMPLE}\n1 2 6 4 1 2 3 4 1 2\n");
    yut(&["solve"])
        .write_stdin(second_is_bad)
        .assert()
        .code(2)
        .stdout("190\n")
        .stderr(contains("line 2: die 3"));
}

#[test]
fn faults_are_chosen_by_name() {
    let under = |dice, fault| yut(&["solve", dice, "--fault", fault]);
    under("5 5 1 1 1 1 1 4 4 3", "finished-piece-moves").assert().stdout("192\n");
    under("2 3 5 3 4 5 1 3 3 3", "jump-c26-by-3-to-s40").assert().stdout("221\n");
    under(SAMPLE, "shard-30").assert().code(2).stderr(contains("nearest are shared-30"));
    under(SAMPLE, "shared-30").args(["--solver", "brute"]).assert().code(2);
    under(SAMPLE, "shared-30")
        .args(["--fault", "missed-a25-b25", "--fault", "link-a19-to-s30"])
        .assert()
        .code(2)
        .stderr(contains("do not combine"));
    under("1 1 1 1 1 1 1 1 1 2", "position-not-restored").assert().stdout("149\n");
    under("1 1 2 2 2 2 2 1 5 4", "shared-25@from-shortcut").assert().stdout("140\n");
    yut(&["table", "--fault", "return-on-blocked"]).assert().code(2).stderr(contains("no table"));
}

fn table_hash(arguments: &[&str]) -> String {
    let table = yut(&["table"]).args(arguments).output().unwrap().stdout;
    Sha256::digest(table).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn the_table_has_the_independent_hash() {
    assert_eq!(table_hash(&[]), "f60ee382c644fd0d788841164887055146d3dd4c1b24993fedcef01227a12881");
    let both = table_hash(&["--fault", "shared-25-30-35", "--fault", "shared-40"]);
    assert_eq!(both, table_hash(&["--fault", "shared-all"]));
    assert_ne!(both, table_hash(&[]));
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    for arguments in [&["table"][..], &["faults", "--all"]] {
        let mut child = process(YUT)
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 2]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn faults_are_listed_with_their_figures() {
    let line =
        predicate::str::is_match(r"shared-30 +68,495 +1 1 1 1 2 1 3 4 5 5 +133 +136 +pieces")
            .unwrap();
    yut(&["faults"]).assert().success().stdout(line);
    let all = stdout(&mut yut(&["faults", "--all", "--format", "json"]), 0);
    let all: serde_json::Value = serde_json::from_str(&all).unwrap();
    let all = all["faults"].as_array().unwrap();
    assert!(all.len() > 26 + 70 + 1530 + 5120 + 286);
    assert!(all.iter().all(|fault| fault["hint"].as_str().unwrap().ends_with('.')));
    for name in ["return-on-blocked", "score-b22-is-23", "twin-30@die-1", "missed-a25-b25"] {
        yut(&["faults", name])
            .assert()
            .success()
            .stdout(contains("Fix: ").and(contains("yut explain")));
    }
}

#[test]
fn every_subcommand_has_an_example_and_completions() {
    for name in
        ["check", "solve", "table", "explain", "faults", "audit", "export", "merge", "completions"]
    {
        yut(&[name, "--help"])
            .assert()
            .success()
            .stdout(contains("Example").and(contains(format!("  yut {name}"))));
    }
    yut(&["completions", "bash"]).assert().success().stdout(contains("--exhaustive"));
}
