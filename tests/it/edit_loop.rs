//! Editing and checking again: early news, the cache, `--watch` and pasted source.

use std::io::{BufRead, BufReader};

use predicates::{prelude::*, str::contains};
use serde_json::json;

use crate::support::*;

/// Reads lines until one holds these words.
fn until(stream: &mut impl BufRead, words: &str) -> String {
    let line = stream.lines().map(Result::unwrap).find(|line| line.contains(words));
    line.unwrap_or_else(|| panic!("nothing said {words:?}"))
}

fn started(
    folder: &Folder,
    arguments: &[&str],
) -> (std::process::Child, impl BufRead + use<>, impl BufRead + use<>) {
    let piped = std::process::Stdio::piped;
    let mut command = process(YUT);
    let mut child = command
        .args(arguments)
        .current_dir(folder.path(""))
        .stdout(piped())
        .stderr(piped())
        .spawn()
        .unwrap();
    let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
    (child, BufReader::new(stdout), BufReader::new(stderr))
}

#[cfg(unix)]
fn interrupted(mut child: std::process::Child, mut stdout: impl BufRead) -> serde_json::Value {
    signal(&child, rustix::process::Signal::INT);
    let report: serde_json::Value = serde_json::from_reader(&mut stdout).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    report["results"][0].clone()
}

