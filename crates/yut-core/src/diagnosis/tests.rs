//! Whole diagnoses of programs that play by known faults, and of some that play by none.

use proptest::{prelude::*, sample::select};

use super::{observed::right_answer, *};
use crate::{
    cases,
    faults::{Fault, FaultSet, Predictor, effective},
    game::{Dice, Rules},
    seeded::seeded,
    table::Table,
};

fn set(names: &str) -> FaultSet {
    FaultSet::parse(&names.split(" + ").map(String::from).collect::<Vec<_>>()).unwrap()
}

fn program(names: &str) -> impl Fn(Dice) -> u16 + use<> {
    let predictor = Predictor::of(&set(names));
    move |dice| predictor.predict(dice).unwrap_or(0)
}

/// Diagnoses as `yut check` would, but replies in reverse and late. Also counts the runs.
fn conclusion_on(program: impl Fn(Dice) -> u16, follow_up: FollowUp) -> (Conclusion, usize) {
    let inputs = cases::default_sequence();
    let failed = inputs.iter().position(|&dice| program(dice) != right_answer(dice)).unwrap();
    let mut diagnoser =
        Diagnoser::new(inputs[..failed].into(), inputs[failed], program(inputs[failed]), follow_up);
    let (right, mut bench, mut runs) = (Table::new(Rules::right()), Workbench::default(), 0);
    loop {
        match diagnoser.next(&right, &mut bench) {
            Next::Done(conclusion) => return (conclusion, runs),
            Next::Ask(inputs) => {
                runs += inputs.len();
                inputs
                    .into_iter()
                    .rev()
                    .for_each(|dice| diagnoser.reply(dice, Some(program(dice))));
            }
        }
    }
}

fn diagnosis_of(names: &str) -> Diagnosis {
    match conclusion_on(program(names), FollowUp::WholeSuite) {
        (Conclusion::Confirmed(diagnosis), _) => diagnosis,
        other => panic!("{names}: {other:?}"),
    }
}

fn assert_diagnosed_up_to_its_table(faults: FaultSet) {
    let diagnosis = diagnosis_of(&faults.to_string());
    let [real, named] = [&faults, &diagnosis.faults].map(|it| Table::new(&it.rules()));
    assert!(real.answers() == named.answers(), "{faults} was taken for {}", diagnosis.faults);
    assert_eq!(Some(diagnosis.smallest), real.exposure(&Table::new(Rules::right())).smallest);
}

fn generated() -> impl Strategy<Value = Fault> {
    let faults: Vec<Fault> =
        effective().map(|entry| entry.fault).filter(|it| !it.is_named()).collect();
    let families: Vec<Vec<Fault>> =
        faults.chunk_by(|a, b| a.family() == b.family()).map(Vec::from).collect();
    select(families).prop_flat_map(select)
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(12) })]

    #[test]
    fn generated_faults_are_diagnosed(fault in generated()) {
        assert_diagnosed_up_to_its_table(fault.into());
    }

    #[test]
    fn the_commonest_bug_and_any_other_are_both_diagnosed(other in generated()) {
        assert_diagnosed_up_to_its_table(set("finished-piece-moves").with(other).unwrap());
    }
}

#[test]
fn each_kind_of_mistake_gets_the_name_that_a_person_would_give_it() {
    for names in [
        "finished-piece-moves@exact",
        "link-a19-to-s30",
        "ring-ends-at-38",
        "every-blue-to-13",
        "shortcut-step-not-counted",
        "nine-turns",
        "occupied-by-number",
        "return-on-blocked",
        "position-not-restored",
        "new-cell-not-cleared",
        "score-c27-is-72",
        "finished-piece-moves + score-b22-is-23",
        "finished-piece-moves + new-cell-not-cleared",
        "finish-holds-one + no-collisions",
        "no-shortcut-10 + inner-30-is-blue",
        "shared-40 + twin-28",
    ] {
        assert_eq!(diagnosis_of(names).faults.to_string(), names);
    }
}

#[test]
fn a_rare_fault_needs_more_runs_than_a_common_one() {
    let rarest = effective().find(|entry| entry.exposing == 1).unwrap().fault.to_string();
    let [rare, common] =
        [&rarest, "shared-35"].map(|names| conclusion_on(program(names), FollowUp::Quick));
    assert!(matches!((&rare.0, &common.0), (Conclusion::Confirmed(_), Conclusion::Confirmed(_))));
    assert!(common.1 < 120 && rare.1 > 2 * common.1, "{} and {} runs", common.1, rare.1);
}

#[test]
fn a_fault_that_explains_only_part_is_likely_and_not_confirmed() {
    let shared = program("shared-35");
    let with_another_bug =
        |dice: Dice| shared(dice) + 500 * u16::from(dice.faces()[3..5] == [4, 2]);
    let (Conclusion::Unconfirmed { nearest, unexplained }, _) =
        conclusion_on(with_another_bug, FollowUp::WholeSuite)
    else {
        panic!("it was confirmed");
    };
    assert_eq!(
        (nearest[0].faults.to_string().as_str(), nearest[0].is_likely()),
        ("shared-35", true)
    );
    assert_eq!(unexplained.unwrap().faces()[3..5], [4, 2]);
}

#[test]
fn a_bug_outside_the_catalogue_gets_no_name() {
    // Each is wrong on about one input in a hundred, by a little.
    for salt in 0..6 {
        let odd = |dice: Dice| right_answer(dice) - 2 * u16::from(dice.index() % 97 == salt);
        let (conclusion, _) = conclusion_on(odd, FollowUp::Quick);
        assert!(matches!(conclusion, Conclusion::Unconfirmed { .. }), "{conclusion:?}");
    }
}

#[test]
fn a_constant_output_names_no_cause() {
    for score in [0, 190, 400] {
        let (conclusion, _) = conclusion_on(|_| score, FollowUp::WholeSuite);
        assert!(matches!(conclusion, Conclusion::Constant(it) if it == score), "{conclusion:?}");
    }
}

#[test]
fn nothing_is_told_that_a_passed_input_contradicts() {
    let suite = cases::default_sequence();
    // The second has passed inputs that expose its fault, but none among the first few.
    for (passed, names) in [(5, "no-game-counted"), (200, "twin-26")] {
        let wrong = program(names);
        let printed =
            |dice| if suite[..passed].contains(&dice) { right_answer(dice) } else { wrong(dice) };
        let (Conclusion::Unconfirmed { nearest, .. }, _) =
            conclusion_on(printed, FollowUp::WholeSuite)
        else {
            panic!("{names} was confirmed");
        };
        for near in nearest.iter().filter(|it| it.is_likely() || it.is_worth_mentioning()) {
            let told = program(&near.faults.to_string());
            assert!(
                suite[..passed].iter().all(|&dice| told(dice) == right_answer(dice)),
                "{near:?}"
            );
        }
    }
}

#[test]
fn a_weak_fit_is_not_mentioned() {
    let near = |fits| Near {
        faults: set("score-c27-is-72"),
        fits,
        wrong_outputs: 32,
        predicted: fits,
        false_alarms: 0,
    };
    assert_eq!([2, 14, 15].map(|fits| near(fits).is_worth_mentioning()), [false, false, true]);
}
