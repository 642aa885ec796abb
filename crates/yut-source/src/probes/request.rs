//! What one run of a probed copy is asked to do.

use yut_core::{
    drills::Drill,
    game::{Dice, Place, Rules, TURNS},
};

/// A way to make a program follow a drill.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Steering {
    /// A bit for each loop that chooses a piece.
    pub(super) loops: u32,
    /// The line of the first of them.
    pub line: usize,
    /// The program gives the first turn to the first piece, and chooses from the second turn on.
    pub(crate) skips_first_turn: bool,
    /// In a number whose digits are the pieces, the first turn is the highest digit.
    pub(super) is_high_digit_first: bool,
    /// How it keeps its pieces once its sorting of them is turned off. `None` leaves that on.
    pub(super) unsorted: Option<Order>,
}

impl Steering {
    /// The same, for a loop over a list that a finished piece is taken out of.
    pub fn dropping_finished(self) -> Steering {
        Steering { unsorted: Some(Order { puts_mover_last: false, drops_finished: true }), ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Order {
    pub puts_mover_last: bool,
    pub drops_finished: bool,
}

/// Which of the printing statements are let print.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Speaker {
    /// Each, a few dozen times.
    #[default]
    All,
    Only(usize),
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Request {
    pub steering: Steering,
    /// From 1. With 0 it makes none.
    pub edit: usize,
    /// A branch that its test is made to take.
    pub forced: Option<usize>,
    pub speaker: Speaker,
    /// A count of test cases comes before the dice.
    pub is_counted: bool,
    /// It is stopped after about so many calls and rounds of loops.
    pub most_work: u64,
}

impl Request {
    /// The copy's input for one drill.
    pub fn steered(&self, drill: &Drill) -> String {
        let Steering { loops, skips_first_turn, is_high_digit_first, unsorted, .. } = self.steering;
        let mut allowed = unsorted.map_or(drill.pieces, |order| order.allowed(drill)).to_vec();
        allowed.drain(..usize::from(skips_first_turn));
        let mut digits: Vec<u64> = allowed.iter().map(|it| it.trailing_zeros().into()).collect();
        if !is_high_digit_first {
            digits.reverse();
        }
        let number = digits.iter().fold(0, |number, digit| 4 * number + digit % 4);
        allowed.resize(TURNS, 1);
        self.input([loops.into(), number, unsorted.is_some().into()], &allowed, drill.dice)
    }

    /// Its input for a whole search.
    pub fn whole(&self, dice: Dice) -> String {
        self.input([0; 3], &[0; TURNS], dice)
    }

    fn input(&self, steering: [u64; 3], allowed: &[u8], dice: Dice) -> String {
        let forced = self.forced.map_or(0, |branch| branch + 1);
        let speaker = if let Speaker::Only(nth) = self.speaker { nth + 1 } else { 0 };
        let mut numbers = steering.to_vec();
        numbers.extend([self.edit as u64, forced as u64, speaker as u64, self.most_work]);
        numbers.extend(allowed.iter().map(|&pieces| u64::from(pieces)));
        let words: Vec<String> = numbers.iter().map(u64::to_string).collect();
        format!("{}\n{}{dice}\n", words.join(" "), if self.is_counted { "1\n" } else { "" })
    }
}

impl Order {
    /// For each turn, a bit for the place in the program's list where the drill's piece is by then.
    fn allowed(self, drill: &Drill) -> [u8; TURNS] {
        let (mut list, mut places) = (vec![0, 1, 2, 3], [Place::START; 4]);
        std::array::from_fn(|turn| {
            let piece = drill.piece(turn);
            let Some(at) = list.iter().position(|&other| other == piece) else { return 0 };
            places[piece] = Rules::right_landing(places[piece], drill.dice.faces()[turn]);
            if self.drops_finished && places[piece] == Place::FINISH {
                list.remove(at);
            } else if self.puts_mover_last {
                list[at..].rotate_left(1);
            }
            1 << at
        })
    }
}

/// Java and Python are slow to start, so their copies take many requests in one input.
pub mod batch {
    const NEXT_REQUEST: &str = "#";
    const END_OF_LOG: &str = "@yut done\n";

    pub fn of_requests(requests: &[String]) -> String {
        requests.join(NEXT_REQUEST)
    }

    pub fn requests(input: &str) -> impl Iterator<Item = &str> {
        input.split(NEXT_REQUEST)
    }

    pub fn of_logs<'a>(logs: impl Iterator<Item = &'a str>) -> String {
        logs.flat_map(|log| [log, END_OF_LOG]).collect()
    }

    /// The logs of the first requests: of all, unless the copy was stopped.
    pub fn logs(output: &str) -> impl Iterator<Item = &str> {
        output.split_inclusive(END_OF_LOG).filter_map(|log| log.strip_suffix(END_OF_LOG))
    }
}
