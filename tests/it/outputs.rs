//! No output may cost the user a file, and no run may leave one behind.

use std::collections::BTreeMap;

use predicates::str::contains;

use crate::support::*;

fn contents(folder: &Folder) -> BTreeMap<std::path::PathBuf, Vec<u8>> {
    let entries = walkdir::WalkDir::new(folder.path("")).into_iter().map(Result::unwrap);
    entries.map(|it| (it.path().into(), std::fs::read(it.path()).unwrap_or_default())).collect()
}

#[test]
fn an_output_that_would_destroy_a_file_is_refused_with_nothing_touched() {
    let folder = Folder::new();
    folder.write("a.cpp", "int main() {}\n").write("notes.txt", "mine").write("data.xml", "<a/>");
    folder.write("tests/1.in", SAMPLE).write("tests/1.out", "190").write("out/known-02.in/x", "");
    folder.script("a.exe", "print=190").script("build/b.exe", "print=190");
    #[cfg(unix)]
    folder.link("link.html", "a.cpp");
    std::fs::hard_link(folder.path("a.exe"), folder.path("hard.html")).unwrap();
    let before = contents(&folder);
    for arguments in [
        &["explain", SAMPLE, "--svg", "a.cpp"][..],
        &["explain", SAMPLE, "--svg", "notes.txt"],
        &["check", "--cmd", SILENT, "--regressions", "a.cpp"],
        &["check", "--cmd", SILENT, "--regressions", "a.exe"],
        &["check", "--cmd", "./a.exe", "--html", "a.exe"],
        &["check", "--cmd", "./a.exe", "--html", "hard.html"],
        #[cfg(unix)]
        &["check", "--cmd", SILENT, "--html", "link.html"],
        &["check", "--cmd", "cd build && ./b.exe", "--junit", "build/b.exe"],
        &["check", "--cmd", "cat <data.xml", "--junit", "data.xml"],
        &["check", "--cases", "tests", "--html", "tests/1.in"],
        &["check", "--cases", "tests", "--junit", "tests/../tests/1.out"],
        &["check", "--cases", "tests", "--regressions", "tests/1.in"],
        &["check", "--regressions", "r.txt", "--html", "./r.txt"],
        &["check", "--junit", "r", "--html", "tests/../r"],
        &["check", "a.exe", "--exhaustive", "--state", "s", "--regressions", "./s"],
        &["merge", "data.xml", "--junit", "data.xml"],
        &["export", "out", "--format", "oj", "--force"],
        &["export", "notes.txt/out", "--format", "oj"],
    ] {
        folder.yut(arguments).assert().code(2).stdout("");
        assert!(contents(&folder) == before, "{arguments:?}");
    }
}

#[test]
fn an_earlier_output_is_replaced_whatever_its_name() {
    let folder = Folder::new();
    for _ in 0..2 {
        let check =
            ["check", "--cmd", RIGHT, "--input", SAMPLE, "--html", "page", "--junit", "j.txt"];
        folder.yut(&check).assert().success();
        folder.yut(&["explain", SAMPLE, "--svg", "picture"]).assert().success();
    }
}

#[test]
fn what_a_killed_save_left_is_cleared_up_but_not_a_save_in_progress() {
    let folder = Folder::new();
    folder
        .write(".yut-a1B2c3", "half")
        .write(".yut-InUse0", "half")
        .write(".yut-notes.txt", "mine");
    let in_use = std::fs::File::open(folder.path(".yut-InUse0")).unwrap();
    in_use.lock().unwrap();
    folder.yut(&["explain", SAMPLE, "--svg", "a.svg"]).assert().success();
    let left = [".yut-a1B2c3", ".yut-InUse0", ".yut-notes.txt"].map(|it| folder.path(it).exists());
    assert_eq!(left, [false, true, true]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_hangup_or_a_kill_leaves_no_build_folder_for_long() {
    use rustix::process::Signal;

    let folder = Folder::new();
    folder
        .write("tmp/.keep", "")
        .script("slow", &format!("mark={} sleep=30", folder.path("started").display()))
        .script("a", "print=190");
    let entries = || std::fs::read_dir(folder.path("tmp")).unwrap().count();
    for stop in [Signal::HUP, Signal::KILL] {
        folder.write("started", "");
        // The tests may themselves be running under nohup.
        let mut run = process("env")
            .args([
                "--default-signal=HUP",
                YUT,
                "check",
                "slow",
                "--no-sandbox",
                "--time-limit",
                "60",
            ])
            .env("TMPDIR", folder.path("tmp"))
            .current_dir(folder.path(""))
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        wait_until("the program runs", || !folder.read("started").is_empty());
        signal(&run, stop);
        run.wait().unwrap();
        assert_eq!(entries(), if stop == Signal::HUP { 1 } else { 2 });
    }
    folder
        .yut(&["check", "a", "--input", SAMPLE])
        .env("TMPDIR", folder.path("tmp"))
        .assert()
        .success();
    assert_eq!(entries(), 1);
}

#[test]
fn a_document_is_not_sent_to_cmd() {
    for (name, advice) in [("a.md", "copy the code"), ("a.ipynb", ".py file"), ("a.7z", "unpack")] {
        let folder = Folder::new();
        let said = folder
            .write(name, "text")
            .yut(&["check", name])
            .assert()
            .code(2)
            .stderr(contains(advice));
        assert!(!String::from_utf8_lossy(&said.get_output().stderr).contains("--cmd"));
    }
}
