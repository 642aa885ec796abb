//! What `yut audit` prints.

use serde_json::json;

use super::{
    json,
    layout::{self, paragraph},
};
use crate::{
    faults::{self, Audit, Entry, Suggestion},
    text::{counted, thousands},
};

const SUGGESTIONS_SHOWN: usize = 10;

fn names<'a>(entries: impl IntoIterator<Item = &'a &'static Entry>) -> Vec<String> {
    entries.into_iter().map(|entry| entry.fault.to_string()).collect()
}

/// `all` lists every missed fault and every suggestion, not just the first.
pub(crate) fn text(audit: &Audit, all: bool) -> String {
    let exposed = audit.faults - audit.missed.len();
    let mut blocks = vec![format!(
        "{} of {} faults exposed by {}.\n",
        thousands(exposed),
        thousands(audit.faults),
        counted(audit.tests, "distinct test")
    )];
    if audit.missed.is_empty() {
        return blocks.concat();
    }
    let listed: Vec<&&Entry> =
        audit.missed.iter().filter(|entry| all || entry.fault.as_named().is_some()).collect();
    if !listed.is_empty() {
        let rows = listed.iter().map(|entry| [entry.fault.to_string(), entry.fault.sentence()]);
        blocks.push(layout::table(["would pass", "the misreading"], rows, &[]));
    }
    let entries: Vec<&Entry> = faults::effective().collect();
    let families = entries.chunk_by(|a, b| a.fault.family() == b.fault.family()).map(|family| {
        let name = family[0].fault.family();
        let missed = audit.missed.iter().filter(|entry| entry.fault.family() == name).count();
        [name.into(), thousands(family.len() - missed), thousands(missed)]
    });
    blocks.push(layout::table(["family", "exposed", "missed"], families, &[1, 2]));

    let (shown, rest) = audit.suggestions.split_at(if all {
        audit.suggestions.len()
    } else {
        audit.suggestions.len().min(SUGGESTIONS_SHOWN)
    });
    blocks.push(format!("Add these cases:\n{}", shown.iter().map(case_line).collect::<String>()));
    if !rest.is_empty() {
        blocks.push(paragraph(0, &format!("With {} more, no fault is missed: --all lists them, and `yut export` writes a whole suite.", rest.len())));
    }
    blocks.join("\n")
}

/// A line that can be pasted into a case file.
fn case_line(Suggestion { dice, answer, closes }: &Suggestion) -> String {
    let named = names(closes.iter().filter(|entry| entry.fault.as_named().is_some()));
    let among =
        if named.is_empty() { String::new() } else { format!(", with {}", named.join(", ")) };
    format!("{dice}  {answer}  # at least {}{among}\n", counted(closes.len(), "fault"))
}

pub(crate) fn json(audit: &Audit) -> String {
    let suggestions = audit
        .suggestions
        .iter()
        .map(|s| json!({ "dice": s.dice, "answer": s.answer, "exposes": names(&s.closes) }));
    json::pretty(&json!({
        "schema": json::SCHEMA,
        "tests": audit.tests,
        "faults": audit.faults,
        "exposed": audit.faults - audit.missed.len(),
        "missed": names(&audit.missed),
        "suggestions": suggestions.collect::<Vec<_>>(),
    }))
}
