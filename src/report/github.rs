//! Annotations for GitHub Actions.

use super::{Report, Row, story::Story};
use crate::text::printable;

pub(crate) fn active() -> bool {
    std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(&printable(text)).replace(':', "%3A").replace(',', "%2C")
}

fn annotation(row: &Row) -> String {
    let (judgement, story) = (&row.judgement, Story::of(row));
    let path = judgement.submission.as_ref().and_then(|submission| submission.path());
    let file = path.map(|path| {
        format!("file={},", property(&path.strip_prefix(".").unwrap_or(path).to_string_lossy()))
    });
    let title = property(&format!("{} {}", judgement.verdict, judgement.name));
    format!(
        "::error {}title={title}::{}\n",
        file.unwrap_or_default(),
        data(&format!("{}\n{}", story.headline, story.body()))
    )
}

/// One annotation for each program that did not get its expected verdict.
pub(crate) fn render(report: &Report) -> String {
    report.rows.iter().filter(|row| !row.as_expected()).map(annotation).collect()
}

/// Keeps a file name or a program's output from being obeyed as a workflow command.
pub(crate) fn defused(text: &str) -> String {
    if !active() {
        return text.into();
    }
    let line = |line: &str| {
        let plain = anstream::adapter::strip_str(line).to_string();
        if plain.trim_start().starts_with("::") {
            line.replacen("::", ": :", 1)
        } else {
            line.into()
        }
    };
    text.split_inclusive('\n').map(line).collect::<String>().replace("##[", "## [")
}
