//! One check in the browser. It goes on until it needs runs, and again when the page has them.

use std::{
    pin::Pin,
    rc::Rc,
    sync::{Arc, Mutex},
    task::{Context, Poll, Waker},
    time::Duration,
};

use serde::Serialize;

use super::{
    ending::{Built, Ran},
    visitor::Visitor,
};
use crate::{
    game::Dice,
    judge::{Event, Examiner, Judgement, Scope, Selection, Tables, Task, investigate},
    messages::{Lang, Message, Note, Remark, Unable, Web},
    repair,
    report::Row,
    sources::Source,
    text::printable,
    verdict::Verdict,
};

/// The page has no way to name a seed, so it keeps to one, and a result can be had again.
const SEED: u64 = 1;
/// Workers wait for the slowest of a round, and a failure for the end of its round.
const ROUND: Duration = Duration::from_millis(700);
const MOST_IN_A_ROUND: usize = 32;

pub(super) struct Check {
    visitor: Rc<Visitor>,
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

impl Check {
    pub fn new(source: Source, built: Built, workers: usize, tables: Rc<Tables>) -> Check {
        let visitor = Rc::new(Visitor::new(source, &built.said, tables));
        let progress = Arc::<Mutex<Progress>>::default();
        let judging = judge(visitor.clone(), built, workers.max(1), progress.clone());
        Check { visitor, progress, state: State::Running(Box::pin(judging)) }
    }

    pub fn take(&self, runs: Vec<Ran>, stopped: bool) {
        self.visitor.take(runs, stopped);
    }

    pub fn step(&mut self, lang: Lang) -> Step {
        if let State::Running(judging) = &mut self.state
            && let Poll::Ready(judgement) =
                judging.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.state =
                State::Done(Row::new(self.visitor.source.language.name.clone(), judgement).into());
        }
        let progress = self.progress.lock().expect("no holder panics");
        Step {
            inputs: self.visitor.asked.take(),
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
                self.told = vec![Box::new(failed.remark())];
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
    visitor: Rc<Visitor>,
    built: Built,
    workers: usize,
    progress: Arc<Mutex<Progress>>,
) -> Judgement {
    let source = &visitor.source;
    if let Some(refusal) = built.refusal(source) {
        return refusal;
    }
    let scope = Scope::selected(Selection { seed: SEED, ..Selection::default() });
    let tell = |event: Event| progress.lock().expect("no holder panics").hear(event, &scope);
    let mut judgement =
        scan_and_investigate(&visitor, Task { tell: &tell, ..Task::of(&scope) }, workers).await;
    if let Some(quoted) = visitor.lacked.take().filter(|_| judgement.failure.is_none()) {
        return Judgement { quoted, ..Judgement::unable(Unable::NotInBrowser) };
    }
    judgement.notes.extend(built.needs_cpp20.then_some(Note::NeedsCpp20));
    if let Some(grammar) = source.language.grammar {
        judgement.lines = repair::lines(&source.text, grammar, &judgement);
    }
    judgement
}

async fn scan_and_investigate(visitor: &Visitor, task: Task<'_>, workers: usize) -> Judgement {
    let all = task.scope.inputs();
    let mut passed: Vec<Dice> = Vec::new();
    while passed.len() < all.len() && !visitor.is_over() {
        (task.tell)(Event::Advanced(passed.len()));
        // Most wrong programs fail at once, so the first input runs alone.
        let each = ROUND.div_duration_f64(visitor.clock()) * passed.len() as f64;
        let size = if passed.is_empty() {
            1
        } else {
            workers * (each as usize).clamp(1, MOST_IN_A_ROUND.min(passed.len()))
        };
        let inputs: Vec<Dice> =
            (passed.len()..all.len()).take(size).map(|at| all.get(at)).collect();
        for checked in visitor.check_all(&inputs).await.into_iter().flatten() {
            if checked.verdict == Verdict::Accepted {
                passed.push(checked.dice);
                continue;
            }
            // Each smaller input would take the whole limit again.
            let is_slow = checked.verdict == Verdict::TimeLimitExceeded;
            let task = Task { looks_into_failure: !is_slow, ..task };
            // An empty round lets the page show the failure before the search for its cause begins.
            (task.tell)(Event::Failed(&checked));
            visitor.run(Vec::new()).await;
            let judgement = investigate(visitor, task, checked, &passed).await;
            return Judgement { inputs_run: passed.len() + 1, ..judgement };
        }
    }
    task.scope.passed(passed.len(), visitor.is_over())
}
