//! What each fault believes, and what to do about it.

use super::{
    Fault, FaultSet, Site,
    change::{Change, Key},
    condition::Condition,
    usual_search::Slip,
};
use crate::{
    game::{Place, Quirk, Rules},
    messages::{Advice, ByRoute, Mistake, When},
};

impl Fault {
    /// The mistake, in a contestant's words.
    pub fn mistake(self) -> Mistake {
        self.wording().0
    }

    pub fn advice(self) -> Advice {
        self.wording().1
    }

    fn wording(self) -> (Mistake, Advice) {
        match self {
            Fault::Named(named) => of_change(named.change),
            Fault::Narrowed(named, condition) => {
                let (what, advice) = of_change(named.change);
                let (what, when) = (Box::new(what), when(condition));
                let mistake = match named.change {
                    Change::Quirk(Quirk::FinishedPieceMoves) => Mistake::OnlyAfter { what, when },
                    _ => Mistake::OnlyOn { what, when },
                };
                (mistake, Advice::InEveryBranch { advice: Box::new(advice) })
            }
            Fault::MissedCollision { lands: cell, stands } if cell.is_shared() => (
                Mistake::MissedOnShared { cell, route: cell.route(), other: stands.route() },
                Advice::CompareCells,
            ),
            Fault::MissedCollision { lands: cell, .. } => {
                (Mistake::Missed { cell }, Advice::TestEveryCell)
            }
            Fault::FalseCollision { lands, stands } => (
                Mistake::FalseCollision { lands: ByRoute(lands), stands: ByRoute(stands) },
                Advice::TwoCellsOneIndex,
            ),
            Fault::WrongJump { from, die, to } => {
                let right = Rules::right_landing(from, die);
                (Mistake::WrongJump { from, die, to, right }, Advice::MendJump { from, die, right })
            }
            Fault::WrongLink { from: site, to } => {
                let (from, right) = (site.place(), site.place().ahead());
                (
                    on_route(site, Mistake::WrongLink { from, to, right }),
                    Advice::MendLink { from, right },
                )
            }
            Fault::WrongArrow { blue, to } => {
                let right = blue.shortcut().unwrap_or(blue);
                (Mistake::WrongArrow { blue, to, right }, Advice::MendArrow { blue, right })
            }
            Fault::MisplacedBlue { blue, instead } => {
                (Mistake::MisplacedBlue { blue, instead }, Advice::CountToBlue)
            }
            Fault::Stuck { on: cell } => (Mistake::Stuck { cell }, Advice::FinishIndex),
            Fault::MistypedScore { site, points } => {
                let cell = site.place();
                (
                    on_route(site, Mistake::Scores { cell, points }),
                    Advice::MendScore { cell, right: cell.number() },
                )
            }
        }
    }
}

impl FaultSet {
    /// Each fault's sentence with its name, as one sentence.
    pub fn mistake(&self) -> Option<Mistake> {
        let with_name = |fault: &Fault| Mistake::WithName {
            what: Box::new(fault.mistake()),
            name: fault.to_string(),
        };
        let both =
            |first, second| Mistake::Both { first: Box::new(first), second: Box::new(second) };
        self.faults().iter().map(with_name).reduce(both)
    }

    pub fn advice(&self) -> Vec<Advice> {
        let mut advice: Vec<Advice> = self.faults().iter().map(|fault| fault.advice()).collect();
        advice.dedup();
        advice
    }
}

fn on_route(site: Site, mistake: Mistake) -> Mistake {
    match site {
        Site::Cell(_) => mistake,
        Site::OnRoute(place) => Mistake::OnRoute { what: Box::new(mistake), route: place.route() },
    }
}

fn when(condition: Condition) -> When {
    match condition {
        Condition::Exact => When::Exact,
        Condition::Overshoot => When::Overshoot,
        Condition::FromRing => When::FromRing,
        Condition::FromShortcut => When::FromShortcut,
        Condition::FromBlue => When::FromBlue,
        Condition::NotFromBlue => When::NotFromBlue,
        Condition::FromStart => When::From { cell: Place::START },
        Condition::From(number) => When::From { cell: Place::on_ring(number) },
        Condition::FirstTurn => When::FirstTurn,
        Condition::LastTurn => When::LastTurn,
        Condition::Die(die) => When::Die { die },
    }
}