#[test]
fn the_failing_input_is_shown_before_its_diagnosis_ends() {
    let folder = Folder::new();
    // It answers the first input, and no other until the test is over.
    let stalls = "actor if-file=ran sleep=30 mark=ran print=191";
    let (child, stdout, mut stderr) =
        started(&folder, &["check", "--time-limit", "60", "--format", "json", "--cmd", stalls]);
    assert!(
        until(&mut stderr, "wrong on")
            .ends_with(&format!("wrong on {SAMPLE}: expected 190, printed \"191\""))
    );
    cfg_select! {
        unix => { assert_eq!(interrupted(child, stdout)["verdict"], "WA"); }
        _ => {
            let (mut child, _open) = (child, stdout);
            child.kill().unwrap();
        }
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_accepts_nothing_but_says_what_is_ruled_out() {
    let folder = Folder::new();
    let (child, stdout, mut stderr) = started(
        &folder,
        &["check", "--format", "json", "--cmd", "actor sleep=0.05 solve", "-j", "2"],
    );
    assert!(until(&mut stderr, "common bugs are ruled out").contains("Ctrl-C"));
    let kept = interrupted(child, stdout);
    assert_eq!(json!([kept["verdict"], kept["shortened"]]), json!(["IE", true]));
    assert_says(&kept, "named faults");
}

#[test]
fn a_diagnosis_is_the_same_at_any_number_of_jobs_and_in_batches() {
    let folder = Folder::new();
    let diagnosed = |flags: &[&str]| {
        folder.write("starts", "");
        let program = "actor mark=starts solve=link-a19-to-s30";
        let row = result(folder.yut(&["check", "--cmd", program]).args(flags), 1);
        (
            json!([row["diagnosis"], row["evidence"], row["failure"]]),
            folder.read("starts").lines().count(),
        )
    };
    let ((alone, runs), (batched, starts)) =
        (diagnosed(&["-j", "1"]), diagnosed(&["-j", "5", "--batch"]));
    assert_eq!(alone[0], json!(["link-a19-to-s30"]));
    assert_eq!([&diagnosed(&["-j", "5"]).0, &batched], [&alone; 2]);
    assert!(starts < runs / 5, "{starts} against {runs}");
}

#[test]
fn a_build_is_cached_by_its_contents_where_no_submission_can_reach_it() {
    if lacks(&["gcc"]) {
        return;
    }
    let folder = Folder::new();
    let compiles = |source: &str, status| {
        let mut check = folder.write("a.c", source).yut(&[
            "check",
            "a.c",
            "--input",
            SAMPLE,
            "--debug",
            "--no-trace",
        ]);
        let log = check
            .env("YUT_CACHE_DIR", folder.path("cache"))
            .assert()
            .code(status)
            .get_output()
            .stderr
            .clone();
        String::from_utf8(log).unwrap().contains("compile: compiling")
    };
    let prints = |score| format!("#include <stdio.h>\nint main() {{ puts(\"{score}\"); }}");
    assert_eq!(
        [compiles(&prints(190), 0), compiles(&prints(190), 0), compiles(&prints(191), 1)],
        [true, false, true]
    );

    let entries = walkdir::WalkDir::new(folder.path("cache")).into_iter().map(Result::unwrap);
    let cached = entries
        .map(|entry| entry.into_path())
        .find(|path| path.file_stem() == Some("program".as_ref()))
        .unwrap();
    let reads = format!(
        "#include <stdio.h>\nint main() {{ puts(fopen({cached:?}, \"r\") ? \"190\" : \"0\"); }}"
    );
    folder.write("b.c", reads);
    let check = |flag| {
        folder
            .yut(&["check", "b.c", "--input", SAMPLE, flag])
            .env("YUT_CACHE_DIR", folder.path("cache"))
            .assert()
    };
    check("--no-sandbox").success();
    check("--require-sandbox").failure();
}

#[test]
fn the_big_header_is_precompiled_by_another_process_and_again_if_it_is_damaged() {
    if lacks(&["g++"]) {
        return;
    }
    let folder = Folder::new();
    let check = |body: &str| {
        folder.write(
            "a.cpp",
            format!("#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() {{ {body} }}"),
        );
        folder
            .yut(&["check", "a.cpp", "--input", SAMPLE, "--debug", "--no-trace"])
            .env("YUT_CACHE_DIR", folder.path("cache"))
            .assert()
    };
    let stored = |name: &str| -> Vec<std::path::PathBuf> {
        let entries = walkdir::WalkDir::new(folder.path("cache")).into_iter();
        let stored = entries.filter_entry(|it| !it.file_name().to_string_lossy().starts_with('.'));
        stored.flatten().map(|it| it.into_path()).filter(|path| path.ends_with(name)).collect()
    };
    let uses_it = || contains("builds-1");
    check("std::cout << 190;").success().stderr(contains("c++-header").or(uses_it()).not());
    wait_until("the header is precompiled", || !stored("stdc++.h.gch").is_empty());
    // That process goes on to make one for probed copies, and no other starts until it has ended.
    std::fs::File::open(&stored("header.lock")[0]).unwrap().lock().unwrap();
    let used = check("std::cout << std::vector<int>(190).size();").success().stderr(uses_it());
    let log = String::from_utf8_lossy(&used.get_output().stderr).into_owned();
    let is_in_the_log = |path: &std::path::PathBuf| {
        let entry = path.ancestors().find(|it| it.parent().unwrap().ends_with("builds-1"));
        log.contains(entry.unwrap().file_name().unwrap().to_str().unwrap())
    };
    let header = stored("stdc++.h.gch").into_iter().find(is_in_the_log).unwrap();
    check("std::cout << x;").code(1).stdout(contains("a.cpp:3"));

    let damaged = std::fs::File::options().write(true).open(&header);
    damaged.unwrap().set_len(1 << 20).unwrap();
    check("std::cout << 189 + 1;").success().stderr(uses_it().not());
    wait_until("it is precompiled again", || header.metadata().is_ok_and(|it| it.len() > 1 << 20));
}

#[test]
fn a_build_that_depends_on_more_than_its_source_is_never_stale() {
    if lacks(&["gcc"]) {
        return;
    }
    let folder = Folder::new();
    let main = "\n#include <stdio.h>\nint main() { printf(\"%d\", SCORE); }";
    let check = |name| folder.yut(&["check", name, "--input", SAMPLE, "--no-sandbox"]);
    folder.write("shadows.c", format!("#include <assert.h>{main}"));
    folder.write(
        "whole_path.c",
        format!("#include <{}>{main}", folder.path("own/assert.h").display()),
    );
    for (score, status) in [(190, 0), (191, 1)] {
        folder.write("own/assert.h", format!("#define SCORE {score}\n"));
        folder.write(&format!("{score}/assert.h"), format!("#define SCORE {score}\n"));
        let language = format!(
            "[[language]]\nname = 'C'\nextensions = ['c']\ntool.names = ['gcc']\nrun = '{{exe}}'\n\
            build.command = '{{tool}} {{source}} -o {{output}}'\nenvironment.CPATH = '{}'",
            folder.path(&score.to_string()).display()
        );
        folder.write("c.toml", language);
        check("shadows.c").env("CPATH", folder.path("own")).assert().code(status);
        check("shadows.c").args(["--languages", "c.toml"]).assert().code(status);
        check("whole_path.c").assert().code(status);
    }
}

#[test]
fn watch_starts_with_the_last_failure_and_abandons_a_run_that_is_out_of_date() {
    let folder = Folder::new();
    folder.script("a.exe", "solve=free-40");
    let (mut child, mut stdout, mut stderr) = started(
        &folder,
        &["check", "--cmd", "./a.exe", "--watch", "--quick", "--time-limit", "60"],
    );
    assert!(!until(&mut stdout, "WA").contains("on input 1 "));
    until(&mut stderr, "Waiting");

    folder.script("a.exe", "log=first sleep=30");
    wait_until("the second version runs", || !folder.read("first").is_empty());
    assert_eq!(folder.read("first"), "1 1 1 1 1 2 5 3 4 5\n");
    folder.script("a.exe", "solve");
    let verdicts =
        (&mut stdout).lines().map(Result::unwrap).find(|line| line.contains("./a.exe   "));
    assert!(verdicts.unwrap().starts_with("AC"));
    until(&mut stdout, "1 that failed last time");
    cfg_select! {
        unix => { signal(&child, rustix::process::Signal::INT); }
        _ => { child.kill().unwrap(); }
    }
    assert_eq!(child.wait().unwrap().code(), Some(if cfg!(unix) { 130 } else { 1 }));
}

#[test]
fn pasted_source_is_judged_in_the_language_that_is_named_or_plain() {
    if lacks(&["g++", "python3", "javac", "node", "rustc"]) {
        return;
    }
    for (path, language) in [
        ("routes.cpp", "C++"),
        ("positions.py", "Python"),
        ("Main.java", "Java"),
        ("stdin.js", "JavaScript"),
        ("arrows.rs", "Rust"),
    ] {
        let source = std::fs::read(project(&format!("solutions/accepted/{path}"))).unwrap();
        let row = result(yut(&["check", "-", "--input", SAMPLE]).write_stdin(source), 0);
        assert_eq!(json!([row["name"], row["language"]]), json!(["-", language]));
    }
    let named = result(
        yut(&["check", "-", "--language", "Python", "--input", SAMPLE]).write_stdin(utf16("x = 1")),
        1,
    );
    assert!(named["retry"].as_str().unwrap().ends_with("--language python"));
    yut(&["check", "-"]).write_stdin("x = 1").assert().code(2).stderr(contains("--language"));
    yut(&["check", "-", "--language", "cobol"]).assert().code(2).stderr(contains("java"));
}
