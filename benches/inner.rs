//! The inner parts, each beside what it is measured against.

use std::hint::black_box;

use divan::Bencher;
use proptest::{
    strategy::{Strategy, ValueTree},
    test_runner::TestRunner,
};
use yut_judge::{__private::table_filler, Brute, FourRoutes, GraphWalk, Solver, dice_strategy};

const TABLE_BYTES: usize = 2 * 9_765_625;

/// The right rules, and the faults with the most positions or moves.
const RULES: [&str; 6] = [
    "right",
    "shared-all",
    "no-collisions",
    "blocked-move-skips-turn",
    "jump-s40-by-1-to-r2",
    "shared-all+blocked-move-skips-turn+finished-piece-moves+inner-30-is-blue",
];

fn main() {
    divan::main();
}

#[divan::bench]
fn memcpy(bencher: Bencher) {
    let (from, mut to) = (vec![1_u8; TABLE_BYTES], vec![2_u8; TABLE_BYTES]);
    bencher.bench_local(|| black_box(&mut to).copy_from_slice(black_box(&from)));
}

#[divan::bench(args = RULES)]
fn table(bencher: Bencher, rules: &str) {
    let faults: Vec<&str> = rules.split('+').filter(|&name| name != "right").collect();
    let mut fill = table_filler(&faults);
    fill();
    bencher.bench_local(fill);
}

/// Every solver gets the same inputs.
#[divan::bench(types = [GraphWalk, FourRoutes, Brute], sample_count = 50, sample_size = 1)]
fn solve<S: Solver + Default>(bencher: Bencher) {
    let mut runner = TestRunner::deterministic();
    let draw = || dice_strategy().new_tree(&mut runner).expect("nothing is rejected").current();
    bencher.with_inputs(draw).bench_local_values(|dice| S::default().solve(dice));
}
