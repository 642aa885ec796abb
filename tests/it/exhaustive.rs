use predicates::str::contains;
use serde_json::{Value, json};

use crate::support::*;

fn shard<'a>(shard: &'a str, command: &'a str) -> Vec<&'a str> {
    vec!["check", "--exhaustive", "--batch", "--shard", shard, "--cmd", command]
}

fn state(folder: &Folder, name: &str) -> Value {
    serde_json::from_str(&folder.read(name)).unwrap_or_default()
}

#[test]
fn the_built_in_rules_are_compared_on_every_input() {
    for row in results(&mut yut(&["check", "--exhaustive"]), 0) {
        assert_eq!(row["inputs_run"], 9_765_625);
        assert_says(&row, "Only sampled: each solver's own search");
    }
}

#[test]
fn a_batch_shares_processes_and_may_buffer_or_pause() {
    let folder = Folder::new();
    let buffers = "actor mark=starts solve";
    assert_eq!(result(&mut folder.yut(&shard("3/1000", buffers)), 0)["inputs_run"], 9766);
    assert!(folder.read("starts").lines().count() < 100);
    // Together the answers take longer than the limit, but none does alone.
    let pauses = "actor mark=paused solve-slowly=0.2";
    assert_eq!(
        result(
            yut(&shard("1/1000000", pauses))
                .current_dir(folder.path(""))
                .args(["--time-limit", "0.3"]),
            0
        )["inputs_run"],
        10
    );
    assert_eq!(folder.read("paused").lines().count(), 1);
}

#[test]
fn a_batch_failure_is_confirmed_alone_and_diagnosed() {
    let wrong = result(&mut yut(&shard("1/1", "yut solve --fault twin-26")), 1);
    assert_eq!(wrong["diagnosis"], json!(["twin-26"]));
    // The crash takes the buffered answers with it.
    let crashes = "actor if-dice=555551,.555551,..555551,...555551,....555551 exit=1 solve";
    let crash = result(&mut yut(&shard("1/1", crashes)), 1);
    assert_eq!((&crash["verdict"], &crash["inputs_run"]), (&json!("RE"), &json!(7)));
}

#[test]
fn a_program_that_cannot_batch_is_told_why() {
    assert_says(
        &result(&mut yut(&shard("1/1", "actor refuse-batches solve")), 3),
        "alone but not as a batch",
    );
    assert_says(&result(&mut yut(&shard("1/1", "actor solve-first")), 3), "after answering 1 of");
    assert_says(&result(&mut yut(&shard("1/1", "actor solve-all-but=3")), 3), "reset all state");
}

#[test]
fn a_run_resumes_after_ctrl_c_and_after_a_kill() {
    let folder = Folder::new();
    // It crawls until the test lets it go, so that it is sure to be stopped half-way.
    let logged = "actor unless-file=hurry sleep=0.2 log=seen solve";
    let arguments = [
        "check",
        "--exhaustive",
        "--shard",
        "2/50000",
        "--state",
        "s.json",
        "--jobs",
        "2",
        "--cmd",
        logged,
    ];
    let passed = || state(&folder, "s.json")["passed"].as_u64().unwrap_or(0);
    let under_way = || {
        let (before, run) = (passed(), folder.spawn(&arguments));
        wait_until("progress is saved", || passed() > before);
        run
    };
    #[cfg(unix)]
    {
        let mut run = under_way();
        signal(&run, rustix::process::Signal::INT);
        assert_eq!(run.wait().unwrap().code(), Some(130));
    }
    let mut run = under_way();
    run.kill().unwrap();
    run.wait().unwrap();
    let (resumed_at, early) = (passed(), folder.read("seen"));
    folder.write("hurry", "").write("seen", "");
    let resumed = result(&mut folder.yut(&arguments), 0);
    assert_eq!(resumed["inputs_run"], 196);
    let late = folder.read("seen");
    assert_eq!(resumed["inputs_from_state"], resumed_at);
    assert_eq!(
        early.lines().chain(late.lines()).collect::<std::collections::HashSet<_>>().len(),
        196
    );
}

#[test]
fn a_state_is_refused_by_any_other_run_and_left_as_it_is() {
    let folder = Folder::new();
    folder.script("solver.exe", "solve").write("notes.txt", "my notes");
    let run =
        |part, state| folder.yut(&[shard(part, "./solver.exe"), vec!["--state", state]].concat());
    run("1/100000", "s.json").assert().success();
    let saved = folder.read("s.json");
    run("2/100000", "s.json").assert().code(2).stderr(contains("shard 1/100000"));
    run("1/100000", "s.json")
        .args(["--time-limit", "9"])
        .assert()
        .code(2)
        .stderr(contains("--time-limit"));
    run("1/100000", "notes.txt").assert().code(2).stderr(contains("notes.txt: this is not"));
    folder.write("future.json", saved.replace("\"version\":1", "\"version\":2"));
    run("1/100000", "future.json").assert().code(2).stderr(contains("format version is 2"));
    folder.script("solver.exe", "solve=twin-28");
    run("1/100000", "s.json").assert().code(2).stderr(contains("another program"));
    assert_eq!([folder.read("s.json"), folder.read("notes.txt")], [saved, "my notes".into()]);
}

