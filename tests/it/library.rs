use std::sync::LazyLock;

use proptest::prelude::*;
use yut_judge::{Brute, Check, Dice, FourRoutes, GraphWalk, Solver, Verdict};

use crate::{seeded::seeded, support::yut};

fn from_table(dice: Dice) -> u32 {
    static TABLE: LazyLock<Vec<u8>> = LazyLock::new(|| yut(&["table"]).output().unwrap().stdout);
    let index = dice.faces().iter().fold(0, |index, &face| 5 * index + usize::from(face) - 1);
    u16::from_le_bytes([TABLE[2 * index], TABLE[2 * index + 1]]).into()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_quick_solvers_match_the_table(dice: Dice) {
        prop_assert_eq!([GraphWalk.solve(dice), FourRoutes.solve(dice)], [from_table(dice); 2]);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn brute_matches_the_table(dice: Dice) {
        prop_assert_eq!(Brute.solve(dice), from_table(dice));
    }
}

#[test]
fn a_wrong_solver_is_caught_on_a_minimised_case() {
    let outcome =
        Check::new().seed(1).run(|dice| GraphWalk.solve(dice) + u32::from(dice.faces()[6] >= 4));
    assert_eq!((outcome.verdict, outcome.diagnosis.len()), (Verdict::WrongAnswer, 0));
    assert_eq!(outcome.failure.unwrap().dice.faces(), [1, 1, 1, 1, 1, 1, 4, 1, 1, 1]);
}

#[test]
fn checks_can_run_inside_the_callers_rayon_tasks() {
    use rayon::prelude::*;
    let off_by =
        |error: u32| Check::new().seed(1).run(|dice| GraphWalk.solve(dice) + error).verdict;
    assert!((1..5).into_par_iter().all(|error| off_by(error) == Verdict::WrongAnswer));
}

#[test]
fn a_panic_is_a_runtime_error() {
    let outcome = Check::new().seed(1).run(|dice| {
        assert!(dice.faces()[0] != 5, "no fives");
        GraphWalk.solve(dice)
    });
    assert_eq!(outcome.verdict, Verdict::RuntimeError);
    assert!(
        outcome.to_string().contains("no fives")
            && outcome.to_string().contains("5 1 1 1 1 1 1 1 1 1"),
        "{outcome}"
    );
}

#[test]
fn a_seed_gives_the_same_failure_at_any_number_of_jobs() {
    // Wrong on one input in 3,125, none of them built in.
    let rare =
        |dice: Dice| GraphWalk.solve(dice) + 500 * u32::from(dice.faces()[2..7] == [2, 1, 2, 1, 3]);
    let run = |seed, jobs| Check::new().random(100_000).seed(seed).jobs(jobs).run(rare);
    let alone = run(5, 1);
    assert_eq!(alone.failure.as_ref().unwrap().dice.faces(), [1, 1, 2, 1, 2, 1, 3, 1, 1, 1]);
    assert_eq!(alone, run(5, 8));
    assert_ne!(alone.inputs_run, run(6, 8).inputs_run);
}
