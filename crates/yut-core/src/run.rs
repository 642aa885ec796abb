//! One run of a program, before its output is compared with the answer.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{findings::Summary, verdict::Verdict};

/// Asked now and then while waiting; once true, the work is abandoned.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Debug, Clone, Default)]
pub struct Run {
    pub output: Vec<u8>,
    pub trouble: Option<Trouble>,
    pub usage: Usage,
    /// Whether it read from the standard input that it was handed.
    pub read_input: bool,
}

/// A run that ended badly: TLE, MLE, OLE or RE.
#[derive(Debug, Clone)]
pub struct Trouble {
    pub verdict: Verdict,
    pub what: Summary,
    /// What the program said on standard error.
    pub last_words: String,
}

/// What a run cost.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    /// CPU time; wall time under the portable runner.
    pub time: Duration,
    /// Peak resident bytes, where they can be measured.
    pub memory: Option<u64>,
}

impl Usage {
    pub fn peak(self, other: Usage) -> Usage {
        Usage { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

impl Run {
    /// The score that it printed, if it ended well and printed nothing else.
    pub fn score(&self) -> Option<u32> {
        score_in(&self.output).filter(|_| self.trouble.is_none())
    }
}

/// The number, if the output is just one with any white space around it. As on a judge that
/// compares tokens, a sign or a leading zero makes it something else.
pub fn score_in(output: &[u8]) -> Option<u32> {
    let digits = match output.trim_ascii() {
        plain if plain.iter().all(u8::is_ascii_digit) => plain,
        other => str::from_utf8(other).ok()?.trim().as_bytes(),
    };
    let well_formed = matches!(digits, [b'0'] | [b'1'..=b'9', ..])
        && digits.len() <= 9
        && digits.iter().all(u8::is_ascii_digit);
    well_formed.then(|| digits.iter().fold(0, |score, digit| score * 10 + u32::from(digit - b'0')))
}

/// The last whole number in an output, whatever else is there.
pub fn last_number_in(output: &str) -> Option<i64> {
    output.rsplit(|c: char| !c.is_ascii_digit() && c != '-').find_map(|word| word.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::score_in;

    #[test]
    fn an_output_is_one_integer_with_any_white_space() {
        for right in ["190", "190\n", "  190 \r\n\r\n", "\t\x0b190\x0c"] {
            assert_eq!(score_in(right.as_bytes()), Some(190), "{right:?}");
        }
        for wrong in ["", "\n", "190 190", "190.0", "+190", "0190", "#1 190", "190\0", "4294967486"]
        {
            assert_eq!(score_in(wrong.as_bytes()), None, "{wrong:?}");
        }
    }
}
