//! Which inputs a run covers, and what passing some of them rules out.

use super::Judgement;
use crate::{
    cases::{self, Plan, Scatter, Sequence, Shard},
    faults,
    game::{Dice, INPUTS},
    text::{counted, thousands},
    verdict::Verdict,
};

const QUICK_TARGETED: usize = 50;
const DEFAULT_RANDOM: usize = 100;
const SAMPLED_RANDOM: usize = 16;

/// What the user asks of an ordinary check.
#[derive(Debug, Default)]
pub(crate) struct Selection {
    pub regressions: Vec<Dice>,
    pub own: Vec<Dice>,
    pub quick: bool,
    pub random: Option<usize>,
    pub seed: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Regression,
    Known,
    Own,
    Targeted,
    Random,
}

pub(crate) enum Scope {
    Selected {
        plan: Plan,
        parts: Vec<(Origin, usize)>,
        quick: bool,
    },
    /// Only this input, with no search for a smaller one.
    Single(Plan),
    Exhaustive(Scatter, Shard),
}

impl Scope {
    pub fn selected(Selection { regressions, own, quick, random, seed }: Selection) -> Scope {
        let targeted = if quick { &cases::targeted()[..QUICK_TARGETED] } else { cases::targeted() };
        let random = random.unwrap_or(if quick { 0 } else { DEFAULT_RANDOM });
        let lists = [
            (Origin::Regression, &regressions[..]),
            (Origin::Known, cases::known()),
            (Origin::Own, &own[..]),
            (Origin::Targeted, targeted),
        ];
        let sizes = lists.iter().map(|(origin, list)| (*origin, list.len()));
        let parts = sizes.chain([(Origin::Random, random)]).collect();
        let listed = lists.map(|(_, list)| list).concat();
        Scope::Selected { plan: Plan { listed, random, seed }, parts, quick }
    }

    pub fn single(dice: Dice) -> Scope {
        Scope::Single(Plan { listed: vec![dice], ..Plan::default() })
    }

    /// Just the cases of a regression file.
    pub fn regressions(listed: Vec<Dice>) -> Scope {
        let parts = vec![(Origin::Regression, listed.len())];
        Scope::Selected { plan: Plan { listed, ..Plan::default() }, parts, quick: false }
    }

    /// As much as the slowest built-in search can answer in a second or so.
    pub(super) fn small_sample(seed: u64) -> Scope {
        let plan = Plan { listed: cases::known().into(), random: SAMPLED_RANDOM, seed };
        let parts = vec![(Origin::Known, plan.listed.len()), (Origin::Random, plan.random)];
        Scope::Selected { plan, parts, quick: false }
    }

    pub fn exhaustive(first: &[Dice], shard: Shard) -> Scope {
        Scope::Exhaustive(Scatter::new(first, shard), shard)
    }

    pub fn inputs(&self) -> &dyn Sequence {
        match self {
            Scope::Selected { plan, .. } | Scope::Single(plan) => plan,
            Scope::Exhaustive(order, _) => order,
        }
    }

    pub(super) fn minimises(&self) -> bool {
        !matches!(self, Scope::Single(_))
    }

    /// The judgement on a subject that passed this many inputs and failed none.
    pub(super) fn passed(&self, passed: usize, interrupted: bool) -> Judgement {
        let planned = self.inputs().len();
        let progress = format!("{} of {}", thousands(passed), counted(planned, "input"));
        let mut judgement = if passed < planned && interrupted {
            Judgement::unable(format!("interrupted after {progress}, with no failure so far"))
        } else if passed == 0 {
            Judgement::unable("the budget ran out before any input was answered: raise --budget")
        } else {
            let mut accepted = Judgement::new(Verdict::Accepted, self.claim(passed));
            if passed < planned {
                accepted.notes.push(format!("This run was shortened by --budget, to {progress}."));
            } else if matches!(self, Scope::Selected { quick: true, .. }) {
                accepted.notes.push(
                    "This run was shortened by --quick. Leave that out for the whole suite.".into(),
                );
            }
            Judgement { shortened: !accepted.notes.is_empty(), ..accepted }
        };
        judgement.inputs_run = passed;
        judgement
    }

    fn claim(&self, passed: usize) -> String {
        let inputs = counted(passed, "input");
        match self {
            Scope::Single(plan) => {
                format!("Right on {inputs}, {}. That rules out nothing on any other.", plan.get(0))
            }
            Scope::Exhaustive(..) if passed == INPUTS => {
                format!("Right on all {inputs}: no wrong answer is left to find.")
            }
            Scope::Exhaustive(_, Shard::WHOLE) => format!(
                "Right on {inputs} of {}: the known and targeted ones, then a fair sample. {}",
                thousands(INPUTS),
                ruled_out(passed)
            ),
            Scope::Exhaustive(_, shard) => {
                format!(
                    "Right on {inputs} of shard {shard}. `yut merge` gives the verdict on all {}.",
                    thousands(INPUTS)
                )
            }
            Scope::Selected { parts, .. } => {
                let (mut left, mut built_in, mut told) = (passed, 0, Vec::new());
                for &(origin, size) in parts {
                    let ran = size.min(left);
                    left -= ran;
                    built_in +=
                        if matches!(origin, Origin::Known | Origin::Targeted) { ran } else { 0 };
                    told.extend((ran > 0).then(|| format!("{} {}", thousands(ran), origin.word())));
                }
                format!("Right on {inputs} ({}). {}", told.join(", "), ruled_out(built_in))
            }
        }
    }
}

impl Origin {
    fn word(self) -> &'static str {
        match self {
            Origin::Regression => "saved",
            Origin::Known => "known",
            Origin::Own => "of yours",
            Origin::Targeted => "targeted",
            Origin::Random => "random",
        }
    }
}

/// What the first inputs of the known and targeted sequence expose.
fn ruled_out(inputs: usize) -> String {
    let tally = |only_named: bool| {
        let entries =
            faults::effective().filter(|entry| !only_named || entry.fault.as_named().is_some());
        let caught =
            entries.clone().filter(|entry| entry.caught_after.is_some_and(|after| after <= inputs));
        (thousands(caught.count()), thousands(entries.count()))
    };
    let ((caught, all), (named_caught, named)) = (tally(false), tally(true));
    if caught == all {
        format!(
            "That rules out all {all} catalogued faults, though not a bug outside the catalogue."
        )
    } else {
        let share =
            if named_caught == named { "all".into() } else { format!("{named_caught} of the") };
        format!(
            "That rules out {share} {named} named faults, and at least {caught} of the {all} catalogued."
        )
    }
}