#[test]
fn a_state_vouches_only_for_a_program_that_still_behaves_so() {
    let folder = Folder::new();
    let run = |body, status| {
        folder.script("build/a.exe", &format!("log=../seen {body}")).write("seen", "");
        let flags = ["--exhaustive", "--shard", "1/100000", "--state", "s.json"];
        result(folder.yut(&["check", "--cmd", &native("cd build && ./a.exe")]).args(flags), status)
    };
    assert_eq!(run("solve", 0)["inputs_from_state"], 0);
    let resumed = run("solve", 0);
    assert_eq!(resumed["inputs_from_state"], 98);
    assert_says(
        &resumed,
        &format!("98 inputs. Of those, {} ran again", folder.read("seen").lines().count()),
    );

    let broken = run("solve=free-40", 1);
    assert_says(&broken, "the program has changed");
    assert_eq!(state(&folder, "s.json")["passed"], 0);
    assert_eq!(run("solve=free-40", 1)["evidence"], broken["evidence"]);

    let mended = run("solve", 0);
    assert_says(&mended, "started over");
    assert!(folder.read("seen").lines().count() >= 98);
}

#[test]
fn a_merge_keeps_the_evidence() {
    let folder = Folder::new();
    let wrong =
        result(folder.yut(&shard("1/1", "yut solve --fault twin-30")).args(["--state", "s"]), 1);
    assert!(wrong["evidence"]["confirmations"].as_u64().unwrap() > 0);
    assert_eq!(result(&mut folder.yut(&["merge", "s"]), 1)["evidence"], wrong["evidence"]);
}

/// Answers by looking up, so that all the inputs take seconds.
const LOOKUP: &str = r#"
use std::io::{BufRead, BufWriter, Write};
fn main() {
    let table = std::fs::read("table.bin").unwrap();
    let mut out = BufWriter::new(std::io::stdout().lock());
    for line in std::io::stdin().lock().split(b'\n') {
        let at = 2 * line.unwrap().iter().step_by(2).fold(0, |at, face| 5 * at + usize::from(face - b'1'));
        writeln!(out, "{}", u16::from_le_bytes([table[at], table[at + 1]])).unwrap();
    }
}"#;

#[test]
fn shards_merge_to_one_verdict_on_exactly_all_inputs() {
    if lacks(&["rustc"]) {
        return;
    }
    let folder = Folder::new();
    let mut table = yut(&["table"]).output().unwrap().stdout;
    folder.write("table.bin", &table).write("lookup.rs", LOOKUP);
    assert!(
        process("rustc")
            .args(["--edition", "2021", "-O", "lookup.rs"])
            .current_dir(folder.path(""))
            .status()
            .unwrap()
            .success()
    );
    let run = |part, name| folder.yut(&[shard(part, "./lookup"), vec!["--state", name]].concat());
    for (part, name) in [("1/3", "1"), ("2/3", "2"), ("3/3", "3"), ("1/99999", "tiny")] {
        run(part, name).assert().success();
    }
    let merged = result(&mut folder.yut(&["merge", "3", "1", "2"]), 0);
    assert_eq!((&merged["verdict"], &merged["inputs_run"]), (&json!("AC"), &json!(9_765_625)));

    let edited = |name, field: &str, value| {
        let mut edited = state(&folder, "3");
        edited[field] = value;
        folder.write(name, edited.to_string());
    };
    edited("unfinished", "passed", json!(5));
    edited("foreign", "fingerprint", json!("0"));
    folder.write("torn", &folder.read("3")[..500]);
    for (last, cause) in [
        ("2", "overlap"),
        ("tiny", "numbers of shards"),
        ("unfinished", "unfinished, at 5"),
        ("foreign", "different programs"),
        ("torn", "torn: "),
    ] {
        folder.yut(&["merge", "1", "2", last]).assert().code(2).stderr(contains(cause));
    }
    folder.yut(&["merge", "1", "3"]).assert().code(2).stderr(contains("1 shard missing: 2/3"));

    // One wrong answer among them all is found, and outlives the merge.
    table[2 * 7_654_321] ^= 1;
    folder.write("table.bin", table);
    let statuses = [("1/2", "a"), ("2/2", "b")]
        .map(|(part, name)| run(part, name).output().unwrap().status.code().unwrap());
    assert_eq!(statuses.iter().sum::<i32>(), 1);
    assert_eq!(
        failing_dice(&result(&mut folder.yut(&["merge", "a", "b"]), 1)).to_string(),
        "4 5 3 5 5 2 5 3 5 2"
    );
}

/// The state that was released holds the fingerprint of this very script.
#[test]
#[cfg(unix)]
fn a_version_1_state_opens_and_counts_the_same_inputs() {
    let folder = Folder::new();
    folder.write("s.json", include_str!("../fixtures/state-v1.json"));
    let arguments = [
        "check",
        "solver",
        "--no-sandbox",
        "--exhaustive",
        "--shard",
        "2/2000000",
        "--jobs",
        "1",
        "--state",
        "s.json",
    ];
    // It runs in a folder of its own, so the log goes where the environment says.
    folder.shell_script("solver", "tee -a \"$SEEN\" | yut solve");
    assert_eq!(result(folder.yut(&arguments).env("SEEN", folder.path("seen")), 0)["inputs_run"], 5);
    // The passed input runs again first.
    assert_eq!(
        folder.read("seen").split_once('\n').unwrap().1,
        include_str!("../fixtures/state-v1-remaining.txt")
    );
}

#[test]
fn a_version_1_state_keeps_its_failure() {
    let folder = Folder::new();
    folder.write("failed.json", include_str!("../fixtures/state-v1-failed.json"));
    assert_eq!(
        result(&mut folder.yut(&["merge", "failed.json"]), 1)["diagnosis"],
        json!(["shared-30"])
    );
}
