//! One small change to a source, laid out as its author would have.

use std::ops::Range;

use yut_core::{findings::Changed, language::Grammar};

use crate::syntax::{Kind, Node, Role, Tree};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Splice {
    pub span: Range<usize>,
    pub text: String,
}

/// How an edit can share a build with others.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// Its one splice adds statements to a block.
    Insertion,
    /// Its one splice replaces a whole statement, or a whole expression.
    Statement,
    Expression,
    Alone,
    /// It only logs a value, and is always made.
    Probe,
}

#[derive(Debug, Clone)]
pub struct Edit {
    /// In the order of the source.
    pub splices: Vec<Splice>,
    pub form: Form,
    /// What it replaces, or the statement that it is added beside.
    pub at: Range<usize>,
    pub changed: Changed,
    /// For edits that were joined, where each begins and what it does there.
    pub parts: Vec<(usize, Changed)>,
}

pub fn apply(source: &str, splices: &[Splice]) -> String {
    let mut edited = source.to_string();
    for splice in splices.iter().rev() {
        edited.replace_range(splice.span.clone(), &splice.text);
    }
    edited
}

fn on_one_line(code: &str) -> String {
    code.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The white space before a node, if nothing else is before it on its line.
fn indent_of<'a>(node: Node<'a>) -> Option<&'a str> {
    let before =
        &node.tree().source[node.tree().line_around(node.span().start).start..node.span().start];
    before.trim().is_empty().then_some(before)
}

/// Where the line of a node ends, if only a comment is after it.
fn clear_end_of(node: Node) -> Option<usize> {
    let end = node.tree().line_around(node.span().end).end;
    let rest = node.tree().source[node.span().end..end].trim();
    (rest.is_empty() || is_comment(node.tree(), rest)).then_some(end)
}

fn is_comment(tree: &Tree, line: &str) -> bool {
    line.trim_start().starts_with(if tree.is_python() { "#" } else { "//" })
}

/// Whether the compiler must know its value, so that it cannot be chosen when the program runs.
fn is_fixed(node: Node) -> bool {
    let tree = node.tree();
    let is_in_fixed_place = |node: Node| {
        let is_label = |it: Node| {
            it.is(Kind::Case) && it.children().next().is_some_and(|label| label.contains(node))
        };
        node.ancestors().any(|it| matches!(it.kind(), Kind::Macro | Kind::Sized) || is_label(it))
    };
    let declared = node
        .enclosing(Kind::Declarator)
        .and_then(|it| it.child(Role::Left))
        .filter(|it| it.is(Kind::Name));
    let names_a_size = declared.is_some_and(|name| {
        tree.all(Kind::Name).any(|it| it.reads_like(name) && is_in_fixed_place(it))
    });
    let declaration = node.enclosing(Kind::Declaration).map_or("", Node::text);
    let is_static_in_c = tree.grammar == Grammar::C
        && (node.enclosing(Kind::Function).is_none() || declaration.starts_with("static"));
    is_in_fixed_place(node) || names_a_size || is_static_in_c || declaration.contains("constexpr")
}

impl Edit {
    /// Replaces some of a node's text.
    pub fn within(node: Node, span: Range<usize>, text: &str) -> Edit {
        let tree = node.tree();
        let mut host = node;
        // A changed operator may regroup the whole expression.
        while !matches!(node.kind(), Kind::Number | Kind::Boolean)
            && (host.is_in(Kind::Binary) || host.is_in(Kind::Unary))
        {
            host = host.parent().unwrap_or(host);
        }
        let is_value = matches!(
            host.kind(),
            Kind::Number | Kind::Boolean | Kind::Name | Kind::Binary | Kind::Unary
        ) || host.role() == Role::Condition;
        let mut form = Form::Expression;
        if !is_value
            || (host.role() == Role::Left && !host.is_in(Kind::Binary))
            || host.is_in(Kind::Update)
        {
            (host, form) = (host.statement(), Form::Statement);
        }
        if is_fixed(node)
            || (form == Form::Statement
                && (host.is(Kind::Declaration) || host.enclosing(Kind::Function).is_none()))
        {
            form = Form::Alone;
        }
        let (old, whole) = (&tree.source[span.clone()], host.span());
        let changed = match (on_one_line(old), on_one_line(text)) {
            (old, code) if old.is_empty() => Changed::Added { code },
            (code, new) if new.is_empty() => Changed::Removed { code },
            (old, new) => Changed::Replaced { old, new },
        };
        let text = [&tree.source[whole.start..span.start], text, &tree.source[span.end..whole.end]]
            .concat();
        Edit {
            splices: vec![Splice { span: whole, text }],
            form,
            at: span,
            changed,
            parts: Vec::new(),
        }
    }

