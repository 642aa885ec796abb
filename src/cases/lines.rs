//! The lines of a case file, as people keep them.

use std::borrow::Cow;

use crate::game::{Dice, DiceError, TURNS, words};

/// An input from a file, and the answer that the file states for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Case {
    pub dice: Dice,
    pub stated: Option<Stated>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Stated {
    pub answer: u32,
    pub line: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct LineError {
    pub line: usize,
    pub cause: String,
}

enum Line {
    Case(Dice, Option<u32>),
    Answer(u32),
    /// "Output 1": an answer, unless it heads the answer on the next line.
    AnswerOrTitle(u32),
    Title,
    Blank,
}

const ANSWER_WORDS: [&str; 14] = [
    "ans", "answer", "expected", "expect", "output", "out", "result", "score", "best", "correct",
    "답", "정답", "출력", "결과",
];

/// They begin like comments, but stand where a number should.
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];

pub(super) fn parse(text: &str) -> Result<Vec<Case>, LineError> {
    let mut cases: Vec<Case> = Vec::new();
    let classified = text.lines().map(classify).zip(1..);
    let mut lines = classified.filter(|(kind, _)| !matches!(kind, Ok(Line::Blank))).peekable();
    while let Some((kind, line)) = lines.next() {
        let fail = |cause: String| LineError { line, cause };
        match kind.map_err(fail)? {
            Line::Case(dice, answer) => {
                cases.push(Case { dice, stated: answer.map(|answer| Stated { answer, line }) });
            }
            Line::AnswerOrTitle(_) if matches!(lines.peek(), Some((Ok(Line::Answer(_)), _))) => {}
            Line::Answer(answer) | Line::AnswerOrTitle(answer) => match cases.last_mut() {
                Some(Case { stated: stated @ None, .. }) => *stated = Some(Stated { answer, line }),
                _ => {
                    return Err(fail(format!(
                        "{answer} is neither ten dice nor the answer to a case"
                    )));
                }
            },
            Line::Title | Line::Blank => {}
        }
    }
    Ok(cases)
}

fn has_letter(word: &str) -> bool {
    word.chars().any(char::is_alphabetic)
}

fn digit_runs(text: &str) -> usize {
    text.split(|c: char| !c.is_numeric()).filter(|run| !run.is_empty()).count()
}

fn is_numeric(word: &str) -> bool {
    digit_runs(word) > 0 && !has_letter(word)
}

/// Korean keyboards and pasted pages give full-width forms of ASCII.
pub(super) fn narrowed(text: &str) -> Cow<'_, str> {
    let narrow = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    };
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect::<String>().into() }
}

/// In "Case #2: ..." the sign numbers the case; elsewhere it opens a comment.
fn without_comment(line: &str) -> &str {
    let line = line.split("//").next().unwrap_or(line);
    let numbers_a_case = |at: usize| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        has_letter(before)
            && digit_runs(before) == 0
            && after.starts_with(|c: char| c.is_ascii_digit())
    };
    let is_error_cell =
        |at: usize| SPREADSHEET_ERRORS.iter().any(|error| line[at..].starts_with(error));
    let comment =
        line.match_indices('#').find(|&(at, _)| !numbers_a_case(at) && !is_error_cell(at));
    comment.map_or(line, |(at, _)| &line[..at])
}

/// Prose may hold a number or a date, but nothing that could be a damaged case.
fn is_title(line: &str) -> bool {
    let all: Vec<&str> = words(line).collect();
    let numeric = || all.iter().filter(|word| is_numeric(word));
    has_letter(line)
        && !all.windows(3).any(|run| run.iter().all(|word| is_numeric(word)))
        && numeric().map(|word| digit_runs(word)).sum::<usize>() <= 6
        && numeric().all(|word| word.len() < 9 || digit_runs(word) > 1)
}

/// Drops "case 2:", "input:", "3." or "3)" from the front.
fn without_label(line: &str) -> &str {
    let numbering = || {
        let (number, rest) = line.trim_start().split_once(['.', ')'])?;
        (number.parse::<u32>().is_ok() && rest.starts_with(char::is_whitespace)).then_some(rest)
    };
    match line.split_once(':') {
        Some((label, rest)) if digit_runs(label) <= 1 => rest,
        _ => numbering().unwrap_or(line),
    }
}

fn answer(word: &str) -> Result<u32, String> {
    word.parse().map_err(|_| {
        format!("the answer {:?} is not a whole number", crate::text::excerpt(word, 20))
    })
}

/// The words between separators, with arrows and rules of dashes left out.
fn parts(line: &str) -> Vec<&str> {
    let pieces = words(line).flat_map(|word| word.split([':', '=', '>', '|', '→', '⇒', '`']));
    let trimmed = pieces.map(|piece| piece.trim_end_matches('-'));
    // Data frames write whole numbers as 1.0.
    let trimmed = trimmed.map(|piece| piece.strip_suffix(".0").unwrap_or(piece));
    trimmed.filter(|piece| piece.chars().any(char::is_alphanumeric)).collect()
}

