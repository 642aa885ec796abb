//! The SVG elements of a board, for both the picture and the page.

use askama::Template;

use super::{
    plays::label,
    shape::{Outline, arrows, spot},
};
use crate::{
    game::{Move, Place, Play},
    words::Lang,
};

pub const BOARD_WIDTH: usize = 420;
pub const BOARD_HEIGHT: usize = 460;
const RADIUS: f32 = 180.0;
const CELL: f32 = 16.0;

fn centre(place: Place) -> (f32, f32) {
    let (x, y) = spot(place, Outline::Circle);
    (210.0 + RADIUS * x, 252.0 + RADIUS * y)
}

/// The cells and arrows, as a definition that each board uses.
#[derive(Template)]
#[template(path = "board.svg")]
pub struct Definitions {
    arrows: Vec<Arrow>,
    cells: Vec<Cell>,
}

struct Arrow {
    transform: String,
    length: f32,
    is_blue: bool,
}

struct Cell {
    place: Place,
    transform: String,
    label: String,
}

impl Definitions {
    pub fn new(lang: Lang) -> Self {
        let arrow = |(from, to, is_blue): (Place, Place, bool)| {
            let ((x0, y0), (x1, y1)) = (centre(from), centre(to));
            let rim = if to.shortcut().is_some() { CELL + 3.0 } else { CELL };
            let angle = (y1 - y0).atan2(x1 - x0).to_degrees();
            let transform = format!("translate({x0:.1} {y0:.1}) rotate({angle:.1})");
            Arrow { transform, length: (x1 - x0).hypot(y1 - y0) - rim - 1.0, is_blue }
        };
        let cell = |place| {
            let (x, y) = centre(place);
            Cell {
                place,
                transform: format!("translate({x:.1} {y:.1})"),
                label: label(place, lang),
            }
        };
        Definitions {
            arrows: arrows().map(arrow).collect(),
            cells: Place::cells().map(cell).collect(),
        }
    }
}

/// A board with its pieces, and a ring around the cell that the last move ended on.
#[derive(Template)]
#[template(path = "position.svg")]
pub struct Position {
    /// Each piece's `transform`.
    pub pieces: [String; 4],
    /// The ring's.
    pub focus: String,
    is_marked: bool,
}

impl Position {
    pub(super) fn after(play: &Play, turns: usize, is_marked: bool) -> Position {
        let last =
            play.moves.iter().take(turns).next_back().map_or(Place::START, Move::destination);
        let (x, y) = centre(last);
        let widened = if last.is_numbered() { "" } else { " scale(1.8 0.95)" };
        let focus = format!("translate({x:.0} {y:.0}){widened}");
        Position { pieces: piece_transforms(play.places_after(turns)), focus, is_marked }
    }
}

/// Pieces sit at a cell's rim, to leave its number and each other in view.
fn piece_transforms(places: [Place; 4]) -> [String; 4] {
    std::array::from_fn(|piece| {
        let (x, y) = centre(places[piece]);
        let earlier =
            places[..piece].iter().filter(|other| other.cell() == places[piece].cell()).count();
        let (dx, dy) = match places[piece] {
            Place::START => (-31.5 + 21.0 * piece as f32, -24.0),
            Place::FINISH => (45.0 + 21.0 * earlier as f32, 0.0),
            _ => [(15.0, -16.0), (-15.0, -16.0), (15.0, 16.0), (-15.0, 16.0)][earlier],
        };
        format!("translate({:.0} {:.0})", x + dx, y + dy)
    })
}