    /// What it does, for a reader who is shown the line that it is at.
    pub fn changed_here(&self) -> Changed {
        match (&self.changed, &self.splices[0].span) {
            (Changed::Added { code }, span) if span.is_empty() && span.start <= self.at.start => {
                Changed::AddedBefore { code: code.clone() }
            }
            (Changed::Added { code }, span) if span.is_empty() => {
                Changed::AddedAfter { code: code.clone() }
            }
            (changed, _) => changed.clone(),
        }
    }

    /// Whether it may leave other code unreachable, or a variable with no value.
    pub fn changes_the_flow(&self) -> bool {
        self.form == Form::Statement
    }

    /// Code that runs just before a statement, in a probed copy.
    pub fn probe_before(statement: Node, code: &str) -> Option<Edit> {
        let (start, indent) = (statement.span().start, indent_of(statement));
        let (at, text) = match statement.tree().is_python() {
            true => (start - indent?.len(), format!("{}{code}\n", indent?)),
            false => (start, code.into()),
        };
        Some(Edit { form: Form::Probe, ..Edit::insertion(statement, at, text, code) })
    }

    pub fn probe_after(statement: Node, code: &str) -> Option<Edit> {
        Some(Edit { form: Form::Probe, ..Edit::insert_after(statement, code)? })
    }

    /// New statements for all of those in a loop's body.
    pub fn replace_body(body: Node, code: &str) -> Option<Edit> {
        let statements = body.statements();
        let (&first, last) = statements.first().zip(statements.last())?;
        let text = match indent_of(first) {
            Some(indent) => laid_out(first, indent, code).trim_start().into(),
            None => on_one_line(code),
        };
        let splices = vec![Splice { span: first.span().start..last.span().end, text }];
        Some(Edit { splices, at: first.head(), ..Edit::replace_exactly(first, code) })
    }

    /// Takes a statement's lines out, where another edit has put something in their place.
    pub fn delete(statement: Node) -> Edit {
        let (source, start) = (statement.tree().source, statement.span().start);
        let lines = indent_of(statement).zip(clear_end_of(statement));
        let span = lines.map_or(statement.span(), |(indent, end)| {
            start - indent.len()..source.len().min(end + 1)
        });
        Edit { splices: vec![Splice { span, text: String::new() }], ..Edit::replace(statement, "") }
    }

    /// A new function, above another and its comment.
    pub fn insert_above(function: Node, code: &str) -> Option<Edit> {
        let (tree, indent) = (function.tree(), indent_of(function)?);
        let is_above = |line: &str| {
            is_comment(tree, line)
                || line.trim_start().starts_with(['@', '*'])
                || line.trim_start().starts_with("/*")
        };
        let mut at = function.span().start - indent.len();
        while at > 0 && is_above(&tree.source[tree.line_around(at - 1)]) {
            at = tree.line_around(at - 1).start;
        }
        let inner = function.all(Kind::Block).flat_map(Node::children).find_map(indent_of);
        let level = inner.and_then(|inner| inner.strip_prefix(indent)).filter(|it| !it.is_empty());
        let text = indented(code, indent, level.unwrap_or("    ")) + "\n";
        Some(Edit { form: Form::Alone, ..Edit::insertion(function, at, text, code) })
    }

    pub fn replace(node: Node, text: &str) -> Edit {
        Edit::within(node, node.span(), text)
    }

    /// The same with a splice no wider than the node, to be joined to another edit.
    pub fn replace_exactly(node: Node, text: &str) -> Edit {
        let splices = vec![Splice { span: node.span(), text: text.into() }];
        Edit { splices, form: Form::Alone, ..Edit::replace(node, text) }
    }

    pub fn remove(statement: Node) -> Edit {
        let tree = statement.tree();
        let is_only = !statement.is_in(Kind::Block)
            || (tree.is_python()
                && statement.parent().is_some_and(|it| it.children().count() == 1));
        if !is_only {
            return Edit::delete(statement);
        }
        let mut edit = Edit::replace(statement, "");
        edit.splices[0].text = if tree.is_python() { "pass" } else { "{}" }.into();
        edit
    }

