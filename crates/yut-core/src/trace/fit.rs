//! Finds which of a program's values are the turn and the running score: those that make legal plays.

use std::{cmp::Reverse, collections::VecDeque, sync::LazyLock};

use super::{Entry, Log, Plays, moves::is_on_the_board};
use crate::game::{Dice, TURNS};

/// Varied, so that no counter passes for a score, and small, so that one piece makes many moves.
pub static SAMPLED_DICE: LazyLock<Dice> =
    LazyLock::new(|| Dice::new([2, 1, 3, 1, 2, 3, 1, 2, 1, 3]).expect("valid dice"));

/// A program may play a turn too many. Its runtime has room for this many.
const MOST_TURNS: i64 = 15;
/// Where the first move is already wrong, so many of its moves must at least score as cells do.
const LEAST_PERCENT_PLAUSIBLE: usize = 90;

/// How the probe at a site comes to see the moves of a play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// In a recursive function, with the turn and the score among its values.
    Recursion,
    /// Before a recursive call to whose result the move's points are added. They are the first value.
    Points,
    /// After each round of a loop that plays one game. The first value counts the rounds.
    Rounds,
    /// Where a state has come off a queue.
    Queue,
}

/// How to read the values of one site.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fit {
    pub site: usize,
    /// Which values are these two. A queue needs no turn.
    pub score: usize,
    pub turn: usize,
    /// The turn's value before the first move, and what each move adds to it.
    pub at_start: i64,
    pub direction: i64,
}

/// The readings of a log of [`SAMPLED_DICE`] that are worth following, best first.
pub fn fits(log: &Log, shapes: &[Shape]) -> Vec<Fit> {
    let mut rated = Vec::new();
    for (site, &shape) in shapes.iter().enumerate() {
        for fit in candidates(log, site, shape) {
            let plays = replayed(log, fit, shape);
            rated.extend(plays.as_ref().and_then(rating).map(|rating| (rating, fit)));
        }
    }
    rated.sort_by_key(|&(rating, _)| Reverse(rating));
    let mut fits: Vec<Fit> = Vec::new();
    for (_, fit) in rated {
        if !fits.iter().any(|known| (known.site, known.score) == (fit.site, fit.score)) {
            fits.push(fit);
        }
    }
    fits
}

fn values_at(entry: &Entry, wanted: usize) -> Option<&[i64]> {
    match entry {
        Entry::Sample { site, values } if *site == wanted => Some(values),
        _ => None,
    }
}

fn candidates(log: &Log, site: usize, shape: Shape) -> Vec<Fit> {
    let first = log.entries.iter().find_map(|entry| values_at(entry, site)).unwrap_or_default();
    let mut fits = Vec::new();
    for score in 0..first.len() {
        if matches!(shape, Shape::Rounds | Shape::Queue) {
            fits.push(Fit { site, score, turn: 0, at_start: 0, direction: 1 });
        } else if shape == Shape::Recursion || score == 0 {
            for turn in (0..first.len()).filter(|&turn| turn != score) {
                // The first sample is from before the first move, or from after it.
                for (direction, moves) in [(1, 0), (1, 1), (-1, 0), (-1, 1)] {
                    let at_start = first[turn] - direction * moves;
                    fits.push(Fit { site, score, turn, at_start, direction });
                }
            }
        }
    }
    fits
}

/// The plays that a copy with this fit would have logged.
fn replayed(log: &Log, fit: Fit, shape: Shape) -> Option<Plays> {
    let mut plays = Plays::new(*SAMPLED_DICE);
    let (mut path, mut queue, mut latest) = (vec![0], VecDeque::new(), None);
    for entry in &log.entries {
        if *entry == Entry::Push {
            queue.push_back(latest);
        }
        let Some(values) = values_at(entry, fit.site) else { continue };
        let parent = if shape == Shape::Queue {
            queue.pop_front().flatten()
        } else {
            let turn = (values.get(fit.turn)? - fit.at_start) * fit.direction;
            if !(0..=MOST_TURNS.min(path.len() as i64)).contains(&turn) {
                return None;
            }
            path.truncate(turn.max(1) as usize);
            path.last().copied().filter(|_| turn > 0)
        };
        latest = Some(0);
        if let Some(parent) = parent {
            let (value, before) = (*values.get(fit.score)?, plays.nodes[parent].score);
            let points = if shape == Shape::Points { value } else { value - before };
            let play = plays.child(parent, points);
            latest = Some(play.unwrap_or_else(|| plays.add(parent, before + points)));
            path.extend(latest);
        }
    }
    Some(plays)
}

/// How many of the plays are legal, and how many end with points that some cell has.
fn rating(plays: &Plays) -> Option<(usize, usize)> {
    let (first, all) = (plays.nodes.get(1)?, plays.nodes.len() - 1);
    let scoring = (1..=all).filter(|&play| is_on_the_board(plays.points(play))).count();
    let could_be_a_game = (1..=40).contains(&first.score)
        && plays.last_turn() == TURNS
        && 100 * scoring >= LEAST_PERCENT_PLAUSIBLE * all;
    (first.is_legal() || could_be_a_game).then(|| (plays.legal_count(), scoring))
}
