//! From a cause to the lines that it points to.

use std::ops::Range;

use yut_core::{
    faults::{Fault, FaultSet},
    findings::{Family, Look, Remedy},
    judge::{Judgement, Line},
    language::Grammar,
};

use crate::{
    board::BoardTables,
    landmarks::{Landmarks, Store, counts_pieces, decided_by, keepers},
    syntax::{Kind, Node, Role, Tree},
};

/// For one fault. Anyone would give up on a longer list.
const MOST_LINES: usize = 3;

pub(crate) type Pointer<'a> = (Node<'a>, Look);

/// The lines to look at in the source of a program that has failed.
pub fn lines(source: &str, grammar: Grammar, judgement: &Judgement) -> Vec<Line> {
    let is_about_the_game = judgement.failure.is_some() && judgement.plain_cause.is_none();
    let tree = is_about_the_game.then(|| Tree::parse(source, grammar)).flatten();
    tree.map(|tree| lines_for(&tree, judgement.suspects(), !judgement.faults.is_empty()))
        .unwrap_or_default()
}

/// The same for faults that are only likely.
pub fn lines_of_faults(source: &str, grammar: Grammar, faults: &FaultSet) -> Vec<Line> {
    Tree::parse(source, grammar).map(|tree| lines_for(&tree, faults, false)).unwrap_or_default()
}

/// `is_confirmed` says that the faults explain every output, so that nothing else is wrong.
pub(super) fn lines_for(tree: &Tree, faults: &FaultSet, is_confirmed: bool) -> Vec<Line> {
    let (landmarks, typos) = (Landmarks::of(tree), BoardTables::of(tree).typos);
    let mut pointers: Vec<Pointer> = Vec::new();
    if !is_confirmed || faults.faults().iter().any(|&fault| may_be_a_typo(fault)) {
        pointers.extend(typos.into_iter().map(|typo| (typo.at, typo.look)));
    }
    let has_typo = !pointers.is_empty();
    // A rare fault that fits only in part is too little to send anyone to a line for.
    let is_trusted =
        |fault: Fault| (is_confirmed || fault.is_common()) && !(has_typo && may_be_a_typo(fault));
    for &fault in faults.faults().iter().filter(|&&it| is_trusted(it)) {
        pointers.extend(places(&landmarks, fault).into_iter().take(MOST_LINES));
    }
    let mut lines: Vec<Line> = Vec::new();
    for (node, look) in pointers {
        let line = line_of(tree, node.head(), look);
        let is_said = |known: &Line| {
            known.number == line.number && (known.span == line.span || known.look == line.look)
        };
        if !lines.iter().any(is_said) {
            lines.push(line);
        }
    }
    lines
}

/// Adds the first of these, each on a line that is not yet marked, while there is room.
pub(crate) fn add_lines(lines: &mut Vec<Line>, pointers: Vec<Pointer>) {
    for (node, look) in pointers {
        let line = line_of(node.tree(), node.head(), look);
        if lines.len() < MOST_LINES && lines.iter().all(|known| known.number != line.number) {
            lines.push(line);
        }
    }
}

pub(crate) fn line_of(tree: &Tree, marked: Range<usize>, look: Look) -> Line {
    let whole = tree.line_around(marked.start);
    Line {
        number: tree.line_at(whole.start),
        text: tree.source[whole.clone()].into(),
        span: marked.start - whole.start..marked.end.min(whole.end) - whole.start,
        look,
    }
}

fn may_be_a_typo(fault: Fault) -> bool {
    matches!(
        fault.family(),
        Family::WrongJump | Family::WrongLink | Family::WrongCell | Family::MistypedScore
    ) || matches!(plain_remedy(fault), Remedy::TakeShortcut | Remedy::CountTheTurn)
}

/// The remedy, whichever moves the fault is made on.
pub(super) fn plain_remedy(fault: Fault) -> Remedy {
    match fault.remedy() {
        Remedy::InEveryBranch { remedy } => *remedy,
        remedy => remedy,
    }
}

pub(crate) fn each<'a>(nodes: impl IntoIterator<Item = Node<'a>>, look: Look) -> Vec<Pointer<'a>> {
    nodes.into_iter().map(|node| (node, look.clone())).collect()
}

