//! `yut fix`, and the lines that `yut check` quotes.

use std::fs;

use predicates::str::contains;

use crate::support::*;

/// It tries only one of the pieces on START, to keep each proof short.
fn right(name: &str) -> String {
    let source = fs::read_to_string(project(&format!("benches/programs/tuning/{name}"))).unwrap();
    let undo = "        visited[prev] = true;\n";
    source.replace(undo, &format!("{undo}        if (prev == 0) break;\n"))
}

fn edited(source: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(source.into(), |source, (old, new)| {
        assert!(source.contains(old), "no {old:?} to edit");
        source.replacen(old, new, 1)
    })
}

const SKIP: &str = "        if (prev == 32) continue;\n";

/// The repaired copy, and what standard error said.
fn repaired(name: &str, source: &str) -> (String, String) {
    let folder = Folder::new();
    let done = folder.write(name, source).yut(&["fix", name, "-o", "copy", "--seed", "1"]).assert();
    let said = String::from_utf8_lossy(&done.success().get_output().stderr).into_owned();
    assert_eq!(folder.read(name), source);
    (folder.read("copy"), said.split_whitespace().collect::<Vec<_>>().join(" "))
}

#[test]
fn the_line_is_in_every_report() {
    if lacks(&["gcc"]) {
        return;
    }
    let source = fs::read_to_string(project("tests/fixtures/drafts/global_total.fixed.c")).unwrap();
    let folder = Folder::new();
    folder.write(
        "a.c",
        edited(
            &source,
            &[("28, 27, 26, 25, 30, 35, 0};", "29, 27, 26, 25, 30, 35, 0}; /* <b>\x1b[2J */")],
        ),
    );
    let mut check = folder.yut(&["check", "a.c", "--seed", "1", "--html", "page.html"]);
    let text = stdout(check.env("GITHUB_ACTIONS", "true"), 1);
    for words in ["a.c:7 | 13, 16, 19", "Try this", "yut fix a.c", "file=a.c,line=7"] {
        assert!(text.contains(words), "no {words:?} in {text}");
    }
    let page = folder.read("page.html");
    assert!(page.contains("<mark>29</mark>") && !page.contains("/* <b>") && !text.contains('\x1b'));
    let result = result(&mut folder.yut(&["check", "a.c", "--seed", "1"]), 1);
    assert_eq!(result["lines"], serde_json::json!([7]));
    assert_eq!(result["marked_lines"][0]["column"], 25);
}

#[test]
fn the_diff_applies_to_a_file_as_it_was_saved() {
    if lacks(&["g++", "git", "patch"]) {
        return;
    }
    let right = format!("// 주사위 윷놀이\n{}", right("next_table.cpp"));
    let wrong = edited(&right, &[(SKIP, "")]);
    let on_windows = |text: &str| cp949(&text.replace('\n', "\r\n"));
    let name = "내 풀이/윷.cpp";
    for save in [&on_windows as &dyn Fn(&str) -> Vec<u8>, &utf16] {
        let folder = Folder::new();
        let done = folder.write(name, save(&wrong)).yut(&["fix", name, "-o", "copy.cpp"]).assert();
        let diff = done.success().stderr(contains("finished")).get_output().stdout.clone();
        let copy = fs::read(folder.path("copy.cpp")).unwrap();
        let moved = edited(&wrong, &[("        int move", &format!("{SKIP}        int move"))]);
        assert!(
            [&right, &moved, &moved.replace("(prev == 32", "(cur == 32")]
                .iter()
                .any(|it| save(it) == copy)
        );
        for tool in [&["git", "apply"][..], &["patch", "--binary", "-p1"]] {
            folder.write(name, save(&wrong));
            let mut apply = assert_cmd::Command::new(tool[0]);
            apply.args(&tool[1..]).current_dir(folder.path("")).write_stdin(diff.clone());
            apply.assert().success();
            assert_eq!(fs::read(folder.path(name)).unwrap(), copy, "{tool:?}");
        }
    }
}

