//! Columns and paragraphs for a terminal.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::{text, verdict::Verdict};

pub(super) const WIDTH: usize = 80;
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dimmed();
pub(super) const ALARM: Style = AnsiColor::Red.on_default().bold();

pub(super) fn styled(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

pub(super) fn verdict(verdict: Verdict) -> String {
    let style = match verdict {
        Verdict::Accepted => AnsiColor::Green.on_default().bold(),
        Verdict::InternalError => AnsiColor::Yellow.on_default().bold(),
        _ => ALARM,
    };
    styled(style, verdict)
}

/// A sentence wrapped to the terminal. Its later lines hang, to show where the next begins.
pub(super) fn paragraph(indent: usize, sentence: &str) -> String {
    let lines = text::wrap(sentence, WIDTH - indent - 2);
    format!("{:indent$}{}\n", "", lines.join(&format!("\n{:indent$}  ", "")))
}

/// Columns on screen: Hangul takes two, and styles none.
fn width(cell: &str) -> usize {
    anstream::adapter::strip_str(cell).map(UnicodeWidthStr::width).sum()
}

/// Lines up rows of cells. The columns in `numeric` are set to the right.
pub(super) fn columns<const N: usize>(
    rows: &[[String; N]],
    numeric: &[usize],
    gap: &str,
) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|at| rows.iter().map(|row| width(&row[at])).max().unwrap_or(0));
    let cell = |(at, cell): (usize, &String)| {
        let padding = " ".repeat(widths[at] - width(cell));
        if numeric.contains(&at) { padding + cell } else { format!("{cell}{padding}") }
    };
    let line = |row: &[String; N]| {
        row.iter().enumerate().map(cell).collect::<Vec<_>>().join(gap).trim_end().to_string() + "\n"
    };
    rows.iter().map(line).collect()
}

/// Columns under a bold heading.
pub(super) fn table<const N: usize>(
    heading: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
    numeric: &[usize],
) -> String {
    let rows: Vec<_> = [heading.map(|name| styled(BOLD, name))].into_iter().chain(rows).collect();
    columns(&rows, numeric, "  ")
}
