//! A play that was watched, as two short rows: each turn's die, and what it scored.

use unicode_width::UnicodeWidthStr;

use crate::{
    judge::Judgement,
    sentences::Told,
    text::layout::padded,
    trace::WrongKind,
    words::{Lang, Message},
};

pub struct PlayTable {
    pub caption: String,
    /// A heading, and a cell for each turn.
    pub rows: [(String, Vec<String>); 2],
    /// What is wrong with the last turn.
    pub remark: Option<String>,
}

impl PlayTable {
    pub fn of(judgement: &Judgement, lang: Lang) -> Option<PlayTable> {
        let wrong_move = judgement.wrong_move.as_ref();
        let played = wrong_move.map(|it| &it.played).or(judgement.played.as_ref())?;
        let turn = played.scores.len();
        let (caption, remark) = match wrong_move.map(|it| it.kind) {
            Some(WrongKind::Illegal) => (Told::IllegalPlay { turn }, Some(Told::BreaksTheRules)),
            Some(WrongKind::Missing) => (Told::MissingPlay { turn }, Some(Told::NeverMade)),
            Some(WrongKind::NotKept) => (Told::BestPlay, None),
            None if turn == 0 => return None,
            None => (Told::PlayBefore, None),
        };
        let mut dice = played.dice.faces().map(|die| die.to_string()).to_vec();
        dice.resize(turn, "-".into());
        let points = played.points().iter().map(i64::to_string).collect();
        Some(PlayTable {
            caption: caption.say(lang),
            rows: [(Told::DieRow.say(lang), dice), (Told::PointsRow.say(lang), points)],
            remark: remark.map(|it| it.say(lang)),
        })
    }

    /// The rows in columns, with the remark under the last.
    pub fn grid(&self) -> String {
        let [(_, _), (heading, points)] = &self.rows;
        let widths: Vec<usize> = points.iter().map(|it| it.len().max(2) + 2).collect();
        let row = |(name, cells): &(String, Vec<String>)| {
            let cells = cells.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}"));
            padded(name, heading.width().max(6) + 1) + &cells.collect::<String>()
        };
        let mut lines = self.rows.each_ref().map(row).to_vec();
        let width = lines[1].width();
        lines.extend(self.remark.iter().map(|remark| format!("{:>width$} {remark}", "^^")));
        lines.join("\n")
    }
}
