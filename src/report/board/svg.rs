//! An explanation as a picture.

use super::{LEGEND, MOVE_COLUMNS, drawing, move_cells, title, turn_shown};
use crate::{
    faults::FaultSet,
    game::{Explanation, Play, Side, TURNS},
    report::story,
    text::{markup, wrap},
};

const MARGIN: u32 = 20;
const LINE: u32 = 20;
/// A generous average, since the viewer chooses the font.
const CHARACTER_WIDTH: f32 = 7.2;
const STYLE: &str = ".strong { font-weight: 700; font-size: 15px; } .faint { fill: var(--faint); } \
    .alarm { fill: var(--alarm); font-weight: 700; } .move { text-anchor: end; }";

fn text(x: u32, y: u32, class: &str, words: &str) -> String {
    format!("<text x=\"{x}\" y=\"{y}\" class=\"{class}\">{}</text>", markup(words))
}

pub(crate) fn render(explanation: &Explanation, faults: &FaultSet) -> String {
    let (board_width, board_height) = drawing::SIZE;
    let width = explanation.plays().count() as u32 * (board_width + MARGIN) + MARGIN;
    let (mut body, mut y) = (String::new(), MARGIN / 2);
    let say = |body: &mut String, y: &mut u32, class, sentence: &str| {
        for line in wrap(sentence, ((width - 2 * MARGIN) as f32 / CHARACTER_WIDTH) as usize) {
            *y += LINE;
            *body += &text(MARGIN, *y, class, &line);
        }
    };
    let heading = format!("Dice {}", explanation.dice);
    say(&mut body, &mut y, "strong", &heading);
    if explanation.faulty.is_some() {
        say(&mut body, &mut y, "", &format!("Fault: {}.", story::cause(faults)));
    }
    if let Some(parting) = &explanation.parting {
        say(&mut body, &mut y, "alarm", &format!("* {}", parting.sentence));
    }
    for ((side, play), nth) in explanation.plays().zip(0..) {
        let x = MARGIN + nth * (board_width + MARGIN);
        body += &format!(
            "\n<g transform=\"translate({x} {})\">{}</g>\n",
            y + LINE,
            panel(explanation, side, play)
        );
    }
    y += board_height + (TURNS as u32 + 5) * LINE;
    say(
        &mut body,
        &mut y,
        "faint",
        &format!("{LEGEND} Pieces are shown after turn {}.", turn_shown(explanation)),
    );
    let height = y + MARGIN;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" role=\"img\">\n\
         <title>{heading}</title>\n<style>\n{}\n</style>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{}\n{body}\n</svg>\n",
        without_variables(&[drawing::STYLE, STYLE].concat()),
        drawing::definitions()
    )
}

/// Writes the colours out, since image viewers and converters rarely know CSS variables.
fn without_variables(style: &str) -> String {
    let (variables, rules) = style.split_once("}\n").expect("the variables come first");
    let defined =
        variables.lines().filter_map(|line| line.trim().trim_end_matches(';').split_once(": "));
    defined.fold(rules.into(), |rules, (name, value)| rules.replace(&format!("var({name})"), value))
}

/// One play: its title, its board and its moves.
fn panel(explanation: &Explanation, side: Side, play: &Play) -> String {
    let (turn, marked) = (turn_shown(explanation), explanation.marked_turn(side));
    let position =
        drawing::position(play.places_after(turn), play.moves.get(turn - 1), marked.is_some());
    let mut svg = text(0, LINE - 5, "strong", &title(side, play));
    svg += &format!("<g transform=\"translate(0 {})\">{position}</g>", 2 * LINE);
    let rows = play.moves.iter().zip(1..).map(|(played, turn)| move_cells(turn, played));
    for (row, mut cells) in [MOVE_COLUMNS.map(String::from)].into_iter().chain(rows).enumerate() {
        let class = match row {
            0 => "move faint",
            _ if marked == Some(row) => {
                cells[0].insert_str(0, "* ");
                "move alarm"
            }
            _ => "move",
        };
        let y = drawing::SIZE.1 + (row as u32 + 3) * LINE;
        svg.extend(cells.iter().zip(1..).map(|(cell, column)| text(column * 56, y, class, cell)));
    }
    svg
}
