//! Watches a failing program play, in the browser or in the log that a Java block brings.

use yut_core::{
    cases,
    findings::{Summary, Unable},
    judge::{Failure, Judgement, Minimised},
    language::Language,
    sentences::Web,
    verdict::Verdict,
};
use yut_source::{Probed, first_problems};

use super::{
    browser::{Browser, Case, Way},
    building::build_as,
    examiner::time_limit,
    java::Block,
    wire::{BuildEnd, Runtime},
};

/// WebAssembly has no signals, so the worker calls this after a trap.
const REPORTS_A_CRASH: &str =
    "\n__attribute__((export_name(\"yut_crashed\"))) void yut_crashed(void) { yut_crash(0); }\n";

/// The probed copy, unless watching would add nothing.
fn probed(case: &mut Case) -> Option<Probed> {
    let (grammar, judgement) = (case.language.grammar?, &mut case.judgement);
    let may_be_a_stub = matches!(judgement.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    if may_be_a_stub && first_problems::is_stub(&case.source, grammar) {
        judgement.call_unfinished();
    }
    let Judgement { failure: Some(_), plain_cause: None, .. } = judgement else { return None };
    Probed::of(&case.source, grammar)
}

/// The report is on show meanwhile, and stays as it is if this is stopped.
pub(super) async fn in_browser(browser: &Browser, mut case: Case) -> Option<()> {
    let probed = probed(&mut case);
    browser.report(case.clone());
    let (probed, way) = (probed?, case.way.as_ref()?);
    browser.progress.set(Web::Watching, None);
    let copy = build_copy(browser, way, &probed).await?;
    // An endless loop shows itself soon, and a slow program's plays are not wanted.
    let is_slow = case.judgement.verdict == Verdict::TimeLimitExceeded;
    let limit = time_limit(case.language) / if is_slow { 4 } else { 1 };
    let run = async |input| browser.log(copy, input, limit).await;
    let grammar = case.language.grammar?;
    yut_source::watch(&case.source, grammar, &probed, &mut case.judgement, &run).await;
    if !browser.is_stopped() {
        browser.report(case);
    }
    Some(())
}

/// Undefined behaviour seldom shows in WebAssembly, so it takes the verdict from a program that has
/// passed here. `None` if it could not be watched.
pub(super) async fn doubt_a_pass(
    browser: &Browser,
    text: &str,
    language: &Language,
    way: &Way,
    passed: &mut Judgement,
) -> Option<()> {
    if passed.verdict != Verdict::Accepted || !language.is_c_or_cpp() {
        return Some(());
    }
    let grammar = language.grammar?;
    let probed = Probed::of(text, grammar)?;
    browser.progress.set(Web::Watching, None);
    let copy = build_copy(browser, way, &probed).await?;
    // These dice take pieces to FINISH, where an array is most often too short.
    let dice = cases::samples()[2];
    let failure = Failure {
        dice,
        expected: 0,
        output: String::new(),
        minimised: Minimised::AsGiven,
        flaky: false,
        unanimous: true,
    };
    let mut seen = Judgement {
        failure: Some(failure),
        ..Judgement::new(Verdict::WrongAnswer, Summary::Wrong)
    };
    let run = async |input| browser.log(copy, input, time_limit(language)).await;
    yut_source::watch_with(text, grammar, &probed, &[], &mut seen, &run).await;
    if seen.mishap.is_some() {
        let why = Unable::UndefinedInBrowser { inputs: passed.inputs_run };
        *passed = Judgement { mishap: seen.mishap, lines: seen.lines, ..Judgement::unable(why) };
    }
    Some(())
}

async fn build_copy(browser: &Browser, way: &Way, probed: &Probed) -> Option<usize> {
    let ending = if way.runtime == Runtime::Python { "" } else { REPORTS_A_CRASH };
    let (copy, built) = build_as(browser, way, &format!("{}{ending}", probed.text)).await?;
    (built.end == BuildEnd::Taken).then_some(copy)
}

pub(super) async fn in_block(block: &Block, case: &mut Case) {
    let (Some(probed), Some(grammar)) = (probed(case), case.language.grammar) else { return };
    // A stack trace says enough by itself. Of anything else, nothing can be said without a log.
    if block.watched.is_none() && case.judgement.verdict != Verdict::RuntimeError {
        return;
    }
    let fits = Vec::from_iter(block.watched.as_ref().and_then(|it| it.fit()));
    let run = async |input: Vec<u8>| {
        let watched = block.watched.as_ref().filter(|it| it.input.as_bytes() == input)?;
        Some(watched.log.clone().into_bytes())
    };
    yut_source::watch_with(&case.source, grammar, &probed, &fits, &mut case.judgement, &run).await;
}
