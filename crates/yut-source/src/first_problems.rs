//! What stands between a first draft and its bugs in the game.

use yut_core::{findings::PlainCause, language::Grammar};

use crate::{
    edits::{apply, for_plain_cause},
    landmarks::{additions, keepers, recursive_calls},
    syntax::{Kind, Node, Role, Tree, Variable},
};

/// Whether nothing in the source could search: no recursion, and no loop that totals or compares.
pub fn is_stub(source: &str, grammar: Grammar) -> bool {
    let Some(tree) = Tree::parse(source, grammar) else { return false };
    let recurses = tree.all(Kind::Function).any(|it| !recursive_calls(it).is_empty());
    let works = |head: Node| {
        let calls_own =
            head.all(Kind::Call).any(|it| it.name().is_some_and(|it| tree.function(it).is_some()));
        let adds_points =
            additions(head).iter().any(|it| it.value.is_some_and(|it| it.value().is_none()));
        let is_nested = head.descendants().skip(1).any(Node::is_loop);
        calls_own
            || adds_points
            || !keepers(head).is_empty()
            || (is_nested && head.all(Kind::If).count() > 0)
    };
    let searches = tree.root().descendants().any(|it| it.is_loop() && works(it));
    let may_hide_a_search = tree.all(Kind::Lambda).count() > 0
        || tree.root().mentions("product")
        || tree.root().descendants().any(Node::is_bulk_data);
    !(recurses || searches || may_hide_a_search)
}

/// The source without this cause, and with each line where it was. Likeliest first.
pub fn without(source: &str, grammar: Grammar, cause: &PlainCause) -> Vec<String> {
    let Some(tree) = Tree::parse(source, grammar) else { return Vec::new() };
    let mut copies = Vec::new();
    for mut edit in for_plain_cause(&tree, cause) {
        for splice in &mut edit.splices {
            splice.text += &"\n".repeat(source[splice.span.clone()].matches('\n').count());
        }
        copies.push(apply(source, &edit.splices));
    }
    copies
}

/// A local variable of C or C++ that is read before anything sets it.
pub(crate) fn never_set<'a>(tree: &'a Tree<'a>) -> Option<Variable<'a>> {
    let may_be_garbage = |it: &Variable| {
        let is_plain = it.holds_integers() || it.type_name == "bool";
        is_plain
            && it.is_local()
            && !it.has_value()
            && !it.declaration.text().starts_with("static")
            && !it.declarator.is(Kind::Declarator)
            && it.name.is(Kind::Name)
    };
    let is_read_first = |variable: &Variable| {
        let mut uses = variable.reach().all(Kind::Name).filter(|it| it.reads_like(variable.name));
        let first = uses.find(|it| variable.declarator.is_before(*it));
        first.is_some_and(|name| is_read(name, variable.dimensions()))
    };
    let is_native = matches!(tree.grammar, Grammar::C | Grammar::Cpp);
    tree.variables().into_iter().filter(|_| is_native).filter(may_be_garbage).find(is_read_first)
}

/// Only uses that are sure to read it count. A call may take it by reference.
fn is_read(name: Node, dimensions: usize) -> bool {
    let Some(value) = std::iter::successors(Some(name), |it| it.parent()).nth(dimensions) else {
        return false;
    };
    let is_element =
        dimensions == 0 || (value.is(Kind::Index) && value.root_name() == Some(name.text()));
    let Some(user) = value.parent().filter(|_| is_element) else { return false };
    match user.kind() {
        Kind::Update => true,
        Kind::Assignment if value.role() == Role::Left && user.operator() == "=" => {
            dimensions == 0 && user.child(Role::Right).is_some_and(|it| it.mentions(name.text()))
        }
        Kind::Assignment => value.role() == Role::Left,
        _ => false,
    }
}
