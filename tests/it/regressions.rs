use crate::support::*;

const SHARED_30: &str = "yut solve --fault shared-30";

/// A program that crashes when this die is a 5, and so has a minimised case of its own.
fn crashes_on_die(nth: usize) -> String {
    format!("actor if-dice={:.>nth$} exit=1 solve", 5)
}

#[test]
fn a_failure_is_recorded_once_and_replayed_first() {
    let folder = Folder::new();
    let check = |command, status| {
        result(
            &mut folder.yut(&["check", "--quick", "--regressions", "saved.txt", "--cmd", command]),
            status,
        )
    };
    assert!(check(SHARED_30, 1)["inputs_run"].as_u64().unwrap() > 4);
    let saved = folder.read("saved.txt");
    assert!(saved.ends_with("\n1 1 1 1 2 1 3 4 5 5  133  # WA: shared-30\n"), "{saved}");
    assert_eq!(check(SHARED_30, 1)["inputs_run"], 1);
    assert_eq!(check(RIGHT, 0)["inputs_run"], 65);
    assert_eq!(folder.read("saved.txt"), saved);
}

#[test]
fn the_users_bytes_are_kept_and_continued_in_kind() {
    let old = "# 내 메모\r\n5 5 5 5 5 5 5 5 5 5 -> 130";
    let new = format!("{old}\r\n1 1 1 1 1 1 1 1 1 1  133  # WA: prints nothing\r\n");
    for encode in [utf16, cp949] {
        let folder = Folder::new();
        folder.write("real.txt", encode(old));
        #[cfg(unix)]
        folder.link("link.txt", "real.txt");
        let name = if cfg!(unix) { "link.txt" } else { "real.txt" };
        folder.yut(&["check", "--regressions", name, "--cmd", SILENT]).assert().code(1);
        assert_eq!(std::fs::read(folder.path("real.txt")).unwrap(), encode(&new));
    }
}

#[test]
fn runs_at_once_lose_no_case() {
    let folder = Folder::new();
    let start = |nth: usize| {
        folder.spawn(&[
            "check",
            "--regressions",
            "saved.txt",
            "--shrink-time",
            "200",
            "--cmd",
            &crashes_on_die(nth % 6 + 1),
        ])
    };
    for mut run in (0..8).map(start).collect::<Vec<_>>() {
        assert_eq!(run.wait().unwrap().code(), Some(1));
    }
    assert_eq!(folder.read("saved.txt").lines().filter(|line| !line.starts_with('#')).count(), 6);
}

#[test]
fn a_failure_is_saved_before_the_run_ends() {
    let folder = Folder::new();
    let mut run = folder.spawn(&[
        "check",
        "--regressions",
        "saved.txt",
        "--time-limit",
        "60",
        "--jobs",
        "1",
        "--cmd",
        SILENT,
        "--cmd",
        "actor sleep=30",
    ]);
    wait_until("the case is saved", || folder.read("saved.txt").contains("133"));
    assert!(run.try_wait().unwrap().is_none());
    run.kill().unwrap();
    run.wait().unwrap();
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_the_file_whole_and_the_case_on_screen() {
    use predicates::str::contains;

    let folder = Folder::new();
    let old = format!("# {}\n{SAMPLE}\n", "x".repeat(480));
    folder.write("saved.txt", &old);
    // One block of 512 bytes: the new line is cut off part-way.
    let limited = "trap '' XFSZ; ulimit -f 1; exec yut check --regressions saved.txt --cmd true";
    let mut run = assert_cmd::Command::from_std(process("sh"));
    run.args(["-c", limited])
        .current_dir(folder.path(""))
        .assert()
        .code(3)
        .stdout(contains("1 1 1 1 1 1 1 1 1 1"))
        .stderr(contains("cannot record"));
    assert_eq!(folder.read("saved.txt"), old);
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
}
