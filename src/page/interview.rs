//! Words an interview: what each typed output means, and what they mean together.

use serde::Deserialize;
use serde_json::{Value, json};
use yut_core::{
    diagnosis::{Belief, Interview},
    faults::FaultSet,
    game::{Dice, Explanation},
    judge::Tables,
    language::Languages,
    picture::Plays,
    report::{Fragment, quote::Quote, score_verdict},
    run::score_in,
    sentences::{Asked, Told, Web},
    solvers::{GraphWalk, Solver},
    words::{Lang, Message},
};

use super::RUN_IN_BROWSER;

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
        "html": fragment(&belief, doubted, &replies, source, lang).to_string(),
        "next": next.iter().map(Dice::to_string).collect::<Vec<_>>(),
    })
}

fn fragment(
    belief: &Belief,
    doubted: Option<Dice>,
    replies: &[(Dice, u16)],
    source: &str,
    lang: Lang,
) -> Fragment {
    let mut fragment = Fragment::new(lang);
    let wrong: Vec<(Dice, u16)> =
        replies.iter().copied().filter(|&(dice, printed)| printed != expected(dice)).collect();
    let Some(&(dice, printed)) = wrong.iter().min() else {
        match *belief {
            Belief::Right { standing: 0, all } => fragment.head(Asked::NoCommonBug { all }),
            Belief::Right { standing, all } if !replies.is_empty() => fragment
                .head(Asked::RightSoFar { replies: replies.len(), ruled_out: all - standing, all }),
            _ => {}
        }
        return fragment;
    };
    let counterexample = Asked::Counterexample { dice, expected: expected(dice), printed };
    let grounds = Asked::Grounds { replies: replies.len(), wrong: wrong.len() };
    let mistake = |faults: &FaultSet| faults.mistake().expect("a suspect has a fault");
    match belief {
        Belief::Guess { faults, rivals } => {
            fragment.head(Asked::Guess { mistake: mistake(faults) });
            fragment.add(grounds);
            (*rivals > 0).then(|| fragment.add(Asked::Rivals { rivals: *rivals }));
            fragment.add(Asked::KeepGoing);
        }
        Belief::Likely { faults, rivals, equivalents } => {
            fragment.head(Told::Likely { mistake: mistake(faults) });
            faults.remedy().into_iter().for_each(|remedy| fragment.add(Told::Fix { remedy }));
            equivalents
                .iter()
                .for_each(|other| fragment.add(Told::Equivalent { mistake: mistake(other) }));
            fragment.add(grounds);
            (*rivals > 0).then(|| fragment.add(Asked::Rivals { rivals: *rivals }));
            fragment.add(Asked::NoProof);
            fragment.add(counterexample);
            fragment.lines = lines(source, faults, lang);
            fragment.plays = Some(Plays::of(&faults.explanation(dice), lang));
        }
        Belief::NothingFits if let Some(dice) = doubted => {
            fragment.head(Asked::MayBeMistyped { dice })
        }
        Belief::NothingFits | Belief::Right { .. } => {
            let explanation = Explanation::of_score(dice, printed.into());
            fragment.head(Asked::NothingFits);
            fragment.add(counterexample);
            fragment.add(score_verdict(&explanation, printed.into()));
            fragment.plays = Some(Plays::of(&explanation, lang));
        }
    }
    fragment
}

/// The editor's source is taken for this program's only if the page could not have run it.
fn lines(source: &str, faults: &FaultSet, lang: Lang) -> Vec<Quote> {
    let language = Languages::built_in()
        .recognised_in(source)
        .filter(|it| !RUN_IN_BROWSER.contains(&&*it.name));
    let lines = language
        .and_then(|it| it.grammar)
        .map(|grammar| yut_source::lines_of_faults(source, grammar, faults));
    lines.iter().flatten().map(|line| Quote::of(line, lang)).collect()
}