/// Where the code behind a fault is, or belongs. Likeliest first.
pub(super) fn places<'a>(landmarks: &Landmarks<'a>, fault: Fault) -> Vec<Pointer<'a>> {
    let (Fault::MistypedScore { points, .. }, Remedy::MendScore { cell, right }) =
        (fault, fault.remedy())
    else {
        let numbers: Vec<i64> = fault.cell_numbers().into_iter().map(i64::from).collect();
        return places_for(landmarks, &plain_remedy(fault), &numbers);
    };
    let numbers = landmarks.tree.all(Kind::Number);
    match numbers.filter(|it| it.value() == Some(points.into())).collect::<Vec<_>>()[..] {
        [only] => vec![(only, Look::Score { cell, found: points.to_string(), right })],
        _ => Vec::new(),
    }
}

/// Where a remedy applies. `numbers` are those of the cells that it is about.
pub(crate) fn places_for<'a>(
    landmarks: &Landmarks<'a>,
    remedy: &Remedy,
    numbers: &[i64],
) -> Vec<Pointer<'a>> {
    use Remedy::*;
    let turn = landmarks.turns.first();
    match remedy {
        SkipFinished => match landmarks.finish_test() {
            Some(test) => vec![(test, Look::FinishTest)],
            None => each(turn.map(|turn| turn.head), Look::NeverSkips),
        },
        FinishIndex => each(landmarks.finish_test(), Look::FinishTest),
        FourPieces => {
            let loops = landmarks.tree.root().descendants().filter(|&it| counts_pieces(it));
            let recurses =
                |it: &Node| it.all(Kind::Call).any(|call| call.name() == it.scope().name());
            let is_short = |it: &Node| it.loop_values().is_some_and(|values| values.len() < 4);
            each(loops.filter(is_short).filter(recurses), Look::FourPieces)
        }
        RefuseTaken | SeeAllPieces => {
            let mut tests = collisions(landmarks, numbers);
            let at = tests.len().min(1);
            tests.splice(at..at, around_collision(landmarks, tests.first().map(|it| it.0)));
            let asking = each(landmarks.calls_of_collision_tests(), Look::CollisionTest);
            [unbalanced(landmarks), too_few_others(landmarks), asking, tests].concat()
        }
        MoveAndUndo | RestorePosition | PassTheTotal => unbalanced(landmarks),
        FinishHoldsAll
        | AbandonBlocked
        | CompareCells
        | TwoThirties
        | OneForty
        | FortyIsOrdinary
        | CompareCellsNotScores
        | TestEveryCell
        | TwoCellsOneIndex
        | NumberTheCells
        | LeaveOutTheMover
        | OnlyTheLastCell => collisions(landmarks, numbers),
        Continue => each(early_exits(landmarks), Look::EndsTheLoop),
        CountTheSteps | CountTheTurn | TurnOnFirstStep => {
            let mut steps = each(landmarks.stepping(), Look::Steps);
            let at = steps.len().min(2);
            steps.splice(at..at, each(landmarks.turning(), Look::Turning));
            steps
        }
        OnlyRingIsBlue => each(landmarks.tests_of(&[30]), Look::BlueTest),
        TakeShortcut | CountToBlue | OwnShortcut => {
            let near_blue = [4, 5, 6, 9, 10, 11, 14, 15, 16, 20, 30];
            let (collisions, finish) = (landmarks.collision_tests(), landmarks.finish_test());
            let mut tests = landmarks.tests_of(&near_blue);
            tests.retain(|test| !collisions.contains(test) && Some(*test) != finish);
            each(
                Some(tests).filter(|it| it.len() <= MOST_LINES).unwrap_or_default(),
                Look::BlueTest,
            )
        }
        TenTurns | ReadTenDice => {
            let mut places = [
                each(landmarks.counting_to_ten(false), Look::TenTurns),
                each(landmarks.first_calls(), Look::FirstCall),
                each(landmarks.counting_to_ten(true), Look::ReadsDice),
            ];
            places.rotate_right(usize::from(*remedy == ReadTenDice));
            places.concat()
        }
        StartFromZero => each(
            landmarks.first_calls().into_iter().filter(|it| it.arguments().count() > 1),
            Look::FirstCall,
        ),
        KeepTheBest => {
            each(keepers(landmarks.tree.root()).into_iter().map(|it| it.0), Look::KeepsBest)
        }
        _ => Vec::new(),
    }
}

