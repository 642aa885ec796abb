//! The search for one edit: of a plain cause, of a broken rule, or of what only whole runs show.

use std::cell::Cell;

use yut_core::{
    cases,
    drills::{Break, Measured},
    findings::{GameRule, Mishap, Reason},
    game::Dice,
    judge::{Cause, Judgement},
    text::excerpt,
    verdict::Verdict,
};

use super::{Step, Workshop};
use crate::{
    edits::{self, Edit, Positions},
    first_problems,
    observe::{Aim, Effort, Study},
};

/// Each takes a build of its own.
const MOST_WRITTEN_TESTS: usize = 12;
/// The search moves on to a rule's next break after this many.
const MOST_BREAKS: usize = 4;
/// The time is looked at after so many edits.
const EDITS_AT_ONCE: usize = 250;

pub(super) struct Round<'a, W: Workshop> {
    pub workshop: &'a W,
    pub study: &'a Study<'a, W>,
    /// Of this source, unless its drills were enough.
    pub judgement: Option<&'a Judgement>,
    /// Each input that some version has failed, latest first.
    pub failing: &'a [Dice],
    pub tried: &'a Cell<usize>,
}

impl<W: Workshop> Round<'_, W> {
    pub async fn edit(&self) -> Option<(Edit, Reason)> {
        if let Some(judgement) = self.judgement {
            let label = judgement.cause()?;
            match judgement.conclusion().cause? {
                Cause::Plain(_) => {
                    return Some((
                        first_problems::tidying(self.study.tree, judgement)?,
                        Reason::Plain { label },
                    ));
                }
                Cause::Mishap(sighting) if sighting.mishap == Mishap::NeverSet => {
                    return Some((
                        self.study.first_value_on(&sighting.line?)?,
                        Reason::Plain { label },
                    ));
                }
                _ => {}
            }
            if let Some(edit) = self.larger_array(judgement).await {
                return Some((edit, reason_of(judgement)?));
            }
        }
        if let Some(measured) = self.study.measured().filter(|it| !it.breaks.is_empty()) {
            return self.for_a_break(measured).await;
        }
        let reason = reason_of(self.judgement?)?;
        let inputs = [&self.failing[..1], &cases::samples()[..2], &self.failing[1..]].concat();
        if let Some((goal, rule)) = self.study.nameless_goal() {
            // An edit that mends a crash or a play may leave a second bug for the next round.
            let inputs = if rule == GameRule::Search { &inputs[..1] } else { &[] };
            let aim = Aim { goal: Some(&goal), inputs };
            if let Some(edit) = self.of_any_kind(vec![self.study.suggested(rule)], aim).await {
                return Some((edit, reason));
            }
        }
        let likely = vec![self.study.suggested(GameRule::Search), edits::typos(self.study.tree)];
        Some((self.of_any_kind(likely, Aim { goal: None, inputs: &inputs }).await?, reason))
    }

    /// A bug with no name may be one of collisions too, so a whole new test is among these.
    async fn of_any_kind(&self, mut likely: Vec<Vec<Edit>>, aim: Aim<'_>) -> Option<Edit> {
        likely.push(edits::slips(self.study.tree));
        if let Some(edit) = self.first(&likely, aim).await {
            return Some(edit);
        }
        let written = self.written_tests(GameRule::TwinCells).await;
        self.first(&[written, edits::bolder(self.study.tree)], aim).await
    }

    /// The program's own loop by keys, and then a test of ours.
    async fn written_tests(&self, rule: GameRule) -> Vec<Edit> {
        let (tests, positions) = (self.study.collision_tests(), self.study.positions().await);
        if rule == GameRule::FinishedPiece {
            return positions.first().map(Positions::finished_skips).unwrap_or_default();
        }
        let own = positions.iter().flat_map(|at| at.tests_by_key(&tests));
        let ours = positions.iter().flat_map(|at| match rule {
            GameRule::TwinCells => at.replaced_tests(&tests),
            _ => at.added_tests(rule == GameRule::TakenCell, &tests),
        });
        own.chain(ours).take(MOST_WRITTEN_TESTS).collect()
    }

    async fn larger_array(&self, judgement: &Judgement) -> Option<Edit> {
        let Mishap::OutsideArray { index, size } = judgement.seen.mishap.as_ref()?.mishap else {
            return None;
        };
        let edits = edits::larger_arrays(self.study.tree, size, index);
        self.first(&[edits], Aim { goal: None, inputs: &self.failing[..1] }).await
    }

    /// The likely edits are tried for every break before the unlikely ones for any.
    async fn for_a_break(&self, measured: &Measured) -> Option<(Edit, Reason)> {
        let breaks = || measured.breaks.iter().take(MOST_BREAKS);
        let with_reason =
            |edit, found: &Break| Some((edit, Reason::Fault { mistake: found.mistake.clone() }));
        for found in breaks() {
            if let Some(edit) = self.likely_edit(measured, found).await {
                return with_reason(edit, found);
            }
        }
        for found in breaks() {
            let aim = Aim { goal: Some(&measured.goal_for(found)), inputs: &[] };
            if let Some(edit) = self.first(&[edits::bolder(self.study.tree)], aim).await {
                return with_reason(edit, found);
            }
        }
        None
    }

    async fn likely_edit(&self, measured: &Measured, found: &Break) -> Option<Edit> {
        use GameRule::{FinishedPiece, SharedCells, TakenCell, TwinCells};
        let (study, goal) = (self.study, measured.goal_for(found));
        let aim = Aim { goal: Some(&goal), inputs: &[] };
        tracing::debug!(mistake = ?found.mistake, drills = found.drills.len(), "mending");
        if let Some(edit) =
            self.first(&[study.suggested_for(found), edits::slips(study.tree)], aim).await
        {
            return Some(edit);
        }
        let rule = if found.blocks_too_much() { TwinCells } else { found.rule };
        if !matches!(rule, FinishedPiece | TakenCell | SharedCells | TwinCells) {
            return None;
        }
        let edit = self.first(&[self.written_tests(rule).await], aim).await;
        if edit.is_some() || rule != TwinCells || study.positions().await.is_empty() {
            return edit;
        }
        // A test that refuses too much is loosened, and the next round writes what that has lost.
        let goal = measured.goal_for(found).without_meetings();
        self.first(
            &[edits::loosenings(&study.collision_tests())],
            Aim { goal: Some(&goal), inputs: &[] },
        )
        .await
    }

    async fn first(&self, kinds: &[Vec<Edit>], aim: Aim<'_>) -> Option<Edit> {
        let (edits, before) = (kinds.iter().map(Vec::len).sum(), self.tried.get());
        let count = |more: usize| {
            self.tried.set(self.tried.get() + more);
            self.workshop.hear(Step::Trying { done: self.tried.get() - before, edits });
        };
        for some in kinds.iter().flat_map(|kind| kind.chunks(EDITS_AT_ONCE)) {
            if self.workshop.is_out_of_time() {
                break;
            }
            if let Some(edit) = self.study.first_edit(some, aim, Effort::Repair, &count).await {
                return Some(edit);
            }
        }
        None
    }
}

fn reason_of(judgement: &Judgement) -> Option<Reason> {
    let failure = judgement.failure.as_ref()?;
    let (dice, expected) = (failure.dice, failure.expected);
    Some(match judgement.verdict {
        Verdict::WrongAnswer => {
            Reason::Printed { dice, expected, output: excerpt(&failure.output, 30) }
        }
        verdict => Reason::Failed { dice, what: verdict.into() },
    })
}
