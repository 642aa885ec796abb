//! One input's answer and best play, and what would explain another score.

use serde_json::{Value, json};

use super::{findings::Findings, refusal};
use crate::{
    diagnosis,
    game::{Dice, DiceError, Explanation},
    messages::{BadInput, Board, Lang, Message, Web},
    picture::Plays,
    report::score_verdict,
    run::score_in,
};

const CANDIDATES_SHOWN: usize = 5;

/// As they are typed anywhere else, or with no spaces, as an address has them.
fn dice_in(text: &str) -> Result<Dice, DiceError> {
    let is_bare = text.trim().bytes().all(|byte| byte.is_ascii_digit());
    if is_bare {
        text.chars().flat_map(|digit| [digit, ' ']).collect::<String>().parse()
    } else {
        text.parse()
    }
}

pub(super) fn answer(dice: &str, got: &str, lang: Lang) -> Value {
    let dice = match dice_in(dice) {
        Ok(dice) => dice,
        Err(error) => return refusal(&BadInput::from(error), lang),
    };
    let (mut findings, mut explanation) = (Findings::new(lang), Explanation::of_right(dice));
    let total = explanation.right.total();
    findings.head(Board::Scores { dice, total });
    match score_in(got.as_bytes()) {
        None if got.is_empty() => {}
        None => return refusal(&Web::NotANumber, lang),
        Some(got) if got == total => findings.add(Web::GotIsRight { got }),
        Some(got) => {
            explanation = Explanation::of_score(dice, got);
            let fitting =
                u16::try_from(got).map(|score| diagnosis::giving(dice, score)).unwrap_or_default();
            findings.add(score_verdict(&explanation, got));
            findings.add(Web::OneInputCannotTell);
            match fitting.len() {
                0 => findings.add(Board::NoCandidate { got }),
                count => findings.add(Web::Candidates { count, got }),
            }
            let mistakes =
                fitting.iter().take(CANDIDATES_SHOWN).filter_map(|faults| faults.mistake());
            findings.candidates = mistakes.map(|mistake| mistake.say(lang)).collect();
        }
    }
    findings.plays = Some(Plays::of(&explanation, lang));
    json!({ "html": findings.to_string(), "digits": dice.to_string().replace(' ', "") })
}
