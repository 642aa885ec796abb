//! Adding a term to the collision test, or dropping one.

use super::{
    Edit,
    finished::exemptions,
    general::{locals_at, of_terms},
    style::rewritten,
};
use crate::{
    landmarks::{Landmarks, decided_by},
    syntax::{Kind, Node, Role},
};

/// The numbers of the cells that several routes share.
const SHARED: [i64; 4] = [25, 30, 35, 40];

pub(super) fn terms(landmarks: &Landmarks) -> Vec<Edit> {
    let mut tests = landmarks.collision_tests();
    tests.extend(
        landmarks
            .tests_of(&SHARED)
            .into_iter()
            .filter(|it| !tests.contains(it))
            .collect::<Vec<_>>(),
    );
    let mut edits = Vec::new();
    for test in tests {
        let Some(condition) = decided_by(test) else { continue };
        edits.extend(condition.descendants().flat_map(of_terms));
        edits.extend(for_other_cells(test, condition));
        edits.extend(across_routes(landmarks, condition));
        edits.extend(narrowed(landmarks, test, condition));
    }
    edits
}

fn shared_in(node: Node) -> Vec<Node> {
    node.all(Kind::Number)
        .filter(|it| it.value().is_some_and(|value| SHARED.contains(&value)))
        .collect()
}

/// What the test does for one shared cell, done for another too.
fn for_other_cells(test: Node, condition: Node) -> Vec<Edit> {
    let (tree, mut edits) = (test.tree(), Vec::new());
    let named: Vec<i64> = shared_in(condition).iter().filter_map(|it| it.value()).collect();
    let is_about_one = |node: &Node| {
        let numbers = shared_in(*node);
        !numbers.is_empty() && numbers.iter().all(|it| it.reads_like(numbers[0]))
    };
    for number in SHARED.into_iter().filter(|it| !named.contains(it)) {
        let copy = |node: Node| {
            rewritten(
                node,
                shared_in(node).into_iter().map(|it| (it, number.to_string())).collect(),
            )
        };
        let parts =
            condition.descendants().filter(|it| it.bare().is_comparison() || it.bare().is_logic());
        for part in parts.filter(is_about_one) {
            let is_term = part == condition || part.parent().is_some_and(|it| it.is_logic());
            let join = if part.bare().operator() == "!=" { tree.and() } else { tree.or() };
            let joined = format!("{} {join} {}", part.text(), copy(part));
            let needs_brackets =
                part.parent().is_some_and(|it| it.is_logic() && it.operator() != join);
            let text = if needs_brackets { format!("({joined})") } else { joined };
            edits.extend(is_term.then(|| Edit::replace(part, &text)));
        }
        for last in condition
            .all(Kind::List)
            .filter(|it| !shared_in(*it).is_empty())
            .filter_map(|it| it.children().last())
        {
            edits.push(Edit::replace(last, &format!("{}, {number}", last.text())));
        }
    }
    for list in condition.all(Kind::List).filter(|it| shared_in(*it).len() > 1) {
        let items: Vec<Node> = list.children().collect();
        edits.extend(
            items
                .windows(2)
                .map(|it| Edit::within(list, it[0].span().start..it[1].span().start, "")),
        );
    }
    edits
}

/// Where a program compares (route, index), a comparison of the numbers on the shared cells.
fn across_routes(landmarks: &Landmarks, condition: Node) -> Vec<Edit> {
    let tree = landmarks.tree;
    let equal =
        condition.terms().into_iter().filter(|it| it.is_comparison() && it.operator() == "==");
    let pairs: Vec<(Node, Node)> =
        equal.filter_map(Node::operands).filter(|(_, b)| b.value().is_none()).collect();
    let mut edits = Vec::new();
    for lookup in condition.scope().all(Kind::Index) {
        let Some((row, index)) = lookup.operands() else { continue };
        let Some((table, route)) = row.operands().filter(|_| row.is(Kind::Index)) else { continue };
        let other = |part: Node| {
            pairs
                .iter()
                .find_map(|&(a, b)| [(a, b), (b, a)].into_iter().find(|it| it.0.reads_like(part)))
                .map(|it| it.1.text())
        };
        let (Some(other_route), Some(other_index)) = (other(route), other(index)) else { continue };
        let (own, theirs) =
            (lookup.text(), format!("{}[{other_route}][{other_index}]", table.text()));
        let (and, or) = (tree.and(), tree.or());
        for numbers in [&[40][..], &[25], &[35], &[25, 35], &[25, 35, 40]] {
            let term = match numbers {
                [number] => format!("{own} == {number} {and} {theirs} == {number}"),
                _ => {
                    let any: Vec<String> =
                        numbers.iter().map(|number| format!("{own} == {number}")).collect();
                    format!("{own} == {theirs} {and} ({})", any.join(&format!(" {or} ")))
                }
            };
            edits.push(Edit::replace(condition, &format!("({}) {or} ({term})", condition.text())));
        }
    }
    edits
}

/// The test with FINISH, or the mover itself, left out.
fn narrowed(landmarks: &Landmarks, test: Node, condition: Node) -> Vec<Edit> {
    let (tree, locals) = (landmarks.tree, locals_at(condition));
    let cells = condition.all(Kind::Name).map(Node::text).filter(|name| locals.contains(name));
    let mut terms: Vec<String> = cells.flat_map(|cell| exemptions(landmarks, cell)).collect();
    let loops: Vec<&str> = test.ancestors().filter_map(Node::loop_variable).collect();
    if let [other, mover, ..] = loops[..] {
        terms.push(format!("{other} != {mover}"));
    }
    let mut edits = Vec::new();
    for join in [tree.and(), tree.or()] {
        let is_looser = condition.is_logic() && condition.operator() != join;
        let own =
            if is_looser { format!("({})", condition.text()) } else { condition.text().into() };
        edits.extend(
            terms.iter().map(|term| Edit::replace(condition, &format!("{term} {join} {own}"))),
        );
    }
    // A blocked move that goes on to the next die all the same.
    let branches = [Role::Then, Role::Else].into_iter().filter_map(|role| test.child(role));
    let recurses = |it: &Node| {
        it.all(Kind::Call).any(|call| call.name().is_some() && call.name() == it.scope().name())
    };
    edits.extend(
        branches
            .flat_map(Node::statements)
            .filter(|it| it.is(Kind::Statement))
            .filter(recurses)
            .map(Edit::remove),
    );
    edits
}
