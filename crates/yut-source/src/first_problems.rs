//! What stands between a first draft and its bugs in the game.

use yut_core::{findings::PlainCause, language::Grammar};

use crate::{
    edits::{apply, for_plain_cause},
    landmarks::{additions, keepers, recursive_calls},
    syntax::{Kind, Node, Tree},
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
