//! What only Windows has: its crashes, its stacks, its shell, and where it keeps its toolchains.

use serde_json::{Value, json};

use crate::support::*;

/// Its handler ends it as Windows would. Wine's own has too little stack left to run.
const DEEP: &str = r#"
#include <stdio.h>
#include <stdlib.h>
void *add_handler(unsigned long, long (*)(int **)) __asm__("AddVectoredExceptionHandler");
long end(int **exception) { _exit(**exception); }
int f(int n) { volatile char a[200]; a[0] = 0; return n ? f(n - 1) + a[0] : 190; }
int main() { add_handler(1, end); printf("%d", f(100000)); }"#;

fn on_the_sample(folder: &Folder, name: &str) -> assert_cmd::Command {
    folder.yut(&["check", name, "--input", SAMPLE])
}

/// A PATH with none of the user's tools.
fn bare_path(folder: &Folder) -> String {
    format!("{};{}\\system32", folder.path("bin").display(), std::env::var("SystemRoot").unwrap())
}

#[test]
fn a_fault_is_named_in_c_and_cpp_and_python() {
    if lacks(&["gcc", "g++", "python3"]) {
        return;
    }
    for (name, fault) in
        [("shared_35.c", "shared-35"), ("twin_30.cpp", "twin-30"), ("shared_40.py", "shared-40")]
    {
        let path = project(&format!("solutions/wrong_answer/{name}"));
        let wrong = result(&mut yut(&["check", &path, "--quick"]), 1);
        assert_eq!(wrong["diagnosis"], json!([fault]), "{wrong:#}");
    }
}

#[test]
fn a_source_and_an_executable_both_get_the_large_stack() {
    if lacks(&["gcc"]) {
        return;
    }
    let folder = Folder::new();
    folder.write("deep.c", DEEP);
    let mut build = process("gcc");
    build.args(["deep.c", "-o", "deep.exe"]).current_dir(folder.path(""));
    assert!(build.output().unwrap().status.success());
    assert!(!process(folder.path("deep.exe")).output().unwrap().status.success());
    let built = std::fs::read(folder.path("deep.exe")).unwrap();
    for name in ["deep.c", "deep.exe"] {
        assert_eq!(result(&mut on_the_sample(&folder, name), 0)["verdict"], "AC");
    }
    assert!(std::fs::read(folder.path("deep.exe")).unwrap() == built);
}

#[test]
fn a_crash_has_its_name_and_waits_for_no_dialog() {
    if lacks(&["gcc"]) {
        return;
    }
    let folder = Folder::new();
    let judged = |source: &str| -> Value {
        result(&mut on_the_sample(folder.write("a.c", source), "a.c"), 1)
    };
    for (source, name) in [
        ("int main() { return *(volatile int *)8; }", "access violation"),
        ("int main() { volatile int zero = 0; return 7 / zero; }", "division by zero"),
        (&DEEP.replace("100000", "-1"), "stack overflow"),
        ("int main() { return -1; }", "status -1"),
    ] {
        let crash = judged(source);
        assert_eq!(crash["verdict"], "RE", "{crash:#}");
        assert_says(&crash, name);
    }
}

#[test]
fn the_launcher_is_found_past_the_stores_stand_in() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    folder.write("a.py", "print(190)");
    folder.script("bin/python3.exe", "exit=9009").script("bin/python.exe", "exit=9009");
    let check =
        |status| result(on_the_sample(&folder, "a.py").env("PATH", bare_path(&folder)), status);
    assert_says(&check(3), "install Python 3");
    folder.script("bin/py.exe", &format!("'print={}'", which::which("python").unwrap().display()));
    assert_eq!(check(0)["verdict"], "AC");
}

#[test]
fn visual_studio_builds_where_there_is_no_gcc() {
    let installer = std::env::var("ProgramFiles(x86)").unwrap();
    if lacks(&[&format!(r"{installer}\Microsoft Visual Studio\Installer\vswhere.exe")]) {
        return;
    }
    let folder = Folder::new();
    let deep = "int f(int n) { volatile char a[200] = {}; return n ? f(n - 1) + a[0] : 190; }";
    folder.write(
        "deep.cpp",
        format!("#include <bits/stdc++.h>\n{deep}\nint main() {{ std::cout << f(100000); }}"),
    );
    let right = result(on_the_sample(&folder, "deep.cpp").env("PATH", bare_path(&folder)), 0);
    assert_says(&right, "Visual Studio");
}

#[test]
fn hangul_works_in_the_paths_of_the_source_the_user_and_the_cache() {
    if lacks(&["g++", "python3"]) {
        return;
    }
    let folder = Folder::new();
    folder.write("홍길동/임시/.keep", "");
    folder.write("내 풀이/윷.cpp", cp949("#include <cstdio>\nint main() { puts(\"1\"); } // 말"));
    folder.write("내 풀이/윷.py", "print(1)");
    let mut check = on_the_sample(&folder, "내 풀이");
    check.envs(["TMP", "TEMP", "YUT_CACHE_DIR"].map(|name| (name, folder.path("홍길동/임시"))));
    let rows = results(&mut check, 1);
    assert_eq!(rows.len(), 2);
    for row in rows {
        assert_eq!(row["failure"]["output"], "1", "{row:#}");
        let again = shell(row["retry"].as_str().unwrap()).current_dir(folder.path("")).output();
        assert_eq!(again.unwrap().status.code(), Some(1), "{row:#}");
    }
}

#[test]
fn a_command_that_cmd_cannot_find_is_no_verdict() {
    for (command, verdict) in [
        ("pyhton a.py", "IE"),
        ("pyhton a.py 2>&1", "IE"),
        ("actor exit=1 2>&1", "RE"),
        ("echo 7", "WA"),
    ] {
        let status = if verdict == "IE" { 3 } else { 1 };
        let row = result(&mut yut(&["check", "--cmd", command, "--input", SAMPLE]), status);
        assert_eq!(row["verdict"], verdict, "{command}");
    }
}

#[test]
fn the_runner_says_that_it_confines_nothing() {
    let folder = Folder::new();
    folder.script("a.exe", "print=190");
    on_the_sample(&folder, "a.exe")
        .assert()
        .success()
        .stderr(predicates::str::contains("not confined"));
    on_the_sample(&folder, "a.exe").arg("--require-sandbox").assert().code(3).stdout("");
}
