//! What standard error shows while `yut fix` searches.

use super::Bar;
use crate::{
    cli::Console,
    judge::Event,
    messages::{Message, Remark},
    repair::Step,
    text::printable,
};

pub(in crate::cli) struct Mending<'a> {
    console: &'a Console,
    bar: Bar<'a>,
    inputs: usize,
}

impl<'a> Mending<'a> {
    pub fn new(console: &'a Console, inputs: usize) -> Self {
        Mending { console, bar: Bar::new(console), inputs }
    }

    pub fn hear(&self, step: Step) {
        let (inputs, lang) = (self.inputs, self.console.lang());
        let show = |done: usize, of: usize, remark: Remark| {
            self.bar.update(done as f64 / of as f64, || remark.say(lang))
        };
        match step {
            Step::Checking(Event::Compiling) => self.bar.begin(Remark::Compiling.say(lang)),
            Step::Checking(Event::Advanced(passed)) => {
                show(passed, inputs, Remark::Checking { passed, inputs })
            }
            Step::Checking(Event::Failed(failed)) => {
                self.bar.say(&printable(&failed.remark().say(lang)))
            }
            Step::Checking(Event::Diagnosing(runs)) => show(0, 1, Remark::Diagnosing { runs }),
            Step::Checking(Event::Probable(_) | Event::Minimising) => {}
            Step::Trying { attempt, done, edits } => {
                show(done, edits, Remark::Trying { attempt, done, edits })
            }
            Step::Proving(passed) => show(passed, inputs, Remark::Proving { passed, inputs }),
        }
    }

    pub fn finish(&self) {
        self.bar.clear();
    }
}
