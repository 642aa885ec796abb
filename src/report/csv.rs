//! The report for a spreadsheet.

use super::{Report, story};
use crate::{messages::Lang, text::printable};

/// Without it, Excel reads the file in the system's code page and garbles Hangul.
const BOM: &str = "\u{feff}";

const HEADER: [&str; 12] = [
    "name",
    "language",
    "verdict",
    "time_ms",
    "memory_mb",
    "failing_input",
    "cause",
    "expected",
    "output",
    "inputs_run",
    "summary",
    "notes",
];

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    let cell = printable(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{cell}")
    } else {
        cell
    }
}

pub(crate) fn render(report: &Report, lang: Lang) -> String {
    let number = |amount: Option<u64>| amount.map(|amount| amount.to_string()).unwrap_or_default();
    let records = report.rows.iter().map(|row| {
        let (judgement, failure) = (&row.judgement, row.judgement.failure.as_ref());
        [
            row.name.clone(),
            row.language.unwrap_or_default().into(),
            judgement.verdict.to_string(),
            number(row.time_ms()),
            number(row.memory_mb()),
            row.failing_input(),
            row.cause(lang),
            number(failure.map(|failure| failure.expected.into())),
            failure.map(|failure| failure.output.clone()).unwrap_or_default(),
            judgement.inputs_run.to_string(),
            story::one_line(judgement, lang),
            judgement.all_notes().map(|note| note.say(lang)).collect::<Vec<_>>().join(" "),
        ]
        .map(|cell| as_text(&cell))
    });
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BOM));
    for record in [HEADER.map(String::from)].into_iter().chain(records) {
        writer.write_record(record).expect("memory takes every write");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory takes every write")).into_owned()
}
