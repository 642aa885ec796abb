//! Makes a failing input smaller, wherever it came from.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use crate::game::Dice;

/// How long minimising may take for one program.
pub(crate) const DEFAULT_SHRINK_TIME: Duration = Duration::from_secs(10);

/// Lowers dice and swaps neighbours for as long as the input still fails.
///
/// `still_fails` is told when time is up, and gives `None` to abandon the search. Returns the
/// smallest failing input found, and whether no step from it is left untried.
pub(super) fn shrink(
    mut smallest: Dice,
    bound: Duration,
    mut still_fails: impl FnMut(Dice, &(dyn Fn() -> bool + Sync)) -> Option<bool>,
) -> (Dice, bool) {
    let started = Instant::now();
    let out_of_time = || started.elapsed() >= bound;
    let mut tried = HashSet::from([smallest]);
    // A program that always fails is done with in one run.
    let mut untried = vec![Dice::SMALLEST];
    untried.extend(smallest.smaller_neighbours());
    while let Some(&candidate) = untried.iter().find(|&&dice| tried.insert(dice)) {
        match (!out_of_time()).then(|| still_fails(candidate, &out_of_time)).flatten() {
            None => return (smallest, false),
            Some(true) => (smallest, untried) = (candidate, candidate.smaller_neighbours()),
            Some(false) => {}
        }
    }
    (smallest, true)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{game::dice_strategy, seeded::seeded};

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn the_result_fails_and_no_smaller_neighbour_does(start in dice_strategy(), modulus in 2..9_usize) {
            let fails = |dice: Dice| dice.index() % modulus == start.index() % modulus;
            let (end, complete) = shrink(start, Duration::MAX, |dice, _| Some(fails(dice)));
            prop_assert!(complete && end <= start && fails(end));
            prop_assert!(!end.smaller_neighbours().into_iter().any(fails));
        }
    }

    #[test]
    fn a_bound_that_cuts_it_short_is_reported() {
        let start = Dice::from_index(1000);
        assert_eq!(shrink(start, Duration::ZERO, |_, _| Some(true)), (start, false));
    }
}
