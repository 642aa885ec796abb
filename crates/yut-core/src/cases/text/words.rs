//! A line of a case file, cut into words and numbers.

use std::borrow::Cow;

use super::claims;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Word<'a> {
    /// Plain digits.
    Number(&'a str),
    /// Digits that make no whole number, such as `-1`, `1.5` or `1-2-3`.
    Garbled(&'a str),
    /// A number that only counts the lines or cases, as in `3.` or `#3`.
    Ordinal(&'a str),
    Text(&'a str),
}

impl<'a> Word<'a> {
    pub fn text(self) -> &'a str {
        let (Word::Number(text) | Word::Garbled(text) | Word::Ordinal(text) | Word::Text(text)) =
            self;
        text
    }

    pub fn is_numeric(self) -> bool {
        matches!(self, Word::Number(_) | Word::Garbled(_))
    }

    /// Every answer has three digits.
    pub fn looks_like_a_score(self) -> bool {
        matches!(self, Word::Number(digits) if digits.len() == 3)
    }
}

/// They begin like comments, but stand where a number should.
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];
const SEPARATORS: &str = ",;[](){}<>\"'`|=*~→⇒·•“”‘’│\u{feff}\u{200b}";

/// Korean keyboards and pasted pages give full-width forms of ASCII.
pub fn narrowed(text: &str) -> Cow<'_, str> {
    let narrow = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '①'..='⑳' => ' ',
        _ => c,
    };
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect::<String>().into() }
}

/// An address holds `//`, `#` and numbers, none of which means what it does elsewhere.
pub fn without_addresses(line: &str) -> Cow<'_, str> {
    if !line.contains("://") {
        return line.into();
    }
    let is_boundary = |c: char| c.is_whitespace() || ",;|()<>\"".contains(c);
    let pieces = line.split_inclusive(is_boundary);
    let is_address = |piece: &str| {
        let scheme = piece.split_once("://").map(|(scheme, _)| scheme);
        scheme.is_some_and(|it| it.ends_with(char::is_alphabetic) && !it.contains(['#', '/']))
    };
    pieces.map(|piece| if is_address(piece) { "link " } else { piece }).collect::<String>().into()
}

pub fn without_comment(line: &str) -> &str {
    let line = line.split("//").next().unwrap_or(line);
    let first_digit = line.find(|c: char| c.is_ascii_digit());
    let first_letter = line.find(char::is_alphabetic).unwrap_or(line.len());
    for (at, _) in line.match_indices('#') {
        let after_a_word = first_letter < at;
        let numbers_the_line =
            first_digit == Some(at + 1) && (after_a_word || is_numbered_data(&line[at + 1..]));
        let ends_a_name = line[..at].ends_with(['C', 'F']) && first_digit.is_none_or(|it| it > at);
        let is_error_cell = SPREADSHEET_ERRORS.iter().any(|error| line[at..].starts_with(error));
        if !numbers_the_line && !ends_a_name && !is_error_cell {
            return &line[..at];
        }
    }
    line
}

/// Whether `#1` leads an answer or ten dice, rather than commenting out a case that begins with 1.
fn is_numbered_data(after_sign: &str) -> bool {
    let words = split(after_sign.trim_start_matches(|c: char| c.is_ascii_digit()));
    let dice = words.iter().take_while(|word| word.is_numeric() && word.text().len() == 1).count();
    dice == 10 || matches!(words[..], [only] if only.looks_like_a_score())
}

pub fn digit_runs(text: &str) -> usize {
    text.split(|c: char| !c.is_numeric()).filter(|run| !run.is_empty()).count()
}

/// The words of a line. The number in a label such as "case 2:", "3." or "3)" is an ordinal.
pub fn of(line: &str) -> Vec<Word<'_>> {
    let (label, rest) = line.split_at(label_length(line));
    let mut words = split(label);
    let names_an_answer = words.iter().any(|word| claims::role_of(word.text()).is_some());
    for word in &mut words {
        if word.is_numeric() && !(names_an_answer && word.looks_like_a_score()) {
            *word = Word::Ordinal(word.text());
        }
    }
    words.extend(split(rest));
    words
}

fn label_length(line: &str) -> usize {
    let colon = line.find(':').filter(|&at| digit_runs(&line[..at]) <= 1);
    let numbering = line.find(['.', ')']).filter(|&at| {
        line[..at].trim_start().trim_start_matches('(').parse::<u32>().is_ok()
            && line[at + 1..].starts_with(char::is_whitespace)
    });
    let is_in_a_time = |at: usize| {
        line[..at].rsplit(' ').next().is_some_and(|hour| {
            line[at - hour.len()..].split(' ').next().is_some_and(is_date_or_time)
        })
    };
    let end = colon.filter(|&at| !is_in_a_time(at)).or(numbering);
    end.filter(|&at| digit_runs(&line[at..]) > 0).map_or(0, |at| at + 1)
}

fn split(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let is_separator =
        |c: char| c.is_whitespace() || (!c.is_ascii_alphanumeric() && SEPARATORS.contains(c));
    for chunk in text.split(is_separator) {
        if chunk.len() > 3 && is_date_or_time(chunk) {
            words.push(Word::Text("date"));
            continue;
        }
        if SPREADSHEET_ERRORS.contains(&chunk) {
            words.push(Word::Text(chunk));
            continue;
        }
        for piece in chunk.split([':', '/']) {
            push_words(piece, &mut words);
        }
    }
    words
}

fn is_date_or_time(chunk: &str) -> bool {
    let lengths = |separators: &[char]| -> Option<Vec<usize>> {
        let groups = chunk.trim_end_matches('.').split(separators).take(4);
        groups.map(|group| group.parse::<u16>().ok().map(|_| group.len())).collect()
    };
    matches!(lengths(&[':']).as_deref(), Some([1 | 2, 2] | [1 | 2, 2, 2]))
        || matches!(lengths(&['-', '.', '/']).as_deref(), Some([4, 1 | 2, 1 | 2] | [_, _, 4]))
}

/// Korean joins a number to its neighbours, as in `정답은191점`, and so does `ans191`.
fn push_words<'a>(mut piece: &'a str, words: &mut Vec<Word<'a>>) {
    let is_letter = |c: char| c.is_alphabetic();
    while let Some(first) = piece.chars().next() {
        let end = piece.find(|c| is_letter(c) != is_letter(first)).unwrap_or(piece.len());
        let (run, rest) = piece.split_at(end);
        let next_letters = &rest[..rest.find(|c| !is_letter(c)).unwrap_or(rest.len())];
        let letters = if is_letter(first) { run } else { next_letters };
        let is_one_word = letters.is_ascii()
            && !rest.is_empty()
            && claims::role_of(letters).is_none()
            && !claims::is_filler(letters);
        if is_one_word {
            words.extend(classify(piece));
            return;
        }
        words.extend(classify(run));
        piece = rest;
    }
}

fn classify(piece: &str) -> Option<Word<'_>> {
    let piece = piece.trim_end_matches(['-', '.', '!', '?', '_']).trim_start_matches('_');
    // Data frames write whole numbers as 1.0.
    let piece = piece.strip_suffix(".0").unwrap_or(piece);
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits(piece) {
        Some(Word::Number(piece))
    } else if piece.strip_prefix('#').is_some_and(is_digits) {
        Some(Word::Ordinal(piece))
    } else if piece.contains(char::is_alphabetic) {
        Some(Word::Text(piece))
    } else {
        piece.contains(char::is_numeric).then_some(Word::Garbled(piece))
    }
}