#[test]
fn three_causes_get_three_edits_and_three_reasons() {
    if lacks(&["g++"]) {
        return;
    }
    let open = "    freopen(\"input.txt\", \"r\", stdin);\n    blue[5]";
    let edits = [(SKIP, ""), ("13, 16, 19", "13, 16, 18"), ("    blue[5]", open)];
    let (copy, said) = repaired("a.cpp", &edited(&right("next_table.cpp"), &edits));
    assert!(
        copy.contains("== 32) continue;") && copy.contains("16, 19") && !copy.contains("freopen")
    );
    assert_eq!(said.matches(", because ").count(), 3, "{said}");
}

#[test]
fn slips_with_and_without_a_name_are_undone() {
    if lacks(&["g++"]) {
        return;
    }
    let right = right("next_table.cpp");
    for edit in [
        ("visited[cur]) continue;", "visited[cur]) return;"),
        ("        horse[i] = prev;\n", ""),
        ("sum + score", "sum - score"),
    ] {
        assert_eq!(repaired("a.cpp", &edited(&right, &[edit])).0, right);
    }
}

#[test]
fn cells_that_are_kept_by_their_numbers_are_kept_by_their_own_names() {
    if lacks(&["g++"]) {
        return;
    }
    let right = right("next_table.cpp").replace("visited[33]", "visited[41]");
    let wrong = right
        .replace("visited[cur]", "visited[score[cur]]")
        .replace("visited[prev]", "visited[score[prev]]");
    assert_eq!(repaired("a.cpp", &wrong).0, right);
}

#[test]
fn tests_are_written_from_what_the_positions_were_seen_to_be() {
    if lacks(&["gcc"]) {
        return;
    }
    for (name, written) in [
        ("flags_from_one.c", &["other = 1; other < 5", "!done[other]", "38, 40}"][..]),
        (
            "tangled_loop.c",
            &["(road[i] == 2 && at[i] >= 17)", "j != i && cellKey(road[j], at[j]) == cell"],
        ),
        ("never_stored.c", &["{ at[piece] = to; continue; }", "if (to == 32) return 0;"]),
    ] {
        let source =
            fs::read_to_string(project(&format!("tests/fixtures/repairs/{name}"))).unwrap();
        let copy = repaired(name, &source).0;
        assert!(written.iter().all(|code| copy.contains(code) && !source.contains(code)), "{copy}");
    }
}

#[test]
fn java_is_repaired() {
    if lacks(&["javac"]) {
        return;
    }
    let source = fs::read_to_string(project("solutions/wrong_answer/FinishedPiece.java")).unwrap();
    let skip =
        "horses[i];\n            if (from == END) {\n                continue;\n            }\n";
    assert_eq!(repaired("Main.java", &source).0, edited(&source, &[("horses[i];\n", skip)]));
}

/// Two bugs share one proof, which is slow in Python.
#[test]
fn a_slip_and_a_collision_bug_are_repaired_in_python() {
    if lacks(&["python3"]) {
        return;
    }
    let source = fs::read_to_string(project("solutions/wrong_answer/shared_40.py")).unwrap();
    let (copy, said) = repaired("a.py", &edited(&source, &[("15: 300", "16: 300")]));
    assert!(said.contains("Not proved yet") && said.contains("passes all"), "{said}");
    assert_eq!(said.matches(", because ").count(), 2, "{said}");
    assert!(said.contains("40 by different routes"), "{said}");
    let key = "\
# Which of the shared cells 25, 30, 35 and 40 this is, or else 0.
def shared_cell(position):
    if position == 104 or position == 203 or position == 304:
        return 25
    if position == 105 or position == 204 or position == 305:
        return 30
    if position == 106 or position == 205 or position == 306:
        return 35
    if position == 20 or position == 107 or position == 206 or position == 307:
        return 40
    return 0


def dfs";
    let test = "not in taken:
            cell = shared_cell(to)
            is_taken = any(cell != 0 and shared_cell(pieces[other]) == cell for other in range(len(pieces)))
            if not is_taken:
    ";
    assert_eq!(copy, edited(&source, &[("def dfs", key), ("not in taken:\n", test)]));
}

