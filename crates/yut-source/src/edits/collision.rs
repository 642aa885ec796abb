//! Adding a term to the collision test, or dropping one.

use super::{
    Edit,
    finished::exemptions,
    general::{locals_at, of_terms},
    shared_cells,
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
    let mut edits = shared_cells::guards(landmarks);
    for test in tests {
        let Some(condition) = decided_by(test) else { continue };
        edits.extend(condition.descendants().flat_map(of_terms));
        edits.extend(for_other_cells(test, condition));
        edits.extend(with_neighbours(condition));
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

/// `x == 17 || x == 18`, with the number before or after one of them too.
fn with_neighbours(condition: Node) -> Vec<Edit> {
    let or = condition.tree().or();
    let is_listed =
        |it: &Node| it.operator() == "==" && it.parent().is_some_and(|it| it.operator() == or);
    let mut edits = Vec::new();
    for term in condition.all(Kind::Binary).filter(is_listed) {
        let Some((tested, number)) = term.operands() else { continue };
        for other in
            number.value().into_iter().flat_map(|it| [it.saturating_add(1), it.saturating_sub(1)])
        {
            edits.push(Edit::replace(
                term,
                &format!("{} {or} {} == {other}", term.text(), tested.text()),
            ));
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
