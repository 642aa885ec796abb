//! Names a program's bug, or declines to.
//!
//! The explanations that fit one wrong answer are set against each other on inputs where they
//! differ. The survivor must then predict the program on inputs that expose it and, as a control,
//! on nearby ones that don't. One miss refutes it. The bounds count work, not seconds, so a
//! diagnosis does not depend on the machine's load.

use rayon::prelude::*;

use super::{
    candidates::{fits, fitting},
    workbench::Rival,
};
use crate::{
    faults::FaultSet,
    game::{Dice, NO_GAME, Search},
    judge::Tables,
};

/// Leaves room for the final re-runs within 60.
const MOST_RUNS: usize = 56;
const CONFIRMATIONS: usize = 24;
const MOST_SEPARATING_RUNS: usize = MOST_RUNS - CONFIRMATIONS - 1;
const MOST_TABLES: usize = 220;
const RIVALS_PER_ROUND: usize = 12;
/// Passed inputs that every candidate is searched on. The rest are looked up in its table.
const PASSES_SEARCHED: usize = 30;

/// What a program did on an input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reply {
    Score(u16),
    /// It crashed, or printed something else.
    NoScore,
    /// The run was abandoned, and so is the diagnosis.
    Stopped,
}

/// A confirmed cause, with its evidence.
#[derive(Debug, Clone)]
pub(crate) struct Diagnosis {
    pub faults: FaultSet,
    pub smallest: Dice,
    pub evidence: Evidence,
}

#[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
pub(crate) struct Evidence {
    /// Others as simple, which give the same output on every input.
    pub equivalents: Vec<FaultSet>,
    #[serde(rename = "exposing_inputs")]
    pub exposing: usize,
    /// Other explanations of the first wrong answer that were ruled out.
    #[serde(rename = "rivals_ruled_out")]
    pub rivals: usize,
    /// Further exposing inputs on which it predicted the output.
    pub confirmations: usize,
    /// Inputs next to the smallest on which it rightly predicted no error.
    pub controls: usize,
}

struct Inquiry<'a> {
    shared: &'a Tables,
    /// Simplest first. The first is the leader.
    standing: Vec<FaultSet>,
    passed: &'a [Dice],
    asked: Vec<Dice>,
    run: &'a mut dyn FnMut(Dice) -> Reply,
    tables: usize,
}

/// Explains why a program that was right on `passed` gave `reply` on `failed`.
pub(crate) fn diagnose(
    shared: &Tables,
    passed: &[Dice],
    (failed, reply): (Dice, Reply),
    run: &mut dyn FnMut(Dice) -> Reply,
    stop: &dyn Fn() -> bool,
) -> Option<Diagnosis> {
    let right = shared.right();
    let standing = fitting(failed, reply.score()?);
    let candidates = standing.len();
    let mut inquiry = Inquiry { shared, standing, passed, asked: vec![failed], run, tables: 0 };
    for &dice in passed.iter().take(PASSES_SEARCHED) {
        inquiry.keep_fitting(dice, Some(right.get(dice)));
    }
    let equivalents = inquiry.separate(stop)?;
    let rivals = candidates - inquiry.standing.len();
    inquiry.standing.truncate(1);
    inquiry.confirm(equivalents, rivals)
}

impl Reply {
    fn score(self) -> Option<Option<u16>> {
        match self {
            Reply::Score(score) => Some(Some(score)),
            Reply::NoScore => Some(None),
            Reply::Stopped => None,
        }
    }
}

impl Inquiry<'_> {
    fn keep_fitting(&mut self, dice: Dice, printed: Option<u16>) {
        let fit = |faults: &FaultSet| fits(Search::new(&faults.rules()).best(dice), printed);
        self.standing = std::mem::take(&mut self.standing).into_par_iter().filter(fit).collect();
    }

    /// Runs the program unless it has been, and gives up if no explanation is left.
    fn ask(&mut self, dice: Dice) -> Option<()> {
        if !self.asked.contains(&dice) {
            self.asked.push(dice);
            let printed = (self.run)(dice).score()?;
            self.keep_fitting(dice, printed);
        }
        self.standing.first().map(drop)
    }

    /// Goes on until all that stand are equivalent, and returns those beside the leader.
    fn separate(&mut self, stop: &dyn Fn() -> bool) -> Option<Vec<FaultSet>> {
        let (mut leader, mut equivalents) = (FaultSet::default(), Vec::new());
        while self.asked.len() <= MOST_SEPARATING_RUNS && self.tables <= MOST_TABLES && !stop() {
            if *self.standing.first()? != leader {
                (leader, equivalents) = (self.standing[0].clone(), Vec::new());
                self.tables += 1;
            }
            let mut bench = self.shared.bench();
            bench.lead(&leader);
            if let Some(dice) = bench.leader().first_wrong(self.shared.right(), self.passed) {
                self.keep_fitting(dice, Some(self.shared.right().get(dice)));
                continue;
            }
            let open: Vec<FaultSet> = self.standing[1..]
                .iter()
                .filter(|rival| !equivalents.contains(*rival))
                .cloned()
                .collect();
            if open.is_empty() {
                equivalents.retain(|other| {
                    self.standing.contains(other) && other.faults().len() == leader.faults().len()
                });
                return Some(equivalents);
            }
            let mut tallied: u8 = 0;
            for rival in open.iter().step_by(open.len().div_ceil(RIVALS_PER_ROUND)) {
                self.tables += 1;
                match bench.weigh(self.shared.right(), rival, self.passed) {
                    Rival::Refuted => self.standing.retain(|other| other != rival),
                    Rival::Equivalent => equivalents.push(rival.clone()),
                    Rival::Tallied => tallied += 1,
                }
            }
            // A named leader is probably right, so test it against as many as possible. Otherwise halve.
            let likely = leader.is_one_named();
            let divider = bench.divider(if likely { tallied } else { tallied.div_ceil(2) });
            drop(bench);
            if let Some(dice) = divider {
                self.ask(dice)?;
            }
        }
        None
    }

    fn confirm(mut self, equivalents: Vec<FaultSet>, rivals: usize) -> Option<Diagnosis> {
        let faults = self.standing[0].clone();
        let mut bench = self.shared.bench();
        bench.lead(&faults);
        let exposure = bench.leader().exposure(self.shared.right());
        let smallest = exposure.smallest?;
        let further = bench.leader().spread_of_wrong(
            self.shared.right(),
            CONFIRMATIONS,
            &[&self.asked[..], &[smallest]].concat(),
        );
        let mut controls = smallest.smaller_neighbours();
        controls.retain(|&dice| bench.leader().get(dice) != NO_GAME);
        drop(bench);

        self.ask(smallest)?;
        further.iter().try_for_each(|&dice| self.ask(dice))?;
        // The nearest misses are where a broader bug would show.
        controls.reverse();
        controls.truncate((MOST_RUNS + 1).saturating_sub(self.asked.len()));
        controls.iter().try_for_each(|&dice| self.ask(dice))?;
        let (exposing, confirmations, controls) = (exposure.inputs, further.len(), controls.len());
        Some(Diagnosis {
            faults,
            smallest,
            evidence: Evidence { equivalents, exposing, rivals, confirmations, controls },
        })
    }
}
