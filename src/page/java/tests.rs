use std::{env, fs, process::Command, sync::OnceLock};

use tempfile::TempDir;
use yut_core::words::Lang;

use super::{RUNNER, file::contents, source_of};
use crate::page::{Site, tests::follow, wire::Report};

const JAVAC: &str = "javac --release 8 -encoding US-ASCII -d . YutCheck.java";

/// As the other tests do: CI must have every tool that `YUT_TEST_WITHOUT` does not list.
fn lacks(tool: &str) -> bool {
    let is_excused =
        env::var("YUT_TEST_WITHOUT").is_ok_and(|all| all.split(',').any(|it| it == tool));
    let is_lacked = is_excused || which::which(tool).is_err();
    if is_lacked {
        assert!(is_excused || env::var("CI").as_deref() != Ok("true"), "CI must install {tool}");
        eprintln!("skipped: {tool} is not installed");
    }
    is_lacked
}

fn test_file(source: &str) -> String {
    super::test_file(source, Lang::Ko).unwrap()
}

/// Runs these commands in a folder with these files. Gives the folder, and what the last printed.
fn run(commands: &[&str], files: &[(&str, &[u8])]) -> Option<(TempDir, String)> {
    if lacks("javac") || commands.iter().any(|line| lacks(line.split(' ').next().unwrap())) {
        return None;
    }
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let mut printed = String::new();
    for line in commands {
        let words: Vec<&str> = line.split(' ').collect();
        let mut command = Command::new(words[0]);
        // These JVMs end too soon to gain from the optimising compiler.
        command.env("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        let output = command.args(&words[1..]).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        printed = String::from_utf8_lossy(&output.stdout).into_owned();
    }
    Some((folder, printed))
}

fn printed_by(commands: &[&str], files: &[(&str, &str)]) -> Option<String> {
    let files: Vec<_> = files.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
    Some(run(commands, &files)?.1)
}

/// What the test file of this source prints. It is built for Java 8, from ASCII.
fn block_of_the_file(source: &str) -> Option<String> {
    let start = if source.starts_with("package") { "java week1.YutCheck" } else { "java YutCheck" };
    printed_by(&[JAVAC, start], &[("YutCheck.java", &test_file(source))])
}

fn block_of(source: &str) -> Option<String> {
    block_with(source, &[])
}

/// The same from what the file holds, with some of that replaced. Building the file and its runner
/// is half of the time, so the runner's classes are kept.
fn block_with(source: &str, replaced: &[(&str, &[u8])]) -> Option<String> {
    static CLASSES: OnceLock<Vec<(String, Vec<u8>)>> = OnceLock::new();
    if lacks("javac") {
        return None;
    }
    let classes = CLASSES.get_or_init(|| {
        let sources = RUNNER.map(|(name, code)| (name, code.as_bytes()));
        let (folder, _) = run(&["javac --release 8 -cp . YutRunner.java"], &sources).unwrap();
        let built = fs::read_dir(&folder).unwrap().map(Result::unwrap);
        built
            .map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap()))
            .collect()
    });
    let held = contents(source, &source_of(source));
    let held = held.iter().map(|(path, text)| (&path[..], text.as_bytes()));
    let classes = classes.iter().map(|(name, bytes)| (&name[..], &bytes[..]));
    let files: Vec<_> = held.chain(classes).chain(replaced.iter().copied()).collect();
    Some(run(&["java -cp . -Duser.language=en -Dfile.encoding=UTF-8 YutRunner"], &files)?.1)
}

fn read(source: &str, block: &str) -> Result<Report, String> {
    let site = &mut Site::default();
    let step = site.read_block(source.into(), block, Lang::En).map_err(|why| why.to_string())?;
    Ok(follow(site, step, |_| panic!("Java is never run here")))
}

fn marked_lines(report: &Report) -> Vec<usize> {
    let of_mends = report.mends.iter().flat_map(|mend| &mend.lines);
    report.lines.iter().chain(of_mends).map(|line| line.number).collect()
}

const JAVA: &str = include_str!("../../../benches/programs/tuning/JumpTable.java");

#[test]
fn a_right_java_program_passes_though_it_leaves_its_statics_changed() {
    let source = format!("package week1; // 윷놀이\n{JAVA}\nclass Spare {{ static int x; }}")
        .replace("println(max);", "println(max + Spare.x++); System.exit(0);");
    let Some(block) = block_of_the_file(&source) else { return };
    let report = read(&source, &block).unwrap();
    assert_eq!((&*report.verdict, &*report.headline), ("AC", "669 inputs"));
    assert!(report.notes.iter().any(|it| it.contains("`package` line")));
}

#[test]
fn a_java_block_gives_the_cause_and_the_line_unless_it_is_not_whole() {
    let source = JAVA.replace(
        "if (now == 32) continue;",
        "if (now == 32) { backtracking(turn + 1, sum); continue; }",
    );
    let Some(block) = block_of_the_file(&source) else { return };
    let report = read(&source, &block.replace('\n', " \r\n")).unwrap();
    assert!(report.mends[0].what.contains("a piece that has finished"), "{}", report.mends[0].what);
    assert!(report.board.unwrap().contains("has already finished, yet it is chosen"));
    let states: Vec<&str> = report.rules.iter().map(|rule| &rule.state[..]).collect();
    assert_eq!(states, ["Kept", "Kept", "Broken", "Kept", "Kept", "Kept", "Unknown"]);

    let lines: Vec<&str> = block.lines().collect();
    assert!(lines.len() < 200, "{} lines", lines.len());
    let without = |nth: usize| [&lines[..nth], &lines[nth + 1..]].concat().join("\n");
    let first = lines.iter().position(|it| it.contains("BEGIN")).unwrap();
    let last = lines.iter().position(|it| it.contains("--END")).unwrap();
    for (source, pasted, cause) in [
        (&*source, without(first), "start of the block"),
        (&source, without(first + 2), "missing or changed"),
        (&source, without(last), "end of the block"),
        (&source, "190".into(), "not the test file's result"),
        (JAVA, block.clone(), "other code"),
    ] {
        assert!(read(source, &pasted).err().unwrap().contains(cause), "{cause}");
    }
}

