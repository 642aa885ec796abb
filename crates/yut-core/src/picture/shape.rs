//! Where the cells are: the top of the ring is (0, -1) and the centre (0, 0).

use std::f32::consts::TAU;

use crate::game::{Place, Route};

/// How the ring is drawn between its four corners.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outline {
    Circle,
    /// Straight sides suit a grid of characters.
    Diamond,
}

pub(super) fn spot(place: Place, outline: Outline) -> (f32, f32) {
    let number = f32::from(place.number());
    match (place, place.route(), place.number()) {
        (Place::START, ..) => (-0.6, -1.25),
        (Place::FINISH, ..) => (0.0, -1.25),
        _ if place.is_shared() => (0.0, (25.0 - number) / 15.0),
        (_, Route::A, _) => ((number - 22.0) / 12.0, 0.0),
        (_, Route::B, _) => (0.0, (26.0 - number) / 6.0),
        (_, Route::C, _) => ((number - 25.0) / 4.0, 0.0),
        _ if outline == Outline::Circle => {
            (-(number / 40.0 * TAU).sin(), -(number / 40.0 * TAU).cos())
        }
        (_, _, ..=10) => (-number / 10.0, number / 10.0 - 1.0),
        (_, _, ..=20) => (number / 10.0 - 2.0, number / 10.0 - 1.0),
        (_, _, ..=30) => (number / 10.0 - 2.0, 3.0 - number / 10.0),
        _ => (4.0 - number / 10.0, 3.0 - number / 10.0),
    }
}

/// Every arrow: from, to, and whether it is blue.
pub(super) fn arrows() -> impl Iterator<Item = (Place, Place, bool)> {
    Place::cells().filter(|&cell| cell != Place::FINISH).flat_map(|cell| {
        [(cell, cell.ahead().cell(), false)]
            .into_iter()
            .chain(cell.shortcut().map(|to| (cell, to, true)))
    })
}