#[test]
fn an_edit_that_mends_only_the_first_failures_is_no_repair() {
    if lacks(&["gcc"]) {
        return;
    }
    let folder = Folder::new();
    let guess = "int guess(int n) { return n ? guess(n - 1) : 189; }";
    folder.write(
        "a.c",
        format!("#include <stdio.h>\n{guess}\nint main(void) {{ printf(\"%d\", guess(1)); }}\n"),
    );
    let done = folder.yut(&["fix", "a.c", "-o", "copy.c"]).assert();
    done.code(1).stdout("").stderr(contains("No whole repair was found"));
    assert!(!folder.path("copy.c").exists());
}

#[test]
fn an_edit_that_only_helps_is_told_and_is_no_diff() {
    if lacks(&["gcc"]) {
        return;
    }
    let guess = "int guess(int n) { return n ? guess(n - 1) : 7; }";
    let main = "int main(void) {\n  freopen(\"in\", \"r\", stdin);\n  printf(\"%d\", guess(1));\n}";
    let folder = Folder::new();
    folder.write("a.c", format!("#include <stdio.h>\n{guess}\n{main}\n"));
    let done = folder.yut(&["fix", "a.c"]).assert();
    done.code(1)
        .stdout("")
        .stderr(contains("still wrong with them"))
        .stderr(contains("Line 4: remove"));
}

#[test]
fn the_collision_bugs_are_repaired() {
    if lacks(&["gcc", "g++"]) {
        return;
    }
    for name in ["shared_25.cpp", "shared_30.cpp", "shared_35.c", "twin_30.cpp"] {
        let source =
            fs::read_to_string(project(&format!("solutions/wrong_answer/{name}"))).unwrap();
        let said = repaired(name, &source).1;
        assert!(said.contains("Not proved yet") && said.contains("passes all"), "{said}");
    }
}

#[test]
fn a_bound_that_prunes_too_much_is_raised_and_not_flipped() {
    if lacks(&["g++"]) {
        return;
    }
    let bounded = |most: u32| {
        let bound =
            format!("    if (sum + {most} * (10 - cnt) <= ans) return;\n    for (int i = 0; i < 4");
        edited(&right("next_table.cpp"), &[("    for (int i = 0; i < 4", &bound)])
    };
    assert_eq!(repaired("a.cpp", &bounded(20)).0, bounded(40));
}

#[test]
fn a_right_program_needs_none_and_a_cut_check_proves_nothing() {
    if lacks(&["g++"]) {
        return;
    }
    let folder = Folder::new();
    folder.write("a.cpp", right("next_table.cpp"));
    folder
        .yut(&["fix", "a.cpp"])
        .assert()
        .success()
        .stdout("")
        .stderr(contains("Nothing to repair"));
    folder.yut(&["fix", "a.cpp", "--budget", "0.01"]).assert().code(1).stdout("");
}

#[test]
fn the_copy_replaces_neither_the_source_nor_another_program() {
    let folder = Folder::new();
    folder.write("a.cpp", right("next_table.cpp")).write("b.cpp", right("route_arrays.cpp"));
    folder.write("a_v2.cpp", right("next_table.cpp") + "// mine\n");
    for output in ["./a.cpp", "b.cpp", "a_v2.cpp"] {
        let before = folder.read(output);
        folder.yut(&["fix", "a.cpp", "-o", output]).assert().code(2);
        assert_eq!(folder.read(output), before);
    }
    folder.write("a.js", "").yut(&["fix", "a.js"]).assert().code(2).stderr(contains("Python"));
}

#[test]
fn the_fix_command_that_a_report_offers_runs() {
    if lacks(&["gcc"]) {
        return;
    }
    let source = fs::read_to_string(project("solutions/wrong_answer/jump_typo.c")).unwrap();
    let folder = Folder::new();
    folder.write("more.toml", fs::read(project("docs/examples/ruby.toml")).unwrap());
    folder.write("a.c", &source).write("long.c", source + &"// padding\n".repeat(7000));
    let offered = |name| {
        let report = stdout(&mut folder.yut(&["check", name, "--languages", "more.toml"]), 1);
        report.lines().find_map(|line| Some(line[line.find("yut fix")?..].to_string()))
    };
    let mut fix = shell(&offered("a.c").unwrap());
    assert!(fix.current_dir(folder.path("")).output().unwrap().status.success());
    assert_eq!(offered("long.c"), None);
}
