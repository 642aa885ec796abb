//! What the web page asks of the core, as requests and answers in JSON. `web/src/core.ts` has the
//! other side.

mod ending;
mod examiner;
mod explain;
mod interview;
mod judging;

use std::{path::Path, rc::Rc, time::Duration};

use serde::Deserialize;
use serde_json::{Value, json};
use yut_core::{
    judge::Tables,
    language::{Language, Languages, Source},
    picture::Definitions,
    report::html,
    sentences::Web,
    text,
    words::{Lang, Message},
};

use self::{
    ending::{Built, Ran},
    interview::Reply,
    judging::Judging,
};

const RUN_IN_BROWSER: [&str; 4] = ["C", "C++", "Python", "JavaScript"];
/// The judge's own limit, before a language's allowance.
const TIME_LIMIT: Duration = Duration::from_secs(2);
/// A browser is slower than the judge, and a phone more so.
const SLOWNESS: u32 = 3;

#[derive(Deserialize)]
struct Request {
    lang: String,
    #[serde(flatten)]
    ask: Ask,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Ask {
    Words,
    Definitions,
    Open {
        name: String,
        bytes: Vec<u8>,
    },
    /// An empty language is to be recognised.
    Prepare {
        source: String,
        language: String,
    },
    Start {
        built: Built,
        workers: usize,
    },
    Resume {
        runs: Vec<Ran>,
        stopped: bool,
    },
    Report,
    Interview {
        replies: Vec<Reply>,
        source: String,
    },
    Explain {
        dice: String,
        got: String,
    },
}

/// The core's side of one open page.
#[derive(Default)]
pub struct Site {
    tables: Rc<Tables>,
    prepared: Option<Source>,
    check: Option<Judging>,
}

impl Site {
    /// Fails only on a request that the page would never make.
    pub fn answer(&mut self, request: &str) -> serde_json::Result<String> {
        let Request { lang, ask } = serde_json::from_str(request)?;
        let lang = Lang::of_locale(&lang).unwrap_or(Lang::En);
        let answer = match ask {
            Ask::Words => json!(lang.labels()),
            Ask::Definitions => {
                json!(format!(
                    r#"<svg class="definitions" aria-hidden="true">{}</svg>"#,
                    Definitions::new(lang)
                ))
            }
            Ask::Open { name, bytes } => {
                let language = Languages::built_in().of(Path::new(&name)).map(|it| &it.name);
                json!({ "source": text::decode(&bytes), "language": language })
            }
            Ask::Prepare { source, language } => {
                self.prepare(&source, &language).unwrap_or_else(|why| refusal(&why, lang))
            }
            Ask::Start { built, workers } => {
                let start = |source| Judging::new(source, built, workers, self.tables.clone());
                self.check = self.prepared.take().map(start);
                json!(self.check.as_mut().map(|check| check.step(lang)))
            }
            Ask::Resume { runs, stopped } => json!(self.check.as_mut().map(|check| {
                check.take(runs, stopped);
                check.step(lang)
            })),
            Ask::Report => json!(self.check.as_ref().and_then(Judging::row).map(|row| json!({
                "html": html::section(row, lang),
                "verdict": row.judgement.verdict,
                "cause": row.judgement.cause().map(|cause| cause.say(Lang::En)),
                "lines": row.judgement.line_numbers(),
            }))),
            Ask::Interview { replies, source } => {
                interview::answer(&replies, &source, &self.tables, lang)
            }
            Ask::Explain { dice, got } => explain::answer(&dice, &got, lang),
        };
        Ok(answer.to_string())
    }

    fn prepare(&mut self, source: &str, language: &str) -> Result<Value, Web> {
        if source.trim().is_empty() {
            return Err(Web::NoCode);
        }
        let languages = Languages::built_in();
        let (chosen, recognised) =
            (languages.named(language).ok(), languages.recognised_in(source));
        // The menu has no Java, so whatever stands chosen there says nothing of such a source.
        if let Some(other) = recognised.filter(|it| !RUN_IN_BROWSER.contains(&&*it.name)) {
            return Err(Web::ByHand { language: other.name.clone() });
        }
        let language = chosen.or(recognised).ok_or(Web::WhichLanguage)?;
        self.prepared = Some(Source::new(Path::new(""), language, source));
        Ok(json!({
            "language": language.name,
            "limit_ms": time_limit(language).as_millis(),
            "recipe": { "flags": language.build.flags, "standards": language.build.standards },
        }))
    }
}

fn time_limit(language: &Language) -> Duration {
    language.time_limit(TIME_LIMIT) * SLOWNESS
}

fn refusal(why: &dyn Message, lang: Lang) -> Value {
    json!({ "refusal": text::printable(&why.say(lang)) })
}

#[cfg(test)]
mod tests;
