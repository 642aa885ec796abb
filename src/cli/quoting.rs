//! A `yut` command as the user's shell must be given it, whatever its words hold.

use std::ffi::{OsStr, OsString};

use yut_core::text;

/// PowerShell leaves the rest of a line alone after this. cmd hands it on, and yut drops it.
pub(super) const VERBATIM: &str = "--%";

pub(super) fn command(words: &[OsString]) -> String {
    if cfg!(windows) { for_windows(words) } else { for_posix(words) }
}

fn is_plain(text: &str, punctuation: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || punctuation.contains(c))
}

fn for_posix(words: &[OsString]) -> String {
    let quoted = |word: &OsString| match word.to_str() {
        Some(text) if is_plain(text, "_-./+,:") => text.into(),
        Some(text) if text::printable(text) == text => format!("'{}'", text.replace('\'', r"'\''")),
        // Control characters and stray bytes cannot be shown, so they are spelled out.
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    };
    format!("yut {}", words.iter().map(quoted).collect::<Vec<_>>().join(" "))
}

/// One line that means the same to cmd and to PowerShell.
fn for_windows(words: &[OsString]) -> String {
    let suits_powershell = |word: &OsString| {
        let text = word.to_string_lossy();
        is_plain(&text, r" _-./\+,:;=()[]{}<>&|'#@~!^*?") && !text.ends_with('\\')
    };
    let verbatim = (!words.iter().all(suits_powershell)).then(|| VERBATIM.into());
    let quoted = verbatim.into_iter().chain(words.iter().map(|word| quoted_for_windows(word)));
    format!("yut {}", quoted.collect::<Vec<_>>().join(" "))
}

fn quoted_for_windows(word: &OsStr) -> String {
    let text = word.to_string_lossy();
    if is_plain(&text, r"_-./\+:") {
        return text.into();
    }
    // Backslashes count double before a quote.
    let before_a_quote = |part: &str| {
        let backslashes = part.len() - part.trim_end_matches('\\').len();
        format!("{part}{}", "\\".repeat(backslashes))
    };
    let in_quotes = |part: &str| {
        format!("\"{}\"", part.split('"').map(before_a_quote).collect::<Vec<_>>().join("\"\""))
    };
    // With quotes between them, two per cent signs name no variable.
    text.split('%').map(in_quotes).collect::<Vec<_>>().join("%")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_either_windows_shell_would_expand_stays_text() {
        for (word, line) in [
            (r"내\풀이.cpp", r"yut 내\풀이.cpp"),
            ("a,b (1) & c.cpp", r#"yut "a,b (1) & c.cpp""#),
            ("$a`.cpp", r#"yut --% "$a`.cpp""#),
            ("%PATH%.cpp", r#"yut --% ""%"PATH"%".cpp""#),
            (r#"py "my code\""#, r#"yut --% "py ""my code\\""""#),
        ] {
            assert_eq!(for_windows(&[word.into()]), line);
        }
    }
}
