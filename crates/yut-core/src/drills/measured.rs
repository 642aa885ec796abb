//! What a program's drills say of its rules.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{Deviation, Drill, Outcome, Purpose, deviation::rules_of, fitting::Fitting, script};
use crate::{
    diagnosis::Tables,
    faults::FaultSet,
    findings::{GameRule, Mistake, Remedy},
    game::{Dice, Place, Rules, Search, TURNS},
    words::ByRoute,
};

/// Steering is believed once it has given so many different totals, each as some rules predict.
const LEAST_TOTALS: usize = 25;
/// A turn on which the catalogue's faults of the first and last turns do not hold.
const MIDDLE_TURN: usize = TURNS / 2;
const EXPOSING_INPUTS_TRIED: usize = 12;

#[derive(Debug, Clone)]
pub struct Measured {
    /// One for each drill of the script.
    pub outcomes: Vec<Outcome>,
    /// The program's own rules, as far as they could be modelled.
    pub rules: Rules,
    /// Those that can change an answer, in the order of the rules.
    pub breaks: Vec<Break>,
    /// An input for each rule that has a modelled break.
    pub suspects: Vec<Suspect>,
    /// The single plays that fail for no reason that was found.
    pub unexplained: Vec<usize>,
    /// The single plays whose outcome says something: no wrong move hides them.
    pub usable: Vec<usize>,
    pub(super) deviations: Vec<Deviation>,
}

#[derive(Debug, Clone)]
pub struct Break {
    pub rule: GameRule,
    pub mistake: Mistake,
    pub remedy: Remedy,
    /// `None` for an illegal move that is let through at times, in no way that rules can hold.
    pub deviation: Option<Deviation>,
    /// The drills that fail because of it.
    pub drills: Vec<usize>,
}

impl Break {
    /// Whether a piece is blocked by one on another cell, twin or not.
    pub fn blocks_too_much(&self) -> bool {
        self.rule == GameRule::TwinCells
            || self.deviation.is_some_and(Deviation::blocks_an_unlike_cell)
    }
}

/// An input on which a rule's breaks should change the answer.
#[derive(Debug, Clone)]
pub struct Suspect {
    pub rule: GameRule,
    pub dice: Dice,
    /// No smaller input shows those breaks.
    pub is_smallest: bool,
    /// How many inputs do.
    pub exposing: usize,
    /// More of them, on which a name for the breaks must predict the output too.
    pub further: Vec<Dice>,
}

/// Whether a piece that lands on a shared cell sees one that stands there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Meeting {
    pub lands: Place,
    pub stands: Place,
    pub is_seen: bool,
}

impl Measured {
    /// `None` if the totals do not show that the program was steered.
    pub fn of(outcomes: Vec<Outcome>, tables: &Tables) -> Option<Measured> {
        let plays =
            || (0..script().len()).filter(|&nth| script()[nth].purpose != Purpose::Branching);
        let (legal, illegal): (Vec<usize>, Vec<usize>) =
            plays().partition(|&nth| script()[nth].illegal_turn().is_none());
        if distinct_totals(legal.iter().map(|&nth| outcomes[nth])) < LEAST_TOTALS {
            return None;
        }
        let mut fitting = Fitting::of_legal_plays(&outcomes, &legal);
        let explained = legal.iter().filter(|&&nth| fitting.explains(nth));
        if distinct_totals(explained.clone().map(|&nth| outcomes[nth])) < LEAST_TOTALS
            || 3 * explained.count() < legal.len()
        {
            return None;
        }
        let made = fitting.moves_made();
        let is_usable = |&nth: &usize| is_reached(&script()[nth], &fitting.rules, &made);
        let illegal: Vec<usize> = illegal.into_iter().filter(is_usable).collect();
        let usable = [legal, illegal.clone()].concat();
        fitting.explain(&illegal, &usable);

        let unexplained = usable.iter().copied().filter(|&nth| !fitting.explains(nth)).collect();
        let Fitting { deviations, rules, .. } = fitting;
        let (breaks, suspects) = (Vec::new(), Vec::new());
        let mut measured =
            Measured { outcomes, rules, breaks, suspects, unexplained, usable, deviations };
        measured.suspects =
            GameRule::ALL.into_iter().filter_map(|rule| measured.suspect(rule, tables)).collect();
        measured.breaks = [measured.modelled_breaks(), measured.unmodelled_breaks()].concat();
        measured.breaks.sort_by_key(|found| (found.rule, Reverse(found.drills.len())));
        Some(measured)
    }

    /// Whether every single play is as the right rules have it, but for what can change no answer.
    pub fn is_faultless(&self) -> bool {
        self.breaks.is_empty() && GameRule::OF_PLAY.iter().all(|&rule| self.has_tested(rule))
    }

