//! An explanation as a picture.

use askama::Template;

use super::{BOARD_HEIGHT, BOARD_WIDTH, Definitions, Plays, plays::Panel};
use crate::{
    faults::FaultSet,
    game::{Explanation, TURNS},
    sentences::Board,
    text::layout,
    words::{Lang, Message},
};

const MARGIN: usize = 20;
const LINE: usize = 20;
/// A generous average, since the viewer chooses the font.
const CHARACTER_WIDTH: f32 = 7.2;

#[derive(Template)]
#[template(path = "explanation.svg")]
struct Picture {
    lang: Lang,
    width: usize,
    height: usize,
    title: String,
    style: String,
    definitions: Definitions,
    lines: Vec<Line>,
    panels: Vec<Panel>,
    panels_top: usize,
}

struct Line {
    y: usize,
    class: &'static str,
    text: String,
}

impl Picture {
    /// Adds a sentence below what is there.
    fn write(&mut self, class: &'static str, sentence: &str) {
        let columns = (self.width - 2 * MARGIN) as f32 / CHARACTER_WIDTH;
        for text in layout::wrap(sentence, columns as usize) {
            self.height += LINE;
            self.lines.push(Line { y: self.height, class, text });
        }
    }
}

pub fn render(explanation: &Explanation, faults: &FaultSet, lang: Lang) -> String {
    let Plays { turn, marks, panels } = Plays::of(explanation, lang);
    let title = Board::Dice { dice: explanation.dice }.say(lang);
    let mut picture = Picture {
        lang,
        width: panels.len() * (BOARD_WIDTH + MARGIN) + MARGIN,
        height: MARGIN / 2,
        title: title.clone(),
        style: without_variables(include_str!("../../templates/board.css")),
        definitions: Definitions::new(lang),
        lines: Vec::new(),
        panels,
        panels_top: 0,
    };
    picture.write("strong", &title);
    if let Some(mistake) = faults.mistake() {
        picture.write("", &Board::Fault { mistake }.say(lang));
    }
    for mark in marks {
        picture.write("alarm", &format!("* {mark}"));
    }
    picture.panels_top = picture.height + LINE;
    picture.height += BOARD_HEIGHT + (TURNS + 5) * LINE;
    picture
        .write("faint", &[Board::Legend, Board::Shown { turn }].map(|it| it.say(lang)).join(" "));
    picture.height += MARGIN;
    format!("{picture}\n")
}

/// Writes the colours out, since image viewers and converters rarely know CSS variables.
fn without_variables(style: &str) -> String {
    let (variables, rules) = style.split_once("}\n").expect("the variables come first");
    let defined =
        variables.lines().filter_map(|line| line.trim().trim_end_matches(';').split_once(": "));
    defined.fold(rules.into(), |rules, (name, value)| rules.replace(&format!("var({name})"), value))
}
