//! Where a program takes one piece and moves it.

use std::collections::BTreeSet;

use crate::syntax::{Kind, Node, Role, Tree};

pub struct Turn<'a> {
    /// A loop over the pieces or over the dice, or a function that is given the piece.
    pub head: Node<'a>,
    pub statements: Vec<Node<'a>>,
    /// The code for the index of the piece.
    pub piece: &'a str,
    /// How many of those come before the piece is known.
    pub lead: usize,
    /// The ways to write where that piece stands, such as `horse[i]` or `horse[i].route`.
    pub positions: Vec<String>,
    /// Its recursive calls. A turn of a play that was chosen beforehand has none.
    pub calls: Vec<Node<'a>>,
}

impl<'a> Turn<'a> {
    /// Whether `continue` goes on to the next piece, rather than to the next die.
    pub fn is_loop_over_pieces(&self) -> bool {
        self.head.is_loop() && (!self.calls.is_empty() || counts_pieces(self.head))
    }

    /// The variables that the first statements copy the position into, and the last such statement.
    pub fn copies(&self) -> Option<(Vec<&'a str>, Node<'a>)> {
        let (mut names, mut last) = (Vec::new(), None);
        for &statement in &self.statements[self.lead..] {
            let setters = statement.descendants().filter(|it| !it.bindings().is_empty());
            let only_names =
                |it: Node| it.bindings().iter().all(|(target, _)| target.is(Kind::Name));
            let is_plain =
                matches!(statement.kind(), Kind::Declaration | Kind::Statement | Kind::Assignment);
            if !is_plain || !setters.clone().all(|it| it.operator() == "=" && only_names(it)) {
                break;
            }
            for (target, value) in setters.flat_map(Node::bindings) {
                let is_copy = self.positions.iter().any(|it| it == value.text())
                    || (value.is(Kind::Member)
                        && value.root_name().is_some_and(|it| names.contains(&it)));
                if is_copy {
                    names.push(target.text());
                    last = Some(statement);
                } else if names.contains(&target.text()) {
                    return last.map(|last| (names, last));
                }
            }
        }
        last.map(|last| (names, last))
    }
}

/// Whether a loop goes round about four times. It may be the loop that has the bug.
pub fn counts_pieces(node: Node) -> bool {
    node.loop_values().is_some_and(|values| (2..=5).contains(&values.len()))
}

pub fn parameters<'a>(function: Node<'a>) -> Vec<&'a str> {
    let all = function.all(Kind::Parameters).take(1).flat_map(Node::children);
    all.filter_map(|parameter| parameter.all(Kind::Name).next()).map(Node::text).collect()
}

/// The calls within a node that lead back to the function that it is in, at once or through one other.
pub fn recursive_calls(node: Node) -> Vec<Node> {
    let own = if node.is(Kind::Function) { node.name() } else { node.scope().name() };
    let is_own = |call: &Node| own.is_some() && call.name() == own;
    let leads_back = |call: &Node| {
        let callee = call.name().and_then(|name| node.tree().function(name));
        is_own(call) || callee.is_some_and(|it| it.all(Kind::Call).any(|call| is_own(&call)))
    };
    node.all(Kind::Call).filter(leads_back).collect()
}

/// The arrays that hold something for each piece.
pub(super) fn piece_arrays<'a>(tree: &'a Tree<'a>) -> BTreeSet<&'a str> {
    let has_four = |node: Node| node.descendants().any(|it| matches!(it.value(), Some(4 | 5)));
    let mut arrays = BTreeSet::new();
    let mut tables = BTreeSet::new();
    for node in tree.root().descendants() {
        if let Some((name, size)) = node.operands().filter(|_| node.is(Kind::Sized)) {
            let field = name.is(Kind::Field).then(|| name.text());
            // `taken[4][22]` has a row for each route.
            let row = node.parent().filter(|it| it.is(Kind::Sized)).and_then(Node::operands);
            let has_long_rows = row.is_some_and(|(_, length)| length.value() > Some(5));
            arrays.extend(name.root_name().or(field).filter(|_| has_four(size) && !has_long_rows));
        }
        for (target, value) in node.bindings().into_iter().filter(|(it, _)| it.is(Kind::Name)) {
            let list = value.all(Kind::List).next();
            let items: Vec<Node> = list.into_iter().flat_map(Node::children).collect();
            let is_arithmetic =
                value.value().is_some() || (value.is(Kind::Binary) && list.is_none());
            let is_pair = |item: &Node| item.is(Kind::Pair);
            if items.len() > 2
                && items.windows(2).any(|it| !it[0].reads_like(it[1]) && !is_pair(&it[0]))
            {
                tables.insert(target.text());
            } else if matches!(items.len(), 4 | 5) || (has_four(value) && !is_arithmetic) {
                arrays.insert(target.text());
            }
        }
        if let Some(piece) = node
            .loop_variable()
            .filter(|_| counts_pieces(node) || !recursive_calls(node).is_empty())
        {
            let indexed = node.all(Kind::Index).filter_map(Node::operands);
            arrays.extend(
                indexed.filter(|(_, at)| at.text() == piece).filter_map(|(it, _)| it.root_name()),
            );
        }
    }
    &arrays - &tables
}

