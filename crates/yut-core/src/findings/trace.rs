//! What watching a program shows.

use std::time::Duration;

use super::Remedy;
use crate::game::Place;

worded! {
    /// What is wrong with the last move of a play.
    #[derive(Copy)]
    enum Misplay {
        Astray { from: Place, die: u8, right: Place, points: u8 },
        Collides { at: Place },
        BlockedPasses,
        FinishedPasses,
        NoSuchMove,
        NoSuchPoints,
        ExtraTurn,
        NeverMoves { from: Place, die: u8, to: Place },
        NeverScores { points: u8 },
        GivesUp,
        StopsEarly { turns: usize },
        NotKept { best: u32 },
    }

    /// Why a run failed, where the rules of the game are not the reason.
    enum Mishap {
        OutsideArray { array: String, index: i64, size: i64 },
        NeverSet { name: String },
        BadIndex,
        BadKey,
        Null,
        BadName,
        BadType,
        Division,
        BadInput,
        Thrown { exception: String },
        Crash,
        EndlessLoop,
        EndlessRecursion,
        TooSlow,
        Slow { time: Duration, limit: Duration },
        SlowAndWrong { time: Duration, output: String },
        FarTooSlow { time: Duration },
        OutOfMemory,
    }
}

impl Misplay {
    pub fn remedy(self) -> Remedy {
        match self {
            Misplay::Astray { from, die, right, .. } => Remedy::FollowTheMove { from, die, right },
            Misplay::Collides { at } if at.is_shared() => Remedy::CompareCells,
            Misplay::Collides { .. } => Remedy::RefuseTaken,
            Misplay::BlockedPasses => Remedy::AbandonBlocked,
            Misplay::FinishedPasses => Remedy::SkipFinished,
            Misplay::NoSuchMove => Remedy::UndoEverything,
            Misplay::NoSuchPoints => Remedy::FreshTotal,
            Misplay::ExtraTurn => Remedy::TenTurns,
            Misplay::StopsEarly { turns: 9 } => Remedy::TenTurns,
            Misplay::NeverMoves { to: Place::FINISH, .. } => Remedy::MayFinish,
            Misplay::NeverMoves { .. }
            | Misplay::NeverScores { .. }
            | Misplay::GivesUp
            | Misplay::StopsEarly { .. } => Remedy::FindTheRefusal,
            Misplay::NotKept { .. } => Remedy::KeepAndPrint,
        }
    }
}

impl Mishap {
    /// Whether C and C++ allow anything to follow from it.
    pub fn is_undefined_behaviour(&self) -> bool {
        matches!(self, Mishap::OutsideArray { .. } | Mishap::NeverSet { .. })
    }

    pub fn remedy(&self) -> Remedy {
        match self {
            Mishap::OutsideArray { .. } | Mishap::BadIndex | Mishap::BadKey => Remedy::StayInside,
            Mishap::NeverSet { name } => Remedy::SetFirst { name: name.clone() },
            Mishap::Null => Remedy::StopAtTheEnd,
            Mishap::BadInput => Remedy::ReadOneLine,
            Mishap::BadName
            | Mishap::BadType
            | Mishap::Division
            | Mishap::Thrown { .. }
            | Mishap::Crash => Remedy::InspectTheLine,
            Mishap::EndlessLoop => Remedy::EndTheLoop,
            Mishap::EndlessRecursion => Remedy::EndTheRecursion,
            Mishap::TooSlow
            | Mishap::Slow { .. }
            | Mishap::SlowAndWrong { .. }
            | Mishap::FarTooSlow { .. }
            | Mishap::OutOfMemory => Remedy::Backtrack,
        }
    }
}
