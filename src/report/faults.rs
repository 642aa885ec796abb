//! The catalogue as `yut faults` lists it.

use serde_json::json;

use super::{json, layout};
use crate::{
    faults::{Entry, Example},
    text::thousands,
};

pub(crate) fn text(entries: &[Entry]) -> String {
    let row = |entry: &Entry| {
        let shown = |part: fn(Example) -> String| entry.smallest.map_or("-".into(), part);
        [
            entry.fault.to_string(),
            thousands(entry.exposing),
            shown(|example| example.dice.to_string()),
            shown(|example| example.right.to_string()),
            shown(|example| example.faulty.to_string()),
            entry.fault.sentence(),
        ]
    };
    let heading = ["fault", "exposing inputs", "the smallest", "right", "faulty", "the misreading"];
    layout::table(heading, entries.iter().map(row), &[1, 3, 4])
}

pub(crate) fn json(entries: &[Entry]) -> String {
    let faults = entries.iter().map(|entry| {
        json!({
            "name": entry.fault.to_string(),
            "family": entry.fault.family(),
            "description": entry.fault.sentence(),
            "hint": entry.fault.as_named().map(|named| named.hint),
            "exposing_inputs": entry.exposing,
            "smallest": entry.smallest,
        })
    });
    json::pretty(&json!({ "schema": json::SCHEMA, "faults": faults.collect::<Vec<_>>() }))
}
