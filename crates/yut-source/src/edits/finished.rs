//! Skipping a piece that has finished.
//!
//! Programs tell FINISH in many ways, but nearly all of them already test for it somewhere, after the
//! move. So each of their conditions is tried on the piece as it stands before the move.

use std::collections::BTreeSet;

use super::{
    Edit, Positions,
    general::{jumps_at, locals_at, slips, wasted_turns},
    style::{negated, rewritten},
};
use crate::{
    landmarks::{Landmarks, Turn},
    syntax::{Kind, Node, Role},
};

const MOST_TURNS: usize = 2;
const MOST_POSITIONS: usize = 5;
const MOST_BLANKS: usize = 3;
const MOST_CONDITIONS: usize = 150;

/// A test that is there already, and compares with the wrong thing or still spends the die.
pub(super) fn own_tests(landmarks: &Landmarks) -> Vec<Edit> {
    let Some(turn) = landmarks.turns.first() else { return Vec::new() };
    let tests =
        turn.statements.iter().copied().take_while(|it| !it.is_loop()).filter(|it| it.is(Kind::If));
    let is_short =
        |test: &Node| test.child(Role::Then).is_some_and(|then| then.statements().len() <= 2);
    let slips = tests.filter(is_short).take(2).flat_map(Node::descendants).flat_map(slips);
    wasted_turns(landmarks).into_iter().chain(slips).collect()
}

/// A move that leaves the turn at FINISH before it is stored, so that the piece never finishes.
/// The program's test for a finished piece has then never run, and may be wrong too.
pub(super) fn unstored(landmarks: &Landmarks) -> Vec<Edit> {
    let Some(turn) = landmarks.turns.first() else { return Vec::new() };
    let tests = turn.head.all(Kind::If).filter_map(|test| {
        let ((value, end), then) =
            (test.child(Role::Condition)?.bare().operands()?, test.child(Role::Then)?);
        let [jump] = then.statements()[..] else { return None };
        (value.is(Kind::Name) && end.value().is_some() && jump.is(Kind::Continue))
            .then_some((value, jump))
    });
    let tests: Vec<(Node, Node)> = tests.collect();
    let (Some(position), [(_, skip), .., (value, leaving)]) = (turn.positions.first(), &tests[..])
    else {
        return Vec::new();
    };
    let store = landmarks.tree.statement(&format!("{position} = {}", value.text()));
    let Some(store) = Edit::insert_before(*leaving, &store) else { return Vec::new() };
    let refusing =
        |refusal: Vec<String>| store.clone().and(Edit::replace_exactly(*skip, &refusal.concat()));
    refusals(turn, *skip).into_iter().filter(|it| it.len() == 1).filter_map(refusing).collect()
}

pub(super) fn skips(landmarks: &Landmarks) -> Vec<Edit> {
    let mut edits = Vec::new();
    for turn in landmarks.turns.iter().take(MOST_TURNS) {
        let Some(&first) = turn.statements.get(turn.lead) else { continue };
        let refusals = refusals(turn, first);
        let copies = turn.copies();
        let mut places = vec![(None, turn.positions.clone())];
        if let Some((names, last)) = copies {
            places.insert(0, (Some(last), names.into_iter().map(String::from).collect()));
        }
        for (after, positions) in places {
            for condition in conditions(landmarks, &positions) {
                for refusal in &refusals {
                    let guard = landmarks.tree.guard(&condition, refusal);
                    edits.extend(match after {
                        Some(statement) => Edit::insert_after(statement, &guard),
                        None => Edit::insert_before(first, &guard),
                    });
                }
            }
        }
    }
    edits
}

impl Positions<'_> {
    /// For a program that has no one test for FINISH: a skip by the values that finished pieces had.
    pub fn finished_skips(&self) -> Vec<Edit> {
        let tree = self.site.statement.tree();
        let landmarks = Landmarks::of(tree);
        let turn = landmarks.turns.iter().find(|turn| turn.head.contains(self.site.statement));
        let first = turn.and_then(|turn| turn.statements.get(turn.lead));
        let (Some(turn), Some(&first), Some(has_finished)) =
            (turn, first, self.mover_has_finished())
        else {
            return Vec::new();
        };
        let skip =
            |refusal: Vec<String>| Edit::insert_before(first, &tree.guard(&has_finished, &refusal));
        refusals(turn, first).into_iter().filter_map(skip).collect()
    }
}

