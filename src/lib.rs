//! A judge for the dice yut problem.

mod cases;
mod faults;
mod game;
mod solvers;
mod store;
mod table;
mod text;