fn classify(line: &str) -> Result<Line, String> {
    if line.contains('\0') {
        return Err("this is not a text file".into());
    }
    let line = narrowed(line);
    let line = without_comment(&line);
    let names_answer =
        |word: &str| ANSWER_WORDS.contains(&word.to_lowercase().trim_end_matches('.'));
    match parts(line)[..] {
        [] => Ok(Line::Blank),
        [number] if is_numeric(number) && number.len() < 9 => answer(number).map(Line::Answer),
        [word, number] if names_answer(word) && is_numeric(number) => {
            answer(number).map(Line::AnswerOrTitle)
        }
        [first, second, number]
            if names_answer(first) && names_answer(second) && is_numeric(number) =>
        {
            answer(number).map(Line::AnswerOrTitle)
        }
        _ if is_title(line) => Ok(Line::Title),
        _ => case(&parts(without_label(line))),
    }
}

fn case(parts: &[&str]) -> Result<Line, String> {
    let parts = &parts[parts.iter().position(|word| is_numeric(word)).unwrap_or(0)..];
    let (dice, rest) = parts.split_at(parts.len().min(TURNS));
    let after: Vec<&str> = rest.iter().copied().filter(|word| digit_runs(word) > 0).collect();
    // A die has one digit and an answer three, which tells a wrong count from a wrong value.
    let numbers: Vec<&&str> = parts.iter().filter(|word| digit_runs(word) > 0).collect();
    let ends_in_answer = numbers.len() > 1 && numbers.last().is_some_and(|word| word.len() > 1);
    let count = numbers.len() - usize::from(ends_in_answer);
    let miscounted = count != TURNS && (dice.iter().all(|word| is_numeric(word)) || ends_in_answer);
    if miscounted {
        return Err(DiceError::Count(count).to_string());
    }
    let dice = Dice::from_words(dice).map_err(|error| error.to_string())?;
    Ok(Line::Case(dice, after.first().map(|word| answer(word)).transpose()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    const DICE: &str = "1 2 3 4 1 2 3 4 1 2";

    fn only(text: &str) -> (String, Option<u32>) {
        let cases =
            parse(&text.replace("DICE", DICE)).unwrap_or_else(|e| panic!("{text:?}: {e:?}"));
        assert_eq!(cases.len(), 1, "{text:?}");
        (cases[0].dice.to_string(), cases[0].stated.map(|stated| stated.answer))
    }

    #[test]
    fn answers_are_found_wherever_people_put_them() {
        for text in [
            "DICE 190",
            "DICE -> 190",
            "DICE->190",
            "DICE => 190  # from 2020",
            "DICE : 190",
            "DICE ans 190",
            "DICE\nans 190",
            "DICE\n\nAnswer: 190",
            "DICE\nexpected output: 190",
            "DICE\n190",
            "DICE\n-> 190",
            "DICE\n답 : 190",
            "예제 입력 1\nDICE\n예제 출력 1\n190",
            "Input 1\nDICE\nOutput 1\n190",
            "Case #2: DICE 190",
            "3. DICE 190",
            "| DICE | 190 |",
            "1.0,2.0,3.0,4.0,1.0,2.0,3.0,4.0,1.0,2.0,190.0",
            "([1,2,3,4,1,2,3,4,1,2], 190),",
            "d1,d2,d3,d4,d5,d6,d7,d8,d9,d10,answer\n1,2,3,4,1,2,3,4,1,2,190",
            "１ ２ ３ ４ １ ２ ３ ４ １ ２　１９０",
        ] {
            assert_eq!(only(text), (DICE.into(), Some(190)), "{text:?}");
        }
    }

    #[test]
    fn titles_and_comments_are_passed_over() {
        for text in [
            "17825 반례 모음\n-----\nDICE",
            "Saved 2024-01-05 10:30:00\nDICE // 7",
            "# 1 2 3\nTest 1\ninput: DICE",
            "1\u{a0}2\t3 4 1 2 3 4 1 2 (a tricky one)",
        ] {
            assert_eq!(only(text), (DICE.into(), None), "{text:?}");
        }
    }

    #[test]
    fn a_line_of_numbers_is_never_skipped() {
        for (text, cause) in [
            ("1 2 3 4 1 2 3 4 1", "found 9 dice"),
            ("1 2 3 4 1 2 3 4 1 -> 190", "found 9 dice"),
            ("1 2 3 4 1 2 3 4 1 ans 190", "found 9 dice"),
            ("1 2 3 4 1 2 3 4 1 2 3", "found 11 dice"),
            ("1 2 3 4 1 2 3 4 1 2 3 190", "found 11 dice"),
            ("1 2 3 4 1 2 3 4 1 6", "die 10 is \"6\""),
            ("1 2 3 4 x 2 3 4 1 2", "die 5 is \"x\""),
            ("1 2 3 4 -1 2 3 4 1 2", "die 5 is \"-1\""),
            ("1 2 3 4 1 2 3 4 1 2 19O", "not a whole number"),
            ("#REF!,2,3,4,1,2,3,4,1,2,190", "found 9 dice"),
            ("dice: 1 2 3", "found 3 dice"),
            ("case 1234123412", "found 1 dice"),
            ("1-2-3-4-1-2-3-4-1-2", "found 1 dice"),
            ("ans 190", "190 is neither"),
        ] {
            let error = parse(&format!("title\n\n{text}")).unwrap_err();
            assert!(error.line == 3 && error.cause.contains(cause), "{text:?}: {error:?}");
        }
    }
}
