//! The parts that nearly every solution has, found by their shapes. They only suggest what to try.

mod prints;
mod totals;
mod turn;
mod undo;

use std::collections::BTreeSet;

use crate::syntax::{Kind, Node, Role, Tree};

pub(super) use prints::{is_blank, prints};
pub(super) use totals::{additions, keepers};
pub(super) use turn::{Turn, counts_pieces, parameters, recursive_calls};
pub(super) use undo::{Store, Undo, stores};

pub(super) struct Landmarks<'a> {
    pub tree: &'a Tree<'a>,
    pub piece_arrays: BTreeSet<&'a str>,
    /// Likeliest first.
    pub turns: Vec<Turn<'a>>,
}

impl<'a> Landmarks<'a> {
    pub fn of(tree: &'a Tree<'a>) -> Self {
        let piece_arrays = turn::piece_arrays(tree);
        Landmarks { tree, turns: turn::turns(tree, &piece_arrays), piece_arrays }
    }

    /// The turn, and the functions that it calls, and those that they call.
    pub fn moving_code(&self) -> Vec<Node<'a>> {
        let mut code: Vec<Node> = self.turns.first().map(|turn| turn.head).into_iter().collect();
        let mut next = 0;
        while let Some(&caller) = code.get(next) {
            for callee in caller.all(Kind::Call).filter_map(|call| self.tree.function(call.name()?))
            {
                if !code.iter().any(|&known| callee.contains(known)) {
                    code.push(callee);
                }
            }
            next += 1;
        }
        code
    }

    pub fn undos(&self) -> Vec<Undo<'a>> {
        let around = |turn: &Turn<'a>| {
            turn.calls.iter().map(|&call| Undo::around(call, turn.head)).collect()
        };
        self.turns.first().map(around).unwrap_or_default()
    }

    /// Where the moving code marks a cell as taken or free.
    pub fn marks(&self) -> Vec<Store<'a>> {
        let is_mark = |store: &Store| {
            let is_flag = |value: Node| {
                let declared = format!("bool {}", value.text());
                let is_parameter = self.tree.source[value.scope().head()]
                    .replace("boolean", "bool")
                    .contains(&declared);
                value.is(Kind::Boolean)
                    || matches!(value.value(), Some(0 | 1))
                    || (value.is(Kind::Name) && is_parameter)
            };
            let is_of_piece =
                store.target.root_name().is_some_and(|it| self.piece_arrays.contains(it));
            !store.target.is(Kind::Name) && !is_of_piece && store.value.is_none_or(is_flag)
        };
        self.moving_code().into_iter().flat_map(stores).filter(is_mark).collect()
    }
}

/// The condition of an `if`, or the comparison that a `return` gives.
pub(super) fn decided_by(node: Node) -> Option<Node> {
    match node.kind() {
        Kind::If => node.child(Role::Condition),
        Kind::Return => {
            node.children().next().filter(|it| it.bare().is_comparison() || it.bare().is_logic())
        }
        _ => None,
    }
}
