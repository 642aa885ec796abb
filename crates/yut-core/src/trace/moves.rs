//! What a die can do in a position.

use crate::game::{Pieces, Place, Rules, sorted};

/// One piece's move, as the rules have it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Choice {
    pub piece: usize,
    pub from: Place,
    pub to: Place,
    pub is_blocked: bool,
}

impl Choice {
    pub fn points(self) -> i64 {
        self.to.number().into()
    }

    pub fn position_after(self, mut pieces: Pieces) -> Pieces {
        pieces[self.piece] = self.to.0;
        sorted(pieces)
    }
}

/// The move of each piece that has not finished. Pieces that wait together have one.
pub(super) fn choices(pieces: Pieces, die: u8) -> impl Iterator<Item = Choice> {
    (0..pieces.len()).filter_map(move |piece| {
        let from = Place(pieces[piece]);
        if from == Place::FINISH || pieces[..piece].contains(&from.0) {
            return None;
        }
        let to = Rules::right_landing(from, die);
        let is_blocked = to.is_numbered() && pieces.iter().any(|&at| Place(at).cell() == to.cell());
        Some(Choice { piece, from, to, is_blocked })
    })
}

pub(super) fn legal_choices(pieces: Pieces, die: u8) -> impl Iterator<Item = Choice> {
    choices(pieces, die).filter(|choice| !choice.is_blocked)
}

/// Whether some move scores so much.
pub(super) fn is_on_the_board(points: i64) -> bool {
    Place::cells().any(|cell| i64::from(cell.number()) == points)
}
