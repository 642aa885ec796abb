//! Generates the targeted suite and the census.
//!
//! The suite is a greedy set cover in stages, common bugs first. Rare faults weigh more, since
//! common ones get exposed along the way, and an input's gain is set against its cost. All of it
//! is in integers, so every machine gets the same file.

use rayon::prelude::*;

use super::{
    Fault, Predictor,
    census::{self, Entry, Surveyor},
    depth::{self, Conditional},
};
use crate::{
    cases,
    findings::Family,
    game::{COSTED_TURNS, Dice, FACES, INPUTS, MoveRule, Rules, Search, TURNS, cost},
    table::{Pass, Table, predicts_wrong},
};

/// With the known and the random inputs, a default check stays under 700.
const MOST_TARGETED: usize = 585;
/// What starting a program costs, in the units of `cost`.
const START_UP: u64 = 3500;
/// Inputs that share their costed turns.
const EQUAL_COSTS: usize = FACES.pow((TURNS - COSTED_TURNS) as u32);
/// A rarer conditional fault than this weighs no more, since none of them has to be covered.
const DEPTH_RARITY: usize = 100;
const WITNESSES_OF_A_SLIP: usize = 2;

/// The text of both generated files.
pub struct Generated {
    pub suite: String,
    pub census: String,
}

/// Rules that the suite is to tell from the right ones.
enum Target {
    Listed(Search),
    Deep(Search<Conditional>),
}

impl Target {
    fn best(&self, dice: Dice) -> u16 {
        match self {
            Target::Listed(search) => search.best(dice),
            Target::Deep(search) => search.best(dice),
        }
    }

    fn rule(&self) -> &dyn MoveRule {
        match self {
            Target::Listed(search) => &search.rules,
            Target::Deep(search) => &search.rules,
        }
    }
}

struct Cover<'a> {
    right: &'a Table,
    pass: Pass,
    table: Table,
    /// By the first dice.
    costs: Vec<u64>,
    /// For each input, the weight of the open targets that it exposes.
    gains: Vec<u32>,
    open: Vec<(Target, i32)>,
    chosen: Vec<Dice>,
    text: String,
}

pub fn regenerate(stage_begins: impl Fn(&str)) -> Generated {
    stage_begins("census");
    let mut surveyor = Surveyor::new();
    let entries: Vec<Entry> =
        Fault::catalogue().iter().map(|&fault| surveyor.measure(fault, &[])).collect();
    let effective = || entries.iter().filter(|entry| entry.smallest.is_some());
    let listed = |wanted: &dyn Fn(Fault) -> bool| -> Vec<Target> {
        let faults =
            effective().map(|entry| entry.fault).filter(|&it| it.has_table() && wanted(it));
        faults
            .map(|fault| Target::Listed(Search::new(super::FaultSet::from(fault).rules())))
            .collect()
    };
    let smallest = |entry: &Entry| entry.smallest.map(|example| example.dice);

    let mut cover = Cover::new(&surveyor.right);
    let stage = |cover: &mut Cover, title: &str| {
        stage_begins(title);
        cover.text += &format!("# {title}\n");
    };
    stage(&mut cover, "The commonest bug, in both of its forms.");
    let forms = effective().filter(|entry| entry.fault.is_common() && !entry.fault.is_named());
    forms.filter_map(smallest).for_each(|dice| cover.choose(dice));
    stage(&mut cover, "The named faults.");
    cover.expose(listed(&Fault::is_named));
    for entry in effective().filter(|entry| !entry.fault.has_table()) {
        cover.add_witnesses(&Predictor::of(&entry.fault.into()), WITNESSES_OF_A_SLIP);
    }
    stage(&mut cover, "Missed collisions.");
    cover.expose(listed(&|fault| fault.family() == Family::MissedCollision));
    stage(&mut cover, "The lowest and highest answers, and either side of a byte's limit.");
    cover.add_extremes();
    stage(&mut cover, "Narrowed faults.");
    cover.expose(listed(&|fault| matches!(fault, Fault::Narrowed(..))));
    stage(&mut cover, "The smallest input of each named fault.");
    effective()
        .filter(|entry| entry.fault.is_named())
        .filter_map(smallest)
        .for_each(|dice| cover.choose(dice));
    stage(&mut cover, "The other families, and common faults under other conditions.");
    cover.open(depth::covered().into_iter().map(Target::Deep).collect());
    cover.expose(listed(&|_| true));
    stage(&mut cover, "Common faults under still more conditions.");
    while !cover.open.is_empty() && cover.chosen.len() < MOST_TARGETED {
        cover.choose_best();
    }

    let sequence = cases::sequence_with(&cover.chosen);
    let line = |entry: &Entry| {
        let predictor = Predictor::of(&entry.fault.into());
        let shows = |&dice: &Dice| predictor.predicts_wrong(dice, cover.right.get(dice));
        let first = entry.smallest.and_then(|_| sequence.iter().position(shows));
        format!("{}\n", Entry { caught_after: first.map(|at| at + 1), ..*entry })
    };
    let lines: String = entries.par_iter().map(line).collect();
    Generated { suite: cover.text, census: format!("{}{lines}", census::HEADER) }
}

