//! Edits that remove what reads a local file, or prints more than the answer.

use yut_core::findings::PlainCause;

use super::Edit;
use crate::syntax::{Kind, Node, Role, Tree};

const PRINTERS: [&str; 7] = ["print", "printf", "println", "pprint", "cout", "puts", "putchar"];
/// The answer is printed last, or nearly so.
const MOST_ANSWER_PRINTS: usize = 2;
/// Removing more at once would be a rewrite.
const MOST_PRINTS: usize = 100;

pub fn can_remove(cause: &PlainCause) -> bool {
    use PlainCause::*;
    matches!(cause, LocalFile { .. } | ExtraText | DebugPrints | FloodOfOutput)
}

pub fn for_plain_cause(tree: &Tree, cause: &PlainCause) -> Vec<Edit> {
    match cause {
        PlainCause::LocalFile { line, .. } => {
            let statements = tree.all(Kind::Statement).filter(|it| it.line() as u64 == *line);
            statements.filter(|it| it.children().count() > 0).take(2).map(Edit::remove).collect()
        }
        PlainCause::ExtraText | PlainCause::DebugPrints | PlainCause::FloodOfOutput => {
            let prints = prints(tree);
            let all_but = |kept: &Node| {
                Edit::together(prints.iter().filter(|it| *it != kept).copied().map(silenced))
            };
            prints.iter().rev().take(MOST_ANSWER_PRINTS).filter_map(all_but).collect()
        }
        _ => Vec::new(),
    }
}

/// Each statement that prints, and each lambda's body that is nothing but a print.
fn prints<'a>(tree: &'a Tree) -> Vec<Node<'a>> {
    let is_unit = |node: &Node| {
        node.is(Kind::Statement) || (node.is_in(Kind::Lambda) && node.role() == Role::Body)
    };
    let mut prints = Vec::new();
    for name in tree.root().descendants() {
        if matches!(name.kind(), Kind::Name | Kind::Field)
            && PRINTERS.contains(&name.text())
            && let Some(unit) = name.ancestors().take_while(|it| !it.is(Kind::Block)).find(is_unit)
            && prints.last() != Some(&unit)
        {
            prints.push(unit);
        }
    }
    if prints.len() > MOST_PRINTS { Vec::new() } else { prints }
}

fn silenced(print: Node) -> Edit {
    if print.is(Kind::Statement) {
        Edit::remove(print)
    } else {
        Edit::replace(print, if print.tree().is_python() { "None" } else { "{}" })
    }
}
