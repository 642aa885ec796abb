//! One way in which a program's rules differ from the right ones.

use crate::{
    faults::{Fault, rules_with},
    findings::{GameRule, Mistake, Remedy},
    game::{Move, Place, Rules, StepKind},
    words::ByRoute,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deviation {
    /// The catalogue has it, and lends it a name.
    Fault(Fault),
    /// The others are of one move from one place.
    Jump {
        from: Place,
        die: u8,
        to: Place,
    },
    Refused {
        from: Place,
        die: u8,
    },
    /// The piece that finishes by this move can be chosen again.
    StaysInPlay {
        from: Place,
        die: u8,
    },
}

impl Deviation {
    pub fn fault(self) -> Option<Fault> {
        if let Deviation::Fault(fault) = self { Some(fault) } else { None }
    }

    pub fn rule(self) -> GameRule {
        match self {
            Deviation::Fault(fault) => fault.rule(),
            Deviation::Jump { .. } | Deviation::Refused { .. } => GameRule::Moves,
            Deviation::StaysInPlay { .. } => GameRule::FinishedPiece,
        }
    }

    /// The origin, die and landing of a single wrong move.
    pub(super) fn jump(self) -> Option<(Place, u8, Place)> {
        match self {
            Deviation::Jump { from, die, to }
            | Deviation::Fault(Fault::WrongJump { from, die, to }) => Some((from, die, to)),
            _ => None,
        }
    }

    /// The same jump to another place.
    pub(super) fn landing_on(self, to: Place) -> Deviation {
        match self {
            Deviation::Jump { from, die, .. } => Deviation::Jump { from, die, to },
            Deviation::Fault(Fault::WrongJump { from, die, .. }) => {
                Deviation::Fault(Fault::WrongJump { from, die, to })
            }
            other => other,
        }
    }

    /// Whether it is a block by a piece on a cell with another number.
    pub(super) fn blocks_an_unlike_cell(self) -> bool {
        matches!(self.fault(), Some(Fault::FalseCollision { .. }))
            && self.rule() != GameRule::TwinCells
    }

    /// Whether it refuses a legal move for any cause but plain twins, which is by far the likeliest.
    pub(super) fn is_unusual_refusal(self) -> bool {
        match self {
            Deviation::Refused { .. } => true,
            Deviation::Fault(Fault::Narrowed(..)) => self.rule() == GameRule::TwinCells,
            _ => self.blocks_an_unlike_cell(),
        }
    }

    /// Lower for what a person is likelier to write.
    pub(super) fn oddness(self) -> u8 {
        // A refused play does not say which of its moves was blocked, and twins are the likeliest.
        self.fault().map_or(5, Fault::oddness) + u8::from(self.blocks_an_unlike_cell())
    }

    pub fn mistake(self) -> Mistake {
        match self {
            Deviation::Fault(fault) => fault.mistake(),
            Deviation::Jump { from, die, to } => {
                let right = Rules::right_landing(from, die);
                Mistake::JumpByRoute { from: ByRoute(from), die, to, right }
            }
            Deviation::Refused { from, die } => Mistake::MoveRefused { from: ByRoute(from), die },
            Deviation::StaysInPlay { .. } => Mistake::SomeFinishedMove,
        }
    }

    pub fn remedy(self) -> Remedy {
        match self {
            Deviation::Fault(fault) => fault.remedy(),
            Deviation::Jump { from, die, .. } | Deviation::Refused { from, die } => {
                Remedy::FollowTheMove { from, die, right: Rules::right_landing(from, die) }
            }
            Deviation::StaysInPlay { .. } => Remedy::SkipFinished,
        }
    }
}

/// Each block by another piece that would refuse this legal move.
pub(super) fn false_collisions(played: &Move) -> Vec<Deviation> {
    let lands = played.destination();
    let others = played.places_after().into_iter();
    let standing = others.filter(|&stands| stands.is_numbered() && stands != lands);
    let faults = standing.map(|stands| Fault::FalseCollision { lands, stands });
    faults.filter(|_| lands.is_numbered()).map(Deviation::Fault).collect()
}

pub(super) fn rules_of(deviations: impl IntoIterator<Item = Deviation> + Clone) -> Rules {
    let faults: Vec<Fault> = deviations.clone().into_iter().filter_map(Deviation::fault).collect();
    let mut rules = rules_with(&faults);
    for deviation in deviations {
        match deviation {
            Deviation::Fault(_) => {}
            Deviation::Jump { from, die, to } => {
                let landing = rules.landing_on(to);
                rules.change(from, die, |step| *step = landing);
            }
            Deviation::Refused { from, die } => {
                rules.change(from, die, |step| step.kind = StepKind::Refused);
            }
            Deviation::StaysInPlay { from, die } => {
                rules.change(from, die, |step| step.to = Place::FINISH_PLAYABLE);
            }
        }
    }
    rules
}
