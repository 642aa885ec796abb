//! A file as its editor saved it, for changing some lines and no other byte.

use encoding_rs::Encoding;

use super::decode::{encode, encoding_of};

const LINE_ENDS: [&str; 4] = ["\r\r\n", "\r\n", "\r", "\n"];

pub struct Saved<'a> {
    /// Its byte order mark, if it has one.
    pub mark: &'a [u8],
    /// The same lines as [`super::decode()`] gives, each with its own end.
    pub lines: Vec<&'a [u8]>,
    encoding: &'static Encoding,
}

impl<'a> Saved<'a> {
    pub fn of(file: &'a [u8]) -> Saved<'a> {
        let (encoding, marked) = Encoding::for_bom(file).unwrap_or_else(|| (encoding_of(file), 0));
        let (mark, mut rest) = file.split_at(marked);
        let ends = LINE_ENDS.map(|end| encode(end, encoding));
        let mut lines = Vec::new();
        while !rest.is_empty() {
            let end_at = |at: usize| {
                ends.iter().find(|end| rest[at..].starts_with(end)).map(|end| at + end.len())
            };
            let length =
                (0..rest.len()).step_by(ends[3].len()).find_map(end_at).unwrap_or(rest.len());
            lines.push(&rest[..length]);
            rest = &rest[length..];
        }
        Saved { mark, lines, encoding }
    }

    /// Text in the file's encoding, with the line end that it has at this line, counted from 0.
    pub fn encoded_like(&self, line: usize, text: &str) -> Vec<u8> {
        let end_of = |line: &&[u8]| {
            LINE_ENDS.into_iter().find(|end| line.ends_with(&encode(end, self.encoding)))
        };
        let end = self.lines.iter().take(line + 1).rev().find_map(end_of).unwrap_or("\n");
        encode(&text.replace('\n', end), self.encoding)
    }
}
