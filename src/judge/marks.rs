//! How many inputs of each group a subject passes, for partial credit.

use super::{Checked, Judge, Judgement, Scope, Task, scope::inputs_for_common_bugs};
use crate::{cases, game::Dice, messages::Note, verdict::Verdict};

/// Each takes the whole time limit, twice.
const MOST_TIMEOUTS: usize = 3;
/// Few enough that their outputs take little memory.
const AT_ONCE: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Tally {
    pub passed: usize,
    pub inputs: usize,
}

/// The groups are runs of the default sequence, and so the same for everyone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Marks {
    pub samples: Tally,
    pub common_bugs: Tally,
    pub rare_bugs: Tally,
}

impl Marks {
    /// No passes, if the scope has the groups at all.
    pub fn none_of(scope: &Scope) -> Option<Marks> {
        let inputs = scope.built_in_among(usize::MAX).filter(|&inputs| inputs > 0)?;
        let common = inputs_for_common_bugs().min(inputs);
        let [samples, common_bugs, rare_bugs] =
            [cases::SAMPLES, common - cases::SAMPLES, inputs - common]
                .map(|inputs| Tally { passed: 0, inputs });
        Some(Marks { samples, common_bugs, rare_bugs })
    }

    pub fn groups(self) -> [Tally; 3] {
        [self.samples, self.common_bugs, self.rare_bugs]
    }

    pub fn passes(self) -> usize {
        self.groups().iter().map(|group| group.passed).sum()
    }

    fn pass(&mut self, position: usize) {
        match position.checked_sub(self.samples.inputs) {
            None => self.samples.passed += 1,
            Some(nth) if nth < self.common_bugs.inputs => self.common_bugs.passed += 1,
            Some(_) => self.rare_bugs.passed += 1,
        }
    }
}

impl Judge<'_> {
    /// Goes on through the groups from where the first failure ended the check.
    pub fn mark(&self, task: Task, judgement: &mut Judgement) {
        let Some(mut marks) = Marks::none_of(task.scope) else { return };
        let passed = judgement.inputs_run - usize::from(judgement.failure.is_some());
        let mut next = task.scope.built_in_among(passed).unwrap_or(0);
        (0..next).for_each(|position| marks.pass(position));

        let mut inputs: Vec<Dice> = cases::default_sequence();
        inputs.truncate(marks.groups().iter().map(|group| group.inputs).sum());
        let mut timeouts = 0;
        while next < inputs.len() && judgement.failure.is_some() && timeouts < MOST_TIMEOUTS {
            let some = &inputs[next..inputs.len().min(next + AT_ONCE)];
            let (before, all) = (next, self.check_all(some, task.batch));
            for verdict in all.into_iter().map_while(|checked| self.confirmed(checked?)) {
                if verdict == Verdict::Accepted {
                    marks.pass(next);
                }
                timeouts += usize::from(verdict == Verdict::TimeLimitExceeded);
                next += 1;
            }
            if next == before {
                break;
            }
        }
        if next < inputs.len() && judgement.failure.is_some() {
            judgement.notes.push(Note::MarkingCutShort { left: inputs.len() - next });
        }
        judgement.marks = Some(marks);
    }

    /// A mark is lost only to a fresh process.
    fn confirmed(&self, checked: Checked) -> Option<Verdict> {
        if !self.shortcuts.gave_wrong_answer(checked.dice) {
            return Some(checked.verdict);
        }
        Some(self.check_input(checked.dice, &|| false).ok()??.verdict)
    }
}
