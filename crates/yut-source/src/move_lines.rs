//! From a wrong move to the lines that it points to.

use yut_core::findings::{Look, Misplay, Remedy};

use crate::{
    board::BoardTables,
    landmarks::{Landmarks, additions},
    lines::{Pointer, each, places_for, unbalanced},
    probes,
    syntax::{Node, Tree},
};

/// `suspects` are the branches that go with the move, likeliest first.
pub(crate) fn pointers<'a>(
    tree: &'a Tree<'a>,
    misplay: Misplay,
    suspects: &[usize],
) -> Vec<Pointer<'a>> {
    let (landmarks, tests) = (Landmarks::of(tree), probes::tests(tree));
    let typos: Vec<Pointer> =
        BoardTables::of(tree).typos.into_iter().map(|it| (it.at, it.look)).collect();
    let branches = |look: Look, most: usize| {
        each(suspects.iter().filter_map(|branch| tests.get(branch / 2).copied()).take(most), look)
    };
    let usual = |remedy: Remedy, numbers: &[i64]| places_for(&landmarks, &remedy, numbers);
    let not_undone = || unbalanced(&landmarks).into_iter().take(2).collect::<Vec<_>>();
    let groups = match misplay {
        Misplay::Astray { from, .. } => vec![
            typos,
            branches(Look::RunsOnWrongMove, 2),
            each(landmarks.tests_of(&[from.number().into()]), Look::BlueTest),
            usual(Remedy::CountTheSteps, &[]),
        ],
        Misplay::Collides { at } if at.is_shared() => {
            vec![usual(Remedy::CompareCells, &[at.number().into()]), typos, not_undone()]
        }
        Misplay::Collides { .. } => vec![usual(Remedy::RefuseTaken, &[]), typos],
        Misplay::BlockedPasses => {
            vec![branches(Look::RunsOnWrongMove, 2), usual(Remedy::AbandonBlocked, &[])]
        }
        Misplay::FinishedPasses => {
            vec![usual(Remedy::SkipFinished, &[]), branches(Look::RunsOnWrongMove, 2)]
        }
        Misplay::NoSuchMove => vec![
            typos,
            not_undone(),
            branches(Look::RunsOnWrongMove, 2),
            usual(Remedy::CountTheSteps, &[]),
        ],
        Misplay::NoSuchPoints => {
            vec![not_undone(), typos, each(adding_points(&landmarks), Look::AddsPoints)]
        }
        Misplay::ExtraTurn | Misplay::StopsEarly { turns: 9 } => vec![usual(Remedy::TenTurns, &[])],
        Misplay::NotKept { .. } => {
            vec![branches(Look::TurnsAway, 1), usual(Remedy::KeepTheBest, &[])]
        }
        Misplay::NeverMoves { .. }
        | Misplay::NeverScores { .. }
        | Misplay::GivesUp
        | Misplay::StopsEarly { .. } => vec![
            typos,
            not_undone(),
            branches(Look::TurnsAway, 2),
            usual(Remedy::Continue, &[]),
            usual(Remedy::FourPieces, &[]),
            usual(Remedy::CompareCells, &[]),
        ],
    };
    groups.concat()
}

fn adding_points<'a>(landmarks: &Landmarks<'a>) -> Vec<Node<'a>> {
    let all = landmarks.moving_code().into_iter().flat_map(additions);
    all.filter(|it| it.value.is_some_and(|it| it.value().is_none())).map(|it| it.setter).collect()
}
