use std::time::Duration;

use serde_json::Value;

use crate::support::*;

/// Runs a command on one input, under the native runner and the portable one.
fn under_both_runners(folder: &Folder, command: &str, status: i32, check: impl Fn(Value)) {
    for runner in ["native", "portable"] {
        let mut run = folder.yut(&[
            "check",
            "--input",
            SAMPLE,
            "--time-limit",
            if status == 0 { "10" } else { "0.5" },
            "--cmd",
            command,
        ]);
        check(result(run.env("YUT_RUNNER", runner).timeout(Duration::from_secs(25)), status));
    }
}

/// Waits for the processes whose ids a program wrote to `pids` to be gone.
fn assert_ended(folder: &Folder) {
    let pids = folder.read("pids");
    assert!(!pids.is_empty());
    let alive = |pid: &str| {
        std::fs::read_to_string(format!("/proc/{pid}/stat"))
            .is_ok_and(|stat| !stat.contains(") Z "))
    };
    let started = std::time::Instant::now();
    while pids.split_whitespace().any(alive) {
        // Well short of the programs' own 30 s sleeps.
        assert!(started.elapsed() < Duration::from_secs(10), "still running: {pids}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn crashes_overruns_and_floods_get_their_verdicts() {
    for (command, verdict, words) in [
        ("echo 190; exit 3", "RE", "status 3"),
        ("kill -SEGV $$", "RE", "SIGSEGV"),
        ("while :; do :; done", "TLE", "--time-limit"),
        ("sleep 30", "TLE", "--time-limit"),
        ("yes", "OLE", "printed far more"),
    ] {
        under_both_runners(&Folder::new(), command, 1, |result| {
            assert_eq!(result["verdict"], verdict, "{command}");
            assert_says(&result, words);
        });
    }
}

#[test]
fn much_standard_error_is_no_timeout() {
    let noisy = "head -c 3000000 /dev/zero >&2; echo 190";
    under_both_runners(&Folder::new(), noisy, 0, |result| assert_eq!(result["verdict"], "AC"));
}

#[test]
fn children_do_not_outlive_a_run() {
    for (ending, status) in [("echo 190", 0), ("wait", 1)] {
        let folder = Folder::new();
        under_both_runners(
            &folder,
            &format!("sleep 30 & echo $! >> pids; {ending}"),
            status,
            |_| assert_ended(&folder),
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_leaves_its_session_is_ended_too() {
    let folder = Folder::new();
    let daemon =
        "setsid sh -c 'echo $$ >> pids; exec sleep 30' & until [ -s pids ]; do :; done; echo 190";
    folder.yut(&["check", "--input", SAMPLE, "--cmd", daemon]).assert().success();
    assert_ended(&folder);
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_reports_what_was_found_and_not_even_a_kill_leaves_a_process() {
    use rustix::process::Signal;
    use serde_json::json;

    for stop in [Signal::INT, Signal::KILL] {
        let folder = Folder::new();
        let hang = "sleep 30 & echo $! $$ >> pids; wait";
        let child = folder.spawn(&[
            "check",
            "--jobs",
            "1",
            "--time-limit",
            "60",
            "--format",
            "json",
            "--cmd",
            "true",
            "--cmd",
            hang,
        ]);
        wait_until("the program runs", || !folder.read("pids").is_empty());
        signal(&child, stop);
        let output = child.wait_with_output().unwrap();
        assert_ended(&folder);
        if stop == Signal::INT {
            let report: Value = serde_json::from_slice(&output.stdout).unwrap();
            let seen = json!([
                output.status.code(),
                report["interrupted"],
                report["results"][0]["verdict"],
                report["results"][1]["verdict"]
            ]);
            assert_eq!(seen, json!([130, true, "WA", "IE"]));
        }
    }
}

#[test]
fn a_timeout_that_does_not_happen_again_alone_is_no_verdict() {
    let folder = Folder::new();
    let slow_once = "[ -e ran ] || { touch ran; sleep 30; }; yut solve";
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
#[cfg(target_os = "linux")]
fn memory_is_each_programs_own_and_binds_a_command_only_if_asked() {
    // By the time of its last runs, the harness holds the tables of a diagnosis.
    let small = result(
        &mut yut(&["check", "--memory-limit", "24", "--cmd", "yut solve --fault twin-30"]),
        1,
    );
    assert_eq!(small["diagnosis"][0], "twin-30");
    let large = ["check", "--input", SAMPLE, "--cmd", "yut table > /dev/null; echo 190"];
    assert!(result(&mut yut(&large), 0)["memory_mb"].as_u64().unwrap() >= 19);
    assert_eq!(result(yut(&large).args(["--memory-limit", "16"]), 1)["verdict"], "MLE");
}

#[test]
fn the_portable_runner_judges_sources_and_says_that_it_does_not_confine() {
    let source = project("solutions/accepted/arrows.rs");
    let check = |flag| yut(&["check", &source, flag]).env("YUT_RUNNER", "portable").assert();
    check("--quick").success().stderr(predicates::str::contains("not confined"));
    check("--require-sandbox").code(3).stdout("");
}
