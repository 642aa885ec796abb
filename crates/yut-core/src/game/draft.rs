//! The rules as a program might hold them, in a form that is easy to get wrong in one place.

use std::sync::LazyLock;

use super::{
    Step, StepKind, Steps,
    board::{PLACES, Place},
};

#[derive(Debug, Clone)]
pub struct Draft {
    pub next: [Place; PLACES],
    /// Where the first step of a move leads instead, from a blue cell.
    pub shortcut: [Option<Place>; PLACES],
    /// The same from a cell that is taken for blue at the start of a move only.
    pub false_shortcut: [Option<Place>; PLACES],
    /// How many steps each face makes.
    pub lengths: [u8; 5],
    /// Moves that ignore the links: from, die and to.
    pub jumps: Vec<(Place, u8, Place)>,
    pub points: [u16; PLACES],
    /// Added to every move.
    pub bonus: i16,
    /// For each landing place, a bit for each place from which another piece blocks it.
    pub(super) blockers: [u64; PLACES],
    /// A bit for each place that a piece cannot leave.
    pub stuck: u64,
    pub quirks: Vec<Quirk>,
}

/// A change to every move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quirk {
    TurnsWhenPassing,
    FinishedPieceMoves,
    FinishRefused,
    /// A move with steps to spare stops on 40.
    StopsOn40,
    BlockedMoveWastesDie,
    BlockedWhenPassing,
    /// The mover's own cell counts as taken.
    BlocksItself,
    /// Overrides every other change to collisions on numbered cells.
    NoCollisions,
    ScoresOrigin,
    ScoresEveryCell,
    WastesDie,
}

impl Draft {
    pub fn right() -> Draft {
        static RIGHT: LazyLock<Draft> = LazyLock::new(|| {
            let places: [Place; PLACES] = std::array::from_fn(|at| Place(at as u8));
            let mut draft = Draft {
                next: places.map(Place::ahead),
                shortcut: places.map(Place::shortcut),
                false_shortcut: [None; PLACES],
                lengths: [1, 2, 3, 4, 5],
                jumps: Vec::new(),
                points: places.map(|place| place.number().into()),
                bonus: 0,
                blockers: [0; PLACES],
                stuck: 0,
                quirks: Vec::new(),
            };
            draft.set_blocking(true, |lands, stands| lands.cell() == stands.cell());
            // Only a wrong link or jump can land on START; a piece that waits there then blocks it.
            draft.set_blocks(Place::START, Place::START, true);
            draft
        });
        RIGHT.clone()
    }

    pub fn set_blocks(&mut self, lands: Place, stands: Place, blocks: bool) {
        let blockers = &mut self.blockers[lands.index()];
        *blockers = if blocks { *blockers | stands.bit() } else { *blockers & !stands.bit() };
    }

    /// Sets every chosen pair (where the mover lands, where another stands) of numbered places.
    pub fn set_blocking(&mut self, blocks: bool, chosen: impl Fn(Place, Place) -> bool) {
        for lands in Place::numbered() {
            for stands in Place::numbered().filter(|&stands| chosen(lands, stands)) {
                self.set_blocks(lands, stands, blocks);
            }
        }
    }

    fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    pub fn steps(&self) -> Steps {
        std::array::from_fn(|face| {
            std::array::from_fn(|from| self.step(Place(from as u8), face as u8 + 1))
        })
    }

    fn step(&self, from: Place, die: u8) -> Step {
        let stays = |kind| Step { to: from, points: 0, blockers: 0, kind };
        if from == Place::FINISH_PLAYABLE || self.has(Quirk::WastesDie) {
            return stays(StepKind::Wastes);
        }
        if from == Place::FINISH || self.stuck & from.bit() != 0 {
            return stays(StepKind::Refused);
        }
        let (mut to, passed) = self.walk(from, die);
        let mut blockers = self.blockers_of(from, to);
        let mut points = self.points[if self.has(Quirk::ScoresOrigin) { from } else { to }.index()];
        if self.has(Quirk::BlockedWhenPassing) || self.has(Quirk::ScoresEveryCell) {
            for place in Place::numbered().filter(|place| passed & place.bit() != 0) {
                if self.has(Quirk::BlockedWhenPassing) {
                    blockers |= self.blockers_of(from, place);
                }
                if self.has(Quirk::ScoresEveryCell) {
                    points += self.points[place.index()];
                }
            }
        }
        let is_refused = (to == Place::FINISH && self.has(Quirk::FinishRefused))
            || (blockers & from.bit() != 0 && self.has(Quirk::BlocksItself));
        if to == Place::FINISH && self.has(Quirk::FinishedPieceMoves) {
            to = Place::FINISH_PLAYABLE;
        }
        let kind = match self.has(Quirk::BlockedMoveWastesDie) {
            _ if is_refused => return stays(StepKind::Refused),
            true => StepKind::MovesOrWastes,
            false => StepKind::Moves,
        };
        Step { to, points: points.saturating_add_signed(self.bonus), blockers, kind }
    }

    fn blockers_of(&self, from: Place, to: Place) -> u64 {
        let never_left_start = from == Place::START && self.lengths.contains(&0) && to == from;
        if never_left_start || (to.is_numbered() && self.has(Quirk::NoCollisions)) {
            return 0;
        }
        self.blockers[to.index()]
    }

    /// Where a move ends, and a bit for each place that it passes over.
    fn walk(&self, from: Place, die: u8) -> (Place, u64) {
        if let Some(&(.., to)) = self.jumps.iter().find(|jump| (jump.0, jump.1) == (from, die)) {
            return (to, 0);
        }
        let (mut at, mut passed) = (from, 0);
        for step in 0..self.lengths[usize::from(die - 1)] {
            let turn = if step == 0 {
                self.false_shortcut[at.index()].or(self.shortcut[at.index()])
            } else if at.number() == 40 && self.has(Quirk::StopsOn40) {
                break;
            } else {
                passed |= at.bit();
                self.shortcut[at.index()].filter(|_| self.has(Quirk::TurnsWhenPassing))
            };
            at = turn.unwrap_or(self.next[at.index()]);
        }
        (at, passed)
    }
}
