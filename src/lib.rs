//! A judge for the dice yut problem.

mod cases;
mod faults;
mod game;
mod harness;
mod program;
mod solvers;
mod store;
mod table;
mod text;
mod verdict;
