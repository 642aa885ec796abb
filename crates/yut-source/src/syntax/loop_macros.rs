//! Macros such as `FOR(i, 4)`, which stand for the head of a loop.
//!
//! The parser is shown `if (i, 4)` in as many bytes, and that `if` is then called a loop.

use yut_core::language::pattern;

use super::{Entry, Kind, Role};

/// The source with each such macro's name replaced, and where they are.
pub(super) fn masked(source: &str) -> (String, Vec<usize>) {
    let (mut text, mut starts) = (source.to_string(), Vec::new());
    let definition = pattern(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w\w+)\([^)]*\)\s*for\s*\(.*\)\s*$");
    for defined in definition.captures_iter(source) {
        let (name, end) = (&defined[1], defined.get(0).map_or(0, |it| it.end()));
        for used in pattern(&format!(r"\b{name}\s*\(")).find_iter(&source[end..]) {
            let start = end + used.start();
            text.replace_range(start..start + name.len(), &format!("{:1$}", "if", name.len()));
            starts.push(start);
        }
    }
    (text, starts)
}

pub(super) fn unmask(entries: &mut [Entry], starts: &[usize]) {
    for id in 0..entries.len() {
        if entries[id].kind == Kind::If && starts.contains(&entries[id].span.start) {
            entries[id].kind = Kind::For;
        } else if entries[entries[id].parent].kind == Kind::For
            && starts.contains(&entries[entries[id].parent].span.start)
        {
            let is_body = entries[id].role == Role::Then;
            entries[id].role = if is_body { Role::Body } else { Role::Start };
        }
    }
}
