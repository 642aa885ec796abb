//! Edits that need no diagnosis: what a slip of the hand or of the mind leaves in any program.

use std::collections::BTreeSet;

use super::{Edit, style::negated};
use crate::{
    landmarks::{Landmarks, decided_by, parameters},
    syntax::{Kind, Node, Role, Tree},
};

const NEAR_OPERATORS: [(&str, &str); 12] = [
    ("<", "<="),
    (">", ">="),
    ("==", "!="),
    ("+", "-"),
    ("+=", "-="),
    ("++", "--"),
    ("&&", "||"),
    ("and", "or"),
    ("in", "not in"),
    ("is", "is not"),
    ("true", "false"),
    ("True", "False"),
];
const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];

pub(super) fn counterpart(word: &str) -> Option<&'static str> {
    NEAR_OPERATORS
        .iter()
        .find_map(|&(a, b)| [(a, b), (b, a)].into_iter().find(|it| it.0 == word))
        .map(|it| it.1)
}

fn with_operator(node: Node, operator: &str) -> Edit {
    Edit::within(node, node.operator_span(), operator)
}

/// A constant off by one, a comparison, a sign, a truth value, or the wrong way out of a loop.
pub(super) fn slips(node: Node) -> Vec<Edit> {
    // An array's size has edits of its own, and a loop that counts the wrong way only runs wild.
    if (node.is_in(Kind::Sized) && node.role() != Role::Right) || node.role() == Role::Step {
        return Vec::new();
    }
    if let Some(value) =
        node.literal().filter(|_| node.parent().is_some_and(|it| it.literal().is_none()))
    {
        return [value.saturating_sub(1), value.saturating_add(1)]
            .into_iter()
            .filter_map(|it| with_number(node, it))
            .collect();
    }
    match node.kind() {
        Kind::Boolean => {
            counterpart(node.text()).map(|it| Edit::replace(node, it)).into_iter().collect()
        }
        Kind::Binary | Kind::Assignment | Kind::Update => {
            counterpart(node.operator()).map(|it| with_operator(node, it)).into_iter().collect()
        }
        Kind::Return | Kind::Continue | Kind::Break if node.enclosing(Kind::If).is_some() => {
            jumps_at(node)
                .iter()
                .filter(|it| *it != node.text())
                .map(|it| Edit::replace(node, it))
                .collect()
        }
        // An `if` that does nothing.
        Kind::Statement if node.children().count() == 0 && is_whole_branch(node) => {
            jumps_at(node).iter().map(|it| Edit::replace(node, it)).collect()
        }
        _ => Vec::new(),
    }
}

fn is_whole_branch(node: Node) -> bool {
    let branch =
        node.parent().filter(|it| it.is(Kind::Block) && it.children().count() == 1).unwrap_or(node);
    branch.role() == Role::Then
}

fn with_number(node: Node, value: i64) -> Option<Edit> {
    let sum = node.parent().filter(|it| it.is(Kind::Binary) && matches!(it.operator(), "+" | "-"));
    match sum.and_then(|sum| Some((sum, sum.operands()?))) {
        Some((_, (_, right))) if right == node && value < 0 => None,
        Some((sum, (left, right))) if right == node && value == 0 => {
            Some(Edit::replace(sum, left.text()))
        }
        _ => Some(Edit::replace(node, &value.to_string())),
    }
}

/// The ways to leave that are open at a statement, the program's own `return`s among them.
pub(super) fn jumps_at(node: Node) -> Vec<String> {
    let (tree, scope) = (node.tree(), node.scope());
    let mut jumps = Vec::new();
    if node.ancestors().any(Node::is_loop) {
        jumps.extend(["continue", "break"].map(|jump| tree.statement(jump)));
    }
    if scope.is(Kind::Function) {
        let values: Vec<Node> =
            scope.all(Kind::Return).filter_map(|it| it.children().next()).collect();
        let is_fixed = |value: &&Node| value.is(Kind::Boolean) || value.value().is_some();
        let mut returned: Vec<&str> = values.iter().filter(is_fixed).map(|it| it.text()).collect();
        match values.iter().find(|it| it.is(Kind::Boolean)) {
            Some(truth) => returned.extend(counterpart(truth.text())),
            None if values.is_empty() => returned.push(""),
            None => returned.extend(["0", "-1"]),
        }
        for value in returned {
            let jump = tree.statement(format!("return {value}").trim());
            if !jumps.contains(&jump) {
                jumps.push(jump);
            }
        }
    }
    jumps
}

