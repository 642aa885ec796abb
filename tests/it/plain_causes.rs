//! The original judge's verdicts, and causes that have nothing to do with the game.

use serde_json::{Value, json};

use crate::support::*;

/// Judges each source on the first sample.
fn judged(sources: &[(&str, &str)], runner: &str) -> Vec<Value> {
    let folder = Folder::new();
    let mut check =
        folder.yut(&["check", "--input", SAMPLE, "--format", "json", "--time-limit", "0.5"]);
    for (name, source) in sources {
        folder.write(name, source);
        check.arg(name);
    }
    let output = check.env("YUT_RUNNER", runner).output().unwrap();
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["results"].as_array().unwrap().clone()
}

/// A right program with its `main` replaced.
fn routes_with(main: &str) -> String {
    let routes = include_str!("../../solutions/accepted/routes.cpp");
    format!("{}{main}", routes.split_once("int main()").unwrap().0)
}

#[test]
fn standard_input_is_a_file_as_on_the_judge() {
    if lacks(&["gcc", "python3", "node"]) {
        return;
    }
    let sources = [
        ("size.py", "import os\nprint(len(os.read(0, os.fstat(0).st_size)) + 170)"),
        ("map.py", "import mmap\nprint(len(mmap.mmap(0, 0, prot=mmap.PROT_READ)[:]) + 170)"),
        ("reopen.js", "console.log(require('fs').readFileSync('/dev/stdin').length + 170)"),
        (
            "seek.c",
            "#include <stdio.h>\nint main() { fseek(stdin, 0, SEEK_END); printf(\"%ld\", ftell(stdin) + 170); }",
        ),
    ];
    for runner in ["native", "portable"] {
        for row in judged(&sources, runner) {
            assert_eq!(row["verdict"], "AC", "{row:#}");
        }
    }
}

#[test]
fn what_compiles_is_what_compiles_on_the_judge() {
    if lacks(&["g++", "javac"]) {
        return;
    }
    let deep = "class Main { static int f(int n) { return n == 0 ? 190 : f(n - 1) | f(0); }\n\
        public static void main(String[] a) { System.out.println(f(5_000_000)); } }";
    let rows = judged(
        &[
            (
                "narrow.cpp",
                "#include <cstdio>\nint main() { int unused; char a[] = {150, 200}; puts(\"190\"); }",
            ),
            (
                "cpp20.cpp",
                "#include <cstdio>\n#include <set>\nint main() { printf(\"%d\", 190 + std::set<int>().contains(1)); }",
            ),
            (
                "cpp17.cpp",
                "#include <cstdio>\nint concept = 190;\nint main() { printf(\"%d\", concept); }",
            ),
            ("Deep.java", deep),
        ],
        "native",
    );
    assert_eq!(
        json!(rows.iter().map(|row| &row["verdict"]).collect::<Vec<_>>()),
        json!(["CE", "AC", "AC", "AC"])
    );
    assert_says(&rows[0], "narrowing");
    assert_says(&rows[1], "choose C++20");
}

#[test]
fn a_plain_cause_is_named_with_what_to_change_and_no_guesses() {
    if lacks(&["gcc", "g++", "python3", "javac"]) {
        return;
    }
    let counts = |prefix| {
        routes_with(&format!(
            "int main() {{ int t; cin >> t; for (int c = 1; c <= t; c++) {{ for (int &die : dice) cin >> die; cout {prefix} << play(0) << endl; }} }}"
        ))
    };
    let (counts, numbers) = (counts(""), counts("<< '#' << c << ' '"));
    let cases = [
        (
            "return.cpp",
            "#include <cstdio>\nint dfs(int n) { for (int i = 0; i < 4; i++) if (n) dfs(n - 1); }\nint main() { dfs(getchar() % 4); puts(\"190\"); }",
            "a function lacks its return",
            "line 2",
        ),
        ("count.cpp", &counts, "reads a count of test cases", "just the ten dice"),
        ("number.cpp", &numbers, "reads a count of test cases", "without `#1`"),
        ("prefix.py", "print('#1', 190)", "prints extra text", "score alone"),
        (
            "safe.cpp",
            "#include <cstdio>\nint main() { int n; scanf_s(\"%d\", &n); }",
            "code for Visual Studio only",
            "use scanf.",
        ),
        (
            "safe.c",
            "#include <stdio.h>\nint main() { int n; scanf_s(\"%d\", &n); }",
            "code for Visual Studio only",
            "use scanf.",
        ),
        (
            "windows.cpp",
            "#include <Windows.h>\nint main() {}",
            "code for Visual Studio only",
            "Windows.h exists only",
        ),
        (
            "header.cpp",
            "#include <cstdio>\n#include \"board.h\"\nint main() {}",
            "includes another file",
            "Line 2 includes",
        ),
        (
            "either.c",
            "#include <stdio.h>\nint main() {\n#if defined(LOCAL) || defined(ONLINE_JUDGE)\n  freopen(\"input.txt\", \"r\", stdin);\n#endif\n  printf(\"%d\", getchar() + 1); }",
            "opens a local file",
            "Line 4",
        ),
        ("void.cpp", "\nvoid main() {}", "void main", "Line 2"),
        ("void.c", "#include <stdio.h>\nvoid main() { puts(\"190\"); }", "void main", "int main"),
        (
            "space.cpp",
            "// \u{a0}\nint main() {\n\u{a0} return 0; }",
            "an invisible character",
            "Line 3 holds an invisible character, U+00A0",
        ),
        ("space.py", "x = 1\n\u{200b}print(190)", "an invisible character", "U+200B"),
        ("flood.py", "while True: print('here', 1)", "debug prints", "Remove them"),
        (
            "silent.py",
            "def solution(dice):\n    return 190  # print",
            "prints nothing",
            "Returning the score",
        ),
        (
            "Buffer.java",
            "import java.io.*;\nclass Main { public static void main(String[] a) throws Exception { new BufferedWriter(new OutputStreamWriter(System.out)).write(\"190\"); } }",
            "prints nothing",
            "flush()",
        ),
        (
            "file.cpp",
            "#include <cstdio>\nint main() {\n  freopen(\"input.txt\", \"r\", stdin);\n  printf(\"%d\", getchar() + 1); }",
            "opens a local file",
            "Line 3",
        ),
        (
            "out.py",
            "import sys\ninput()\nsys.stdout = open('output.txt', 'w')",
            "opens a local file",
            "Line 3",
        ),
    ];
    let rows = judged(&cases.map(|(name, source, ..)| (name, source)), "native");
    for (row, (_, _, cause, words)) in rows.iter().zip(cases) {
        // None of them searches, which is said too.
        let notes = row["notes"].as_array().unwrap().iter();
        assert_eq!(
            (&row["cause"], notes.filter(|it| !it.to_string().contains("unfinished")).count()),
            (&json!(cause), 1),
            "{row:#}"
        );
        assert_says(row, words);
    }
}

