//! Numbers and other people's text, made fit to print.

use std::{sync::LazyLock, time::Duration};

use regex_lite::Regex;
use unicode_width::UnicodeWidthStr;

/// `9,765,625`.
pub(crate) fn thousands(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// `1 input`, `2,000 inputs`.
pub(crate) fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}

/// A duration in the unit that suits it.
pub(crate) fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ ..1.0 => format!("{:.0} ms", (seconds * 1e3).ceil()),
        seconds @ ..120.0 => format!("{} s", (seconds * 10.0).round() / 10.0),
        seconds @ ..7200.0 => format!("{:.0} min", seconds / 60.0),
        seconds => format!("{:.0} h", seconds / 3600.0),
    }
}

/// One line that cannot steer a terminal or break a document: colour codes are dropped, and
/// other control and direction characters are spelled out.
pub(crate) fn printable(text: &str) -> String {
    static COLOUR: LazyLock<Regex> =
        LazyLock::new(|| Regex::new("\x1b\\[[0-9;]*[mK]").expect("a valid pattern"));
    let mut shown = String::with_capacity(text.len());
    for c in COLOUR.replace_all(text, "").chars() {
        let invisible = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}');
        if c.is_control() || invisible {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Printable text for HTML or SVG, in content or in a quoted attribute.
pub(crate) fn markup(text: &str) -> String {
    let entities = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;")];
    entities.iter().fold(printable(text), |text, (from, to)| text.replace(from, to))
}

/// At most `most` characters, keeping both ends.
pub(crate) fn excerpt(text: &str, most: usize) -> String {
    let length = text.chars().count();
    if length <= most {
        return text.into();
    }
    let head: String = text.chars().take(most / 2).collect();
    let tail: String = text.chars().skip(length - (most - most / 2 - 1)).collect();
    format!("{head}…{tail}")
}

/// Breaks a sentence into lines at its spaces.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_read_well() {
        assert_eq!(thousands(9_005_625), "9,005,625");
        assert_eq!(duration(Duration::from_micros(6200)), "7 ms");
        assert_eq!(duration(Duration::from_secs(2)), "2 s");
        assert_eq!(duration(Duration::from_secs(19 * 3600)), "19 h");
    }

    #[test]
    fn foreign_text_stays_text() {
        assert_eq!(printable("\x1b[31m윷\x1b[0m\n\x1b]0;x\x07"), "윷\\n\\u{1b}]0;x\\u{7}");
        assert_eq!(markup("<a b='c'>&"), "&lt;a b=&#39;c&#39;&gt;&amp;");
        assert_eq!(excerpt("abcdefghij", 5), "ab…ij");
    }
}