/// A branch that goes on to the next die with no piece moved: its recursive call goes.
pub(super) fn wasted_turns(landmarks: &Landmarks) -> Vec<Edit> {
    let calls = landmarks.turns.first().map_or(&[][..], |turn| &turn.calls);
    let statements = calls.iter().map(|call| call.statement()).filter(|it| it.is(Kind::Statement));
    statements.filter(|_| calls.len() > 1).map(Edit::remove).collect()
}

/// `if (p == 5) p = 21;` becomes `if (p == 5) { p = 21; m--; }`, where `m` counts a move's steps.
pub(super) fn forgotten_steps<'a>(tree: &'a Tree<'a>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for steps in tree.root().descendants().filter(|it| it.is_loop() && it.loop_values().is_none()) {
        let earlier =
            steps.parent().into_iter().flat_map(Node::children).filter(|it| it.is_before(steps));
        let branches =
            earlier.flat_map(|it| it.all(Kind::If)).filter_map(|test| test.child(Role::Then));
        let ends: Vec<Node> =
            branches.filter_map(|it| it.statements().pop()).filter(|it| !it.is_jump()).collect();
        let (bound, locals) =
            (steps.child(Role::Condition).or(steps.child(Role::Right)), locals_at(steps));
        for counter in bound
            .into_iter()
            .flat_map(|it| it.all(Kind::Name))
            .filter(|it| locals.contains(&it.text()))
        {
            let code = tree.statement(&format!(
                "{}{}",
                counter.text(),
                if tree.is_python() { " -= 1" } else { "--" }
            ));
            let each: Vec<Edit> =
                ends.iter().filter_map(|&end| Edit::insert_after(end, &code)).collect();
            let all = Edit::together(each.clone()).filter(|_| each.len() > 1);
            edits.extend(each.into_iter().chain(all));
        }
    }
    edits
}

/// A term too many, or a test the wrong way round.
pub(super) fn of_terms(node: Node) -> Vec<Edit> {
    let mut edits = Vec::new();
    if let Some((left, right)) = node.operands().filter(|_| node.is_logic()) {
        let without = [left.span().end..node.span().end, node.span().start..right.span().start];
        edits.extend(without.map(|dropped| Edit::within(node, dropped, "")));
    }
    for term in decided_by(node).map(Node::terms).unwrap_or_default() {
        if !term.is_comparison() {
            edits.push(Edit::replace(term, &negated(term, term.text())));
        }
    }
    edits
}

/// Any other comparison.
pub(super) fn comparisons(node: Node) -> Vec<Edit> {
    let operator = node.operator();
    let is_other = |it: &&&str| **it != operator && Some(**it) != counterpart(operator);
    let compares = node.is(Kind::Binary) && COMPARISONS.contains(&operator);
    COMPARISONS
        .iter()
        .filter(|_| compares)
        .filter(is_other)
        .map(|it| with_operator(node, it))
        .collect()
}

/// A number that is compared, for another that the program compares.
pub(super) fn mix_ups(node: Node) -> Vec<Edit> {
    if !node.is(Kind::Number) || !node.parent().is_some_and(Node::is_comparison) {
        return Vec::new();
    }
    let compared =
        node.tree().all(Kind::Binary).filter(|it| it.is_comparison()).filter_map(Node::operands);
    let numbers: BTreeSet<i64> = compared.filter_map(|(_, right)| right.value()).collect();
    let is_far = |it: &i64| node.value().is_some_and(|own| own.abs_diff(*it) > 1);
    numbers.into_iter().filter(is_far).filter_map(|it| with_number(node, it)).collect()
}

/// The parameters and local variables that a node can see, nearest first.
pub(super) fn locals_at<'a>(node: Node<'a>) -> Vec<&'a str> {
    let mut locals = Vec::new();
    for outer in node.ancestors().take_while(|it| !it.is(Kind::Function)) {
        locals.extend(outer.loop_variable());
        let is_visible = |it: &Node| {
            it.is_before(node)
                && (node.tree().is_python() || it.is(Kind::Declaration))
                && !it.is(Kind::Function)
        };
        let earlier = outer
            .children()
            .filter(|_| outer.is(Kind::Block) && outer.parent().is_some())
            .filter(is_visible);
        let targets =
            earlier.flat_map(Node::descendants).flat_map(Node::bindings).map(|(target, _)| target);
        locals.extend(targets.filter(|it| it.is(Kind::Name)).map(Node::text));
    }
    locals.extend(node.enclosing(Kind::Function).map(parameters).unwrap_or_default());
    let mut seen = BTreeSet::new();
    locals.retain(|name| seen.insert(*name));
    locals
}