/// The collision tests, led by those that name a number that the fault is about.
fn collisions<'a>(landmarks: &Landmarks<'a>, numbers: &[i64]) -> Vec<Pointer<'a>> {
    let naming = landmarks.tests_of(numbers);
    let mut tests = landmarks.collision_tests();
    let weight = |test: &Node| decided_by(*test).map_or(0, |condition| condition.terms().len());
    // `if (i == j) continue;` is seldom to blame.
    let passes_over = |test: &Node| {
        test.child(Role::Then)
            .is_some_and(|it| it.statements().iter().all(|it| it.is(Kind::Continue)))
    };
    tests.sort_by_key(|test| {
        (!naming.contains(test), passes_over(test), std::cmp::Reverse(weight(test)))
    });
    each(tests, Look::CollisionTest)
}

/// What else keeps a collision test from working: the mark that it reads, its refusal, and its guard.
fn around_collision<'a>(landmarks: &Landmarks<'a>, test: Option<Node<'a>>) -> Vec<Pointer<'a>> {
    let Some(test) = test else { return Vec::new() };
    let call = landmarks.turns.first().and_then(|turn| turn.calls.first().copied());
    let is_of_the_move = |it: &Node| call.is_none_or(|call| it.is_before(call));
    let mark = landmarks.marks().into_iter().map(|it| it.setter).rfind(is_of_the_move);
    let refusal = test.child(Role::Then).and_then(|then| then.statements().pop());
    let guard = test
        .enclosing(Kind::If)
        .filter(|guard| guard.child(Role::Then).is_some_and(|it| it.contains(test)));
    let parts = refusal.into_iter().chain(guard).filter(|it| it.line() != test.line());
    [each(mark, Look::MarksTaken), each(parts, Look::CollisionTest)].concat()
}

fn too_few_others<'a>(landmarks: &Landmarks<'a>) -> Vec<Pointer<'a>> {
    let is_short = |it: &Node| it.loop_values().is_some_and(|values| values.len() < 4);
    each(landmarks.loops_over_others().into_iter().filter(is_short), Look::FourPieces)
}

/// The changes around the recursive call that lack their counterpart.
pub(crate) fn unbalanced<'a>(landmarks: &Landmarks<'a>) -> Vec<Pointer<'a>> {
    let mut pointers = Vec::new();
    for undo in landmarks.undos() {
        let target = |store: &Store| store.target.text().to_string();
        pointers.extend(
            undo.done_twice()
                .iter()
                .map(|it| (it.setter, Look::SameBothTimes { target: target(it) })),
        );
        for call in undo.called_twice() {
            let target = call.all(Kind::Call).find_map(Node::name).unwrap_or_default().into();
            pointers.push((call, Look::SameBothTimes { target }));
        }
        for store in undo.never_undone() {
            pointers.push((undo.call, Look::UndoBelongsAfter { target: target(&store) }));
            pointers.push((store.setter, Look::NeverUndone));
            pointers.extend(each(
                undo.undo_beside(&store),
                Look::UndoBelongsBeside { target: target(&store) },
            ));
        }
        for store in undo.never_done() {
            pointers.push((undo.call, Look::ChangeBelongsBefore { target: target(&store) }));
            pointers.push((store.setter, Look::NeverDone));
        }
    }
    pointers
}

/// The `return`s and `break`s that leave the loop over the pieces.
fn early_exits<'a>(landmarks: &Landmarks<'a>) -> Vec<Node<'a>> {
    let Some(turn) = landmarks.turns.first().filter(|turn| turn.is_loop_over_pieces()) else {
        return Vec::new();
    };
    let leaves = |node: &Node| match node.kind() {
        Kind::Break => {
            node.ancestors().find(|it| it.is_loop() || it.is(Kind::Case)) == Some(turn.head)
        }
        kind => kind == Kind::Return,
    };
    turn.head.descendants().filter(leaves).collect()
}
