//! One check or one search for a repair, which goes on a step at a time.

use std::{
    pin::Pin,
    rc::Rc,
    task::{Context, Waker},
};

use yut_core::words::Lang;

use super::{
    browser::{Browser, Case},
    wire::{Done, Step},
};

#[derive(Default)]
pub(super) struct Job {
    browser: Rc<Browser>,
    /// `None` once it has ended.
    work: Option<Pin<Box<dyn Future<Output = ()>>>>,
}

impl Job {
    pub fn new(workers: usize, work: impl AsyncFnOnce(&Browser) + 'static) -> Job {
        let browser = Rc::new(Browser::new(workers));
        Job { browser: browser.clone(), work: Some(Box::pin(async move { work(&browser).await })) }
    }

    /// Takes what the page has done, and works until more is wanted of it.
    pub fn step(&mut self, done: Option<Done>, lang: Lang) -> Step {
        self.browser.done.replace(done);
        if let Some(work) = &mut self.work
            && work.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready()
        {
            self.work = None;
        }
        Step {
            want: self.browser.wanted.take(),
            has_new_report: self.browser.has_new_case.take(),
            ..self.browser.progress.step(lang)
        }
    }

    pub fn case(&self) -> Option<Case> {
        self.browser.case.borrow().clone()
    }
}
