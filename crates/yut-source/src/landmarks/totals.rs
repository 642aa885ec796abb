//! Where a program adds to something, and where it keeps the best of its totals.

use super::{Store, stores};
use crate::syntax::{Kind, Node, Role};

/// Each `a += b`, `a++` and `a = a + b`, and each subtraction likewise.
pub fn additions(within: Node) -> Vec<Store> {
    let adds = |store: &Store| match store.setter.operator() {
        "+=" | "-=" | "++" | "--" => true,
        "=" => store.value.map(Node::bare).is_some_and(|sum| {
            sum.is(Kind::Binary)
                && sum.operator() == "+"
                && sum.descendants().any(|it| it.reads_like(store.target))
        }),
        _ => false,
    };
    stores(within).into_iter().filter(adds).collect()
}

/// Where the best total so far is raised: the `if` or the assignment, and the variable.
pub fn keepers(within: Node) -> Vec<(Node, Node)> {
    let mut keepers = Vec::new();
    for Store { setter, target, value } in stores(within) {
        let Some(value) = value else { continue };
        let compares = |test: Node| {
            test.descendants().filter(|it| it.is_comparison()).filter_map(Node::operands).any(
                |(a, b)| {
                    (a.reads_like(target) && b.reads_like(value))
                        || (b.reads_like(target) && a.reads_like(value))
                },
            )
        };
        let guard =
            setter.enclosing(Kind::If).filter(|it| it.child(Role::Condition).is_some_and(compares));
        let is_extreme = value
            .name()
            .is_some_and(|name| ["max", "min"].iter().any(|it| name.to_lowercase().contains(it)));
        let chooses = is_extreme || value.bare().is(Kind::Ternary);
        if let Some(guard) = guard {
            keepers.push((guard, target));
        } else if chooses && value.descendants().any(|it| it.reads_like(target)) {
            let orders = |it: Node| matches!(it.operator(), "<" | ">" | "<=" | ">=");
            let sides = value.all(Kind::Binary).filter(|&it| orders(it)).filter_map(Node::operands);
            if is_extreme || sides.into_iter().any(|(a, b)| a.value().or(b.value()).is_none()) {
                keepers.push((setter, target));
            }
        }
    }
    keepers
}