    /// In `code`, a tab stands for one level of indentation.
    pub fn insert_before(statement: Node, code: &str) -> Option<Edit> {
        let tree = statement.tree();
        let Some(indent) = indent_of(statement).filter(|_| statement.is_in(Kind::Block)) else {
            return Edit::inline(statement, statement.span().start, code);
        };
        // A comment stays with the statement below it.
        let mut at = statement.span().start - indent.len();
        while at > 0 && is_comment(tree, &tree.source[tree.line_around(at - 1)]) {
            at = tree.line_around(at - 1).start;
        }
        Some(Edit::insertion(statement, at, laid_out(statement, indent, code) + "\n", code))
    }

    pub fn insert_after(statement: Node, code: &str) -> Option<Edit> {
        let tree = statement.tree();
        let line = &tree.source[tree.line_around(statement.span().start)];
        let is_own_line = statement.parent().is_some_and(|block| {
            block.is(Kind::Block)
                && block
                    .children()
                    .any(|it| it.line() == statement.line() && indent_of(it).is_some())
        });
        let Some(end) = clear_end_of(statement).filter(|_| is_own_line) else {
            return Edit::inline(statement, statement.span().end, code);
        };
        let text = laid_out(statement, &line[..line.len() - line.trim_start().len()], code);
        Some(Edit::insertion(statement, end, format!("\n{text}"), code))
    }

    /// For a statement that shares its line, or has no braces around it.
    fn inline(statement: Node, at: usize, code: &str) -> Option<Edit> {
        let (tree, code) = (statement.tree(), on_one_line(code));
        let gap = if tree.is_python() { "; " } else { " " };
        let text = if at == statement.span().start {
            format!("{code}{gap}")
        } else {
            format!("{gap}{code}")
        };
        if tree.is_python()
            && (code.starts_with("if")
                || statement.child(Role::Body).or(statement.child(Role::Then)).is_some())
        {
            return None;
        }
        if statement.is_in(Kind::Block) {
            return Some(Edit::insertion(statement, at, text, &code));
        }
        let mut edit = Edit { at: statement.head(), ..Edit::within(statement, at..at, &text) };
        edit.splices[0].text = format!("{{ {} }}", edit.splices[0].text);
        Some(edit)
    }

    fn insertion(beside: Node, at: usize, text: String, code: &str) -> Edit {
        let form =
            if beside.enclosing(Kind::Function).is_some() { Form::Insertion } else { Form::Alone };
        let changed = Changed::Added { code: on_one_line(code) };
        Edit {
            splices: vec![Splice { span: at..at, text }],
            form,
            at: beside.head(),
            changed,
            parts: Vec::new(),
        }
    }

    /// Two edits that only work together, unless they overlap.
    pub fn and(self, second: Edit) -> Option<Edit> {
        let own_parts = |edit: &Edit| match edit.parts.is_empty() {
            true => vec![(edit.at.start, edit.changed_here())],
            false => edit.parts.clone(),
        };
        let parts = [own_parts(&self), own_parts(&second)].concat();
        let mut splices = [self.splices, second.splices].concat();
        splices.sort_by_key(|splice| (splice.span.start, splice.span.end));
        if splices.windows(2).any(|pair| pair[0].span.end > pair[1].span.start) {
            return None;
        }
        let changed =
            Changed::Both { first: Box::new(self.changed), second: Box::new(second.changed) };
        Some(Edit { splices, form: Form::Alone, at: self.at, changed, parts })
    }

    /// All of them at once, unless there are none or any overlap.
    pub fn together(edits: impl IntoIterator<Item = Edit>) -> Option<Edit> {
        let mut edits = edits.into_iter();
        let first = edits.next()?;
        edits.try_fold(first, Edit::and)
    }
}

fn laid_out(beside: Node, indent: &str, code: &str) -> String {
    let outer =
        beside.ancestors().filter(|it| !it.is(Kind::Block)).find_map(indent_of).unwrap_or_default();
    let level = indent.strip_prefix(outer).filter(|it| !it.is_empty()).unwrap_or("    ");
    indented(code, indent, level)
}

fn indented(code: &str, indent: &str, level: &str) -> String {
    let line = |line: &str| {
        let code = line.trim_start_matches('\t');
        format!("{indent}{}{code}", level.repeat(line.len() - code.len())).trim_end().to_string()
    };
    code.lines().map(line).collect::<Vec<_>>().join("\n")
}