/// The ways to give up on a choice of piece.
pub(super) fn refusals(turn: &Turn, at: Node) -> Vec<Vec<String>> {
    if turn.is_loop_over_pieces() {
        return vec![vec![at.tree().statement("continue")]];
    }
    // A play that was chosen beforehand is given up as the program gives up one with a collision.
    let sets_flag = |it: &Node| {
        it.descendants()
            .flat_map(Node::bindings)
            .any(|(name, value)| name.is(Kind::Name) && value.is(Kind::Boolean))
    };
    let branches = turn.head.all(Kind::Block).map(Node::statements);
    let mut flagging = branches.filter(|it| matches!(&it[..], [flag, jump] if flag.is(Kind::Statement) && sets_flag(flag) && jump.is(Kind::Break)));
    let own =
        flagging.next_back().map(|it| it.iter().map(|statement| statement.text().into()).collect());
    let mut jumps = jumps_at(at);
    jumps.retain(|jump| !jump.starts_with("continue"));
    jumps.sort_by_key(|jump| {
        (
            !turn.head.descendants().any(|it| it.is_jump() && it.text() == jump),
            jump.starts_with("break"),
        )
    });
    own.into_iter().chain(jumps.into_iter().map(|jump| vec![jump])).take(3).collect()
}

/// Conditions on these positions that might mean FINISH, plainest first.
fn conditions(landmarks: &Landmarks, positions: &[String]) -> Vec<String> {
    let positions = &positions[..positions.len().min(MOST_POSITIONS)];
    let tree = landmarks.tree;
    let tests =
        tree.root().descendants().filter(|it| it.role() == Role::Condition && !it.is_in(Kind::For));
    let mut found: Vec<String> = Vec::new();
    for test in tests
        .flat_map(Node::descendants)
        .filter(|it| it.role() == Role::Condition || it.parent().is_some_and(Node::is_logic))
    {
        let test = test.bare();
        for text in filled_in(test, landmarks, positions) {
            match test.operator() {
                "!=" | "<" | "<=" | "is not" if test.is_comparison() => {
                    found.push(negated(test, &text))
                }
                "in" | "not in" | "||" | "or" => {}
                _ if test.is_comparison() || test.is_logic() => found.push(text),
                _ => found.extend([negated(test, &text), text]),
            }
        }
    }
    found.sort_by_key(|condition| (condition.contains(tree.and()), !condition.contains("==")));
    // `next > 20` after the move may have left the piece on 21.
    let bounds: Vec<String> =
        found.iter().filter(|it| it.contains(">=")).map(|it| it.replacen(">=", "==", 1)).collect();
    found.extend(bounds);
    // A program that only ever stores FINISH.
    let numbers: BTreeSet<i64> = tree
        .root()
        .descendants()
        .filter_map(Node::literal)
        .filter(|it| !(0..=20).contains(it))
        .collect();
    for position in positions.iter().rev().take(2) {
        found.extend(numbers.iter().rev().map(|number| format!("{position} == {number}")));
    }
    let mut seen = BTreeSet::new();
    found.retain(|condition| seen.insert(condition.replace(' ', "")));
    found.truncate(MOST_CONDITIONS);
    found
}

/// A test with each of its variables replaced by a position, in every way.
fn filled_in(test: Node, landmarks: &Landmarks, positions: &[String]) -> Vec<String> {
    let locals = locals_at(test);
    let is_piece = |node: Node| {
        node.is(Kind::Index)
            && node.children().next().is_some_and(|it| landmarks.piece_arrays.contains(it.text()))
    };
    let mut blanks: Vec<Node> = Vec::new();
    for node in test.descendants() {
        let is_array = landmarks.piece_arrays.contains(node.text());
        let is_variable = node.is(Kind::Name) && locals.contains(&node.text()) && !is_array;
        if (is_variable || is_piece(node)) && !blanks.iter().any(|blank| blank.contains(node)) {
            blanks.push(node);
        }
    }
    let names: Vec<&str> =
        blanks.iter().map(|it| it.text()).collect::<BTreeSet<_>>().into_iter().collect();
    if names.is_empty() || names.len() > MOST_BLANKS || test.all(Kind::Update).next().is_some() {
        return Vec::new();
    }
    let mut choices: Vec<Vec<&String>> = vec![Vec::new()];
    for _ in &names {
        let longer = choices.iter().flat_map(|chosen| {
            positions
                .iter()
                .filter(|it| !chosen.contains(it))
                .map(move |it| [&chosen[..], &[it]].concat())
        });
        choices = longer.collect();
    }
    let fill = |chosen: Vec<&String>| {
        let position = |blank: &Node| {
            names
                .iter()
                .zip(&chosen)
                .find(|(name, _)| **name == blank.text())
                .map(|(_, it)| it.to_string())
        };
        rewritten(
            test,
            blanks.iter().filter_map(|blank| Some((*blank, position(blank)?))).collect(),
        )
    };
    choices.into_iter().map(fill).collect()
}