    /// Whether the drills show which moves go wrong, and where each ends.
    pub fn knows_every_move(&self) -> bool {
        let is_open = |found: &Break| {
            matches!(found.mistake, Mistake::JumpSomewhere { .. } | Mistake::SomeMoveRefused)
        };
        !self.breaks.iter().any(is_open)
    }

    /// What a whole search by the program's rules gives.
    pub fn predicts(&self, dice: Dice) -> i64 {
        Search::new(self.rules.clone()).best(dice).into()
    }

    /// The program's rules, with one of them put right.
    pub fn rules_keeping(&self, rule: GameRule) -> Rules {
        rules_of(self.deviations.iter().copied().filter(|it| it.rule() != rule))
    }

    /// The right rules, but for the program's reading of one.
    pub fn rules_breaking(&self, rule: GameRule) -> Rules {
        rules_of(self.deviations.iter().copied().filter(|it| it.rule() == rule))
    }

    pub(super) fn rules_without(&self, deviation: Deviation) -> Rules {
        rules_of(self.deviations.iter().copied().filter(|&other| other != deviation))
    }

    fn suspect(&self, rule: GameRule, tables: &Tables) -> Option<Suspect> {
        if self.deviations.iter().all(|deviation| deviation.rule() != rule) {
            return None;
        }
        let alone = self.rules_breaking(rule);
        let (exposure, spread) = tables
            .with_workbench(|right, bench| bench.exposure(&alone, right, EXPOSING_INPUTS_TRIED));
        let smallest = exposure.smallest?;
        let [alone, all] = [alone, self.rules.clone()].map(Search::new);
        let inputs: Vec<Dice> = [smallest].into_iter().chain(spread.clone()).collect();
        // The clearest input is one on which its other bugs make no difference.
        let is_clear = |&dice: &Dice| alone.best(dice) == all.best(dice);
        let is_wrong = |&dice: &Dice| all.best(dice) != tables.right().get(dice);
        let clear = inputs.iter().copied().find(is_clear);
        let dice = clear.or_else(|| inputs.iter().copied().find(is_wrong)).unwrap_or(smallest);
        let (is_smallest, exposing) = (dice == smallest, exposure.inputs);
        let further = spread.into_iter().filter(|&other| other != dice).collect();
        Some(Suspect { rule, dice, is_smallest, exposing, further })
    }

    fn modelled_breaks(&self) -> Vec<Break> {
        let mut breaks = Vec::new();
        for &deviation in &self.deviations {
            let (rule, without) = (deviation.rule(), self.rules_without(deviation));
            let is_due_to_it = |&nth: &usize| {
                let (drill, outcome) = (&script()[nth], self.outcomes[nth]);
                drill.fits(&self.rules, outcome) && !drill.fits(&without, outcome)
            };
            let drills: Vec<usize> = self.usable.iter().copied().filter(is_due_to_it).collect();
            if self.suspects.iter().any(|suspect| suspect.rule == rule) && !drills.is_empty() {
                let (mistake, remedy) = self.claim(deviation, drills[0]);
                breaks.push(Break { rule, mistake, remedy, deviation: Some(deviation), drills });
            }
        }
        breaks
    }

    fn unmodelled_breaks(&self) -> Vec<Break> {
        let mut breaks: Vec<Break> = Vec::new();
        for &nth in self.unexplained.iter().filter(|&&nth| self.went_on(nth)) {
            let rule = script()[nth].rule();
            if let Some(known) = breaks.iter_mut().find(|known| known.rule == rule) {
                known.drills.push(nth);
                continue;
            }
            let (mistake, remedy) = match script()[nth].purpose {
                Purpose::Meeting { lands, .. } => {
                    (Mistake::SometimesMissed { cell: ByRoute(lands) }, Remedy::RefuseTaken)
                }
                _ => (Mistake::SomeFinishedMove, Remedy::SkipFinished),
            };
            breaks.push(Break { rule, mistake, remedy, deviation: None, drills: vec![nth] });
        }
        breaks
    }

    /// Whether an illegal play scored more than it can have had after its illegal move.
    fn went_on(&self, nth: usize) -> bool {
        let drill = &script()[nth];
        let landed = match drill.purpose {
            Purpose::Meeting { turn, lands, .. } if turn + 1 < TURNS => u32::from(lands.number()),
            Purpose::Meeting { .. } | Purpose::Finished { .. } => 0,
            _ => return false,
        };
        let before = drill.walk(Rules::right()).total();
        let is_whole = |total: i64| total == i64::from(before + points_after(drill));
        self.outcomes[nth].is_some_and(|total| {
            total > i64::from(before + landed) || (is_whole(total) && total > before.into())
        })
    }

