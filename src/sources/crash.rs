//! What a runtime said as a program crashed.

use crate::{messages::Summary, run::Trouble, text, verdict::Verdict};

/// What runtimes say when an allocation fails before the memory is ever resident.
const OUT_OF_MEMORY: [&str; 6] = [
    "std::bad_alloc",
    "bad_alloc was thrown",
    "java.lang.OutOfMemoryError",
    "MemoryError",
    "JavaScript heap out of memory",
    "memory allocation of ",
];
const STDERR_LINES: usize = 8;

pub(crate) fn crashed(what: Summary, last_words: String) -> Trouble {
    if OUT_OF_MEMORY.iter().any(|sign| last_words.contains(sign)) {
        Trouble { verdict: Verdict::MemoryLimitExceeded, what: Summary::OutOfMemory, last_words }
    } else {
        Trouble { verdict: Verdict::RuntimeError, what, last_words }
    }
}

/// The lines of standard error that name the exception, which Java and Node print first and
/// Python last, with debugging output possibly before either.
pub(crate) fn last_words(said: &str) -> String {
    let lines: Vec<&str> = said.lines().filter(|line| !line.trim().is_empty()).collect();
    let names_it = |line: &&str| {
        !line.starts_with(char::is_whitespace)
            && ["Error", "Exception", "panicked", "ERROR"].iter().any(|w| line.contains(w))
    };
    let last_start = lines.len().saturating_sub(STDERR_LINES);
    let start = lines
        .iter()
        .rposition(names_it)
        .map_or(last_start, |at| at.saturating_sub(3).min(last_start));
    let shown = lines[start..].iter().take(STDERR_LINES).map(|line| text::excerpt(line, 200));
    shown.collect::<Vec<_>>().join("\n")
}