/// `horse[i]` with every `.field` and `[0]` after it, shortest first.
fn chains(start: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(Some(start), |&inner| {
        let outer = inner.parent()?;
        let (base, part) = outer.operands()?;
        let is_called = outer.is_in(Kind::Call) && outer.parent()?.children().next() == Some(outer);
        let goes_on = (outer.is(Kind::Member) && !is_called)
            || (outer.is(Kind::Index) && part.value().is_some());
        (base == inner && goes_on).then_some(outer)
    })
}

fn uses<'a>(body: Node<'a>, piece: &str, arrays: &BTreeSet<&str>) -> Vec<Node<'a>> {
    let is_use = |node: &Node| {
        node.operands().is_some_and(|(array, at)| {
            // The array may be a field of a state.
            let name = array.text().rsplit('.').next().unwrap_or_default();
            at.text() == piece && arrays.contains(name)
        })
    };
    body.all(Kind::Index).filter(is_use).collect()
}

fn positions(head: Node, body: Node, piece: &str, arrays: &BTreeSet<&str>) -> Vec<String> {
    let mut starts = uses(body, piece, arrays);
    let walked = head.child(Role::Right).and_then(Node::root_name);
    if head.loop_variable() == Some(piece) && walked.is_some_and(|it| arrays.contains(it)) {
        starts.extend(body.all(Kind::Name).filter(|name| name.text() == piece));
    }
    let mut found: Vec<String> =
        starts.iter().copied().flat_map(chains).map(|it| it.text().into()).collect();
    // `Horse h = horses[i];` and then `h.route`.
    for (copy, value) in
        body.descendants().flat_map(Node::bindings).filter(|(_, it)| starts.contains(it))
    {
        let names = body.all(Kind::Name).filter(|name| name.reads_like(copy));
        found.extend(
            names.flat_map(chains).map(|it| it.text().replacen(copy.text(), value.text(), 1)),
        );
    }
    for call in body.all(Kind::Call) {
        let Some(callee) = call.name().and_then(|name| head.tree().function(name)) else {
            continue;
        };
        for (argument, parameter) in call.arguments().zip(parameters(callee)) {
            if argument.text() == piece && !callee.contains(head) {
                let chains = uses(callee, parameter, arrays).into_iter().flat_map(chains);
                found.extend(chains.map(|it| {
                    it.text().replacen(&format!("[{parameter}]"), &format!("[{piece}]"), 1)
                }));
            }
        }
    }
    let mut seen = BTreeSet::new();
    found.retain(|position| seen.insert(position.clone()));
    found
}

fn turn_in<'a>(head: Node<'a>, arrays: &BTreeSet<&str>) -> Option<Turn<'a>> {
    let body = head.child(Role::Body)?;
    let (statements, calls) = (body.statements(), recursive_calls(head));
    let mut pieces: Vec<(&'a str, usize)> = Vec::new();
    if head.is(Kind::Function) {
        let ends_the_game = |statement: &Node| {
            let end = statement.child(Role::Condition).filter(|_| statement.is(Kind::If));
            end.is_some_and(|test| test.descendants().any(|it| matches!(it.value(), Some(9..=11))))
        };
        let lead = statements.iter().position(ends_the_game).filter(|_| !calls.is_empty());
        pieces.extend(parameters(head).into_iter().map(|name| (name, lead.map_or(0, |at| at + 1))));
    } else {
        let variables = head.child(Role::Left).into_iter().flat_map(|it| it.all(Kind::Name));
        pieces.extend(variables.map(Node::text).chain(head.loop_variable()).map(|name| (name, 0)));
    }
    let given: Vec<&str> = pieces.iter().map(|(name, _)| *name).collect();
    let is_looked_up = |it: &Node| it.operands().is_some_and(|(_, at)| given.contains(&at.text()));
    pieces.extend(body.all(Kind::Index).filter(is_looked_up).map(|it| (it.text(), 0)));
    for (nth, statement) in
        statements.iter().enumerate().filter(|(_, it)| !it.is_loop() && !it.is(Kind::If))
    {
        pieces.extend(
            statement.descendants().flat_map(Node::bindings).map(|(it, _)| (it.text(), nth + 1)),
        );
    }
    // `tie(piece, die) = choice;` sets it by no plain assignment.
    let unpacked = statements.first().filter(|it| it.mentions("tie"));
    let names = unpacked.into_iter().flat_map(|it| it.all(Kind::Name));
    pieces.extend(names.map(|name| (name.text(), 1)));
    pieces.into_iter().find_map(|(piece, lead)| {
        let positions = positions(head, body, piece, arrays);
        let (statements, calls) = (statements.clone(), calls.clone());
        (!positions.is_empty()).then_some(Turn { head, statements, piece, lead, positions, calls })
    })
}

/// The places that may be a program's turn, likeliest first.
pub(super) fn turns<'a>(tree: &'a Tree<'a>, arrays: &BTreeSet<&str>) -> Vec<Turn<'a>> {
    let heads = tree.root().descendants().filter(|it| it.is_loop() || it.is(Kind::Function));
    let mut turns: Vec<Turn> = heads.filter_map(|head| turn_in(head, arrays)).collect();
    // A short loop over the pieces sets them up or compares them.
    turns.retain(|it| !it.calls.is_empty() || !counts_pieces(it.head) || it.statements.len() > 3);
    turns.sort_by_key(|turn| match (turn.head.is_loop(), !turn.calls.is_empty()) {
        (true, true) => 0,
        (false, true) => 1,
        (true, false) if !counts_pieces(turn.head) => 2,
        (true, false) => 3,
        (false, false) => 4,
    });
    turns
}