    /// Whether the drills have tried all of a rule, and every one of them is understood.
    pub fn has_tested(&self, rule: GameRule) -> bool {
        // Every legal play tests the points of its moves.
        let tested = if rule == GameRule::Points { GameRule::Moves } else { rule };
        let own = || (0..script().len()).filter(|&nth| script()[nth].rule() == tested);
        let is_covered = |nth: usize| {
            own().any(|other| {
                self.shows(other) && subject(&script()[other]) == subject(&script()[nth])
            })
        };
        // Where no cell blocks, nothing is learned of the shared ones.
        let is_hidden = |nth: usize| rule == GameRule::SharedCells && self.went_on(nth);
        own().all(|nth| !self.unexplained.contains(&nth) && is_covered(nth) && !is_hidden(nth))
    }

    /// Whether a drill came to the move that it is about.
    fn shows(&self, nth: usize) -> bool {
        let Purpose::Twins { lands, stands } = script()[nth].purpose else {
            return self.usable.contains(&nth);
        };
        let play = script()[nth].walk(&self.rules_keeping(GameRule::TwinCells));
        let mut positions = play.moves.iter().map(|played| played.places_after());
        positions.any(|places| places.contains(&lands) && places.contains(&stands))
    }

    /// Whether nearly every drill that ended is explained.
    pub fn is_clean(&self) -> bool {
        let puzzles = self.unexplained.iter().filter(|&&nth| self.outcomes[nth].is_some());
        10 * puzzles.filter(|&&nth| !self.went_on(nth)).count() <= self.usable.len()
    }

    /// The catalogue's names for the breaks, if it has one for each and they explain every drill.
    pub fn faults(&self) -> Option<FaultSet> {
        if self.unexplained.iter().any(|&nth| self.outcomes[nth].is_some()) {
            return None;
        }
        let name =
            |found: &Break| found.deviation?.fault().filter(|it| it.mistake() == found.mistake);
        let faults: Option<Vec<_>> = self.breaks.iter().map(name).collect();
        FaultSet::new(&faults?).ok().filter(|faults| !faults.is_empty())
    }

    /// Each drill of a shared cell that the program either refused or went on from.
    pub fn meetings(&self) -> Vec<Meeting> {
        // A last move that is wrongly worth nothing leaves the total of a refusal.
        let was_refused = |nth: usize| {
            let (drill, outcome) = (&script()[nth], self.outcomes[nth]);
            let may_be_whole = !drill.is_cut_short(&self.rules) && drill.fits(&self.rules, outcome);
            drill.passes(outcome) && !may_be_whole
        };
        let mut meetings = Vec::new();
        for &nth in &self.usable {
            if let Purpose::Meeting { lands, stands, .. } = script()[nth].purpose
                && lands.is_shared()
                && (self.went_on(nth) || was_refused(nth))
            {
                meetings.push(Meeting { lands, stands, is_seen: !self.went_on(nth) });
            }
        }
        meetings
    }
}

fn distinct_totals(outcomes: impl Iterator<Item = Outcome>) -> usize {
    outcomes.flatten().collect::<BTreeSet<_>>().len()
}

/// What the turns after a drill's illegal one score. Another piece plays them.
fn points_after(drill: &Drill) -> u32 {
    let first = drill.illegal_turn().map_or(TURNS, |turn| turn + 1);
    every_move(drill)[first..].iter().map(|&(from, die)| landing_points(from, die)).sum()
}

fn landing_points(from: Place, die: u8) -> u32 {
    Rules::right_landing(from, die).number().into()
}

/// The place and die of each turn, were every move allowed.
fn every_move(drill: &Drill) -> Vec<(Place, u8)> {
    let mut places = [Place::START; 4];
    let mut moves = Vec::new();
    for (turn, die) in drill.dice.faces().into_iter().enumerate() {
        let place = &mut places[drill.piece(turn)];
        moves.push((*place, die));
        *place = Rules::right_landing(*place, die);
    }
    moves
}

/// Whether a program with these rules comes to an illegal drill's turn, by moves that it makes rightly.
fn is_reached(drill: &Drill, rules: &Rules, made: &[(Place, u8)]) -> bool {
    let is_sound = |&(from, die): &(Place, u8)| {
        let [own, right] =
            [rules, Rules::right()].map(|it| it.steps(MIDDLE_TURN, die)[from.index()]);
        from == Place::FINISH
            || (made.contains(&(from, die)) && (own.to, own.kind) == (right.to, right.kind))
    };
    Some(drill.walk(rules).moves.len()) >= drill.illegal_turn()
        && every_move(drill).iter().all(is_sound)
}

/// The places that a drill is about. Another drill about the same can stand in for it.
fn subject(drill: &Drill) -> Option<[Place; 2]> {
    match drill.purpose {
        Purpose::Twins { lands, stands } | Purpose::Meeting { lands, stands, .. } => {
            Some([lands, stands])
        }
        Purpose::Finished { from, .. } => Some([from, Place::FINISH]),
        Purpose::Moves | Purpose::Branching => None,
    }
}
