//! New code, in a program's own language and manner.

use crate::syntax::{Kind, Node, Role, Tree};

impl Tree<'_> {
    /// A simple statement, with its semicolon where it needs one.
    pub(crate) fn statement(&self, code: &str) -> String {
        if self.is_python() { code.into() } else { format!("{code};") }
    }

    pub(super) fn and(&self) -> &'static str {
        if self.is_python() { "and" } else { "&&" }
    }

    pub(super) fn or(&self) -> &'static str {
        if self.is_python() { "or" } else { "||" }
    }

    /// The first of these names that the program does not use.
    pub(super) fn unused(&self, names: [&'static str; 3]) -> &'static str {
        names.into_iter().find(|name| !self.root().mentions(name)).unwrap_or(names[2])
    }

    /// An `if` around these statements, laid out like the program's first that only jumps.
    pub(super) fn guard(&self, condition: &str, statements: &[String]) -> String {
        let only_jumps = |node: &Node| {
            let then = node.child(Role::Then).map(Node::statements).unwrap_or_default();
            matches!(then[..], [only] if only.is_jump())
        };
        let model = self.all(Kind::If).find(only_jumps);
        let then = model.and_then(|it| it.child(Role::Then));
        let jump = then.and_then(|it| it.statements().first().copied());
        let is_one_line = statements.len() == 1
            && model.zip(jump).map_or(!self.is_python(), |(a, b)| a.line() == b.line());
        let has_braces = statements.len() > 1 || then.is_some_and(|it| it.is(Kind::Block));
        let is_tight = self.all(Kind::If).next().is_some_and(|it| it.text().starts_with("if("));
        let head = format!("if{}({condition})", if is_tight { "" } else { " " });
        let body = statements.join("\n\t");
        match (self.is_python(), is_one_line, has_braces) {
            (true, true, _) => format!("if {condition}: {body}"),
            (true, false, _) => format!("if {condition}:\n\t{body}"),
            (false, true, false) => format!("{head} {body}"),
            (false, true, true) => format!("{head} {{ {body} }}"),
            (false, false, false) => format!("{head}\n\t{body}"),
            (false, false, true) if model.zip(then).is_some_and(|(a, b)| a.line() < b.line()) => {
                format!("{head}\n{{\n\t{body}\n}}")
            }
            (false, false, true) => format!("{head} {{\n\t{body}\n}}"),
        }
    }
}

/// A node's text with some of its parts replaced. They must not overlap.
pub(super) fn rewritten(node: Node, mut parts: Vec<(Node, String)>) -> String {
    parts.sort_by_key(|(part, _)| std::cmp::Reverse(part.span().start));
    let (mut text, start) = (node.text().to_string(), node.span().start);
    for (part, new) in parts {
        text.replace_range(part.span().start - start..part.span().end - start, &new);
    }
    text
}

/// The opposite of one term of a condition.
pub(super) fn negated(term: Node, text: &str) -> String {
    let opposites = [("==", "!="), ("<", ">="), (">", "<="), ("is", "is not"), ("in", "not in")];
    let (operator, is_python) = (term.operator(), term.tree().is_python());
    let opposite = opposites
        .iter()
        .find_map(|&(a, b)| [(a, b), (b, a)].into_iter().find(|it| it.0 == operator));
    match opposite.filter(|_| term.is_comparison()) {
        Some((old, new)) if old.contains(char::is_alphabetic) => {
            text.replacen(&format!(" {old} "), &format!(" {new} "), 1)
        }
        // `->` is no comparison.
        Some((old, new)) => text.replace("->", "\0").replacen(old, new, 1).replace('\0', "->"),
        None if term.is(Kind::Unary) && matches!(operator, "!" | "not") => {
            text[operator.len()..].trim().into()
        }
        None if term.is(Kind::Binary) && !is_python => format!("!({text})"),
        None if is_python => format!("not {text}"),
        None => format!("!{text}"),
    }
}
