//! A judge for the dice yut problem (Baekjoon 17825) that finds a program's bug, minimises it
//! and names it.
//!
//! The `yut` binary judges programs. This library does the same for a Rust function with
//! [`Check`], and offers the three solvers and a proptest strategy, [`dice_strategy`].
//!
//! ```
//! use yut_judge::{Dice, GraphWalk, Solver};
//!
//! let dice: Dice = "1 2 3 4 1 2 3 4 1 2".parse()?;
//! assert_eq!(GraphWalk.solve(dice), 190);
//! # Ok::<(), yut_judge::DiceError>(())
//! ```

// Much of the core serves only the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// The core: it touches no file and starts no process.
mod cases;
mod check;
mod diagnosis;
mod faults;
mod game;
mod judge;
mod messages;
mod picture;
#[cfg(feature = "lines")]
mod repair;
mod report;
mod run;
#[cfg(feature = "lines")]
mod site;
mod solvers;
mod sources;
mod table;
mod text;
mod verdict;

#[cfg(feature = "cli")]
mod class;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod exhaustive;
#[cfg(feature = "cli")]
mod files;
#[cfg(feature = "cli")]
mod languages;
#[cfg(feature = "cli")]
mod process;
#[cfg(feature = "cli")]
mod session;

#[cfg(test)]
#[path = "../tests/it/seeded.rs"]
mod seeded;

pub use check::{Check, Counterexample, Outcome};
pub use game::{Dice, DiceError, dice_strategy};
pub use solvers::{Brute, FourRoutes, GraphWalk, Solver};
pub use verdict::Verdict;

/// For this package's own binary, page and benchmarks. Not part of the library's promise.
#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "cli")]
    pub use crate::cli::run;
    #[cfg(feature = "lines")]
    pub use crate::site::Site;

    /// A function that computes the table for these faults, in buffers that it keeps.
    pub fn table_filler(faults: &[&str]) -> impl FnMut() + use<> {
        let faults: Vec<_> =
            faults.iter().map(|name| name.parse().expect("a fault's name")).collect();
        let rules = crate::faults::FaultSet::new(&faults).expect("faults that combine").rules();
        let (mut pass, mut table) = (crate::table::Pass::default(), crate::table::Table::default());
        move || pass.fill(&rules, std::hint::black_box(&mut table))
    }
}
