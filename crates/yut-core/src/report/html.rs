//! Reports as self-contained pages. Without its script a page still reads as a still report.

use askama::Template;

use super::{CAUSE_COLUMNS, Column, Listing, Report, Row, story::Story};
use crate::{
    picture::{BOARD_HEIGHT, BOARD_WIDTH, Definitions, Plays},
    sentences::{Board, Class, Headline, Page, Sheet},
    text::printable,
    verdict::Verdict,
    words::{Lang, Message},
};

/// How the title of a student's page begins.
const FEEDBACK: &str = "yut check: ";

#[derive(Template)]
#[template(path = "report.html")]
struct Document<'a> {
    lang: Lang,
    title: &'a str,
    definitions: Definitions,
    summary: String,
    columns: Vec<Column>,
    programs: Vec<Section<'a>>,
    causes: Vec<[String; 3]>,
    passed_over: Vec<String>,
}

#[derive(Template)]
#[template(path = "feedback.html")]
struct Feedback<'a> {
    lang: Lang,
    title: String,
    definitions: Definitions,
    date: String,
    program: Section<'a>,
}

/// One program's part alone.
#[derive(Template)]
#[template(path = "program.html")]
struct Alone<'a> {
    lang: Lang,
    nth: usize,
    program: Section<'a>,
}

/// One program.
struct Section<'a> {
    row: &'a Row,
    name: String,
    story: Story,
    plays: Option<Plays>,
    sources_are_open: bool,
}

struct SourceLine {
    number: usize,
    text: String,
    is_marked: bool,
}

impl<'a> Section<'a> {
    fn of(row: &'a Row, lang: Lang) -> Self {
        let plays = row.judgement.explanation().map(|explanation| Plays::of(&explanation, lang));
        Section {
            row,
            name: row.title(),
            story: Story::of(row, lang),
            plays,
            sources_are_open: false,
        }
    }

    /// For a reader who has no command to run.
    fn without_commands(mut self) -> Self {
        self.story.commands.clear();
        self
    }

    /// Whether the board bears on the failure.
    fn is_open(&self) -> bool {
        let judgement = &self.row.judgement;
        judgement.verdict == Verdict::WrongAnswer && judgement.plain_cause.is_none()
    }

    fn lines_of(&self, listing: &Listing) -> Vec<SourceLine> {
        let judgement = &self.row.judgement;
        let has_marks =
            *judgement.lines_in.as_ref().unwrap_or(&self.row.listings[0].name) == listing.name;
        let marked = if has_marks { judgement.line_numbers() } else { Vec::new() };
        let line = |(line, number): (&str, usize)| SourceLine {
            number,
            text: line.split('\t').map(printable).collect::<Vec<_>>().join("\t"),
            is_marked: marked.contains(&(number as u64)),
        };
        // A document's code begins far down, to keep its numbers.
        listing.text.lines().zip(1..).skip_while(|(line, _)| line.is_empty()).map(line).collect()
    }
}

/// A judgement for the web page.
pub fn section(row: &Row, lang: Lang) -> String {
    Alone { lang, nth: 0, program: Section::of(row, lang).without_commands() }.to_string()
}

/// A page for one student, with nothing of any other's.
pub fn feedback(row: &Row, report: &Report, lang: Lang) -> String {
    let page = Feedback {
        lang,
        title: format!("{FEEDBACK}{}", row.title()),
        definitions: Definitions::new(lang),
        date: Class::CheckedOn { date: report.date.clone() }.say(lang),
        program: Section { sources_are_open: true, ..Section::of(row, lang).without_commands() },
    };
    format!("{page}\n")
}

/// Whether a file that begins so is a page that [`feedback`] made.
pub fn is_feedback(head: &[u8]) -> bool {
    String::from_utf8_lossy(head).contains(&format!("<title>{FEEDBACK}"))
}

/// The folder that all the programs are in, which says nothing of any one of them.
fn common_folder(rows: &[Row]) -> &str {
    let first = rows.first().map_or("", |row| &row.name);
    let is_file =
        |row: &Row| row.language.is_some_and(|it| it != "command") && row.student.is_none();
    let mut ends = first.rmatch_indices(std::path::is_separator).map(|(at, _)| &first[..=at]);
    ends.find(|folder| rows.iter().all(|row| is_file(row) && row.name.starts_with(folder)))
        .unwrap_or("")
}

fn summary(report: &Report, lang: Lang) -> String {
    let mut summary = match report.is_by_student() {
        true => Class::Students { students: report.rows.len() }.say(lang),
        false => Headline::Programs { programs: report.rows.len() }.say(lang),
    };
    if let Some(seed) = report.seed {
        summary += &format!(", {}", Sheet::Seed { seed }.say(lang));
    }
    let mut sentences =
        vec![summary + ".", Class::CheckedOn { date: report.date.clone() }.say(lang)];
    if !report.origins.is_empty() {
        sentences.push(Class::CheckedFrom { paths: report.origins.clone() }.say(lang));
    }
    sentences.extend(report.interrupted.then(|| Sheet::Interrupted.say(lang)));
    printable(&sentences.join(" "))
}

pub fn render(report: &Report, lang: Lang) -> String {
    let folder = printable(common_folder(&report.rows));
    let section = |row| {
        let mut section = Section::of(row, lang);
        section.name.replace_range(..folder.len(), "");
        section
    };
    let document = Document {
        lang,
        title: "yut check",
        definitions: Definitions::new(lang),
        summary: summary(report, lang),
        columns: report.columns(),
        programs: report.rows.iter().map(section).collect(),
        causes: report.causes(lang),
        passed_over: report.all_passed_over().map(|file| printable(&file.say(lang))).collect(),
    };
    format!("{document}\n")
}
