//! Counts a subject's passes in each group of inputs, after its first failure.

use yut_core::{
    cases,
    findings::Note,
    game::Dice,
    judge::{Checked, Judgement, Marks, Task},
    verdict::Verdict,
};

use super::Judge;

/// Each takes the whole time limit, twice.
const MOST_TIMEOUTS: usize = 3;
/// Few enough that their outputs take little memory.
const AT_ONCE: usize = 32;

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
