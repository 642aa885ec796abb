//! Ranks the branches of a program by how well they go with its wrong moves.

use super::{MOST_BRANCHES, Plays, log::Branches};

/// A branch that runs on more of the right moves than this is just the way that moves are made.
const MOST_PERCENT_OF_RIGHT: usize = 40;

/// The branches that ran for each of these illegal moves, and seldom for a right one.
pub(super) fn of_illegal(plays: &Plays, wrong: &[usize]) -> Vec<usize> {
    let on_each = wrong.iter().fold(Branches::MAX, |all, &play| all & plays.nodes[play].ran);
    let legal = plays.nodes[1..].iter().filter(|node| node.is_legal());
    let right: Vec<Branches> = legal.map(|node| node.ran).collect();
    let mut suspects = rarest_first(on_each, &right);
    suspects.retain(|&it| 100 * count(it, &right) <= MOST_PERCENT_OF_RIGHT * right.len());
    suspects
}

/// The branches that turned a piece away after this play, led by those that seldom do so rightly.
pub(super) fn of_missing(plays: &Plays, play: usize) -> Vec<usize> {
    let lacks_no_move = |&play: &usize| {
        plays.legal_moves(play).iter().all(|(_, it)| plays.child(play, it.points()).is_some())
    };
    let whole = (0..plays.nodes.len()).filter(lacks_no_move);
    let right: Vec<Branches> = whole.map(|play| plays.nodes[play].refused).collect();
    let on_moves = plays.nodes.iter().fold(0, |all, node| all | node.ran);
    rarest_first(plays.nodes[play].refused & !on_moves, &right)
}

fn count(branch: usize, runs: &[Branches]) -> usize {
    runs.iter().filter(|&&ran| ran >> branch & 1 == 1).count()
}

fn rarest_first(branches: Branches, right: &[Branches]) -> Vec<usize> {
    let mut ranked: Vec<usize> = (0..MOST_BRANCHES).filter(|it| branches >> it & 1 == 1).collect();
    ranked.sort_by_cached_key(|&branch| count(branch, right));
    ranked
}
