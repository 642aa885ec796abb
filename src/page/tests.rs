use serde_json::{Value, json};
use yut_core::faults::{FaultSet, Predictor};

use super::Site;

fn ask(site: &mut Site, mut request: Value) -> Value {
    request["lang"] = "en".into();
    serde_json::from_str(&site.answer(&request.to_string()).unwrap()).unwrap()
}

fn ran(end: &str, stdout: impl ToString) -> Value {
    json!({ "end": end, "status": 0, "stdout": stdout.to_string(), "stderr": "", "read_input": true, "ms": 1.0 })
}

/// Plays the page's part, and gives the report.
fn check(mut run: impl FnMut(&str) -> Value) -> Value {
    let site = &mut Site::default();
    ask(site, json!({ "ask": "prepare", "source": "print(solve())", "language": "" }));
    let mut step =
        ask(site, json!({ "ask": "start", "built": { "end": "taken", "said": "" }, "workers": 2 }));
    while let Some(inputs) = step["inputs"].as_array() {
        let mut runs: Vec<Value> = Vec::new();
        for input in inputs {
            if runs.last().is_none_or(|last| last["end"] != "over-time") {
                runs.push(run(input.as_str().unwrap()));
            }
        }
        step = ask(site, json!({ "ask": "resume", "runs": runs, "stopped": false }));
    }
    ask(site, json!({ "ask": "report" }))
}

fn with_faults(names: &[&str]) -> impl Fn(&str) -> Value + use<> {
    let names: Vec<String> = names.iter().map(|name| name.to_string()).collect();
    let predictor = Predictor::of(&FaultSet::parse(&names).unwrap());
    move |input| {
        ran("exited", input.parse().ok().and_then(|dice| predictor.predict(dice)).unwrap_or(0))
    }
}

#[test]
fn runs_that_come_later_give_the_commands_cause() {
    assert_eq!(check(with_faults(&[]))["verdict"], "AC");
    assert_eq!(check(with_faults(&["shared-35"]))["cause"], "shared-35");
}

#[test]
fn a_slow_run_counts_only_if_it_is_slow_alone_too() {
    let (right, mut runs) = (with_faults(&[]), 0);
    let slow_once = |input: &str| {
        runs += 1;
        if runs == 4 { ran("over-time", "") } else { right(input) }
    };
    assert_eq!(check(slow_once)["verdict"], "AC");
    assert_eq!(check(|_| ran("over-time", ""))["verdict"], "TLE");
}

#[test]
fn what_the_browser_lacks_is_no_verdict_however_late_it_shows() {
    let (right, mut runs) = (with_faults(&[]), 0);
    let lacking = |input: &str| {
        runs += 1;
        if runs > 300 { ran("unsupported", "") } else { right(input) }
    };
    assert_eq!(check(lacking)["verdict"], "IE");
}

#[test]
fn output_stays_text() {
    let html = check(|_| ran("exited", "<img src=x>"))["html"].to_string();
    assert!(html.contains("img src=x") && !html.contains("<img"));
}

#[test]
fn dice_are_read_with_or_without_spaces() {
    let explain = |dice: &str| {
        ask(&mut Site::default(), json!({ "ask": "explain", "dice": dice, "got": "" }))
    };
    for dice in ["1234123412", " 1 2 3 4 1 2 3 4 1 2\n", "[1,2,3,4,1,2,3,4,1,2]"] {
        assert!(explain(dice)["html"].as_str().unwrap().contains("scores 190"));
    }
    assert!(explain("123412341")["refusal"].as_str().unwrap().contains('9'));
}
