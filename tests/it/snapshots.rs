//! Whole outputs, in every format. `INSTA_UPDATE=always cargo test` rewrites them.

use crate::support::*;

/// Programs that between them get most of what a report can say.
#[cfg(unix)]
const PROGRAMS: [&str; 7] = [
    RIGHT,
    "yut solve --fault shared-35",
    "yut solve --fault jump-c26-by-3-to-s40",
    "actor print-first-die-plus=150",
    "actor print=debug solve",
    "actor \"warn=<b>oops</b>\" exit=3",
    "/no/such/command",
];

fn pin(name: &str, text: &str) {
    let measured = vec![
        (r" +\(peak [^)]*\)", ""),
        (r" +\(최대 [^)]*\)", ""),
        (r" *\d+ ms +\d+ MB", " [measured]"),
        (r"\d+ (ms|MB)</td>", "[measured]</td>"),
        (r#"data-key="\d+""#, "data-key"),
        (r#""(time_ms|memory_mb)": \d+"#, r#""$1": 0"#),
        (r",(AC|WA|RE),\d+,\d+,", ",$1,0,0,"),
        (r"\d{4}-\d\d-\d\d \d\d:\d\d", "[date]"),
        (r#" time="[\d.]+""#, ""),
        (r"(?s)<(style|script)>.*?</(style|script)>", "<$1/>"),
        (r"/bin/sh: .*?(not found|directory)", "sh: not found"),
        (r"[^:\n]+\(os error 2\)", " [no such file]"),
        // The widths of the measured columns vary.
        (r"(verdict|판정) +(time|시간) +(memory|메모리)", "$1 $2 $3"),
        (r"IE +- +- +", "IE - - "),
    ];
    insta::with_settings!({filters => measured, prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, text);
    });
}

#[cfg(unix)]
fn check(folder: &Folder, flags: &[&str]) -> String {
    let mut check = folder.yut(&["check", "--quick", "--seed", "1"]);
    for program in PROGRAMS {
        check.args(["--cmd", program]);
    }
    stdout(check.args(flags), 3)
}

/// Both streams and the status of each command.
fn transcript(folder: &Folder, commands: &[&[&str]], lang: &str) -> String {
    let mut text = String::new();
    for arguments in commands {
        let output = folder.yut(arguments).env("YUT_LANG", lang).output().unwrap();
        assert_ne!(output.status.code(), Some(101), "{arguments:?} panicked");
        // Progress comes or not with the machine's load.
        let remarks = if output.status.code() < Some(2) { &[][..] } else { &output.stderr };
        text += &format!(
            "$ yut {}\n{}{}[{}]\n\n",
            arguments.join(" "),
            String::from_utf8_lossy(&output.stdout),
            String::from_utf8_lossy(remarks),
            output.status.code().unwrap()
        );
    }
    text
}

fn pin_in_both_languages(name: &str, folder: &Folder, commands: &[&[&str]]) {
    pin(name, &transcript(folder, commands, "en"));
    pin(&format!("{name}-ko"), &transcript(folder, commands, "ko"));
}

/// Windows quotes a retry command otherwise, and has its own words for a missing one.
#[test]
#[cfg(unix)]
fn reports() {
    let folder = Folder::new();
    pin("report-text", &check(&folder, &["--junit", "junit.xml", "--html", "page.html"]));
    pin("report-junit", &folder.read("junit.xml"));
    pin("report-html", &folder.read("page.html"));
    pin("report-json", &check(&folder, &["--format", "json"]));
    pin("report-csv", &check(&folder, &["--format", "csv"]));
    pin("report-text-ko", &check(&folder, &["--lang", "ko"]));
}

#[test]
#[cfg(unix)]
fn annotations() {
    let mut check = yut(&["check", "--seed", "1", "--cmd", PROGRAMS[1]]);
    pin("report-github", &stdout(check.env("GITHUB_ACTIONS", "true"), 1));
}

#[test]
fn boards_and_listings() {
    let folder = Folder::new();
    folder.write("cases.txt", SAMPLE);
    let commands: &[&[&str]] = &[
        &["explain", SAMPLE],
        &["explain", "3 5 2 3 3 4 3 4 4 1", "--fault", "return-on-blocked"],
        &["explain", "1 1 1 1 1 1 1 1 1 2", "--fault", "position-not-restored"],
        &["explain", "1 1 1 5 2 2 4 4 4 1", "--fault", "twin-30"],
        &["explain", "5 5 1 1 1 1 1 4 4 3", "--got", "192"],
        &["faults"],
        &["faults", "shared-30"],
        &["audit", "cases.txt"],
        &["export", "out", "--format", "oj", "--force"],
    ];
    pin_in_both_languages("listings", &folder, commands);
}

#[test]
fn help() {
    let names = ["check", "fix", "solve", "table", "explain", "faults", "audit", "export", "merge"];
    let commands = names.map(|name| [name, "--help"]);
    let mut commands: Vec<&[&str]> = commands.iter().map(|words| &words[..]).collect();
    commands.push(&["--help"]);
    pin_in_both_languages("help", &Folder::new(), &commands);
}

#[test]
fn errors() {
    let folder = Folder::new();
    folder.write("nine.txt", "1 2 3 4 1 2 3 4 1").write("wrong.txt", format!("{SAMPLE} 191"));
    let commands: &[&[&str]] = &[
        &["check", "absent.cpp"],
        &["check", "nine.txt"],
        &["check", "--cases", "nine.txt"],
        &["check", "--cases", "wrong.txt"],
        &["check", "--time-limit", "0"],
        &["check", "--quik"],
        &["check", "--quick", "--exhaustive"],
        &["check", "--batch"],
        &["solve", "1 2 3"],
        &["solve", SAMPLE, "--fault", "shard-30"],
        &["merge", "nine.txt"],
        &["export", "out"],
    ];
    pin_in_both_languages("errors", &folder, commands);
}
