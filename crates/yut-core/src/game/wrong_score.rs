//! What is true of a wrong score, whatever caused it.

use rustc_hash::FxHashMap;

use super::{
    Dice, Draft, Explanation, Move, Pieces, Place, Play, Quirk, Rules, Side, Steps, TURNS, sorted,
};

/// With more than this, a play could reach nearly any score, and would say nothing.
pub const MOST_ILLEGAL_MOVES: usize = 3;

impl Explanation {
    /// For a score that is too high, a play that reaches it with the fewest illegal moves.
    pub fn of_score(dice: Dice, printed: u32) -> Self {
        let right = Explanation::of_right(dice);
        if printed <= right.right.total() {
            return right;
        }
        let slips = slipping_steps();
        let found = (1..=MOST_ILLEGAL_MOVES).find_map(|most| reaching(dice, printed, most, &slips));
        let Some(play) = found else { return right };
        let illegal = |(turn, played): (usize, &Move)| {
            Some(played.mark(Side::Illegal, turn, played.illegality(turn)?))
        };
        Explanation {
            dice,
            right: Play::best(Rules::right(), dice, &play),
            marks: play.moves.iter().enumerate().filter_map(illegal).collect(),
            other: Some((Side::Illegal, play)),
        }
    }
}

/// Where a move goes with a step too many or too few, or a wrong turn at a blue cell.
fn slipping_steps() -> [Steps; 4] {
    let right = Draft::right;
    let drafts = [
        Draft { lengths: [2, 3, 4, 5, 6], ..right() },
        Draft { lengths: [1, 1, 2, 3, 4], ..right() },
        Draft { shortcut: right().false_shortcut, ..right() },
        Draft { quirks: vec![Quirk::TurnsWhenPassing], ..right() },
    ];
    drafts.map(|draft| draft.steps())
}

/// Illegal moves so far, then those of them that go astray, which are the less likely kind.
type Blame = (usize, usize);

/// The end of a partial play: its last move, and where in the turn before it came from.
struct Link {
    played: Move,
    blame: Blame,
    earlier: usize,
}

/// A play with exactly this total and at most so many illegal moves.
fn reaching(dice: Dice, wanted: u32, most: usize, slips: &[Steps; 4]) -> Option<Play> {
    let opening = Move { die: 0, piece: 0, before: [0; 4], after: [0; 4], points: 0, total: 0 };
    let mut turns = vec![vec![Link { played: opening, blame: (0, 0), earlier: 0 }]];
    for (turn, die) in dice.faces().into_iter().enumerate() {
        let (mut links, mut known): (Vec<Link>, _) = (Vec::new(), FxHashMap::default());
        let still_possible = 40 * (TURNS - 1 - turn) as u32;
        for (earlier, link) in turns[turn].iter().enumerate() {
            let before = link.played.after;
            for (piece, to, (illegal, astray)) in options(before, die, slips) {
                let points = if to == Place(before[piece]) { 0 } else { to.number().into() };
                let (total, blame) =
                    (link.played.total + points, (link.blame.0 + illegal, link.blame.1 + astray));
                if blame.0 > most || total > wanted || total + still_possible < wanted {
                    continue;
                }
                let mut after = before;
                after[piece] = to.0;
                let new = Link {
                    played: Move { die, piece, before, after, points, total },
                    blame,
                    earlier,
                };
                let at = *known
                    .entry((sorted(after.map(|at| Place(at).cell().0)), total))
                    .or_insert(links.len());
                if at == links.len() {
                    links.push(new);
                } else if blame < links[at].blame {
                    links[at] = new;
                }
            }
        }
        turns.push(links);
    }
    let mut link = turns[TURNS].iter().min_by_key(|link| link.blame)?;
    let mut moves = Vec::new();
    for earlier in turns[..TURNS].iter().rev() {
        moves.insert(0, link.played);
        link = &earlier[link.earlier];
    }
    Some(Play { moves })
}

/// Each piece with each place that it might end on, and the blame for that.
fn options(pieces: Pieces, die: u8, slips: &[Steps; 4]) -> Vec<(usize, Place, Blame)> {
    let is_taken =
        |to: Place| to.is_numbered() && pieces.iter().any(|&at| Place(at).cell() == to.cell());
    let mut options = Vec::new();
    for piece in (0..pieces.len()).filter(|&piece| !pieces[..piece].contains(&pieces[piece])) {
        let from = Place(pieces[piece]);
        let to = Rules::right_landing(from, die);
        if from == Place::FINISH || is_taken(to) {
            options.push((piece, from, (1, 0)));
        }
        if from != Place::FINISH {
            options.push((piece, to, (is_taken(to).into(), 0)));
            let astray = slips.iter().map(|steps| steps[usize::from(die - 1)][from.index()].to);
            options.extend(
                astray.filter(|&it| it != to && !is_taken(it)).map(|it| (piece, it, (1, 1))),
            );
        }
    }
    options
}
