//! Columns and paragraphs for a terminal.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::verdict::Verdict;

pub const WIDTH: usize = 80;
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const ALARM: Style = AnsiColor::Red.on_default().bold();

pub fn styled(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn verdict(verdict: Verdict) -> String {
    let style = match verdict {
        Verdict::Accepted => AnsiColor::Green.on_default().bold(),
        Verdict::InternalError => AnsiColor::Yellow.on_default().bold(),
        _ => ALARM,
    };
    styled(style, verdict)
}

/// Breaks a sentence at its spaces only, since a flag or a fault's name must stay whole.
pub fn wrap(sentence: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(sentence, options).into_iter().map(String::from).collect()
}

/// Fills text out to so many columns.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// A sentence wrapped to the terminal. Its later lines hang, to show where the next begins.
pub fn paragraph(indent: usize, sentence: &str) -> String {
    let lines = wrap(sentence, WIDTH - indent - 2);
    format!("{:indent$}{}\n", "", lines.join(&format!("\n{:indent$}  ", "")))
}

/// Columns on screen: Hangul takes two, and styles none.
fn width(cell: &str) -> usize {
    anstream::adapter::strip_str(cell).map(UnicodeWidthStr::width).sum()
}

/// Lines up rows of cells. The columns in `numeric` are set to the right.
pub fn columns<R: AsRef<[String]>>(rows: &[R], numeric: &[usize], gap: &str) -> String {
    let widest = |at: usize| rows.iter().map(|row| width(&row.as_ref()[at])).max().unwrap_or(0);
    let widths: Vec<usize> =
        (0..rows.first().map_or(0, |row| row.as_ref().len())).map(widest).collect();
    let cell = |(at, cell): (usize, &String)| {
        let padding = " ".repeat(widths[at] - width(cell));
        if numeric.contains(&at) { padding + cell } else { format!("{cell}{padding}") }
    };
    let line = |row: &R| {
        row.as_ref()
            .iter()
            .enumerate()
            .map(cell)
            .collect::<Vec<_>>()
            .join(gap)
            .trim_end()
            .to_string()
            + "\n"
    };
    rows.iter().map(line).collect()
}

/// Columns under a bold heading.
pub fn table<R: AsRef<[String]> + AsMut<[String]>>(
    mut heading: R,
    rows: impl Iterator<Item = R>,
    numeric: &[usize],
) -> String {
    for name in heading.as_mut() {
        *name = styled(BOLD, &name);
    }
    let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
    columns(&rows, numeric, "  ")
}
