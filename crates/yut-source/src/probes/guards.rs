//! The probes that tell where a program is: for a crash, an endless loop and a wrong move's line.

use yut_core::{language::Grammar, trace::MOST_BRANCHES};

use super::{Writer, may_probe};
use crate::syntax::{Kind, Node, Role, Tree, Variable};

/// Listing every choice of pieces takes 4^10 rounds, and a queue of every state a third more.
const MOST_ROUNDS: usize = 3_000_000;

fn is_native(tree: &Tree) -> bool {
    matches!(tree.grammar, Grammar::C | Grammar::Cpp)
}

/// Java and Python say by themselves where they crash.
pub(super) fn mark_lines(writer: &mut Writer) {
    let statements = writer.tree.all(Kind::Block).flat_map(Node::children);
    let runs = |it: &Node| !matches!(it.kind(), Kind::Case | Kind::Other | Kind::Macro);
    let is_native = is_native(writer.tree);
    for statement in statements.filter(|it| is_native && runs(it) && may_probe(*it)) {
        writer.wrap(statement, &format!("yut_line = {}; ", statement.line()), "");
    }
}

/// The local variable that counts a loop's rounds.
pub(super) fn counter(head: Node) -> String {
    format!("yut_rounds_{}", head.span().start)
}

/// The statement that a loop is. Its label stays with it.
pub(super) fn with_label(head: Node) -> Node {
    let is_label = |it: &Node| {
        it.is(Kind::Other) && it.children().next().is_some_and(|first| first.is(Kind::Name))
    };
    head.parent().filter(is_label).unwrap_or(head)
}

pub(super) fn loops<'a>(tree: &'a Tree<'a>) -> impl Iterator<Item = Node<'a>> {
    tree.root().descendants().filter(|&it| it.is_loop() && may_probe(it))
}

pub(super) fn count_rounds(writer: &mut Writer) {
    for head in loops(writer.tree) {
        let (rounds, line, runtime) = (counter(head), head.line(), writer.runtime());
        writer.surround(with_label(head), &[writer.local(&rounds, "0")], &[]);
        let count = if writer.tree.is_python() {
            format!("{rounds} += 1; {rounds} > {MOST_ROUNDS} and {runtime}stuck({line})")
        } else {
            writer.call(&format!("round({line}, ++{rounds} > {MOST_ROUNDS})"))
        };
        writer.surround_body(head, &[count], &[]);
    }
}

/// The `if`s whose outcomes are recorded. Branch `2n` is the nth one false, and `2n + 1` true.
pub(crate) fn tests<'a>(tree: &'a Tree<'a>) -> Vec<Node<'a>> {
    let is_plain = |test: &Node| {
        let mut conditions = test.children().filter(|it| it.role() == Role::Condition);
        conditions.next().is_some_and(|it| !it.is(Kind::Declaration)) && conditions.next().is_none()
    };
    tree.all(Kind::If).filter(|it| is_plain(it) && may_probe(*it)).take(MOST_BRANCHES / 2).collect()
}

pub(super) fn record_tests(writer: &mut Writer) {
    let as_flag = if is_native(writer.tree) { "!!" } else { "" };
    let conditions = tests(writer.tree).into_iter().filter_map(|it| it.child(Role::Condition));
    for (nth, condition) in conditions.enumerate() {
        // Python may have no space between `if` and a bracket.
        let before = format!(" {}test({}, {as_flag}(", writer.runtime(), 2 * nth);
        writer.wrap(condition, &before, "))");
    }
}

/// Compares each index with its array's size. Unlike a sanitizer, this works with every compiler.
pub(super) fn check_indices(writer: &mut Writer) {
    let variables = if is_native(writer.tree) { writer.tree.variables() } else { Vec::new() };
    for lookup in writer.tree.all(Kind::Index).filter(|&it| may_probe(it)) {
        let Some((array, index)) = lookup.operands() else { continue };
        let before = writer.tree.source[..lookup.span().start].trim_end();
        // The address just past the end may be taken.
        let takes_address = before.ends_with('&') && !lookup.is_in(Kind::Binary);
        if let Some(size) = size_of(array, &variables).filter(|_| !takes_address) {
            let after = format!("), (yut_int)({size}), {})", index.span().start);
            writer.wrap(index, "yut_index((", &after);
        }
    }
}

/// Code for the size of an array or a vector, if its declaration tells which it is.
fn size_of(array: Node, variables: &[Variable]) -> Option<String> {
    let (mut base, mut depth) = (array, 0);
    while base.is(Kind::Index) {
        (base, depth) = (base.children().next()?, depth + 1);
    }
    let name = base.descendants().next_back()?;
    let is_it = |it: &&Variable| {
        it.name.text() == name.text()
            && if base.is(Kind::Member) { it.name.is(Kind::Field) } else { it.is_seen_from(base) }
    };
    let variable = variables.iter().rfind(is_it)?;
    let has_effects = |it: Node| matches!(it.kind(), Kind::Update | Kind::Call | Kind::Assignment);
    let vectors =
        variable.type_name.split('<').take_while(|it| it.trim().ends_with("vector")).count();
    let text = array.text();
    if variable.is_pointer() && variable.dimensions() <= depth || text.contains('\n') {
        None
    } else if depth < variable.dimensions() {
        // An array that is a parameter is only a pointer.
        (depth > 0 || !variable.is_parameter())
            .then(|| format!("sizeof({text}) / sizeof({text}[0])"))
    } else if depth < variable.dimensions() + vectors && !array.descendants().any(has_effects) {
        Some(format!("{text}.size()"))
    } else {
        None
    }
}
