//! A roster's file as rows of cells, which can be written back as they were.

use unicode_normalization::UnicodeNormalization;
use yut_core::findings::RosterProblem;

/// A problem comes with its line.
pub(super) type Refusal = (u64, RosterProblem);

pub(super) struct Sheet {
    pub delimiter: u8,
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub(crate) struct Row {
    pub line: u64,
    /// Trimmed, and with Hangul in whole syllables.
    pub cells: Vec<String>,
    pub(super) as_written: Vec<String>,
}

/// Letters and digits alone, so that `Kim, Min` is Canvas's `kimmin`.
pub(super) fn squeezed(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The columns whose heading in this row, once squeezed, is one of a pattern's.
    pub(super) fn columns(&self, headings: &str) -> Vec<usize> {
        let headings = yut_core::language::pattern(headings);
        (0..self.cells.len()).filter(|&at| headings.is_match(&squeezed(&self.cells[at]))).collect()
    }
}

impl Sheet {
    pub fn of(text: &str) -> Result<Sheet, Refusal> {
        // Moodle quotes each student's pasted code in a cell, semicolons and all.
        let unquoted: String = text.split('"').step_by(2).collect();
        let count = |&delimiter: &u8| unquoted.matches(char::from(delimiter)).count();
        let delimiter = (*b";\t,").into_iter().max_by_key(count).expect("there are three");
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(delimiter);
        let mut rows = Vec::new();
        for record in reader.from_reader(text.as_bytes()).into_records().flatten() {
            let start = record.position().expect("it was read");
            let rest = &text[start.byte() as usize..];
            // A record's position is before the blank lines that lead to it.
            let line = start.line() + rest.bytes().take_while(|&byte| byte == b'\n').count() as u64;
            let cells: Vec<String> = record.iter().map(|it| it.trim().nfc().collect()).collect();
            // The reader would take all the rows below for one cell.
            if cells.iter().any(|cell| cell.contains('\n')) && rest.matches('"').count() % 2 == 1 {
                return Err((line, RosterProblem::OpenQuote));
            }
            rows.push(Row { line, cells, as_written: record.iter().map(String::from).collect() });
        }
        Ok(Sheet { delimiter, rows })
    }
}
