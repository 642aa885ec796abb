//! The lines of a source that a judge would compile and could run.

use regex_lite::{Captures, Regex};

use super::{preprocessor::compiled_lines, source::Source};

/// A longer source is generated, and not worth reading for a cause.
const LONGEST_SOURCE: usize = 1 << 20;

/// A source with its comments, the contents of its strings and its `#if`-ed out lines blanked.
pub struct Code<'a> {
    source: &'a str,
    lines: Vec<String>,
}

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

impl<'a> Code<'a> {
    pub fn of(source: &'a Source) -> Self {
        let text = if source.text.len() <= LONGEST_SOURCE { source.text.as_str() } else { "" };
        let comments = source.language.signs.comments.as_ref();
        let comment = comments.map_or(r"//[^\n]*|/\*(?s:.*?)\*/", |own| own.as_str());
        let hidden = pattern(&format!(r#"({comment})|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#));
        let blanked = hidden.replace_all(text, |found: &Captures| match found.get(1) {
            Some(comment) => "\n".repeat(comment.as_str().matches('\n').count()),
            // A program that opens this is reading standard input.
            None if found[0].contains("/dev/stdin") => "0 /dev/stdin".into(),
            None => "\"\"".into(),
        });
        Code { source: text, lines: compiled_lines(&blanked) }
    }

    pub fn has(&self, wanted: &Regex) -> bool {
        self.lines.iter().any(|line| wanted.is_match(line))
    }

    /// Each line that matches, by its number from 1.
    pub fn matching(&self, wanted: &Regex) -> impl Iterator<Item = (u64, &str)> {
        (1..).zip(self.lines.iter().map(String::as_str)).filter(|(_, line)| wanted.is_match(line))
    }

    /// A line as it was written.
    pub fn original(&self, number: u64) -> &str {
        self.source.lines().nth(number as usize - 1).unwrap_or_default().trim()
    }

    /// False for a line in a macro or a function that nothing uses, or under `if (false)`.
    pub fn may_run(&self, number: u64) -> bool {
        let never = pattern(r"\bif\s*(\(\s*(false|0)\s*\)|(False|0)\s*:)");
        let defines = pattern(
            r"^\s*(?:#\s*define\s+(\w+)|(?:[\w<>\[\]*&:]+\s+)+(\w+)\s*\([^;]*?(?:\{|:\s*$|\)\s*$|\):))",
        );
        self.enclosing(number).all(|line| {
            let name = defines.captures(line).and_then(|found| found.get(1).or(found.get(2)));
            !never.is_match(line) && name.is_none_or(|name| self.is_used(name.as_str()))
        })
    }

    /// A line, then the lines that it is indented under.
    fn enclosing(&self, number: u64) -> impl Iterator<Item = &str> {
        let mut indent = usize::MAX;
        let lines = self.lines[..number as usize].iter().rev().map(String::as_str);
        lines.filter(|line| !["", "{"].contains(&line.trim())).filter(move |line| {
            let its_indent = line.len() - line.trim_start().len();
            let encloses = its_indent < indent;
            indent = indent.min(its_indent);
            encloses
        })
    }

    fn is_used(&self, name: &str) -> bool {
        let is_keyword =
            ["main", "if", "for", "while", "open", "catch", "run", "__init__"].contains(&name);
        let words = self
            .lines
            .iter()
            .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        is_keyword || words.filter(|word| *word == name).count() > 1
    }
}
