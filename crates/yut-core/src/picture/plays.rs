//! An explanation's plays, worded and laid out as every kind of picture shows them.

use super::drawing::Position;
use crate::{
    game::{Explanation, Move, Place, Play, Route, Side},
    sentences::{Board, Page},
    words::{Lang, Message},
};

const MOVE_COLUMNS: [Board; 7] =
    [Board::Turn, Board::Die, Board::Piece, Board::From, Board::To, Board::Points, Board::Total];

pub struct Plays {
    /// The turn after which a still picture shows the pieces.
    pub turn: usize,
    /// A sentence for each marked move.
    pub marks: Vec<String>,
    pub panels: Vec<Panel>,
}

/// One play.
pub struct Panel {
    pub title: String,
    pub position: Position,
    /// The heading, then a row for each turn.
    pub rows: Vec<MoveRow>,
}

pub struct MoveRow {
    pub cells: [String; 7],
    pub is_marked: bool,
    /// The board after this turn. The heading has the opening position.
    pub after: Position,
}

impl Plays {
    pub fn after_turn(turn: impl ToString, lang: Lang) -> String {
        Page::AfterTurn { turn: turn.to_string() }.say(lang)
    }

    pub fn of(explanation: &Explanation, lang: Lang) -> Plays {
        let turn = explanation.marks.first().map_or(explanation.right.moves.len(), |it| it.turn);
        let panel = |(side, play): (Side, &Play)| {
            let position = |turn| Position::after(play, turn, explanation.is_marked(side, turn));
            let row = |(cells, turn)| MoveRow {
                cells,
                is_marked: explanation.is_marked(side, turn),
                after: position(turn),
            };
            let heading = MOVE_COLUMNS.map(|column| column.say(lang));
            let moves = play.moves.iter().zip(1..).map(|(played, turn)| cells(turn, played, lang));
            let rows = [heading].into_iter().chain(moves).zip(0..).map(row).collect();
            Panel { title: title(side, play).say(lang), position: position(turn), rows }
        };
        Plays {
            turn,
            marks: explanation.marks.iter().map(|mark| mark.say(lang)).collect(),
            panels: explanation.plays().map(panel).collect(),
        }
    }
}

fn title(side: Side, play: &Play) -> Board {
    match side {
        Side::Right => Board::RightRules { total: play.total() },
        Side::Illegal => Board::WithIllegal { total: play.total() },
        Side::Watched => Board::YourPlay { total: play.total() },
        Side::Faulty if play.moves.is_empty() => Board::NoGame,
        Side::Faulty => Board::WithFault { total: play.total() },
    }
}

fn cells(turn: usize, played: &Move, lang: Lang) -> [String; 7] {
    let name = |place: Place| match place.route() {
        Route::A | Route::B | Route::C if place.has_twin() => {
            Board::Inner { number: place.number() }.say(lang)
        }
        _ => label(place, lang),
    };
    [
        turn.to_string(),
        played.die.to_string(),
        played.letter().to_string(),
        name(played.origin()),
        if played.is_wasted() { Board::Stays.say(lang) } else { name(played.destination()) },
        played.points.to_string(),
        played.total.to_string(),
    ]
}

/// What is written on a cell: its number, as in the problem.
pub(super) fn label(place: Place, lang: Lang) -> String {
    match place {
        Place::START => Board::Start.say(lang),
        Place::FINISH => Board::Finish.say(lang),
        _ => place.number().to_string(),
    }
}
