//! One check in the browser. It goes on until it needs runs, and again when the page has them.

use std::{
    pin::Pin,
    rc::Rc,
    sync::{Arc, Mutex},
    task::{Context, Poll, Waker},
};

use serde::Serialize;
use yut_core::{
    findings::{Note, Unable},
    judge::{Event, Judgement, Scope, Selection, Tables, Task, check},
    language::Source,
    report::Row,
    sentences::{Remark, Web},
    text::printable,
    words::{Lang, Message},
};

use super::{
    ending::{Built, Ran},
    examiner::PageExaminer,
};

/// The page has no way to name a seed, so it keeps to one, and a result can be had again.
const SEED: u64 = 1;

pub(super) struct Judging {
    examiner: Rc<PageExaminer>,
    progress: Arc<Mutex<Progress>>,
    state: State,
}

enum State {
    Running(Pin<Box<dyn Future<Output = Judgement>>>),
    Done(Box<Row>),
}

#[derive(Default)]
struct Progress {
    status: Option<Remark>,
    share: Option<f64>,
    /// Said once, and kept on the screen.
    told: Vec<Box<dyn Message + Send>>,
}

#[derive(Serialize)]
pub(super) struct Step {
    /// Null once the report is ready.
    inputs: Option<Vec<String>>,
    status: String,
    share: Option<f64>,
    told: Vec<String>,
}

impl Judging {
    pub fn new(source: Source, built: Built, workers: usize, tables: Rc<Tables>) -> Judging {
        let examiner = Rc::new(PageExaminer::new(source, &built.said, workers.max(1), tables));
        let progress = Arc::<Mutex<Progress>>::default();
        let judging = judge(examiner.clone(), built, progress.clone());
        Judging { examiner, progress, state: State::Running(Box::pin(judging)) }
    }

    pub fn take(&self, runs: Vec<Ran>, stopped: bool) {
        self.examiner.take(runs, stopped);
    }

    pub fn step(&mut self, lang: Lang) -> Step {
        if let State::Running(judging) = &mut self.state
            && let Poll::Ready(judgement) =
                judging.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.state =
                State::Done(Row::new(self.examiner.source.language.name.clone(), judgement).into());
        }
        let progress = self.progress.lock().expect("no holder panics");
        Step {
            inputs: self.examiner.asked.take(),
            status: progress.status.iter().map(|status| status.say(lang)).collect(),
            share: progress.share,
            told: progress.told.iter().map(|told| printable(&told.say(lang))).collect(),
        }
    }

    pub fn row(&self) -> Option<&Row> {
        if let State::Done(row) = &self.state { Some(row) } else { None }
    }
}

impl Progress {
    fn hear(&mut self, event: Event, scope: &Scope) {
        self.share = None;
        match event {
            Event::Advanced(passed) => {
                let inputs = scope.inputs().len();
                self.status = Some(Remark::Passed { passed, inputs });
                self.share = Some(passed as f64 / inputs as f64);
                if self.told.is_empty() && scope.rules_out_common_bugs(passed) {
                    self.told.push(Box::new(Web::CommonBugsRuledOut { passed }));
                }
            }
            Event::Failed(failed) => {
                self.status = Some(Remark::LookingForCause);
                self.told = vec![Box::new(Remark::of_failure(failed))];
            }
            Event::Diagnosing(0) | Event::Compiling => {}
            Event::Diagnosing(runs) => self.status = Some(Remark::Diagnosing { runs }),
            Event::Probable(faults) => {
                self.told.truncate(1);
                self.told.extend(
                    faults.mistake().map(|mistake| Box::new(Remark::Probable { mistake }) as _),
                );
            }
            Event::Minimising => self.status = Some(Remark::Minimising),
        }
    }
}

async fn judge(
    examiner: Rc<PageExaminer>,
    built: Built,
    progress: Arc<Mutex<Progress>>,
) -> Judgement {
    let source = &examiner.source;
    if let Some(refusal) = built.refusal(source) {
        return refusal;
    }
    let scope = Scope::selected(Selection { seed: SEED, ..Selection::default() });
    let tell = |event: Event| progress.lock().expect("no holder panics").hear(event, &scope);
    let mut judgement = check(&*examiner, Task { tell: &tell, ..Task::of(&scope) }).await;
    if let Some(quoted) = examiner.lacked.take().filter(|_| judgement.failure.is_none()) {
        return Judgement { quoted, ..Judgement::unable(Unable::NotInBrowser) };
    }
    judgement.notes.extend(built.needs_cpp20.then_some(Note::NeedsCpp20));
    if let Some(grammar) = source.language.grammar {
        judgement.lines = yut_source::lines(&source.text, grammar, &judgement);
    }
    judgement
}
