//! A warm JVM must give the verdict that fresh ones do.

use serde_json::{Value, json};

use crate::support::*;

/// The Java programs of `solutions/`, and the awkward ones with their solver put in.
fn programs() -> Folder {
    let folder = Folder::new();
    let entries = [project("solutions"), project("tests/fixtures/warm")]
        .into_iter()
        .flat_map(walkdir::WalkDir::new);
    for path in entries.map(|entry| entry.unwrap().into_path()) {
        if path.extension().is_some_and(|extension| extension == "java") {
            let placeholder = "    // SOLVER\n    static int solve(int[] dice) { return 0; }\n";
            let source = std::fs::read_to_string(&path).unwrap();
            let name = path.strip_prefix(path.ancestors().nth(2).unwrap()).unwrap();
            folder.write(
                name.to_str().unwrap(),
                source.replace(placeholder, include_str!("../fixtures/warm/solver.txt")),
            );
        }
    }
    folder
}

#[test]
fn warm_and_fresh_verdicts_agree() {
    if lacks(&["javac"]) {
        return;
    }
    let folder = programs();
    // A fresh JVM for each is slow, so they get the three inputs of a shard and no shrinking.
    let few = [
        "check",
        ".",
        "--exhaustive",
        "--shard",
        "5/3255208",
        "--shrink-time",
        "0.001",
        "--no-trace",
    ];
    let gist =
        |row: &Value| json!([row["name"], row["verdict"], row["inputs_run"], row["diagnosis"]]);
    let output = folder.yut(&few).args(["--debug", "--format", "json"]).output().unwrap();
    let (report, log): (Value, _) =
        (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8_lossy(&output.stderr));
    let warm = report["results"].as_array().unwrap();
    let fresh = results(folder.yut(&few).arg("--fresh"), 1);
    assert_eq!(
        warm.iter().map(gist).collect::<Vec<_>>(),
        fresh.iter().map(gist).collect::<Vec<_>>()
    );
    assert_eq!(warm.len(), 17);
    for row in warm {
        let name = row["name"].as_str().unwrap();
        // A fixture's first line gives its verdict.
        if name.contains("stays") || name.contains("falls-back") {
            let comment = format!("// {}:", row["verdict"].as_str().unwrap());
            assert!(folder.read(name).starts_with(&comment), "{row:#}");
        }
    }
    let fell_back = |name: &str| {
        let mut lines = log.lines().filter(|line| line.contains("going on in fresh processes"));
        lines.any(|line| line.contains(name))
    };
    for name in warm.iter().map(|row| row["name"].as_str().unwrap()) {
        let class = std::path::Path::new(name).file_stem().unwrap().to_str().unwrap();
        assert_eq!(fell_back(&format!("class=\"{class}\"")), name.contains("falls-back"), "{name}");
    }
}

#[test]
#[cfg(unix)]
fn a_driver_that_does_not_build_is_reported() {
    let folder = Folder::new();
    let tool =
        "case \"$*\" in *Driver.java*) echo 'no room for it'; exit 1;; run*) echo 190;; esac";
    let language = "[[language]]\nname = 'J'\nextensions = ['j']\ntool.names = ['jc']\n\
        build.command = '{tool} {source}'\nrun = '{tool} run'\nwarm_jvm = true";
    folder.shell_script("bin/jc", tool).write("j.toml", language).write("a.j", "");
    let mut check =
        folder.yut(&["check", "a.j", "--languages", "j.toml", "--quick", "--no-sandbox"]);
    assert_says(&result(check.env("PATH", folder.path("bin")), 1), "no room for it");
}

#[test]
fn ordinary_programs_stay_warm_under_both_runners_and_are_measured_fresh() {
    if lacks(&["javac"]) {
        return;
    }
    let folder = programs();
    for (runner, path) in
        [("native", "stays/MutatedStatics.java"), ("portable", "accepted/Main.java")]
    {
        let mut check =
            folder.yut(&["check", path, "--quick", "--debug", "--no-trace", "--format", "json"]);
        let output = check.env("YUT_RUNNER", runner).assert().success().get_output().clone();
        let log = String::from_utf8(output.stderr).unwrap();
        let warm_runs = log.matches("time: 0ns").count();
        assert_eq!(warm_runs, 64, "{log}");
        assert!((2..10).contains(&(log.matches(": ran ").count() - warm_runs)));
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(report["results"][0]["time_ms"].as_u64().unwrap() > 10);
    }
}
