//! The SVG elements of a board, for both the picture and the page.

use super::shape::{Outline, arrows, spot};
use crate::game::{Move, Place};

pub(in crate::report) const STYLE: &str = include_str!("board.css");
pub(in crate::report) const SIZE: (u32, u32) = (420, 460);
const RADIUS: f32 = 180.0;
const CELL: f32 = 16.0;

fn centre(place: Place) -> (f32, f32) {
    let (x, y) = spot(place, Outline::Circle);
    (210.0 + RADIUS * x, 252.0 + RADIUS * y)
}

/// The cells and arrows, as a definition that each board uses.
pub(in crate::report) fn definitions() -> String {
    let mut svg = String::from("<defs><g id=\"board\">");
    for (from, to, blue) in arrows() {
        let ((x0, y0), (x1, y1)) = (centre(from), centre(to));
        let rim = if to.shortcut().is_some() { CELL + 3.0 } else { CELL };
        let (tip, angle) =
            ((x1 - x0).hypot(y1 - y0) - rim - 1.0, (y1 - y0).atan2(x1 - x0).to_degrees());
        svg += &format!(
            "<path class=\"arrow{}\" transform=\"translate({x0:.1} {y0:.1}) rotate({angle:.1})\" d=\"M0 0H{tip:.1}l-6 -3v6l6 -3\"/>",
            if blue { " blue" } else { "" }
        );
    }
    for cell in Place::cells() {
        let (x, y) = centre(cell);
        let ring = |radius: f32| format!("<circle r=\"{radius}\"/>");
        let (class, shape, label) = match cell {
            _ if !cell.is_numbered() => (
                "",
                "<rect x=\"-32\" y=\"-14\" width=\"64\" height=\"28\" rx=\"6\"/>".into(),
                cell.cell_name(),
            ),
            // A second outline, so that blue is not told by colour alone.
            _ if cell.shortcut().is_some() => {
                (" blue", ring(CELL + 3.0) + &ring(CELL), cell.cell_label())
            }
            _ => (if cell.is_shared() { " shared" } else { "" }, ring(CELL), cell.cell_label()),
        };
        svg += &format!(
            "<g class=\"cell{class}\" transform=\"translate({x:.1} {y:.1})\">{shape}<text y=\"4.5\">{label}</text></g>"
        );
    }
    svg + "</g></defs>"
}

/// Each piece's `transform`. Pieces sit at a cell's rim, to leave its number and each other in view.
pub(in crate::report) fn piece_transforms(places: [Place; 4]) -> [String; 4] {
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

/// The `transform` of the ring around the cell where a move ends.
pub(in crate::report) fn focus_transform(place: Place) -> String {
    let (x, y) = centre(place);
    format!("translate({x:.0} {y:.0}){}", if place.is_numbered() { "" } else { " scale(1.8 0.95)" })
}

/// A board with its pieces, and a ring around the cell that the last move ended on.
pub(in crate::report) fn position(places: [Place; 4], last: Option<&Move>, marked: bool) -> String {
    let focus = focus_transform(last.map_or(Place::START, Move::destination));
    let mut svg = format!(
        "<use href=\"#board\"/><circle class=\"focus{}\" r=\"23\" transform=\"{focus}\"/>",
        if marked { " marked" } else { "" }
    );
    for (piece, transform) in piece_transforms(places).iter().enumerate() {
        let letter = Move::letter_of(piece);
        svg += &format!(
            "<g class=\"piece piece-{letter}\" transform=\"{transform}\"><circle r=\"10\"/><text y=\"4.5\">{letter}</text></g>"
        );
    }
    svg
}
