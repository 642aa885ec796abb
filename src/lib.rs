//! A judge for the dice yut problem.

mod game;
mod solvers;
mod table;
