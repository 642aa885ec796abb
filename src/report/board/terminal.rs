//! An explanation in 80 columns of ASCII, which Korean terminals draw at a single width too.

use super::{
    LEGEND, MOVE_COLUMNS, move_cells,
    shape::{Outline, arrows, spot},
    title, turn_shown,
};
use crate::{
    faults::FaultSet,
    game::{Explanation, Move, Place, Play, Side},
    report::{
        layout::{self, ALARM, BOLD, WIDTH, paragraph, styled},
        story,
    },
    text::counted,
};

const ROWS: usize = 23;
const CANDIDATES_SHOWN: usize = 10;

pub(crate) fn render(explanation: &Explanation, faults: &FaultSet) -> String {
    let turn = turn_shown(explanation);
    let shown = explanation.parting.as_ref().map_or(Side::Right, |parting| parting.side);
    let places = explanation
        .plays()
        .find(|(side, _)| *side == shown)
        .map(|(_, play)| play.places_after(turn));
    let whose = if shown == Side::Right { "right" } else { "faulty" };
    let mut blocks = vec![
        styled(BOLD, format!("{} scores {}", explanation.dice, explanation.right.total())) + "\n",
        board(places.unwrap_or([Place::START; 4])),
        paragraph(
            0,
            &format!("{LEGEND} Pieces A to D are shown after turn {turn} of the {whose} play."),
        ),
        plays(explanation),
    ];
    if explanation.faulty.is_some() {
        let parting = explanation.parting.as_ref().map(|parting| format!("* {}", parting.sentence));
        let parting =
            parting.unwrap_or("This input doesn't expose the fault: the score is the same.".into());
        blocks.push(
            paragraph(0, &format!("Fault: {}.", story::cause(faults))) + &paragraph(0, &parting),
        );
    }
    blocks.join("\n")
}

/// The faults that would print `got`, which one input can never confirm.
pub(crate) fn candidates(got: u32, right: u32, fitting: &[FaultSet]) -> String {
    if got == right {
        return format!("{got} is right on this input. To try the others: yut check PROGRAM\n");
    }
    let mut text = match fitting.len() {
        0 => format!("No catalogued fault gives {got} on this input.\n"),
        count => format!(
            "Candidates only: {} would give {got} here, simplest first.\n",
            counted(count, "fault")
        ),
    };
    let named = fitting.iter().take_while(|faults| faults.is_one_named());
    let shown = fitting.len().min(CANDIDATES_SHOWN.max(named.count()));
    for faults in &fitting[..shown] {
        let sentences: Vec<String> = faults.faults().iter().map(|fault| fault.sentence()).collect();
        text += &format!("  {}\n{}", styled(BOLD, faults), paragraph(6, &sentences.join("; and ")));
    }
    if shown < fitting.len() {
        text += &format!("  and {} more\n", fitting.len() - shown);
    }
    text + "One input cannot tell the cause. To find and confirm it: yut check PROGRAM\n"
}

fn board(pieces: [Place; 4]) -> String {
    let at = |place| {
        let (x, y) = spot(place, Outline::Diamond);
        (38.0 + 30.0 * x, (12.0 + 10.0 * y).round().max(0.0))
    };
    let mut grid = [[b' '; WIDTH]; ROWS];
    let mut put = |(x, y): (f32, f32), before: usize, text: &str| {
        let start = x.round() as usize - before;
        grid[y as usize][start..start + text.len()].copy_from_slice(text.as_bytes());
    };
    // Level with the first cell.
    let start = (at(Place::START.ahead()).0 - 10.0, at(Place::START.ahead()).1);
    let at = |place| if place == Place::START { start } else { at(place) };
    for (from, to, _) in arrows() {
        let ((x0, y0), (x1, y1)) = (at(from), at(to));
        let middle = ((x0 + x1) / 2.0, (y0 + y1) / 2.0);
        if y0 == y1 {
            let x = if from == Place::START { x1 - 4.0 } else { middle.0 };
            put((x, y0), 0, if x1 > x0 { ">" } else { "<" });
        } else if x0 == x1 {
            (y1 as usize + 1..y0 as usize)
                .for_each(|y| put((x0, y as f32), 0, if y == y1 as usize + 1 { "^" } else { "|" }));
        } else {
            put(middle, 0, if (x1 > x0) == (y1 > y0) { "\\" } else { "/" });
        }
    }
    for cell in Place::cells() {
        let here = (0..pieces.len()).filter(|&piece| pieces[piece].cell() == cell);
        let letters: String = here.map(Move::letter_of).collect();
        let label = match cell.shortcut() {
            Some(_) => format!("[{}]", cell.cell_label()),
            None if cell.is_numbered() => cell.cell_label(),
            None => cell.cell_name(),
        };
        let text = if letters.is_empty() { label.clone() } else { format!("{label}:{letters}") };
        // A label grows away from the arrows beside it.
        let before = match cell {
            Place::START => text.len() - 5,
            _ if at(cell).1 == 12.0 => text.len() / 2,
            _ => label.len() / 2,
        };
        put(at(cell), before, &text);
    }
    grid.iter().map(|row| format!("{}\n", String::from_utf8_lossy(row).trim_end())).collect()
}

/// The plays side by side. Both have the same turns and dice, which stand once.
fn plays(explanation: &Explanation) -> String {
    let list = |(side, play): (Side, &Play)| {
        let marked = explanation.marked_turn(side);
        let row = |(played, turn)| {
            let [_, _, piece, from, to, points, total] = move_cells(turn, played);
            let piece =
                if marked == Some(turn) { styled(ALARM, format!("{piece} *")) } else { piece };
            [piece, from, to, points, total]
        };
        let [_, _, heading @ ..] = MOVE_COLUMNS;
        let heading = [heading.map(|name| styled(BOLD, name))];
        let rows: Vec<_> = heading.into_iter().chain(play.moves.iter().zip(1..).map(row)).collect();
        let rows = layout::columns(&rows, &[3, 4], " ");
        format!("{}\n{rows}", styled(BOLD, title(side, play)))
    };
    let turns = explanation
        .dice
        .faces()
        .into_iter()
        .zip(1..)
        .map(|(die, turn): (u8, u8)| [turn.to_string(), die.to_string()]);
    let mut lists =
        vec![format!("\n{}", layout::table([MOVE_COLUMNS[0], MOVE_COLUMNS[1]], turns, &[0, 1]))];
    lists.extend(explanation.plays().map(list));
    let line = |list: usize, row| {
        lists.get(list).and_then(|list| list.lines().nth(row)).unwrap_or_default().to_string()
    };
    let rows: Vec<[String; 3]> =
        (0..lists[0].lines().count()).map(|row| [0, 1, 2].map(|list| line(list, row))).collect();
    layout::columns(&rows, &[], "   ")
}
