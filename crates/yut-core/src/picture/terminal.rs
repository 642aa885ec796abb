//! An explanation in 80 columns. The lines are ASCII, which Korean terminals draw one column wide too.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{
    Plays,
    plays::{MoveRow, Panel, label},
    shape::{Outline, arrows, spot},
};
use crate::{
    faults::FaultSet,
    game::{Explanation, Move, Place, Side},
    sentences::Board,
    text::layout::{self, ALARM, BOLD, WIDTH, paragraph, styled},
    words::{Lang, Message},
};

const ROWS: usize = 23;

pub fn render(explanation: &Explanation, faults: &FaultSet, lang: Lang) -> String {
    let plays = Plays::of(explanation, lang);
    let (play, shown) = match (explanation.marks.first(), &explanation.other) {
        (Some(mark), Some((_, faulty))) if mark.side != Side::Right => {
            (faulty, Board::ShownFaulty { turn: plays.turn })
        }
        _ => (&explanation.right, Board::ShownRight { turn: plays.turn }),
    };
    let title = Board::Scores { dice: explanation.dice, total: explanation.right.total() };
    let mut blocks = vec![
        styled(BOLD, title.say(lang)) + "\n",
        board(play.places_after(plays.turn), lang),
        paragraph(0, &[Board::Legend, shown].map(|it| it.say(lang)).join(" ")),
        side_by_side(&plays.panels),
    ];
    let mut remarks: Vec<String> = plays.marks.iter().map(|mark| format!("* {mark}")).collect();
    if let Some(mistake) = faults.mistake() {
        remarks.insert(0, Board::Fault { mistake }.say(lang));
        if explanation.plays().all(|(_, play)| play.total() == explanation.right.total()) {
            remarks.push(Board::NotExposed.say(lang));
        }
    }
    if !remarks.is_empty() {
        blocks.push(remarks.iter().map(|remark| paragraph(0, remark)).collect());
    }
    blocks.join("\n")
}

/// Characters by column. The second column of a wide one is `None`.
struct Grid([[Option<char>; WIDTH]; ROWS]);

impl Grid {
    /// Writes text that begins so many columns before a point.
    fn put(&mut self, (x, y): (f32, f32), before: usize, text: &str) {
        let mut column = x.round() as usize - before;
        for c in text.chars() {
            let width = c.width().unwrap_or(1);
            self.0[y as usize][column..column + width].fill(None);
            self.0[y as usize][column] = Some(c);
            column += width;
        }
    }
}

fn board(pieces: [Place; 4], lang: Lang) -> String {
    let at = |place| {
        let (x, y) = spot(place, Outline::Diamond);
        (38.0 + 30.0 * x, (12.0 + 10.0 * y).round().max(0.0))
    };
    let mut grid = Grid([[Some(' '); WIDTH]; ROWS]);
    // Level with the first cell.
    let start = (at(Place::START.ahead()).0 - 10.0, at(Place::START.ahead()).1);
    let at = |place| if place == Place::START { start } else { at(place) };
    for (from, to, _) in arrows() {
        let ((x0, y0), (x1, y1)) = (at(from), at(to));
        let middle = ((x0 + x1) / 2.0, (y0 + y1) / 2.0);
        if y0 == y1 {
            let x = if from == Place::START { x1 - 4.0 } else { middle.0 };
            grid.put((x, y0), 0, if x1 > x0 { ">" } else { "<" });
        } else if x0 == x1 {
            (y1 as usize + 1..y0 as usize).for_each(|y| {
                grid.put((x0, y as f32), 0, if y == y1 as usize + 1 { "^" } else { "|" })
            });
        } else {
            grid.put(middle, 0, if (x1 > x0) == (y1 > y0) { "\\" } else { "/" });
        }
    }
    for cell in Place::cells() {
        let here = (0..pieces.len()).filter(|&piece| pieces[piece].cell() == cell);
        let letters: String = here.map(Move::letter_of).collect();
        let label = match cell.shortcut() {
            Some(_) => format!("[{}]", cell.number()),
            None => label(cell, lang),
        };
        let text = if letters.is_empty() { label.clone() } else { format!("{label}:{letters}") };
        // A label grows away from the arrows beside it.
        let before = match cell {
            Place::START => text.width().saturating_sub(5),
            _ if at(cell).1 == 12.0 => text.width() / 2,
            _ => label.width() / 2,
        };
        grid.put(at(cell), before, &text);
    }
    let line = |row: &[Option<char>; WIDTH]| row.iter().flatten().collect::<String>();
    grid.0.iter().map(|row| format!("{}\n", line(row).trim_end())).collect()
}

/// The plays side by side. All have the same turns and dice, which stand once.
fn side_by_side(panels: &[Panel]) -> String {
    let heading_in_bold =
        |nth: usize, cell: &String| if nth == 0 { styled(BOLD, cell) } else { cell.clone() };
    let list = |panel: &Panel| {
        let row = |(nth, row): (usize, &MoveRow)| {
            let [_, _, mut piece, from, to, points, total] =
                row.cells.each_ref().map(|cell| heading_in_bold(nth, cell));
            if row.is_marked {
                piece = styled(ALARM, format!("{piece} *"));
            }
            [piece, from, to, points, total]
        };
        let rows: Vec<_> = panel.rows.iter().enumerate().map(row).collect();
        format!("{}\n{}", styled(BOLD, &panel.title), layout::columns(&rows, &[3, 4], " "))
    };
    let turns = panels[0].rows.iter().enumerate();
    let turns: Vec<_> =
        turns.map(|(nth, row)| [0, 1].map(|at| heading_in_bold(nth, &row.cells[at]))).collect();
    let mut lists = vec![format!("\n{}", layout::columns(&turns, &[0, 1], " "))];
    lists.extend(panels.iter().map(list));
    let line = |list: usize, row| {
        lists.get(list).and_then(|list| list.lines().nth(row)).unwrap_or_default().to_string()
    };
    let rows: Vec<[String; 3]> =
        (0..lists[0].lines().count()).map(|row| [0, 1, 2].map(|list| line(list, row))).collect();
    layout::columns(&rows, &[], "   ")
}