/// With the taken cells kept by the numbers that are printed on them.
fn by_number(source: &str) -> String {
    let source = source.replace("new boolean[33]", "new boolean[41]");
    source.replace("used[now]", "used[value[now]]").replace("used[next]", "used[value[next]]")
}

#[test]
fn a_java_block_tells_of_cells_that_are_kept_by_their_numbers() {
    let source = by_number(JAVA);
    let Some(block) = block_of(&source) else { return };
    let report = read(&source, &block).unwrap();
    let broken: Vec<_> =
        report.rules.iter().filter(|it| it.state == "Broken").map(|it| &it.name).collect();
    assert_eq!(broken, ["same number"]);
    let marked: Vec<_> = report.mends[0].lines.iter().map(|line| &line.marked).collect();
    assert!(matches!(marked[..], [only] if only.contains("used[value[next]]")), "{marked:?}");
}

#[test]
fn a_java_block_tells_of_crashes_loops_and_plain_causes() {
    for (statement, verdict, lead) in [
        ("used[next + 9] = true;", "RE", "outside its array"),
        ("while (next > 0) next |= 1;", "TLE", "gone round one loop"),
        ("while (next > 0) System.out.println(next);", "OLE", "debug prints"),
    ] {
        let source = JAVA.replace("used[now] = false;", statement);
        // The endless loop spins until its limit, in milliseconds.
        let sooner = (verdict == "TLE").then_some(("check/limit", &b"2000"[..]));
        let Some(block) = block_with(&source, sooner.as_slice()) else { return };
        let report = read(&source, &block).unwrap();
        assert!(report.verdict == verdict && report.lead.contains(lead), "{}", report.lead);
        assert_eq!(marked_lines(&report).first(), Some(&47), "{statement}");
    }
}

#[test]
fn the_students_code_cannot_be_edited_in_the_test_file() {
    let file = test_file(JAVA);
    assert!(!file.contains("backtracking") && file.contains("nothing to mend here"));
}

#[test]
fn a_compile_error_is_told_on_the_students_own_line() {
    for (right, wrong, line) in [
        ("println(max);", "println(max); System.exit(none);", 32),
        ("sc.nextInt();\n        }", "sc.nextInt();\n", 35),
    ] {
        let source = JAVA.replace(right, wrong);
        let Some(block) = block_of(&source) else { return };
        let report = read(&source, &block).unwrap();
        assert_eq!((&*report.verdict, marked_lines(&report)), ("CE", vec![line]));
        assert!(report.quoted.starts_with("JumpTable.java:"), "{}", report.quoted);
        assert!(!report.quoted.contains("Yut"), "{}", report.quoted);
    }
}

#[test]
fn a_file_that_stands_in_for_the_input_is_named_though_it_has_the_first_sample() {
    let sample = "1 2 3 4 1 2 3 4 1 2\n";
    let elsewhere = tempfile::NamedTempFile::new().unwrap();
    fs::write(&elsewhere, sample).unwrap();
    for path in ["input.txt".as_ref(), elsewhere.path()] {
        let opens = format!(
            "args) throws Exception {{ System.setIn(new java.io.FileInputStream({path:?}));"
        );
        let source = JAVA.replace("args) {", &opens);
        let files = [("YutCheck.java", &test_file(&source)[..]), ("input.txt", sample)];
        let Some(block) = printed_by(&[JAVAC, "java YutCheck"], &files) else { return };
        let report = read(&source, &block).unwrap();
        assert!(report.lead.contains("Line 26 opens a local file"), "{}", report.lead);
        assert_eq!(marked_lines(&report).first(), Some(&26));
    }
}

#[test]
fn a_package_line_a_module_and_eclipses_compiler_move_no_line_and_lose_no_play() {
    let source = by_number(JAVA);
    let file = format!("package week1;\n\n{}", test_file(&source));
    let files = [("YutCheck.java", &file[..]), ("module-info.java", "module study {}")];
    for commands in [
        ["javac -d out module-info.java YutCheck.java", "java -p out -m study/week1.YutCheck"],
        [
            "ecj -8 -failOnWarning -proc:none -d out YutCheck.java",
            "java --limit-modules java.base -cp out week1.YutCheck",
        ],
    ] {
        let Some(block) = printed_by(&commands, &files) else { continue };
        let report = read(&source, &block).unwrap();
        assert_eq!((marked_lines(&report), report.has_wrong_move), (vec![44], true));
    }
}

#[test]
fn a_program_that_plays_no_test_games_is_told_so() {
    let source = "class Main { public static void main(String[] a) { System.out.println(7); } }";
    let Some(block) = block_of(source) else { return };
    let notes = read(source, &block).unwrap().notes.join(" ");
    assert!(notes.contains("test games could not") && notes.contains("go round again"), "{notes}");
}
