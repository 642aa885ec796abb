//! Tries edits on a copy: many in one build, each on the few runs that turn most of them down.

use yut_core::{
    drills::Goal,
    game::Dice,
    solvers::{GraphWalk, Solver},
};

use super::{
    Build, Lab, Study,
    bench::{Bench, work_for_a_search},
    drilling::steered,
};
use crate::{
    edits::{Edit, Form, apply},
    probes::{Log, Request},
    syntax::Tree,
};

/// More in one build would make its functions too large for a JVM. Python's cost nothing to build.
const EDITS_A_BUILD: usize = 250;
const EDITS_A_PYTHON_BUILD: usize = 60;
/// A report waits for no more than so many builds of one edit each.
const MOST_ALONE_FOR_LINES: usize = 3;
const SMALL_SAMPLE: usize = 8;
const LARGE_SAMPLE: usize = 60;
/// Whole searches are slow, so the time is looked at after so many.
const SEARCHES_AT_ONCE: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effort {
    /// A report tries the likeliest edits, to find its lines.
    Lines,
    /// A repair tries them all, and needs no lines.
    Repair,
}

/// What an edit must do to be taken: meet the goal, and answer the inputs rightly in whole searches.
#[derive(Clone, Copy)]
pub(crate) struct Aim<'a> {
    pub goal: Option<&'a Goal>,
    pub inputs: &'a [Dice],
}

impl<L: Lab> Study<'_, L> {
    /// The first of these edits that does what is wanted. `tried` hears how many have been run.
    pub(crate) async fn first_edit(
        &self,
        edits: &[Edit],
        aim: Aim<'_>,
        effort: Effort,
        tried: &dyn Fn(usize),
    ) -> Option<Edit> {
        let is_alone = |edit: &&Edit| edit.form == Form::Alone && !self.tree.is_python();
        let leading = edits.iter().take_while(is_alone).count();
        let (mut alone, shared): (Vec<&Edit>, Vec<&Edit>) =
            edits[leading..].iter().partition(is_alone);
        let mut first: Vec<&Edit> = edits[..leading].iter().collect();
        if effort == Effort::Lines {
            first.truncate(MOST_ALONE_FOR_LINES);
            alone.clear();
        }
        let size = if self.tree.is_python() { EDITS_A_PYTHON_BUILD } else { EDITS_A_BUILD };
        for some in first.chunks(1).chain(shared.chunks(size)).chain(alone.chunks(1)) {
            if self.lab.is_over() {
                break;
            }
            let found = match some {
                [edit] if is_alone(edit) => self.try_alone(edit, aim).await,
                _ => self.try_together(some.to_vec(), aim).await,
            };
            tried(some.len());
            if found.is_some() {
                return found.cloned();
            }
        }
        None
    }

    async fn try_alone<'e>(&self, edit: &'e Edit, aim: Aim<'_>) -> Option<&'e Edit> {
        let source = apply(self.tree.source, &edit.splices);
        tracing::debug!(splices = ?edit.splices, "trying an edit in a build of its own");
        let bench =
            Bench::of(self.lab, &Tree::parse(&source, self.tree.grammar)?, aim.build()).await?;
        self.first_that_helps(&bench, vec![0], aim).await.map(|_| edit)
    }

    async fn try_together<'e>(&self, mut edits: Vec<&'e Edit>, aim: Aim<'_>) -> Option<&'e Edit> {
        let bench = Bench::with_edits(self.lab, self.tree, &mut edits, aim.build()).await?;
        let number = self.first_that_helps(&bench, (1..=edits.len()).collect(), aim).await?;
        Some(edits[number - 1])
    }

    /// The edits go by their numbers in the copy.
    async fn first_that_helps(
        &self,
        bench: &Bench<'_, L>,
        mut edits: Vec<usize>,
        aim: Aim<'_>,
    ) -> Option<usize> {
        let Some(goal) = aim.goal else {
            return self.first_to_answer(bench, &edits, aim.inputs).await;
        };
        let drilled = self.drilled.as_ref().ok()?;
        let steering = *bench.probed.steerings.get(drilled.nth_steering)?;
        let base = Request { steering, most_work: drilled.work_for_an_edit(), ..drilled.request };
        let spread = |drills: &[usize], count: usize| -> Vec<usize> {
            drills.iter().copied().step_by(drills.len().div_ceil(count).max(1)).collect()
        };
        let first = if goal.needed == goal.mends.len() { 1 } else { 3 };
        for (mends, keeps) in
            [(first, 0), (SMALL_SAMPLE, SMALL_SAMPLE), (SMALL_SAMPLE, LARGE_SAMPLE)]
        {
            if keeps > 0 && edits.len() == 1 {
                break;
            }
            let mends = spread(&goal.mends, mends);
            let keeps = if keeps == 0 { Vec::new() } else { spread(&goal.keeps, keeps) };
            let needed = if goal.needed == goal.mends.len() { mends.len() } else { 1 };
            edits =
                meeting(bench, base, &edits, Trial { goal, mends: &mends, needed, keeps: &keeps })
                    .await;
        }
        for edit in edits {
            let whole = Trial { goal, mends: &goal.mends, needed: goal.needed, keeps: &goal.keeps };
            if !meeting(bench, base, &[edit], whole).await.is_empty()
                && self.first_to_answer(bench, &[edit], aim.inputs).await.is_some()
            {
                return Some(edit);
            }
        }
        None
    }

    async fn first_to_answer(
        &self,
        bench: &Bench<'_, L>,
        edits: &[usize],
        inputs: &[Dice],
    ) -> Option<usize> {
        let base = self.drilled.as_ref().map_or(Request::default(), |drilled| drilled.request);
        let most_work = work_for_a_search(self.tree.grammar) / if edits.len() > 1 { 4 } else { 1 };
        for some in edits.chunks(SEARCHES_AT_ONCE) {
            let mut standing = some.to_vec();
            for &dice in inputs {
                let requests: Vec<String> = standing
                    .iter()
                    .map(|&edit| Request { edit, most_work, ..base }.whole(dice))
                    .collect();
                let answer = Some(i64::from(GraphWalk.solve(dice)));
                let outcomes = bench.run(&requests).await.into_iter().map(|log| log.outcome());
                standing = standing
                    .into_iter()
                    .zip(outcomes)
                    .filter(|(_, it)| *it == answer)
                    .map(|(edit, _)| edit)
                    .collect();
            }
            if !standing.is_empty() || self.lab.is_over() {
                return standing.first().copied();
            }
        }
        None
    }
}

