//! Puts code around the nodes of a source, in its own language.

use std::cmp::Reverse;

use yut_core::language::Grammar;

use crate::syntax::{Kind, Node, Role, Tree};

/// At one offset, what closes comes before what opens. Of two around one node, the earlier is outside.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    Closes(Reverse<usize>, Reverse<usize>),
    Opens(Reverse<usize>, usize),
}

pub(super) struct Writer<'a> {
    pub tree: &'a Tree<'a>,
    insertions: Vec<(usize, Order, String)>,
}

impl<'a> Writer<'a> {
    pub fn new(tree: &'a Tree<'a>) -> Self {
        Writer { tree, insertions: Vec::new() }
    }

    /// What the runtime's names begin with.
    pub fn runtime(&self) -> &'static str {
        match self.tree.grammar {
            Grammar::C | Grammar::Cpp => "yut_",
            Grammar::Java => "YutProbe.",
            Grammar::Python => "yut_probe.",
        }
    }

    /// A statement that calls the runtime.
    pub fn call(&self, call: &str) -> String {
        self.tree.statement(&format!("{}{call}", self.runtime()))
    }

    /// A statement that declares a local integer.
    pub fn local(&self, name: &str, value: &str) -> String {
        let kind = if self.tree.is_python() { "" } else { "int " };
        self.tree.statement(&format!("{kind}{name} = {value}"))
    }

    /// A statement that shows these values to the runtime, if it wants to see this site.
    pub fn probe(&self, site: usize, values: &[String]) -> String {
        let list = |each: fn(&String) -> String| values.iter().map(each).collect::<String>();
        match self.tree.grammar {
            Grammar::C | Grammar::Cpp => {
                let values = list(|it| format!("(yut_int)({it}), "));
                format!("YUT_PROBE({site}, {values}0);")
            }
            Grammar::Java => {
                let values = list(|it| format!(", (long)({it})"));
                format!("if (YutProbe.wants({site})) YutProbe.at({site}{values});")
            }
            // A name may be unset as yet, so the runtime reads each one with care.
            Grammar::Python => {
                let values = list(|it| format!(", lambda: ({it})"));
                format!("yut_probe.wants[{site}] and yut_probe.at({site}{values})")
            }
        }
    }

    pub fn insert(&mut self, at: usize, text: &str) {
        self.insertions.push((at, Order::Opens(Reverse(usize::MAX), 0), text.into()));
    }

    pub fn wrap(&mut self, node: Node, before: &str, after: &str) {
        self.wrap_span(node.span().start, node.span().end, before.into(), after.into());
    }

    fn wrap_span(&mut self, start: usize, end: usize, before: String, after: String) {
        let nth = self.insertions.len();
        self.insertions.push((start, Order::Opens(Reverse(end), nth), before));
        self.insertions.push((end, Order::Closes(Reverse(start), Reverse(nth)), after));
    }

    /// Runs these statements before and after one of the source's.
    pub fn surround(&mut self, statement: Node, before: &[String], after: &[String]) {
        if self.tree.is_python() {
            self.surround_in_python(statement, statement, before, after);
        } else if statement.is(Kind::Declaration) {
            self.wrap(statement, &before.concat(), &after.concat());
        } else {
            self.wrap(
                statement,
                &format!("{{ {}", before.concat()),
                &format!("{} }}", after.concat()),
            );
        }
    }

    /// Runs these as the body of a function or loop begins, and where it reaches its end.
    pub fn surround_body(&mut self, head: Node, before: &[String], after: &[String]) {
        let Some(body) = head.child(Role::Body) else { return };
        if !self.tree.is_python() {
            // Java refuses code after a body that ends with a jump, unless an `if` is around that.
            let guard = if after.is_empty() { "" } else { "if (1 > 0) " };
            let before = format!("{{ {}{guard}", before.concat());
            self.wrap(body, &before, &format!("{} }}", after.concat()));
        } else if let Some((first, last)) = body.children().next().zip(body.children().last()) {
            self.surround_in_python(first, last, before, after);
        }
    }

    fn surround_in_python(&mut self, first: Node, last: Node, before: &[String], after: &[String]) {
        let start = first.span().start;
        let lead = &self.tree.source[self.tree.line_around(start).start..start];
        let gap = if lead.trim().is_empty() { format!("\n{lead}") } else { "; ".into() };
        let before = before.iter().map(|code| format!("{code}{gap}")).collect();
        let after = after.iter().map(|code| format!("{gap}{code}")).collect();
        self.wrap_span(start, last.span().end, before, after);
    }

    /// The text, and for each of its lines the line of the source that it is from.
    pub fn finish(mut self) -> (String, Vec<usize>) {
        let source = self.tree.source;
        self.insertions.sort();
        self.insert(source.len(), "\n");
        let (mut text, mut lines, mut written) = (String::new(), vec![1], 0);
        for (at, _, code) in &self.insertions {
            let own = &source[written..*at];
            lines.extend(
                own.match_indices('\n').map(|(end, _)| self.tree.line_at(written + end + 1)),
            );
            lines.extend(code.matches('\n').map(|_| self.tree.line_at(*at)));
            text += own;
            text += code;
            written = *at;
        }
        (text, lines)
    }
}
