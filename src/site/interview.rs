//! Words an interview: what each typed output means, and what they mean together.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{RUN_IN_BROWSER, findings::Findings};
use crate::{
    diagnosis::{Belief, Interview},
    faults::FaultSet,
    game::{Dice, Explanation},
    judge::Tables,
    messages::{Asked, Lang, Message, Told, Web},
    picture::Plays,
    repair,
    report::{quote::Quote, score_verdict},
    run::score_in,
    solvers::{GraphWalk, Solver},
    sources::Languages,
};

#[derive(Deserialize)]
pub(super) struct Reply {
    dice: String,
    printed: String,
}

impl Reply {
    fn read(&self) -> Option<(Dice, u16)> {
        Some((self.dice.parse().ok()?, score_in(self.printed.as_bytes())?.try_into().ok()?))
    }
}

fn expected(dice: Dice) -> u16 {
    GraphWalk.solve(dice) as u16
}

pub(super) fn answer(typed: &[Reply], source: &str, tables: &Tables, lang: Lang) -> Value {
    let replies: Vec<(Dice, u16)> = typed.iter().filter_map(Reply::read).collect();
    let Interview { belief, mut next, doubted } =
        tables.with_workbench(|right, bench| Interview::after(&replies, right, bench));
    // One whose output could not be read is still on the page.
    next.retain(|dice| typed.iter().all(|reply| reply.dice != dice.to_string()));
    let remark = |reply: &Reply| {
        let (text, is_doubted) = match reply.read() {
            None => (Web::NotANumber.say(lang), true),
            Some((dice, _)) if doubted == Some(dice) => {
                (Asked::Doubted { expected: expected(dice) }.say(lang), true)
            }
            Some((dice, printed)) if printed == expected(dice) => (Asked::Right.say(lang), false),
            Some((dice, _)) => (Asked::Wrong { expected: expected(dice) }.say(lang), false),
        };
        json!({ "text": text, "is_doubted": is_doubted })
    };
    json!({
        "remarks": typed.iter().map(remark).collect::<Vec<_>>(),
        "html": findings(&belief, doubted, &replies, source, lang).to_string(),
        "next": next.iter().map(Dice::to_string).collect::<Vec<_>>(),
    })
}

fn findings(
    belief: &Belief,
    doubted: Option<Dice>,
    replies: &[(Dice, u16)],
    source: &str,
    lang: Lang,
) -> Findings {
    let mut findings = Findings::new(lang);
    let wrong: Vec<(Dice, u16)> =
        replies.iter().copied().filter(|&(dice, printed)| printed != expected(dice)).collect();
    let Some(&(dice, printed)) = wrong.iter().min() else {
        match *belief {
            Belief::Right { standing: 0, all } => findings.head(Asked::NoCommonBug { all }),
            Belief::Right { standing, all } if !replies.is_empty() => findings
                .head(Asked::RightSoFar { replies: replies.len(), ruled_out: all - standing, all }),
            _ => {}
        }
        return findings;
    };
    let counterexample = Asked::Counterexample { dice, expected: expected(dice), printed };
    let grounds = Asked::Grounds { replies: replies.len(), wrong: wrong.len() };
    let mistake = |faults: &FaultSet| faults.mistake().expect("a suspect has a fault");
    match belief {
        Belief::Guess { faults, rivals } => {
            findings.head(Asked::Guess { mistake: mistake(faults) });
            findings.add(grounds);
            (*rivals > 0).then(|| findings.add(Asked::Rivals { rivals: *rivals }));
            findings.add(Asked::KeepGoing);
        }
        Belief::Likely { faults, rivals, equivalents } => {
            findings.head(Told::Likely { mistake: mistake(faults) });
            faults.advice().into_iter().for_each(|advice| findings.add(Told::Fix { advice }));
            equivalents
                .iter()
                .for_each(|other| findings.add(Told::Equivalent { mistake: mistake(other) }));
            findings.add(grounds);
            (*rivals > 0).then(|| findings.add(Asked::Rivals { rivals: *rivals }));
            findings.add(Asked::NoProof);
            findings.add(counterexample);
            findings.lines = lines(source, faults, lang);
            findings.plays = Some(Plays::of(&faults.explanation(dice), lang));
        }
        Belief::NothingFits if let Some(dice) = doubted => {
            findings.head(Asked::MayBeMistyped { dice })
        }
        Belief::NothingFits | Belief::Right { .. } => {
            let explanation = Explanation::of_score(dice, printed.into());
            findings.head(Asked::NothingFits);
            findings.add(counterexample);
            findings.add(score_verdict(&explanation, printed.into()));
            findings.plays = Some(Plays::of(&explanation, lang));
        }
    }
    findings
}

/// The editor's source is taken for this program's only if the page could not have run it.
fn lines(source: &str, faults: &FaultSet, lang: Lang) -> Vec<Quote> {
    let language = Languages::built_in()
        .recognised_in(source)
        .filter(|it| !RUN_IN_BROWSER.contains(&&*it.name));
    let lines = language
        .and_then(|it| it.grammar)
        .map(|grammar| repair::lines_of_faults(source, grammar, faults));
    lines.iter().flatten().map(|line| Quote::of(line, lang)).collect()
}
