//! The report as one self-contained page. Without its script it still reads as a still report.

use askama::Template;

use super::{CAUSE_COLUMNS, COLUMNS, Report, Row, story::Story};
use crate::{
    messages::{Board, Headline, Lang, Message, Page, Sheet},
    picture::{BOARD_HEIGHT, BOARD_WIDTH, Definitions, Plays},
    verdict::Verdict,
};

#[derive(Template)]
#[template(path = "report.html")]
struct Document<'a> {
    lang: Lang,
    definitions: Definitions,
    summary: String,
    programs: Vec<Section<'a>>,
    causes: Vec<[String; 3]>,
}

/// One program.
struct Section<'a> {
    row: &'a Row,
    cells: [String; 7],
    story: Story,
    plays: Option<Plays>,
}

/// One program's part alone.
#[derive(Template)]
#[template(path = "program.html")]
struct Alone<'a> {
    lang: Lang,
    nth: usize,
    program: Section<'a>,
}

/// A judgement for the web page, whose readers have no command to run.
pub(crate) fn section(row: &Row, lang: Lang) -> String {
    let mut program = Section::of(row, lang);
    program.story.commands.clear();
    Alone { lang, nth: 0, program }.to_string()
}

impl<'a> Section<'a> {
    fn of(row: &'a Row, lang: Lang) -> Self {
        let plays = row.judgement.explanation().map(|explanation| Plays::of(&explanation, lang));
        Section { row, cells: row.cells(lang), story: Story::of(row, lang), plays }
    }

    /// Whether the board bears on the failure.
    fn is_open(&self) -> bool {
        let judgement = &self.row.judgement;
        judgement.verdict == Verdict::WrongAnswer && judgement.plain_cause.is_none()
    }
}

pub(crate) fn render(report: &Report, lang: Lang) -> String {
    let mut summary = Headline::Programs { programs: report.rows.len() }.say(lang);
    if let Some(seed) = report.seed {
        summary += &format!(", {}", Sheet::Seed { seed }.say(lang));
    }
    summary += ".";
    if report.interrupted {
        summary += &format!(" {}", Sheet::Interrupted.say(lang));
    }
    let programs = report.rows.iter().map(|row| Section::of(row, lang));
    let document = Document {
        lang,
        definitions: Definitions::new(lang),
        summary,
        programs: programs.collect(),
        causes: report.causes(lang),
    };
    format!("{document}\n")
}
