//! A statement that mirrors another: the undo of a change, or the change for an undo.

use super::{
    Edit,
    general::{counterpart, locals_at},
};
use crate::{
    landmarks::{Landmarks, Store, stores},
    syntax::{Kind, Node, Role},
};

pub(super) fn mirrors(landmarks: &Landmarks) -> Vec<Edit> {
    let mut edits = Vec::new();
    for undo in landmarks.undos() {
        let block = undo.call.parent().map(Node::statements).unwrap_or_default();
        for store in undo.never_undone() {
            // The move may have been made further out than the call.
            let own_block = store.setter.statement().parent().filter(|it| it.contains(undo.call));
            let own_block = own_block.map(Node::statements).unwrap_or_default();
            let ends = [own_block.last().copied(), block.last().copied()].into_iter().flatten();
            let places: Vec<Node> =
                [undo.call].into_iter().chain(ends).filter(|it| !it.is_jump()).collect();
            for code in opposites(store, undo.call) {
                edits.extend(places.iter().filter_map(|&place| Edit::insert_after(place, &code)));
            }
        }
        for store in undo.never_done() {
            let first =
                undo.before.iter().map(|it| it.setter.statement()).find(|it| block.contains(it));
            for code in opposites(store, undo.call) {
                edits.extend(
                    [undo.call]
                        .into_iter()
                        .chain(first)
                        .filter_map(|place| Edit::insert_before(place, &code)),
                );
            }
        }
    }
    edits.extend(in_a_fixed_play(landmarks));
    edits
}

/// The statements that could take back a store, or that it could take back.
fn opposites(store: Store, at: Node) -> Vec<String> {
    let (target, operator) = (store.target.text(), store.setter.operator());
    let codes: Vec<String> = match (store.value, counterpart(operator)) {
        (None, Some(opposite)) => vec![format!("{target}{opposite}")],
        (Some(value), Some(opposite)) => vec![format!("{target} {opposite} {}", value.text())],
        (value, _) => {
            let flipped = value.and_then(|it| {
                counterpart(it.text())
                    .or(it.value().map(|number| if number == 0 { "1" } else { "0" }))
            });
            let bindings = at.scope().descendants().flat_map(Node::bindings);
            let saved =
                bindings.filter(|(_, it)| it.reads_like(store.target)).map(|(name, _)| name.text());
            let values = flipped.into_iter().chain(saved).chain(locals_at(at));
            values
                .filter(|it| Some(*it) != value.map(Node::text))
                .map(|it| format!("{target} = {it}"))
                .collect()
        }
    };
    codes.iter().map(|code| at.tree().statement(code)).collect()
}

/// A play that was chosen beforehand has no undo, but it must store each move and free each cell.
fn in_a_fixed_play(landmarks: &Landmarks) -> Vec<Edit> {
    let Some(turn) = landmarks.turns.first().filter(|turn| turn.calls.is_empty()) else {
        return Vec::new();
    };
    let Some(&last) = turn.statements.last() else { return Vec::new() };
    let (tree, locals) = (landmarks.tree, locals_at(last));
    let mut codes: Vec<String> = Vec::new();
    let is_stored =
        |position: &String| stores(turn.head).iter().any(|it| it.target.text() == position);
    for position in turn.positions.iter().filter(|it| !is_stored(it)) {
        codes.extend(locals.iter().map(|local| format!("{position} = {local}")));
    }
    for mark in landmarks
        .marks()
        .into_iter()
        .filter(|it| it.target.is(Kind::Index) && turn.head.contains(it.setter))
    {
        let (Some(array), Some(value)) = (mark.target.root_name(), mark.value) else { continue };
        let flipped =
            counterpart(value.text()).unwrap_or(if value.value() == Some(0) { "1" } else { "0" });
        let cells = locals.iter().copied().chain(turn.positions.iter().map(String::as_str));
        codes.extend(cells.map(|cell| format!("{array}[{cell}] = {flipped}")));
    }
    let places = turn.statements.iter().rev().take(4).filter(|it| it.role() != Role::Body);
    places
        .flat_map(|&place| {
            codes.iter().filter_map(move |code| Edit::insert_before(place, &tree.statement(code)))
        })
        .collect()
}