impl Aim<'_> {
    fn build(self) -> Build {
        if self.goal.is_some() { Build::Checked } else { Build::Quick }
    }
}

#[derive(Clone, Copy)]
struct Trial<'a> {
    goal: &'a Goal,
    mends: &'a [usize],
    needed: usize,
    keeps: &'a [usize],
}

/// The edits that mend enough of a trial's failing drills, and spoil none of its others.
async fn meeting<L: Lab>(
    bench: &Bench<'_, L>,
    base: Request,
    edits: &[usize],
    trial: Trial<'_>,
) -> Vec<usize> {
    let drills = [trial.mends, trial.keeps].concat();
    let requests: Vec<String> =
        edits.iter().flat_map(|&edit| steered(Request { edit, ..base }, &drills)).collect();
    let logs = bench.run(&requests).await;
    let meets = |logs: &[Log]| {
        // An edit that makes a play crash or hang has not refused it.
        let is_met = |(&nth, log): (&usize, &Log)| {
            trial.goal.is_met(nth, log.outcome(), log.has_ended_well())
        };
        let met: Vec<bool> = drills.iter().zip(logs).map(is_met).collect();
        let (mended, kept) = met.split_at(trial.mends.len());
        mended.iter().filter(|&&is_met| is_met).count() >= trial.needed
            && kept.iter().all(|&is_met| is_met)
    };
    let each = edits.iter().zip(logs.chunks(drills.len().max(1)));
    each.filter(|(_, logs)| meets(logs)).map(|(&edit, _)| edit).collect()
}
