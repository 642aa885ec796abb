//! Anything that answers inputs: a program, or a Rust function.

use std::panic::{AssertUnwindSafe, catch_unwind};

use yut_core::{
    diagnosis::FollowUp,
    findings::{Note, PlainCause, Summary, Unable},
    game::Dice,
    judge::Checked,
    run::{Run, Stop, Trouble},
    verdict::Verdict,
};

use super::WarmAnswer;

pub(crate) trait Subject: Sync {
    /// Gives it these inputs in one run. `None` means that `stop` ended the run.
    fn run(&self, inputs: &[Dice], stop: Stop) -> Result<Option<Run>, Unable>;

    /// Its answer from a process that stays, where it has one. `None` calls for a fresh run.
    fn warm_answer(&self, _dice: Dice, _stop: Stop) -> Option<WarmAnswer> {
        None
    }

    /// How many runs it can bear in the search for a second bug.
    fn follow_up(&self) -> FollowUp {
        FollowUp::WholeSuite
    }

    /// Why it failed after passing so many inputs, if that has nothing to do with the game.
    fn plain_cause(&self, _failed: &Checked, _passed: usize, _stop: Stop) -> Option<PlainCause> {
        None
    }

    /// What may bear on a failure that has no known cause.
    fn hints(&self, _failed: &Checked) -> Vec<Note> {
        Vec::new()
    }
}

/// A function from an input to what a program would print.
pub(crate) struct Function<F>(pub F);

impl<F: Fn(Dice) -> String + Sync> Subject for Function<F> {
    fn run(&self, inputs: &[Dice], _: Stop) -> Result<Option<Run>, Unable> {
        let answers = || inputs.iter().map(|&dice| self.0(dice) + "\n").collect::<String>();
        Ok(Some(match catch_unwind(AssertUnwindSafe(answers)) {
            Ok(output) => Run { output: output.into(), ..Run::default() },
            Err(panic) => {
                let owned = panic.downcast_ref::<String>().map(String::as_str);
                let said = owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
                let (first, rest) = said.split_once('\n').unwrap_or((said, ""));
                let trouble = Trouble {
                    verdict: Verdict::RuntimeError,
                    what: Summary::Panicked { said: first.into() },
                    last_words: rest.into(),
                };
                Run { trouble: Some(trouble), ..Run::default() }
            }
        }))
    }
}
