//! The tree of the plays that a program made on one input.

use super::{
    Entry, Log, Played, Shape,
    log::Branches,
    moves::{Choice, legal_choices},
};
use crate::game::{Dice, Pieces, TURNS};

/// One play: its parent's moves and one more.
#[derive(Debug, Default)]
pub(super) struct Node {
    pub parent: usize,
    pub children: Vec<usize>,
    pub turn: usize,
    pub score: i64,
    /// Each position that legal moves with these scores can lead to.
    pub positions: Vec<Pieces>,
    /// What ran for its last move.
    pub ran: Branches,
    /// What ran for the pieces that were refused on the next turn.
    pub refused: Branches,
}

impl Node {
    pub fn is_legal(&self) -> bool {
        !self.positions.is_empty()
    }
}

pub struct Plays {
    pub(super) dice: Dice,
    /// A parent comes before its children.
    pub(super) nodes: Vec<Node>,
    /// The play behind the last best score that the program kept, and behind the highest that it reached.
    kept: Option<(usize, i64)>,
    top: Option<(usize, i64)>,
    /// Whether every play that the program made is here.
    pub(super) is_whole: bool,
    /// Whether the program may count a play without making it, from what it remembers of a position.
    pub(super) may_remember: bool,
}

impl Plays {
    pub(super) fn new(dice: Dice) -> Plays {
        let start = Node { positions: vec![[0; 4]], ..Node::default() };
        Plays {
            dice,
            nodes: vec![start],
            kept: None,
            top: None,
            is_whole: true,
            may_remember: false,
        }
    }

    /// `None` if the log makes no tree.
    pub fn of(log: &Log, dice: Dice, shape: Shape) -> Option<Plays> {
        let mut plays = Plays { may_remember: shape == Shape::Points, ..Plays::new(dice) };
        for entry in &log.entries {
            let known = |play: usize| (play < plays.nodes.len()).then_some(play);
            match *entry {
                Entry::Step { parent, score, ran } => {
                    let play = plays.add(known(parent)?, score);
                    plays.nodes[play].ran = ran;
                }
                Entry::Refused { play, ran } => plays.nodes.get_mut(play)?.refused |= ran,
                Entry::Kept { play, score } => plays.kept = Some((known(play)?, score)),
                Entry::Top { play, score } => plays.top = Some((known(play)?, score)),
                Entry::Full => plays.is_whole = false,
                Entry::Lost => return None,
                _ => {}
            }
        }
        Some(plays)
    }

    pub(super) fn add(&mut self, parent: usize, score: i64) -> usize {
        let (before, play) = (&self.nodes[parent], self.nodes.len());
        let mut positions = Vec::new();
        for (pieces, choice) in self.legal_moves(parent) {
            if choice.points() == score - before.score {
                positions.push(choice.position_after(pieces));
            }
        }
        positions.sort_unstable();
        positions.dedup();
        let node = Node { parent, turn: before.turn + 1, score, positions, ..Node::default() };
        self.nodes.push(node);
        self.nodes[parent].children.push(play);
        play
    }

    /// The die of the turn after this play.
    pub(super) fn next_die(&self, play: usize) -> Option<u8> {
        self.dice.faces().get(self.nodes[play].turn).copied()
    }

    /// What the rules allow after this play, in each of its positions.
    pub(super) fn legal_moves(&self, play: usize) -> Vec<(Pieces, Choice)> {
        let Some(die) = self.next_die(play) else { return Vec::new() };
        let of = |&pieces: &Pieces| legal_choices(pieces, die).map(move |it| (pieces, it));
        self.nodes[play].positions.iter().flat_map(of).collect()
    }

    /// What its last move scored.
    pub(super) fn points(&self, play: usize) -> i64 {
        self.nodes[play].score - self.nodes[self.nodes[play].parent].score
    }

    pub(super) fn child(&self, play: usize, points: i64) -> Option<usize> {
        self.nodes[play].children.iter().copied().find(|&child| self.points(child) == points)
    }

    /// The plays that lead to this one, from the first move up to its own.
    pub(super) fn path(&self, mut play: usize) -> Vec<usize> {
        let mut path = Vec::new();
        while play != 0 {
            path.insert(0, play);
            play = self.nodes[play].parent;
        }
        path
    }

    pub fn played(&self, play: usize) -> Option<Played> {
        self.nodes.get(play)?;
        let scores = self.path(play).into_iter().map(|play| self.nodes[play].score).collect();
        Some(Played { dice: self.dice, scores })
    }

    pub(super) fn last_turn(&self) -> usize {
        self.nodes.iter().map(|node| node.turn).max().unwrap_or(0)
    }

    pub(super) fn legal_count(&self) -> usize {
        self.nodes[1..].iter().filter(|node| node.is_legal()).count()
    }

    /// Whether its last move is the first that breaks the rules, and the program went on from it.
    /// Many right programs add a move's points before they notice that it is illegal.
    pub(super) fn is_first_wrong(&self, play: usize) -> bool {
        let node = &self.nodes[play];
        let went_on = !node.children.is_empty() || node.turn >= TURNS || self.is_cut_off(play);
        !node.is_legal() && self.nodes[node.parent].is_legal() && went_on
    }

    /// A log leaves out what follows a move with impossible points, since such plays are countless.
    fn is_cut_off(&self, play: usize) -> bool {
        !(0..=40).contains(&self.points(play))
    }

    /// Whether the best total that it kept, or else the highest that it reached, is above this.
    pub(super) fn went_above(&self, score: i64) -> bool {
        self.kept.or(self.top).is_some_and(|(_, best)| best > score)
    }

    /// The play that earned what the program printed.
    pub(super) fn winner(&self, printed: i64) -> Option<usize> {
        let earned = |best: Option<(usize, i64)>| match best {
            Some((play, score)) if score == printed => Some(play),
            _ => None,
        };
        let whole_game =
            || self.nodes.iter().position(|it| it.turn == TURNS && it.score == printed);
        earned(self.kept).or_else(whole_game).or(earned(self.top))
    }
}
