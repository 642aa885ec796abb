//! Follows the board's arrows one step at a time: blue for a first step that has one, else red.

use std::io;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    /// START is `Ring(0)`.
    Ring(u32),
    Left(u32),
    Bottom(u32),
    Right(u32),
    Centre(u32),
    Finish,
}
use Cell::{Bottom, Centre, Finish, Left, Right, Ring};

impl Cell {
    fn red(self) -> Cell {
        match self {
            Ring(40) | Finish => Finish,
            Left(19) | Bottom(24) | Right(26) => Centre(25),
            Centre(35) => Ring(40),
            Ring(n) => Ring(n + 2),
            Left(n) => Left(n + 3),
            Bottom(n) => Bottom(n + 2),
            Right(n) => Right(n - 1),
            Centre(n) => Centre(n + 5),
        }
    }

    fn blue(self) -> Option<Cell> {
        match self {
            Ring(10) => Some(Left(13)),
            Ring(20) => Some(Bottom(22)),
            Ring(30) => Some(Right(28)),
            _ => None,
        }
    }

    fn score(self) -> u32 {
        match self {
            Ring(n) | Left(n) | Bottom(n) | Right(n) | Centre(n) => n,
            Finish => 0,
        }
    }
}

fn best(pieces: [Cell; 4], dice: &[u32]) -> u32 {
    let Some((&die, rest)) = dice.split_first() else {
        return 0;
    };
    let mut most = 0;
    for (i, &from) in pieces.iter().enumerate() {
        if from == Finish || pieces[..i].contains(&from) {
            continue;
        }
        let first = from.blue().unwrap_or_else(|| from.red());
        let to = (1..die).fold(first, |cell, _| cell.red());
        if to == Finish || !pieces.contains(&to) {
            let mut moved = pieces;
            moved[i] = to;
            most = most.max(to.score() + best(moved, rest));
        }
    }
    most
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let dice: Vec<u32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", best([Ring(0); 4], &dice));
}