/// The text of the fewest inputs that expose every common fault, for a person to run by hand.
pub fn screening() -> String {
    let right = Table::new(Rules::right());
    let mut cover = Cover::new(&right);
    cover.costs.fill(1);
    let target = |fault| Target::Listed(Search::new(super::FaultSet::from(fault).rules()));
    cover.expose(Fault::named().filter(|fault| fault.has_table()).map(target).collect());
    for fault in Fault::named().filter(|fault| !fault.has_table()) {
        cover.add_witnesses(&Predictor::of(&fault.into()), 1);
    }
    cover.expose(Fault::common().filter(|fault| !fault.is_named()).map(target).collect());
    cover.text
}

impl<'a> Cover<'a> {
    fn new(right: &'a Table) -> Self {
        let first_dice = (0..INPUTS / EQUAL_COSTS).into_par_iter();
        Cover {
            right,
            pass: Pass::default(),
            table: Table::default(),
            costs: first_dice
                .map(|at| START_UP + u64::from(cost(Dice::from_index(at * EQUAL_COSTS))))
                .collect(),
            gains: vec![0; INPUTS],
            open: Vec::new(),
            chosen: Vec::new(),
            text: "# Generated by `cargo run --release -- regenerate`. Do not edit.\n".into(),
        }
    }

    /// Adds inputs until each of these is exposed.
    fn expose(&mut self, targets: Vec<Target>) {
        self.open(targets);
        while self.open.iter().any(|(target, _)| matches!(target, Target::Listed(_))) {
            self.choose_best();
        }
    }

    /// Takes on those that no chosen input exposes, if any input can.
    fn open(&mut self, targets: Vec<Target>) {
        let is_exposed = |target: &Target| self.chosen.iter().any(|&dice| self.shows(target, dice));
        let unexposed: Vec<Target> = targets.into_par_iter().filter(|it| !is_exposed(it)).collect();
        for target in unexposed {
            self.pass.fill_by(target.rule(), &mut self.table);
            let exposure = self.table.exposure(self.right);
            if exposure.smallest.is_some() {
                let least = if matches!(target, Target::Deep(_)) { DEPTH_RARITY } else { 1 };
                let weight = (1 << 20) / exposure.inputs.max(least).isqrt() as i32;
                self.shift_gains(weight);
                self.open.push((target, weight));
            }
        }
    }

    fn shows(&self, target: &Target, dice: Dice) -> bool {
        predicts_wrong(target.best(dice), self.right.get(dice))
    }

    fn choose_best(&mut self) {
        let groups = self.gains.par_chunks(EQUAL_COSTS).zip(&self.costs).enumerate();
        let worth = groups.map(|(group, (gains, cost))| {
            let gain = gains.iter().copied().max().unwrap_or(0);
            ((u64::from(gain) << 20) / cost, std::cmp::Reverse(group), gain)
        });
        let (_, std::cmp::Reverse(group), gain) = worth.max().expect("there are inputs");
        let inputs = group * EQUAL_COSTS..(group + 1) * EQUAL_COSTS;
        let best = inputs.filter(|&at| self.gains[at] == gain).map(Dice::from_index).min();
        let before = self.open.len();
        self.choose(best.expect("the gain was taken from there"));
        assert!(self.open.len() < before, "a table and a search disagree on {best:?}");
    }

    fn choose(&mut self, dice: Dice) {
        if self.chosen.contains(&dice) || cases::known().contains(&dice) {
            return;
        }
        self.text += &format!("{dice}  {}\n", self.right.get(dice));
        self.chosen.push(dice);
        let open = std::mem::take(&mut self.open);
        let closed: Vec<_>;
        (closed, self.open) =
            open.into_par_iter().partition(|(target, _)| self.shows(target, dice));
        for (target, weight) in closed {
            self.pass.fill_by(target.rule(), &mut self.table);
            self.shift_gains(-weight);
        }
    }

    fn shift_gains(&mut self, weight: i32) {
        const CHUNK: usize = 1 << 16;
        let tables =
            self.table.answers().par_chunks(CHUNK).zip(self.right.answers().par_chunks(CHUNK));
        self.gains.par_chunks_mut(CHUNK).zip(tables).for_each(|(gains, (faulty, right))| {
            for ((gain, &faulty), &right) in gains.iter_mut().zip(faulty).zip(right) {
                *gain = gain.wrapping_add_signed(if predicts_wrong(faulty, right) {
                    weight
                } else {
                    0
                });
            }
        });
    }

    /// A fault with no table gets the cheapest of a few inputs that are found to expose it.
    fn add_witnesses(&mut self, predictor: &Predictor, wanted: usize) {
        let right = self.right;
        let shows = |&dice: &Dice| predictor.predicts_wrong(dice, right.get(dice));
        let lacking = wanted.saturating_sub(self.chosen.iter().copied().filter(shows).count());
        let found: Vec<Dice> = (0..).map(Dice::scattered).filter(shows).take(8 * lacking).collect();
        crate::game::cheapest_of_each(&found, 8).into_iter().for_each(|dice| self.choose(dice));
    }

    fn add_extremes(&mut self) {
        let answers = self.right.answers();
        let extremes = [answers.iter().min(), answers.iter().max(), Some(&255), Some(&256)];
        for &answer in extremes.into_iter().flatten() {
            let scoring = (0..INPUTS).into_par_iter().filter(|&at| answers[at] == answer);
            self.choose(
                scoring.map(Dice::from_index).min().expect("the answer was taken from the table"),
            );
        }
    }
}
