//! The numbers that a line offers as answers, and what the words beside them make of each.

use super::words::Word;
use crate::{findings::CaseProblem, text};

/// What a number is said to be. Of those given for one case, only the weightiest is its answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// What somebody's wrong program printed. It is never an answer.
    Mistake,
    /// It stands in a sentence, and could be a score.
    Mention,
    /// "Output" and "result" may mean the right one or the writer's own.
    Output,
    Answer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Claim {
    pub value: u32,
    pub role: Role,
    /// It is too small for a score, like the 1 in "Output 1".
    pub may_number_a_heading: bool,
}

#[rustfmt::skip]
const ROLES: [(Role, &[&str]); 3] = [
    (Role::Answer, &["ans", "answer", "answers", "expected", "expect", "expects", "correct",
        "right", "답", "정답", "기대", "기댓값", "기대값", "예상", "올바른"]),
    (Role::Output, &["output", "outputs", "out", "result", "results", "score", "best", "max",
        "출력", "출력값", "결과", "결과값", "결괏값", "점수", "최댓값", "최대값"]),
    (Role::Mistake, &["mine", "my", "your", "yours", "got", "actual", "printed", "wrong", "wa",
        "내", "제", "나의", "내꺼", "실제", "오답", "틀린"]),
];
/// "Actual answer" is the right one, where "my answer" is not.
const ACTUAL: [&str; 2] = ["actual", "실제"];
const PARTICLES: [&str; 8] = ["은", "는", "이", "가", "을", "를", "입니다", "이다"];
const FILLERS: [&str; 10] =
    ["the", "is", "are", "should", "be", "point", "points", "pt", "pts", "점"];
/// Beside these, a number counts or names something.
#[rustfmt::skip]
const COUNTING_BEFORE: [&str; 22] = [
    "case", "cases", "test", "tests", "tc", "no", "example", "sample", "input", "line", "room",
    "top", "first", "last", "next", "to", "of", "예제", "입력", "케이스", "테스트", "반례",
];
#[rustfmt::skip]
const COUNTING_AFTER: [&str; 17] = [
    "cases", "tests", "inputs", "lines", "random", "more", "ms", "kb", "mb",
    "번", "개", "줄", "명", "회", "호", "가지", "퍼",
];
const PLAUSIBLE_SCORES: std::ops::Range<u32> = 101..400;

fn without_particle(word: &str) -> &str {
    let stem = PARTICLES.iter().find_map(|particle| word.strip_suffix(particle));
    stem.unwrap_or(word)
}

fn is_among(word: &str, known: &[&str]) -> bool {
    let stem = without_particle(word);
    known.iter().any(|known| known.eq_ignore_ascii_case(stem))
}

pub fn role_of(word: &str) -> Option<Role> {
    ROLES.iter().find(|(_, known)| is_among(word, known)).map(|&(role, _)| role)
}

pub fn is_filler(word: &str) -> bool {
    is_among(word, &FILLERS) || PARTICLES.contains(&word)
}

/// The role that the last telling word gives, as the one before it qualifies it.
pub fn role_in(words: &[Word]) -> Option<Role> {
    let at = words.iter().rposition(|word| role_of(word.text()).is_some())?;
    let role = role_of(words[at].text())?;
    let qualifier = words[..at].last().map_or("", |word| word.text());
    if role == Role::Answer && is_among(qualifier, &ACTUAL) {
        return Some(role);
    }
    Some(role_of(qualifier).filter(|&it| it != Role::Output).unwrap_or(role))
}

pub fn value_of(word: Word) -> Result<u32, CaseProblem> {
    let value = word.text().parse().ok().filter(|_| matches!(word, Word::Number(_)));
    value.ok_or_else(|| CaseProblem::NotWhole { text: text::excerpt(word.text(), 20) })
}

pub fn weightiest(claims: &[Claim]) -> Option<Claim> {
    let role = claims.iter().map(|claim| claim.role).max().filter(|&role| role > Role::Mistake)?;
    claims.iter().copied().find(|claim| claim.role == role)
}

fn begins_with_digit(word: Word) -> bool {
    word.text().starts_with(|c: char| c.is_ascii_digit())
}

/// The claims after ten dice, where a number needs no word to be the answer.
pub fn after_dice(words: &[Word]) -> Result<Vec<Claim>, CaseProblem> {
    match words {
        [first, rest @ ..] if first.is_numeric() || begins_with_digit(*first) => {
            let is_mistake = rest.len() == 1 && role_in(rest) == Some(Role::Mistake);
            let role = if is_mistake { Role::Mistake } else { Role::Output };
            let bare = Claim { value: value_of(*first)?, role, may_number_a_heading: false };
            Ok([vec![bare], in_words(rest)?].concat())
        }
        _ => in_words(words),
    }
}

pub fn in_words(words: &[Word]) -> Result<Vec<Claim>, CaseProblem> {
    let is_number = |word: Word| match word {
        Word::Text(_) => begins_with_digit(word),
        _ => word.is_numeric(),
    };
    // A terse line, such as "ans: 19", says nothing else, so any number in it is meant as a score.
    let is_terse = words.iter().all(|&word| match word {
        Word::Text(text) => is_number(word) || role_of(text).is_some() || is_filler(text),
        _ => true,
    });
    let between: Vec<&[Word]> = words.split(|&word| is_number(word)).collect();
    let numbers = words.iter().copied().filter(|&word| is_number(word));
    // As in "190 (answer), 188 (mine)".
    let roles_follow =
        role_in(between[0]).is_none() && role_in(between[between.len() - 1]).is_some();

    let mut claims: Vec<Claim> = Vec::new();
    let mut role = None;
    for (number, around) in numbers.zip(between.windows(2)) {
        let (before, after) = (around[0], around[1]);
        // In "answers: 190, 133" the second number shares the first one's word.
        if roles_follow {
            role = role_in(after);
        } else if !before.is_empty() {
            role = role_in(before);
        }
        let counts = before.last().is_some_and(|word| is_among(word.text(), &COUNTING_BEFORE))
            || after.first().is_some_and(|word| is_counter(word.text()));
        let is_meant = (is_terse && role.is_some()) || (number.looks_like_a_score() && !counts);
        if !is_meant {
            continue;
        }
        let value = value_of(number)?;
        if role.is_some() || PLAUSIBLE_SCORES.contains(&value) {
            claims.pop_if(|claim| claim.may_number_a_heading && before.is_empty());
            let role = role.unwrap_or(Role::Mention);
            claims.push(Claim { value, role, may_number_a_heading: value < 100 });
        }
    }
    Ok(claims)
}

fn is_counter(word: &str) -> bool {
    let starts_with = |counter: &&str| !counter.is_ascii() && word.starts_with(counter);
    is_among(word, &COUNTING_AFTER) || COUNTING_AFTER.iter().any(starts_with)
}
