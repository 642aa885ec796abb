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
    // A fresh JVM for each is slow, so they get the first ten inputs of a shard and no shrinking.
    let few = ["check", ".", "--exhaustive", "--shard", "5/1000000", "--shrink-time", "0.001"];
    let gist =
        |row: &Value| json!([row["name"], row["verdict"], row["inputs_run"], row["diagnosis"]]);
    let warm = results(&mut folder.yut(&few), 1);
    let fresh = results(folder.yut(&few).arg("--fresh"), 1);
    assert_eq!(
        warm.iter().map(gist).collect::<Vec<_>>(),
        fresh.iter().map(gist).collect::<Vec<_>>()
    );
    assert_eq!(warm.len(), 16);
    for row in warm.iter().filter(|row| row["name"].as_str().unwrap().contains(&native("s/"))) {
        let source = folder.read(row["name"].as_str().unwrap());
        assert!(
            source.starts_with(&format!("// {}:", row["verdict"].as_str().unwrap())),
            "{row:#}"
        );
    }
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
        let mut check = folder.yut(&["check", path, "--quick", "--debug", "--format", "json"]);
        let output = check.env("YUT_RUNNER", runner).assert().success().get_output().clone();
        let log = String::from_utf8(output.stderr).unwrap();
        let warm_runs = log.matches("time: 0ns").count();
        assert_eq!(warm_runs, 64, "{log}");
        assert!((2..10).contains(&(log.matches(": ran ").count() - warm_runs)));
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(report["results"][0]["time_ms"].as_u64().unwrap() > 10);
    }
}
