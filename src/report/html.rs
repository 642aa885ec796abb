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

impl Document<'_> {
    fn after_turn(&self, turn: impl ToString) -> String {
        Page::AfterTurn { turn: turn.to_string() }.say(self.lang)
    }
}

impl Section<'_> {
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
    let programs = report.rows.iter().map(|row| Section {
        row,
        cells: row.cells(lang),
        story: Story::of(row, lang),
        plays: row.judgement.explanation().map(|explanation| Plays::of(&explanation, lang)),
    });
    let document = Document {
        lang,
        definitions: Definitions::new(lang),
        summary,
        programs: programs.collect(),
        causes: report.causes(lang),
    };
    format!("{document}\n")
}
