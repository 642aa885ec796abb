//! From a source to its judgement, by the same judge as the command's.

use std::path::Path;

use yut_core::{
    findings::{Note, Unable},
    judge::{Event, Examiner, Judgement, Scope, Selection, Tables, Task, check},
    language::{Language, Source},
    sentences::Web,
};

use super::{
    browser::{Browser, Case, Search},
    building,
    examiner::{PageExaminer, Runs},
    java::{self, Block},
    watching,
};

/// The page has no way to name a seed, so it keeps to one, and a result can be had again.
const SEED: u64 = 1;

pub(super) fn scope() -> Scope {
    Scope::selected(Selection { seed: SEED, ..Selection::default() })
}

fn case_of(text: String, language: &'static Language, judgement: Judgement) -> Case {
    Case {
        source: text,
        language,
        judgement,
        remarks: Vec::new(),
        way: None,
        failing: Vec::new(),
        longest_run: Default::default(),
        search: Search::NotMade,
    }
}

/// Judges it in the first of the languages that takes it.
pub(super) async fn in_browser(
    browser: &Browser,
    text: String,
    languages: &[&'static Language],
    tables: &Tables,
) {
    let mut first_refusal = None;
    for &language in languages {
        let source = Source::new(Path::new(""), language, &text);
        match building::build(browser, &source).await {
            None => return,
            Some(Err(refusal)) => drop(first_refusal.get_or_insert(refusal)),
            Some(Ok(program)) => {
                let mut case =
                    judge(browser, text, &source, Runs::InBrowser(&program), tables).await;
                watching::doubt_a_pass(
                    browser,
                    &case.source,
                    language,
                    &program.way,
                    &mut case.judgement,
                )
                .await;
                if program.way.needs_cpp20 {
                    case.judgement.notes.push(Note::NeedsCpp20);
                }
                if first_refusal.is_some() {
                    let (refusing, taking) = (languages[0].name.clone(), language.name.clone());
                    case.remarks.push(Web::OnlyAs { refusing, taking });
                }
                watching::in_browser(browser, Case { way: Some(program.way), ..case }).await;
                return;
            }
        }
    }
    if let Some(refusal) = first_refusal {
        browser.report(case_of(text, languages[0], refusal));
    }
}

pub(super) async fn from_block(browser: &Browser, text: String, block: &Block, tables: &Tables) {
    let source = java::source_of(&text);
    let mut case = judge(browser, text, &source, Runs::Recorded(block), tables).await;
    watching::in_block(block, &mut case).await;
    // A block never has all the runs that a search would ask for, so these say nothing.
    let notes = &mut case.judgement.notes;
    notes.retain(|note| !matches!(note, Note::SearchCutShort | Note::MinimisingCutShort));
    notes.extend(source.refused_by_the_judge);
    if block.ran_out_of_time() {
        case.remarks.push(Web::FileRanOutOfTime);
    }
    browser.report(case);
}

async fn judge(
    browser: &Browser,
    text: String,
    source: &Source,
    runs: Runs<'_>,
    tables: &Tables,
) -> Case {
    let (examiner, scope) = (PageExaminer::new(browser, source, runs, tables), scope());
    let progress = &browser.progress;
    let tell = |event: Event| progress.hear(event, &scope);
    let mut judgement = check(&examiner, Task { tell: &tell, ..Task::of(&scope) }).await;
    if let Some(quoted) = examiner.lacked.take().filter(|_| judgement.failure.is_none()) {
        judgement = Judgement { quoted, ..Judgement::unable(Unable::NotInBrowser) };
    }
    if let Some(grammar) = source.language.grammar {
        judgement.lines = yut_source::lines(&text, grammar, &judgement);
    }
    Case {
        failing: examiner.failing.take().into_iter().collect(),
        longest_run: examiner.longest_run(),
        ..case_of(text, source.language, judgement)
    }
}