fn of_change(change: Change) -> (Mistake, Advice) {
    let shared = Place::shared;
    match change {
        Change::Quirk(quirk) => of_quirk(quirk),
        Change::Search(slip) => of_slip(slip),
        Change::FinishHoldsOne => (Mistake::FinishHoldsOne, Advice::FinishHoldsAll),
        Change::Pieces(3) => (Mistake::ThreePieces, Advice::FourPieces),
        Change::Pieces(_) => (Mistake::TwoPieces, Advice::FourPieces),
        Change::Unshared(&[number]) => {
            (Mistake::Unshared { cell: shared(number) }, Advice::CompareCells)
        }
        Change::Unshared([_, _, _]) => (Mistake::UnsharedMiddle, Advice::CompareCells),
        Change::Unshared(_) => (Mistake::UnsharedAll, Advice::CompareCells),
        Change::UnsharedFrom(&[number], route) => (
            Mistake::UnsharedFrom { cell: shared(number), route },
            if number == 30 { Advice::TwoThirties } else { Advice::OneForty },
        ),
        Change::UnsharedFrom(_, route) => (Mistake::RouteApart { route }, Advice::CompareCells),
        Change::Free([40]) => (Mistake::NeverBlocks { cell: shared(40) }, Advice::FortyIsOrdinary),
        Change::Free(&[number]) => {
            (Mistake::NeverBlocks { cell: shared(number) }, Advice::TestEveryCell)
        }
        Change::Free(_) => (Mistake::MiddleNeverBlocks, Advice::TestEveryCell),
        Change::OnlySharedBlock => (Mistake::OnlySharedBlock, Advice::TestEveryCell),
        Change::Twins(&[number]) => (Mistake::Twins { number }, Advice::CompareCellsNotScores),
        Change::Twins(_) => (Mistake::AllTwins, Advice::CompareCellsNotScores),
        Change::Key(Key::Number) => (Mistake::ByNumber, Advice::CompareCellsNotScores),
        Change::Key(Key::StepsMade) => (Mistake::ByIndex, Advice::NumberTheCells),
        Change::Key(Key::StepsLeft) => (Mistake::ByStepsLeft, Advice::NumberTheCells),
        Change::Key(Key::StepsLeftInside) => (Mistake::MergeEarly, Advice::NumberTheCells),
        Change::Key(Key::LastFour) => (Mistake::RingJoinsMiddle, Advice::NumberTheCells),
        Change::Key(Key::SharedBefore25) => (Mistake::SharedBefore25, Advice::NumberTheCells),
        Change::NoShortcut(&[number]) => (Mistake::NoShortcut { number }, Advice::TakeShortcut),
        Change::NoShortcut(_) => (Mistake::NoShortcuts, Advice::TakeShortcut),
        Change::Inner30IsBlue => (Mistake::Inner30IsBlue, Advice::OnlyRingIsBlue),
        Change::EveryBlueToA => (Mistake::EveryBlueTo13, Advice::OwnShortcut),
        Change::Skips40(&[number]) => (Mistake::EndsAt { number }, Advice::FortyComesFirst),
        Change::Skips40(_) => (Mistake::FortyIsFinish, Advice::FortyComesFirst),
        Change::EndsOn40 => (Mistake::EndsOn40, Advice::FortyComesFirst),
        Change::ShortcutStepNotCounted => (Mistake::ShortcutStepNotCounted, Advice::CountTheTurn),
        Change::Lengths([2, ..]) => (Mistake::StepTooMany, Advice::CountTheSteps),
        Change::Lengths([0, ..]) => (Mistake::StepTooFew, Advice::CountTheSteps),
        Change::Lengths(_) => (Mistake::StepTooFewAbove1, Advice::CountTheSteps),
        Change::Unplayed(0, _) => (Mistake::FirstDieSkipped, Advice::TenTurns),
        Change::Unplayed(..) => (Mistake::NineTurns, Advice::TenTurns),
        Change::DieMisread(turn, steps) => {
            (Mistake::DieMisread { turn: turn + 1, steps }, Advice::ReadTenDice)
        }
        Change::Bonus(1..) => (Mistake::OnePointMore, Advice::StartFromZero),
        Change::Bonus(_) => (Mistake::OnePointLess, Advice::StartFromZero),
    }
}

fn of_quirk(quirk: Quirk) -> (Mistake, Advice) {
    match quirk {
        Quirk::FinishedPieceMoves => (Mistake::FinishedPieceMoves, Advice::SkipFinished),
        Quirk::BlockedMoveWastesDie | Quirk::WastesDie => {
            (Mistake::BlockedMoveSkipsTurn, Advice::AbandonBlocked)
        }
        Quirk::NoCollisions => (Mistake::NoCollisions, Advice::RefuseTaken),
        Quirk::TurnsWhenPassing => (Mistake::ShortcutWhenPassing, Advice::TurnOnFirstStep),
        Quirk::FinishRefused => (Mistake::FinishRefused, Advice::MayFinish),
        Quirk::StopsOn40 => (Mistake::StopsOn40, Advice::MayFinish),
        Quirk::BlockedWhenPassing => (Mistake::BlockedWhenPassing, Advice::OnlyTheLastCell),
        Quirk::BlocksItself => (Mistake::BlocksItself, Advice::LeaveOutTheMover),
        Quirk::ScoresOrigin => (Mistake::ScoresOrigin, Advice::ScoreTheLanding),
        Quirk::ScoresEveryCell => (Mistake::ScoresEveryCell, Advice::ScoreTheLanding),
    }
}

fn of_slip(slip: Slip) -> (Mistake, Advice) {
    match slip {
        Slip::ReturnOnBlocked => (Mistake::ReturnOnBlocked, Advice::Continue),
        Slip::FirstMoveOnly => (Mistake::FirstMoveOnly, Advice::Continue),
        Slip::PositionNotRestored | Slip::PositionNotRestoredNoMarks => {
            (Mistake::PositionNotRestored, Advice::RestorePosition)
        }
        Slip::PositionNotSet => (Mistake::PositionNotSet, Advice::MoveAndUndo),
        Slip::NewCellNotCleared => (Mistake::NewCellNotCleared, Advice::MoveAndUndo),
        Slip::NewCellNotMarked => (Mistake::NewCellNotMarked, Advice::MoveAndUndo),
        Slip::OldCellNotCleared => (Mistake::OldCellNotCleared, Advice::MoveAndUndo),
        Slip::OldCellNotMarked => (Mistake::OldCellNotMarked, Advice::MoveAndUndo),
        Slip::TotalNotRestored => (Mistake::TotalNotRestored, Advice::PassTheTotal),
        Slip::OnePieceUnseen => (Mistake::OnePieceUnseen, Advice::SeeAllPieces),
        Slip::LaterPiecesUnseen => (Mistake::LaterPiecesUnseen, Advice::SeeAllPieces),
        Slip::KeepsLastGame => (Mistake::KeepsLastGame, Advice::KeepTheBest),
        Slip::NoGameCounted => (Mistake::NoGameCounted, Advice::ReachTheEnd),
        Slip::TotalInByte => (Mistake::TotalInByte, Advice::WiderType),
    }
}
