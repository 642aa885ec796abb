//! The report for scripts. Fields may be added, but never removed or changed in meaning.

use serde::Serialize;

use super::{Report, Row, story};
use crate::{game::Dice, harness::Minimised, verdict::Verdict};

pub(super) const SCHEMA: u32 = 1;

#[derive(Serialize)]
struct Document<'a> {
    schema: u32,
    seed: Option<u64>,
    interrupted: bool,
    results: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    language: Option<&'a str>,
    verdict: Verdict,
    expected_verdict: Verdict,
    inputs_run: usize,
    shortened: bool,
    summary: &'a str,
    failure: Option<Case<'a>>,
    minimised: Option<Minimised>,
    flaky: bool,
    diagnosis: Vec<String>,
    evidence: Option<Evidence>,
    marked_turn: Option<String>,
    notes: &'a [String],
    time_ms: Option<u64>,
    memory_mb: Option<u64>,
    retry: Option<&'a str>,
}

#[derive(Serialize)]
struct Case<'a> {
    dice: Dice,
    expected: u32,
    output: &'a str,
}

#[derive(Serialize)]
struct Evidence {
    confirmations: usize,
    controls: usize,
    rivals_ruled_out: usize,
    exposing_inputs: usize,
    equivalents: Vec<Vec<String>>,
}

fn entry(row: &Row) -> Entry<'_> {
    let judgement = &row.judgement;
    let failure = judgement.failure.as_ref();
    Entry {
        name: &judgement.name,
        language: judgement.submission.as_ref().map(|submission| submission.language()),
        verdict: judgement.verdict,
        expected_verdict: row.expected,
        inputs_run: judgement.inputs_run,
        shortened: judgement.shortened,
        summary: &judgement.summary,
        failure: failure.map(|failure| Case {
            dice: failure.dice,
            expected: failure.expected,
            output: &failure.output,
        }),
        minimised: failure.map(|failure| failure.minimised),
        flaky: failure.is_some_and(|failure| failure.flaky),
        diagnosis: judgement.faults.names(),
        evidence: judgement.evidence.as_ref().map(|diagnosis| Evidence {
            confirmations: diagnosis.confirmations,
            controls: diagnosis.controls,
            rivals_ruled_out: diagnosis.rivals,
            exposing_inputs: diagnosis.exposing,
            equivalents: diagnosis.equivalents.iter().map(|faults| faults.names()).collect(),
        }),
        marked_turn: story::marked_turn(judgement),
        notes: &judgement.notes,
        time_ms: row.time_ms(),
        memory_mb: row.memory_mb(),
        retry: row.retry.as_deref(),
    }
}

pub(crate) fn render(report: &Report) -> String {
    let results = report.rows.iter().map(entry).collect();
    pretty(&Document {
        schema: SCHEMA,
        seed: report.seed,
        interrupted: report.interrupted,
        results,
    })
}

/// JSON that is safe on a terminal too: serde leaves DEL and the C1 controls bare.
pub(super) fn pretty(value: &impl Serialize) -> String {
    let json = serde_json::to_string_pretty(value).expect("every key is a string");
    let mut safe = String::with_capacity(json.len() + 1);
    for c in json.chars().chain(['\n']) {
        match c {
            '\u{7f}'..='\u{9f}' => safe += &format!("\\u{:04x}", c as u32),
            _ => safe.push(c),
        }
    }
    safe
}
