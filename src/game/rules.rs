//! The rules as data, so that a fault is a change to a value.

use std::sync::LazyLock;

use super::{
    FACES,
    board::{PLACES, Place},
};
use super::{MoveRule, Pieces};

/// How a move finds its way, from which the jump table is built.
#[derive(Debug, Clone, Default)]
pub(crate) struct Stepping {
    /// Numbers of the blue cells from which a move stays on the ring.
    pub ignored_shortcuts: Vec<u8>,
    pub turns_when_passing: bool,
    pub inner_30_is_blue: bool,
}

impl Stepping {
    fn destination(&self, from: Place, die: u8) -> Place {
        let turn =
            |at: Place| at.shortcut().filter(|_| !self.ignored_shortcuts.contains(&at.number()));
        let mut at = if self.inner_30_is_blue && from.is_shared() && from.number() == 30 {
            Place::C28
        } else {
            turn(from).unwrap_or(from.ahead())
        };
        for _ in 1..die {
            at = turn(at).filter(|_| self.turns_when_passing).unwrap_or(at.ahead());
        }
        at
    }
}

/// One reading of the rules, right or wrong.
#[derive(Debug, Clone)]
pub(crate) struct Rules {
    jumps: [[Place; PLACES]; FACES],
    points: [u16; PLACES],
    /// For each landing place, a bit for each place from which another piece blocks it.
    blockers: [u64; PLACES],
    /// Pieces that never leave START.
    pub benched: usize,
    pub finished_piece_wastes_die: bool,
    pub blocked_piece_wastes_die: bool,
}

/// Why a piece does not move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Obstacle {
    Finished,
    Benched,
    Blocked { at: Place, by_piece: usize },
}

/// What comes of choosing a piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    Moves { to: Place, points: u16 },
    Wasted(Obstacle),
    Illegal(Obstacle),
}

impl Choice {
    /// Where the piece lands, or would if it were not blocked.
    pub fn landing(self) -> Option<Place> {
        match self {
            Choice::Moves { to, .. } => Some(to),
            Choice::Wasted(obstacle) | Choice::Illegal(obstacle) => match obstacle {
                Obstacle::Blocked { at, .. } => Some(at),
                _ => None,
            },
        }
    }
}

impl Rules {
    pub fn right() -> Self {
        // Building the rules costs as much as a search, and diagnosis needs thousands.
        static RIGHT: LazyLock<Rules> =
            LazyLock::new(|| Rules::with_stepping(&Stepping::default()));
        RIGHT.clone()
    }

    pub fn with_stepping(stepping: &Stepping) -> Self {
        let place = |index: usize| Place(index as u8);
        let mut rules = Rules {
            jumps: std::array::from_fn(|face| {
                std::array::from_fn(|from| stepping.destination(place(from), face as u8 + 1))
            }),
            points: std::array::from_fn(|at| place(at).number().into()),
            blockers: [0; PLACES],
            benched: 0,
            finished_piece_wastes_die: false,
            blocked_piece_wastes_die: false,
        };
        rules.set_blocking(true, |lands, stands| lands.cell() == stands.cell());
        // Only a wrong jump can land on START; a piece that waits there then blocks it.
        rules.set_blocks(Place::START, Place::START, true);
        rules
    }

    pub fn jump(&self, from: Place, die: u8) -> Place {
        self.jumps[usize::from(die - 1)][from.index()]
    }

    /// Redirects a move from a cell, whichever route led there.
    pub fn set_jump(&mut self, cell: Place, die: u8, to: Place) {
        for from in Place::all().filter(|from| from.cell() == cell) {
            self.jumps[usize::from(die - 1)][from.index()] = to;
        }
    }

    pub fn set_points(&mut self, cell: Place, points: u16) {
        for at in Place::all().filter(|at| at.cell() == cell) {
            self.points[at.index()] = points;
        }
    }

    pub fn set_blocks(&mut self, lands: Place, stands: Place, blocks: bool) {
        let blockers = &mut self.blockers[lands.index()];
        *blockers = *blockers & !(1 << stands.0) | u64::from(blocks) << stands.0;
    }

    /// Sets every chosen pair (where the mover lands, where another stands) of numbered places.
    pub fn set_blocking(&mut self, blocks: bool, chosen: impl Fn(Place, Place) -> bool) {
        for lands in Place::numbered() {
            for stands in Place::numbered().filter(|&stands| chosen(lands, stands)) {
                self.set_blocks(lands, stands, blocks);
            }
        }
    }

    /// The same game, forgetting a piece's route wherever it makes no difference.
    /// That leaves far fewer positions to search.
    pub fn merged(&self) -> Rules {
        let mut merged = self.clone();
        // Backward, because two places are alike only once those after them have merged.
        for number in [40, 35, 30, 25] {
            let places = Place::all().filter(|at| at.is_shared() && at.number() == number);
            for place in places.clone() {
                let alike = places.clone().find(|&other| merged.alike(place, other));
                for to in merged.jumps.as_flattened_mut().iter_mut().filter(|to| **to == place) {
                    *to = alike.unwrap_or(place);
                }
            }
        }
        merged
    }

    fn alike(&self, a: Place, b: Place) -> bool {
        self.points[a.index()] == self.points[b.index()]
            && self.blockers[a.index()] == self.blockers[b.index()]
            && self.blockers.iter().all(|bits| bits >> a.0 & 1 == bits >> b.0 & 1)
            && self.jumps.iter().all(|jumps| jumps[a.index()] == jumps[b.index()])
    }

    pub(super) fn most_points(&self) -> u16 {
        self.points.into_iter().max().unwrap_or(0)
    }

    #[inline(always)]
    pub(super) fn choose(&self, pieces: Pieces, piece: usize, die: u8) -> Choice {
        let stopped = |obstacle, wastes| {
            if wastes { Choice::Wasted(obstacle) } else { Choice::Illegal(obstacle) }
        };
        let from = Place(pieces[piece]);
        if from == Place::FINISH {
            return stopped(Obstacle::Finished, self.finished_piece_wastes_die);
        }
        if self.benched > 0
            && from == Place::START
            && pieces.iter().filter(|&&at| at == from.0).count() <= self.benched
        {
            return Choice::Illegal(Obstacle::Benched);
        }
        let to = self.jump(from, die);
        let blockers = self.blockers[to.index()];
        // As bits, because whether each piece blocks is too unpredictable to branch on.
        let bit = |other: usize| (blockers >> (pieces[other] & 63) & 1) << other;
        match (bit(0) | bit(1) | bit(2) | bit(3)) & !(1 << piece) {
            0 => Choice::Moves { to, points: self.points[to.index()] },
            blocking => stopped(
                Obstacle::Blocked { at: to, by_piece: blocking.trailing_zeros() as usize },
                self.blocked_piece_wastes_die,
            ),
        }
    }
}

impl MoveRule for Rules {
    #[inline(always)]
    fn play(&self, mut pieces: Pieces, piece: usize, die: u8) -> Option<(Pieces, u32)> {
        match self.choose(pieces, piece, die) {
            Choice::Moves { to, points } => {
                pieces[piece] = to.0;
                Some((pieces, points.into()))
            }
            Choice::Wasted(_) => Some((pieces, 0)),
            Choice::Illegal(_) => None,
        }
    }
}
