//! The board as the fault catalogue sees it: cells, and the routes that lead to them.

/// The way that a piece has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Ring,
    A,
    B,
    C,
}

/// START, FINISH, or a numbered cell together with the route that led there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub u8);

pub const PLACES: usize = 43;

#[rustfmt::skip]
const NUMBERS: [u8; PLACES] = [
    0,
    2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    13, 16, 19, 25, 30, 35, 40,
    22, 24, 25, 30, 35, 40,
    28, 27, 26, 25, 30, 35, 40,
    0, 0,
];
const FIRST_OF_A: u8 = 21;
const FIRST_OF_B: u8 = 28;
const FIRST_OF_C: u8 = 34;

impl Route {
    pub fn letter(self) -> char {
        match self {
            Route::Ring => 'r',
            Route::A => 'a',
            Route::B => 'b',
            Route::C => 'c',
        }
    }
}

impl Place {
    pub const START: Place = Place(0);
    pub const FINISH: Place = Place(41);
    /// FINISH, for a piece that a fault allows to be chosen again. It is not among [`Place::all`].
    pub const FINISH_PLAYABLE: Place = Place(42);

    pub fn all() -> impl DoubleEndedIterator<Item = Place> + Clone {
        (0..=Place::FINISH.0).map(Place)
    }

    /// Every place but START and FINISH.
    pub fn numbered() -> impl Iterator<Item = Place> + Clone {
        Place::all().filter(|place| place.is_numbered())
    }

    /// One place for each cell, START and FINISH included.
    pub fn cells() -> impl Iterator<Item = Place> + Clone {
        Place::all().filter(|place| place.cell() == *place)
    }

    /// One place for each cell that scores.
    pub fn numbered_cells() -> impl Iterator<Item = Place> + Clone {
        Place::cells().filter(|cell| cell.is_numbered())
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn bit(self) -> u64 {
        1 << self.0
    }

    /// The place as it looks on the board, where there is only one FINISH.
    pub fn plain(self) -> Place {
        self.min(Place::FINISH)
    }

    /// The cell of the ring with this number.
    pub const fn on_ring(number: u8) -> Place {
        Place(number / 2)
    }

    /// The steps to FINISH along this place's route.
    pub fn steps_left(self) -> usize {
        std::iter::successors(Some(self), |at| Some(at.ahead()))
            .take_while(|&at| at != Place::FINISH)
            .count()
    }

    /// The steps from START along this place's route.
    pub fn steps_made(self) -> usize {
        let route_length = match self.route() {
            Route::Ring => 21,
            Route::A => 13,
            Route::B => 17,
            Route::C => 23,
        };
        route_length - self.steps_left()
    }

    pub fn is_numbered(self) -> bool {
        self.number() > 0
    }

    pub fn number(self) -> u8 {
        NUMBERS[self.index()]
    }

    pub fn route(self) -> Route {
        match self.0 {
            FIRST_OF_A..FIRST_OF_B => Route::A,
            FIRST_OF_B..FIRST_OF_C => Route::B,
            FIRST_OF_C.. => Route::C,
            _ => Route::Ring,
        }
    }

    /// Whether several routes lead to this cell: 25, the inner 30, 35 and 40.
    pub fn is_shared(self) -> bool {
        match self.number() {
            25 | 35 | 40 => true,
            30 => self.route() != Route::Ring,
            _ => false,
        }
    }

    /// The place that stands for this one's cell: a shared cell goes by shortcut a.
    pub fn cell(self) -> Place {
        if self.is_shared() { Place::shared(self.number()) } else { self }
    }

    /// The shared cell with this number: 25, 30, 35 or 40.
    pub const fn shared(number: u8) -> Place {
        Place(FIRST_OF_B - 1 - (40 - number) / 5)
    }

    /// The next place along the same route.
    pub fn ahead(self) -> Place {
        if self.number() == 40 || self >= Place::FINISH { Place::FINISH } else { Place(self.0 + 1) }
    }

    /// The first place of the shortcut, if this cell is blue.
    pub fn shortcut(self) -> Option<Place> {
        match (self.route(), self.number()) {
            (Route::Ring, 10) => Some(Place(FIRST_OF_A)),
            (Route::Ring, 20) => Some(Place(FIRST_OF_B)),
            (Route::Ring, 30) => Some(Place(FIRST_OF_C)),
            _ => None,
        }
    }

    /// The route's letter and the number, as in `r16` and `b25`.
    pub fn label(self) -> String {
        match self {
            Place::START => "start".into(),
            Place::FINISH => "finish".into(),
            _ => format!("{}{}", self.route().letter(), self.number()),
        }
    }

    /// As [`Place::label`], but a shared cell has the one letter `s`.
    pub fn cell_label(self) -> String {
        if self.is_shared() { format!("s{}", self.number()) } else { self.label() }
    }

    /// Whether another cell has the same number.
    pub fn has_twin(self) -> bool {
        matches!(self.number(), 16 | 22 | 24 | 26 | 28 | 30)
    }
}
