//! Running one subject on one input, and holding its output against the answer.

use std::{
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Mutex,
    time::{Duration, Instant},
};

use super::{Machine, cross_check::Panel};
use crate::{
    game::Dice,
    program::{Attempt, Program, Stop, Usage},
    solvers::{BUILT_IN, GraphWalk, Solver},
    text,
    verdict::Verdict,
};

/// Anything that answers inputs: a program, or a Rust function.
pub(crate) trait Subject: Sync {
    /// Gives it these inputs in one run. `None` means that `stop` ended the run.
    fn attempt(&self, inputs: &[Dice], stop: Stop) -> io::Result<Option<Attempt>>;
}

impl Subject for Program {
    fn attempt(&self, inputs: &[Dice], stop: Stop) -> io::Result<Option<Attempt>> {
        let lines: Vec<_> = inputs.iter().map(|dice| dice.line()).collect();
        self.run(lines.as_flattened(), stop)
    }
}

/// A function from an input to what a program would print.
pub(crate) struct Function<F>(pub F);

impl<F: Fn(Dice) -> String + Sync> Subject for Function<F> {
    fn attempt(&self, inputs: &[Dice], _: Stop) -> io::Result<Option<Attempt>> {
        let answers = || inputs.iter().map(|&dice| self.0(dice) + "\n").collect::<String>();
        Ok(Some(match catch_unwind(AssertUnwindSafe(answers)) {
            Ok(output) => Attempt { output: output.into(), ..Attempt::default() },
            Err(panic) => {
                let owned = panic.downcast_ref::<String>().map(String::as_str);
                let message = owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
                let trouble = Some((Verdict::RuntimeError, format!("panicked: {message}")));
                Attempt { trouble, ..Attempt::default() }
            }
        }))
    }
}

/// One input's run, judged.
#[derive(Debug, Clone)]
pub(super) struct Outcome {
    pub dice: Dice,
    pub expected: u32,
    pub verdict: Verdict,
    pub attempt: Attempt,
}

impl Outcome {
    fn of(dice: Dice, attempt: Attempt) -> Self {
        let expected = GraphWalk.solve(dice);
        let verdict = match &attempt.trouble {
            Some((verdict, _)) => *verdict,
            None if score_in(&attempt.output) == Some(expected) => Verdict::Accepted,
            None => Verdict::WrongAnswer,
        };
        Outcome { dice, expected, verdict, attempt }
    }

    /// What it printed, short enough to keep.
    pub fn output(&self) -> String {
        text::excerpt(String::from_utf8_lossy(&self.attempt.output).trim(), 200)
    }
}

/// The number, if the output is just one with any white space around it. As on a judge that
/// compares tokens, a sign or a leading zero makes it something else.
pub(super) fn score_in(output: &[u8]) -> Option<u32> {
    let digits = match output.trim_ascii() {
        plain if plain.iter().all(u8::is_ascii_digit) => plain,
        other => str::from_utf8(other).ok()?.trim().as_bytes(),
    };
    let well_formed = matches!(digits, [b'0'] | [b'1'..=b'9', ..])
        && digits.len() <= 9
        && digits.iter().all(u8::is_ascii_digit);
    well_formed.then(|| digits.iter().fold(0, |score, digit| score * 10 + u32::from(digit - b'0')))
}

/// One subject being judged.
pub(crate) struct Trial<'a> {
    subject: &'a dyn Subject,
    pub(super) machine: &'a Machine,
    /// All must agree on an input before the subject is blamed for it.
    pub(super) panel: Panel<'a>,
    interrupted: Stop<'a>,
    deadline: Mutex<Option<Instant>>,
    /// Whether waiting for the machine is another program's doing, and so not on this one's budget.
    in_company: bool,
    peak: Mutex<Option<Usage>>,
}

impl<'a> Trial<'a> {
    pub fn new(subject: &'a dyn Subject, machine: &'a Machine, interrupted: Stop<'a>) -> Self {
        Trial {
            subject,
            machine,
            panel: BUILT_IN,
            interrupted,
            deadline: Mutex::default(),
            in_company: false,
            peak: Mutex::default(),
        }
    }

    pub(super) fn with_budget(self, budget: Option<Duration>, in_company: bool) -> Self {
        Trial {
            deadline: Mutex::new(budget.map(|budget| Instant::now() + budget)),
            in_company,
            ..self
        }
    }

    pub(super) fn interrupted(&self) -> bool {
        (self.interrupted)()
    }

    /// Whether Ctrl-C or the budget has ended the trial.
    pub(super) fn over(&self) -> bool {
        self.interrupted()
            || self
                .deadline
                .lock()
                .expect("no holder panics")
                .is_some_and(|end| Instant::now() >= end)
    }

    pub(super) fn peak(&self) -> Option<Usage> {
        *self.peak.lock().expect("no holder panics")
    }

    pub(super) fn count(&self, usage: Usage) {
        let mut peak = self.peak.lock().expect("no holder panics");
        *peak = Some(peak.unwrap_or_default().peak(usage));
    }

    /// One run beside whatever else is running.
    pub(super) fn attempt(&self, inputs: &[Dice], stop: Stop) -> io::Result<Option<Attempt>> {
        let asked = Instant::now();
        self.machine.among_others(|| self.attempt_since(asked, inputs, stop))
    }

    fn attempt_since(
        &self,
        asked: Instant,
        inputs: &[Dice],
        stop: Stop,
    ) -> io::Result<Option<Attempt>> {
        if self.in_company
            && let Some(deadline) = &mut *self.deadline.lock().expect("no holder panics")
        {
            *deadline += asked.elapsed();
        }
        let stop = || stop() || self.over();
        if stop() { Ok(None) } else { self.subject.attempt(inputs, &stop) }
    }

    /// Judges one input, taking a TLE at its word.
    pub(super) fn judge_once(&self, dice: Dice, stop: Stop) -> io::Result<Option<Outcome>> {
        Ok(self.attempt(&[dice], stop)?.map(|attempt| Outcome::of(dice, attempt)))
    }

    /// Judges one input with nothing else running.
    pub(super) fn judge_alone(&self, dice: Dice, stop: Stop) -> io::Result<Option<Outcome>> {
        let asked = Instant::now();
        let attempt = self.machine.alone(|| self.attempt_since(asked, &[dice], stop))?;
        Ok(attempt.map(|attempt| Outcome::of(dice, attempt)))
    }

    /// Judges one input. A TLE counts only if it happens again on its own.
    pub(super) fn judge(&self, dice: Dice, stop: Stop) -> io::Result<Option<Outcome>> {
        let outcome = match self.judge_once(dice, stop)? {
            Some(Outcome { verdict: Verdict::TimeLimitExceeded, .. }) => {
                self.judge_alone(dice, stop)?
            }
            other => other,
        };
        Ok(outcome.inspect(|outcome| self.count(outcome.attempt.usage)))
    }
}

#[cfg(test)]
mod tests {
    use super::score_in;

    #[test]
    fn an_output_is_one_integer_with_any_white_space() {
        for right in ["190", "190\n", "  190 \r\n\r\n", "\t\x0b190\x0c"] {
            assert_eq!(score_in(right.as_bytes()), Some(190), "{right:?}");
        }
        for wrong in ["", "\n", "190 190", "190.0", "+190", "0190", "#1 190", "190\0", "4294967486"]
        {
            assert_eq!(score_in(wrong.as_bytes()), None, "{wrong:?}");
        }
    }
}
