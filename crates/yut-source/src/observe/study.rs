//! One source under study: its probed copy, its drills, and what else they call for.

use std::cell::OnceCell;

use yut_core::{
    drills::Measured,
    findings::{PlainCause, Undrilled},
    judge::{Event, Judgement, Seen, WholeRun},
    language::Grammar,
    run::last_number_in,
    text::excerpt,
    verdict::Verdict,
};

use super::{
    Build, Effort, Lab,
    bench::Bench,
    drilling::{Drilled, drill},
};
use crate::{
    edits::Positions,
    first_problems,
    probes::{Entry, Log, Probed, Request},
    syntax::Tree,
};

const SLOW_RUNS_FOR_AN_ODD_NAME: usize = 4;

pub(crate) struct Study<'a, L: Lab> {
    pub(super) lab: &'a L,
    pub tree: &'a Tree<'a>,
    pub(super) bench: Bench<'a, L>,
    pub(super) drilled: Result<Drilled, Undrilled>,
    /// Learning them takes a build.
    pub(super) positions: OnceCell<Vec<Positions<'a>>>,
}

impl<'a, L: Lab> Study<'a, L> {
    pub async fn begin(lab: &'a L, tree: Option<&'a Tree<'a>>) -> Result<Self, Undrilled> {
        Study::begin_with(lab, tree.ok_or(Undrilled::NotParsed)?, Request::default()).await
    }

    async fn begin_with(lab: &'a L, tree: &'a Tree<'a>, base: Request) -> Result<Self, Undrilled> {
        lab.tell(Event::Drilling);
        let probed = Probed::of(tree, &[]).ok_or(Undrilled::NotParsed)?;
        let bench = Bench::build(lab, tree, probed, Build::Checked).await.map_err(|unbuilt| {
            let error = unbuilt.said.lines().find(|line| line.contains("error"));
            error.map_or(Undrilled::Stopped, |said| Undrilled::CopyNotBuilt {
                said: excerpt(said, 200),
            })
        })?;
        let drilled = drill(lab, tree, &bench, base).await;
        Ok(Study { lab, tree, bench, drilled, positions: OnceCell::new() })
    }

    pub fn measured(&self) -> Option<&Measured> {
        self.drilled.as_ref().ok()?.measured.as_deref()
    }

    /// All that copies can add to what the whole runs have shown.
    pub async fn observe(&self, judgement: &Judgement, effort: Effort) -> Seen {
        if judgement.verdict == Verdict::InternalError {
            return Seen { drills: self.drills(), ..Seen::default() };
        }
        let mut seen = Seen::default();
        // A whole search of the copy, on the failing input, is made only if the drills leave a need.
        let search = match judgement.failure.as_ref().filter(|_| !self.predicts(judgement)) {
            Some(failure) => self.bench.search(Request::default(), failure.dice).await,
            None => None,
        };
        let mut base = Request::default();
        if let Some(log) = &search {
            let has_ended = log.has_ended_well() || judgement.verdict == Verdict::RuntimeError;
            seen.is_unfinished = has_ended
                && log.work() == 0
                && self.lab.is_one_file()
                && first_problems::lacks_a_search(self.tree);
            seen.failed_read = self.failed_read(log);
            if let Some(found) = self.debug_prints(judgement, log).await {
                (base.speaker, seen.debug_prints) = (found.speaker, found.lines);
            }
        }
        seen.mishap = self.mishap(judgement, search.as_ref(), seen.debug_prints.is_empty()).await;

        base.is_counted = matches!(
            judgement.plain_cause,
            Some(PlainCause::CountFirst | PlainCause::CountAndNumber)
        );
        let tidied = judgement
            .plain_cause
            .as_ref()
            .and_then(|cause| first_problems::without_local_file(self.tree, cause));
        let tidied = tidied.as_deref().and_then(|text| Tree::parse(text, self.tree.grammar));
        let is_hidden =
            self.measured().is_none() && (tidied.is_some() || base != Request::default());
        let behind = match is_hidden {
            true => {
                Study::begin_with(self.lab, tidied.as_ref().unwrap_or(self.tree), base).await.ok()
            }
            false => None,
        };
        match &behind {
            Some(behind) => behind.observe_rules(judgement, seen, base, effort).await,
            None => self.observe_rules(judgement, seen, base, effort).await,
        }
    }

    /// Bears out the drills with whole runs, and finds the lines of the rules that then stand broken.
    async fn observe_rules(
        &self,
        judgement: &Judgement,
        seen: Seen,
        base: Request,
        effort: Effort,
    ) -> Seen {
        let seen =
            Seen { drills: self.drills(), runs: self.suspects_runs(judgement, base).await, ..seen };
        if judgement.failure.is_none() || effort != Effort::Lines {
            return seen;
        }
        let so_far = Judgement { seen, ..judgement.clone() };
        self.lab.tell(Event::LookingForLines);
        self.with_lines(so_far).await
    }

    pub(super) fn drills(&self) -> Result<std::sync::Arc<Measured>, Undrilled> {
        self.drilled
            .as_ref()
            .map_err(Undrilled::clone)?
            .measured
            .clone()
            .ok_or(Undrilled::NotSteered)
    }

    /// Whether its measured rules give just what it printed.
    pub(super) fn predicts(&self, judgement: &Judgement) -> bool {
        let run = judgement.failing_run();
        self.measured()
            .zip(run)
            .is_some_and(|(measured, run)| measured.predicts(run.dice) == run.printed)
    }

    /// A program with a plain cause gives no score, so its copy stands in for it.
    async fn suspects_runs(&self, judgement: &Judgement, base: Request) -> Vec<WholeRun> {
        let (Some(measured), Some(failure)) = (self.measured(), &judgement.failure) else {
            return Vec::new();
        };
        let is_plain = judgement.plain_cause.is_some() || base != Request::default();
        let earlier = self
            .lab
            .earlier_runs()
            .into_iter()
            .filter(|it| !is_plain && it.verdict == Verdict::WrongAnswer);
        let mut runs: Vec<_> = earlier
            .filter_map(|it| Some(WholeRun { dice: it.dice, printed: it.run.score()?.into() }))
            .collect();
        let further = self.runs_for_a_name(measured);
        let inputs = measured.suspects.iter().flat_map(|suspect| {
            [&suspect.dice].into_iter().chain(suspect.further.iter().take(further))
        });
        for &dice in inputs {
            let printed = if is_plain {
                self.bench.search(base, dice).await.and_then(|log| log.outcome())
            } else if dice == failure.dice || judgement.verdict == Verdict::TimeLimitExceeded {
                None
            } else {
                let checked = self.lab.run(dice, self.lab.time_limit()).await;
                checked
                    .filter(|it| it.run.trouble.is_none())
                    .and_then(|it| last_number_in(&it.output()))
            };
            runs.extend(printed.map(|printed| WholeRun { dice, printed }));
        }
        runs
    }

    /// How many more whole runs test the catalogue's name for each broken rule.
    fn runs_for_a_name(&self, measured: &Measured) -> usize {
        let is_slow = matches!(self.tree.grammar, Grammar::Java | Grammar::Python);
        match measured.faults() {
            Some(_) if !is_slow => usize::MAX,
            Some(faults) if !faults.is_common() => SLOW_RUNS_FOR_AN_ODD_NAME,
            _ => 0,
        }
    }

    fn failed_read(&self, log: &Log) -> Option<yut_core::judge::Line> {
        log.entries.iter().find_map(|entry| match *entry {
            Entry::Unread { line } => {
                super::lines::on_line(self.tree, line, yut_core::findings::Witness::FoundNoInput)
            }
            _ => None,
        })
    }
}