#[test]
fn java_that_the_original_judge_refuses_is_run_and_told_so() {
    if lacks(&["javac"]) {
        return;
    }
    let named = "package java.week1;\nclass Solution { public static void main(String[] a) { System.out.println(190); } }";
    let short = "class Main {\n  void main() { System.out.println(190); }\n}";
    let rows = judged(&[("Named.java", named), ("Short.java", short)], "native");
    assert_eq!(rows[0]["verdict"], "AC");
    assert_says(&rows[0], "refuses a `package` line");
    assert_says(&rows[0], "because of class Solution");
    // It is AC from JDK 25 on, and RE before.
    assert_says(&rows[1], "only from `public static void main");
    assert_ne!(rows[1]["cause"], "void main");
}

#[test]
fn a_line_that_never_runs_is_not_blamed() {
    if lacks(&["g++", "python3"]) {
        return;
    }
    let opens = "freopen(\"in.txt\", \"r\", stdin);";
    let program = |top: &str, body: &str| {
        format!("#include <cstdio>\n{top}\nint main() {{\n  {body}\n  puts(\"1\");\n}}")
    };
    let sources = [
        ("macro.cpp", program(&format!("#define LOCAL {opens}"), "")),
        ("function.cpp", program(&format!("void local() {{\n  {opens}\n}}"), "")),
        ("false.cpp", program("", &format!("if (false) {opens}"))),
        ("flag.cpp", program("bool local;", &format!("if (local) {opens} getchar();"))),
        ("return.cpp", program("int unused(int n) { n++; }", "")),
        (
            "guarded.py",
            "import os\nif os.path.exists('a'):\n    open('a')\ninput()\nprint(1)".into(),
        ),
    ];
    for row in judged(&sources.each_ref().map(|(name, source)| (*name, source.as_str())), "native")
    {
        assert_eq!(row["cause"], "unfinished", "{row:#}");
        assert!(!row["notes"].to_string().contains("Line"), "{row:#}");
    }
}

#[test]
fn a_warning_that_bears_on_a_failure_is_shown() {
    if !lacks(&["g++"]) {
        let source =
            "#include <cstdio>\nint main() { int idle, n = getchar();\nif (n = 5) puts(\"1\"); }";
        let row = &judged(&[("a.cpp", source)], "native")[0];
        assert_says(row, "warns of line 3: suggest parentheses");
        assert!(!row["notes"].to_string().contains("idle"));
    }
}

#[test]
fn a_known_cause_is_the_cause_in_every_format_and_a_flood_is_not_minimised() {
    let folder = Folder::new();
    let check = |format| {
        let flags =
            ["--junit", "j.xml", "--html", "p.html", "--regressions", "r.txt", "--format", format];
        stdout(folder.yut(&["check", "--cmd", "actor mark=runs flood"]).args(flags), 1)
    };
    assert!(check("text").contains("must be debug prints"));
    assert_eq!(folder.read("runs").lines().count(), 2, "one run, and one with a count first");
    assert!(check("csv").contains(",debug prints,"));
    assert!(
        ["j.xml", "p.html", "r.txt"].iter().all(|name| folder.read(name).contains("debug prints"))
    );
}
