//! What one line of a case file holds.

use super::{
    claims::{self, Claim, Role},
    words::{self, Word, digit_runs},
};
use crate::{
    findings::CaseProblem,
    game::{Dice, TURNS},
};

/// A title may hold a few numbers. More than this may be a damaged case.
const MOST_NUMBERS_IN_PROSE: usize = 6;

pub enum Line {
    Blank,
    Case(Dice, Vec<Claim>),
    /// Numbers with no word beside them.
    Numbers(Vec<u32>),
    /// A title, a labelled answer, or a heading for the numbers below.
    Prose {
        claims: Vec<Claim>,
        heading: Option<Role>,
    },
}

pub fn read(line: &str) -> Result<Line, CaseProblem> {
    if line.contains('\0') {
        return Err(CaseProblem::NotText);
    }
    let line = words::narrowed(line);
    let line = words::without_addresses(&line);
    let words = words::of(words::without_comment(&line));
    let numbers: Vec<Word> = words.iter().copied().filter(|word| word.is_numeric()).collect();
    let has_text = words.iter().any(|word| matches!(word, Word::Text(_)));
    if !has_text && numbers.is_empty() {
        Ok(Line::Blank)
    } else if may_be_a_case(&words, &numbers, has_text) {
        case(&words)
    } else if has_text {
        let claims = claims::in_words(&words)?;
        let is_heading = claims.iter().all(|claim| claim.may_number_a_heading);
        Ok(Line::Prose { heading: claims::role_in(&words).filter(|_| is_heading), claims })
    } else {
        numbers.into_iter().map(claims::value_of).collect::<Result<_, _>>().map(Line::Numbers)
    }
}

fn may_be_a_case(words: &[Word], numbers: &[Word], has_text: bool) -> bool {
    let others = || numbers.iter().filter(|word| !word.looks_like_a_score());
    let three_in_a_row = words.windows(3).any(|run| {
        run.iter().all(|word| word.is_numeric())
            && run.iter().filter(|word| word.looks_like_a_score()).count() < 2
    });
    three_in_a_row
        || others().map(|word| digit_runs(word.text())).sum::<usize>() > MOST_NUMBERS_IN_PROSE
        || others().any(|word| word.text().len() >= TURNS - 1)
        || (!has_text && others().count() > 1)
}

fn case(words: &[Word]) -> Result<Line, CaseProblem> {
    // An answer may come first if a word says that it is one.
    let is_labelled_answer = |at: usize| {
        words[at].looks_like_a_score() && at > 0 && claims::role_of(words[at - 1].text()).is_some()
    };
    let start = (0..words.len()).find(|&at| words[at].is_numeric() && !is_labelled_answer(at));
    let (before, from_dice) = words.split_at(start.unwrap_or(0));
    let (dice, after) = from_dice.split_at(from_dice.len().min(TURNS));

    // A die has one digit and an answer three, which tells a wrong count from a wrong value.
    let run = from_dice.iter().take_while(|word| word.is_numeric()).count();
    let counted = if run < TURNS { from_dice } else { &from_dice[..run] };
    let numbers: Vec<&Word> = counted.iter().filter(|word| word.is_numeric()).collect();
    let ends_in_answer = numbers.len() > 1 && numbers.last().is_some_and(|it| it.text().len() > 1);
    let count = numbers.len() - usize::from(ends_in_answer);
    if count != TURNS && (dice.iter().all(|word| word.is_numeric()) || ends_in_answer) {
        return Err(CaseProblem::DiceCount { count });
    }
    let texts: Vec<&str> = dice.iter().map(|word| word.text()).collect();
    let dice = Dice::from_words(&texts)?;

    let more: Vec<Word> = after.iter().copied().filter(|word| word.is_numeric()).collect();
    if may_be_a_case(after, &more, true) {
        let count = TURNS + more.iter().filter(|word| word.text().len() == 1).count();
        return Err(CaseProblem::DiceCount { count });
    }
    let mut claims = claims::after_dice(after)?;
    claims.extend(claims::in_words(before)?.into_iter().filter(|it| it.role > Role::Mention));
    Ok(Line::Case(dice, claims))
}
