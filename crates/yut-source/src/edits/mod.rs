//! The edits to try on a program, in the order to try them.

mod collision;
mod edit;
mod finished;
mod general;
mod mirror;
mod plain;
mod shared_cells;
mod style;

use std::collections::HashSet;

use yut_core::{
    findings::{Attempt, Look, Mishap, Remedy},
    judge::Judgement,
};

use crate::{
    board::{BoardTables, Correction, Typo},
    landmarks::{Landmarks, never_set},
    lines::{places, plain_remedy},
    syntax::{Kind, Node, Tree},
};

pub use edit::{Edit, Form, apply};
pub use plain::{can_remove, for_plain_cause};

/// A real solution has under 3,000 nodes, and no search has time for the edits of more.
const MOST_NODES: usize = 4000;

/// Edits of one kind, likeliest first.
pub struct Group {
    pub attempt: Attempt,
    pub edits: Vec<Edit>,
}

/// What the judgement suggests, and then everything else. No edit comes twice.
pub fn groups(tree: &Tree, judgement: &Judgement) -> Vec<Group> {
    let (landmarks, tables) = (Landmarks::of(tree), BoardTables::of(tree));
    let is_worth_editing = |node: &Node| {
        !tables.sound.iter().any(|entry| entry.contains(*node)) && !is_input_or_output(*node)
    };
    let mut nodes: Vec<Node> = tree.root().descendants().collect();
    // Entries of tables are many, and each is less likely than a line of code.
    nodes.sort_by_key(|node| node.is_in(Kind::List));
    nodes.truncate(MOST_NODES);
    nodes.retain(|node| is_worth_editing(node) && !node.is_in_bulk_data());
    let everywhere =
        |edits: fn(Node) -> Vec<Edit>| nodes.iter().copied().flat_map(edits).collect::<Vec<_>>();

    let mut suggested = Vec::new();
    for &fault in judgement.suspects().faults() {
        for (place, _) in places(&landmarks, fault) {
            let is_in_head =
                |node: &Node| place.is(Kind::If) || node.span().end <= place.head().end;
            suggested.extend(place.descendants().filter(is_in_head).flat_map(general::slips));
        }
        suggested.extend(for_remedy(&landmarks, &plain_remedy(fault)));
    }
    suggested.extend(for_what_was_seen(&landmarks, judgement));
    let is_marked = |node: &&Node| judgement.lines.iter().any(|line| line.number == node.line());
    for &node in nodes.iter().filter(is_marked).filter(|it| !it.is_in(Kind::List)) {
        suggested.extend([general::slips(node), general::of_terms(node)].concat());
    }
    let mut groups = vec![
        Group { attempt: Attempt::Suggested, edits: suggested },
        Group { attempt: Attempt::Slips, edits: everywhere(general::slips) },
        Group {
            attempt: Attempt::Statements,
            edits: [
                mirror::mirrors(&landmarks),
                everywhere(general::omissions),
                typos(tree).into_iter().map(|it| it.0).collect(),
            ]
            .concat(),
        },
        Group {
            attempt: Attempt::Conditions,
            edits: [collision::terms(&landmarks), everywhere(general::wider)].concat(),
        },
        Group { attempt: Attempt::MixUps, edits: everywhere(general::mix_ups) },
    ];
    let mut seen = HashSet::new();
    for group in &mut groups {
        group.edits.retain(|edit| seen.insert(edit.splices.clone()));
    }
    groups
}

/// The edits that a wrong move or a mishap calls for.
fn for_what_was_seen(landmarks: &Landmarks, judgement: &Judgement) -> Vec<Edit> {
    let mut edits = Vec::new();
    if let Some(wrong) = &judgement.wrong_move {
        edits.extend(for_remedy(landmarks, &wrong.misplay.remedy()));
        edits.extend(mirror::mirrors(landmarks));
    }
    if let (Some(Mishap::NeverSet { .. }), Some(variable)) =
        (&judgement.mishap, never_set(landmarks.tree))
    {
        let zero = if variable.dimensions() == 0 { "0" } else { "{0}" };
        let edit =
            Edit::replace(variable.declarator, &format!("{} = {zero}", variable.declarator.text()));
        edits.push(Edit { form: Form::Alone, ..edit });
    }
    edits
}

/// Settings such as `ios::sync_with_stdio(false)` are no part of the game.
fn is_input_or_output(node: Node) -> bool {
    let settings = ["sync_with_stdio", "tie", "setrecursionlimit"];
    node.enclosing(Kind::Call).and_then(Node::name).is_some_and(|name| settings.contains(&name))
}

fn for_remedy(landmarks: &Landmarks, remedy: &Remedy) -> Vec<Edit> {
    use Remedy::*;
    match remedy {
        SkipFinished => {
            // A test that is there, but still spends the die.
            let test = landmarks.finish_test().into_iter().flat_map(Node::descendants);
            let spends = |it: &Node| it.is(Kind::Statement) && it.all(Kind::Call).next().is_some();
            [test.filter(spends).map(Edit::remove).collect(), finished::skips(landmarks)].concat()
        }
        MoveAndUndo | RestorePosition | PassTheTotal => mirror::mirrors(landmarks),
        RefuseTaken => [mirror::mirrors(landmarks), collision::terms(landmarks)].concat(),
        FortyComesFirst => {
            let ends = landmarks.tree.all(Kind::List).filter_map(|list| list.children().last());
            let ends = ends.filter(|last| matches!(last.value(), Some(35 | 38)));
            ends.map(|last| inserted_in_list(last, last.span().end, ", 40")).collect()
        }
        FinishHoldsAll
        | AbandonBlocked
        | CompareCells
        | TwoThirties
        | OneForty
        | FortyIsOrdinary
        | CompareCellsNotScores
        | TestEveryCell
        | TwoCellsOneIndex
        | LeaveOutTheMover => collision::terms(landmarks),
        _ => Vec::new(),
    }
}

fn inserted_in_list(beside: Node, at: usize, text: &str) -> Edit {
    Edit { form: Form::Alone, ..Edit::within(beside, at..at, text) }
}

/// The correction of each entry that differs from the board.
pub fn typos(tree: &Tree) -> Vec<(Edit, Look)> {
    let correct = |Typo { at, right, mend, look }: Typo| {
        let edit = match mend {
            Correction::Replace => Edit::replace(at, &right.to_string()),
            Correction::InsertBefore => {
                inserted_in_list(at, at.span().start, &format!("{right}, "))
            }
            Correction::Assign(entry) => {
                let outermost_loop = at.ancestors().filter(|it| it.is_loop()).last();
                let code = tree.statement(&format!("{entry} = {right}"));
                Edit::insert_after(outermost_loop.unwrap_or(at.statement()), &code)?
            }
        };
        Some((edit, look))
    };
    BoardTables::of(tree).typos.into_iter().filter_map(correct).collect()
}
