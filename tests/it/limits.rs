use std::time::Duration;

use serde_json::Value;

use crate::support::*;

/// Runs a command on one input, under the native runner and the portable one.
fn under_both_runners(folder: &Folder, command: &str, status: i32, check: impl Fn(Value)) {
    let hangs = command.contains("spin") || command.contains("sleep");
    for runner in ["native", "portable"] {
        let mut run = folder.yut(&[
            "check",
            "--input",
            SAMPLE,
            "--time-limit",
            if hangs { "0.5" } else { "10" },
            "--cmd",
            command,
        ]);
        check(result(run.env("YUT_RUNNER", runner).timeout(Duration::from_secs(25)), status));
    }
}

/// Waits for the actors that took the step `live` to be gone.
fn assert_ended(folder: &Folder) {
    let alive = std::fs::File::open(folder.path("alive")).unwrap();
    let started = std::time::Instant::now();
    while alive.try_lock().is_err() {
        // Well short of the programs' own 30 s sleeps.
        assert!(started.elapsed() < Duration::from_secs(10), "still running");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn crashes_overruns_and_floods_get_their_verdicts() {
    for (command, verdict, words) in [
        ("actor print=190 exit=3", "RE", "status 3"),
        ("actor abort", "RE", if cfg!(unix) { "SIGABRT" } else { "abort" }),
        ("actor spin", "TLE", "--time-limit"),
        ("actor sleep=30", "TLE", "--time-limit"),
        ("actor flood", "OLE", "printed far more"),
    ] {
        under_both_runners(&Folder::new(), command, 1, |result| {
            assert_eq!(result["verdict"], verdict, "{command}");
            assert_says(&result, words);
        });
    }
}

#[test]
fn much_standard_error_is_no_timeout() {
    let noisy = "actor warn-zeros=3000000 print=190";
    under_both_runners(&Folder::new(), noisy, 0, |result| assert_eq!(result["verdict"], "AC"));
}

#[test]
fn children_do_not_outlive_a_run() {
    for (ending, status) in [("print=190", 0), ("sleep=30", 1)] {
        let folder = Folder::new();
        under_both_runners(&folder, &format!("actor leave-child {ending}"), status, |_| {
            assert_ended(&folder)
        });
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_leaves_its_session_is_ended_too() {
    let folder = Folder::new();
    let daemon = "setsid actor live sleep=30 & until [ -s lives ]; do :; done; echo 190";
    folder.yut(&["check", "--input", SAMPLE, "--cmd", daemon]).assert().success();
    assert_ended(&folder);
}

fn hanging(folder: &Folder) -> std::process::Child {
    let flags = ["check", "--jobs", "1", "--time-limit", "60", "--format", "json"];
    let programs = ["--cmd", SILENT, "--cmd", "actor live leave-child sleep=30"];
    let child = folder.spawn(&[&flags[..], &programs].concat());
    wait_until("the program and its child run", || folder.read("lives").len() == 2);
    child
}

#[test]
#[cfg(unix)]
fn ctrl_c_reports_what_was_found_and_leaves_no_process() {
    use serde_json::json;

    let folder = Folder::new();
    let child = hanging(&folder);
    signal(&child, rustix::process::Signal::INT);
    let output = child.wait_with_output().unwrap();
    assert_ended(&folder);
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let verdicts = [0, 1].map(|nth| &report["results"][nth]["verdict"]);
    let seen = json!([output.status.code(), report["interrupted"], verdicts]);
    assert_eq!(seen, json!([130, true, ["WA", "IE"]]));
}

#[test]
#[cfg(any(target_os = "linux", windows))]
fn not_even_a_kill_leaves_a_process() {
    let folder = Folder::new();
    let mut child = hanging(&folder);
    child.kill().unwrap();
    child.wait().unwrap();
    assert_ended(&folder);
}

#[test]
fn a_timeout_that_does_not_happen_again_alone_is_no_verdict() {
    let folder = Folder::new();
    let slow_once = "actor if-file=ran answer=190 mark=ran sleep=30";
    assert_eq!(
        result(
            &mut folder.yut(&[
                "check",
                "--input",
                SAMPLE,
                "--time-limit",
                "0.2",
                "--cmd",
                slow_once
            ]),
            0
        )["verdict"],
        "AC"
    );
}

#[test]
fn memory_is_each_programs_own_and_binds_a_command_only_if_asked() {
    // By the time of its last runs, the harness holds the tables of a diagnosis. Linux would count them.
    if cfg!(unix) {
        let small = ["check", "--memory-limit", "24", "--cmd", "yut solve --fault twin-30"];
        assert_eq!(result(&mut yut(&small), 1)["diagnosis"][0], "twin-30");
    }
    let large = ["check", "--input", SAMPLE, "--cmd", "actor hold-mb=64 print=190"];
    assert!(result(&mut yut(&large), 0)["memory_mb"].as_u64().unwrap() >= 64);
    assert_eq!(result(yut(&large).args(["--memory-limit", "48"]), 1)["verdict"], "MLE");
}

#[test]
fn the_portable_runner_judges_sources_and_says_that_it_does_not_confine() {
    if lacks(&["rustc"]) {
        return;
    }
    let source = project("solutions/accepted/arrows.rs");
    let check = |flag| yut(&["check", &source, flag]).env("YUT_RUNNER", "portable").assert();
    check("--quick").success().stderr(predicates::str::contains("not confined"));
    check("--require-sandbox").code(3).stdout("");
}
