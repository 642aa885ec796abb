//! What standard error shows while `yut fix` searches.

use yut_core::{judge::Event, sentences::Remark, text::printable, words::Message};

use super::Bar;
use crate::{cli::Console, fix::Step};

pub(in crate::cli) struct Fixing<'a> {
    console: &'a Console,
    bar: Bar<'a>,
    inputs: usize,
}

impl<'a> Fixing<'a> {
    pub fn new(console: &'a Console, inputs: usize) -> Self {
        Fixing { console, bar: Bar::new(console), inputs }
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
                self.bar.say(&printable(&Remark::of_failure(failed).say(lang)))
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
