//! The catalogue against independent figures, and the generated data against the catalogue.

use proptest::{prelude::*, sample::select};
use rayon::prelude::*;

use super::*;
use crate::{
    cases,
    diagnosis::{Diagnosis, Reply, diagnose},
    game::{Dice, Explanation, NO_GAME, Place, Play, Search, Side, dice_strategy},
    game::{MoveRule, Rules},
    seeded::seeded,
    solvers::{Brute, GraphWalk, Solver},
    table::{Table, predicts_wrong},
};

/// From an implementation that shares nothing with this one: each fault's exposing inputs,
/// the smallest, and its right and faulty answers.
const NAMED_FIGURES: &str = include_str!("../../tests/fixtures/named-faults.tsv");

fn effective_faults() -> impl Strategy<Value = Entry> {
    let (named, generated): (Vec<Entry>, Vec<Entry>) =
        effective().partition(|entry| entry.fault.as_named().is_some());
    prop_oneof![select(named), select(generated)]
}

fn first_exposing(fault: Fault, inputs: &[Dice]) -> Option<usize> {
    let search = Search::new(&fault.rules());
    inputs.iter().position(|&dice| predicts_wrong(search.best(dice), GraphWalk.solve(dice) as u16))
}

#[test]
fn named_faults_have_the_independent_figures() {
    let entries = measure(Fault::named(), &cases::default_sequence());
    let figures: Vec<String> =
        entries.iter().map(|entry| entry.to_string().rsplit_once('\t').unwrap().0.into()).collect();
    assert_eq!(figures, NAMED_FIGURES.lines().collect::<Vec<_>>());
    assert_eq!(entries, census()[..26]);
}

#[test]
fn two_faults_leave_inputs_with_no_game() {
    for (name, inputs) in [("finish-holds-one", 125), ("three-pieces", 30)] {
        let table = Table::new(&name.parse::<Fault>().unwrap().rules());
        assert_eq!(table.answers().iter().filter(|&&answer| answer == NO_GAME).count(), inputs);
    }
}

#[test]
fn the_families_have_the_independent_sizes() {
    let families = census().chunk_by(|a, b| a.fault.family() == b.fault.family());
    let sizes: Vec<_> = families
        .map(|all| (all.len(), all.iter().filter(|entry| entry.exposing > 0).count()))
        .collect();
    assert_eq!(sizes, [(26, 26), (70, 56), (1530, 1434), (5120, 5106)]);
    assert_eq!(effective().filter(|entry| entry.exposing == 1).count(), 8);
    let expected_from = |draws: i32| {
        effective()
            .map(|entry| 1.0 - (1.0 - entry.exposing as f64 / 9_765_625.0).powi(draws))
            .sum::<f64>()
            .round()
    };
    assert_eq!([expected_from(1000), expected_from(1_000_000)], [5923.0, 6592.0]);
}

#[test]
fn the_census_lines_up_with_the_catalogue_and_names_need_no_quoting() {
    let names: Vec<String> = Fault::catalogue().iter().map(Fault::to_string).collect();
    assert_eq!(
        census::lines().map(|line| line.split('\t').next().unwrap()).collect::<Vec<_>>(),
        names
    );
    assert!(names.iter().all(|name| {
        name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
    }));
    assert_eq!(names.iter().collect::<std::collections::HashSet<_>>().len(), names.len());
}

#[test]
fn the_suite_exposes_every_fault_with_likely_ones_first() {
    let suite = cases::targeted();
    assert!(suite.len() <= 400);
    effective().collect::<Vec<_>>().par_iter().for_each(|entry| {
        let within = match entry.fault {
            Fault::Named(_) => 16,
            Fault::MissedCollision { .. } => 50,
            _ => suite.len(),
        };
        assert!(
            first_exposing(entry.fault, &suite[..within]).is_some(),
            "{} is missed",
            entry.fault
        );
    });
    let early: Vec<u32> = suite[..50].iter().map(|&dice| GraphWalk.solve(dice)).collect();
    assert!([113, 284, 256].iter().all(|extreme| early.contains(extreme)));
}

#[test]
fn the_suite_exposes_any_score_that_is_off_by_one() {
    for cell in Place::numbered_cells() {
        for points in [cell.number() - 1, cell.number() + 1] {
            let fault = Fault::MistypedScore { cell, points: points.into() };
            assert!(first_exposing(fault, cases::targeted()).is_some(), "{fault} is missed");
        }
    }
}

#[test]
fn named_faults_combine_in_any_order() {
    for pair in FaultSet::named_pairs() {
        let reversed = FaultSet::new(&[pair.faults()[1], pair.faults()[0]]).unwrap();
        assert_eq!(format!("{:?}", pair.rules()), format!("{:?}", reversed.rules()), "{pair}");
    }
}

/// Replays a play by the brute solver's rules: its total, or the first turn that it gets wrong.
fn replay(play: &Play, dice: Dice) -> Result<u32, usize> {
    let (mut pieces, mut total) = ([0; 4], 0);
    for ((played, die), turn) in play.moves.iter().zip(dice.faces()).zip(1..) {
        let from = Brute::label(pieces[played.piece]);
        let (after, points) = Brute.play(pieces, played.piece, die).ok_or(turn)?;
        (pieces, total) = (after, total + points);
        let shown = (
            played.origin().cell_label(),
            played.destination().cell_label(),
            played.points,
            played.total,
        );
        if shown != (from, Brute::label(after[played.piece]), points, total) {
            return Err(turn);
        }
    }
    Ok(total)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_sample_of_the_census_is_recomputed(entry in select(census()), dice in dice_strategy()) {
        prop_assert_eq!(measure([entry.fault].into_iter(), &cases::default_sequence()), [entry]);
        prop_assert_eq!(entry.fault.to_string().parse::<Fault>().unwrap(), entry.fault);
        let rules = entry.fault.rules();
        prop_assert_eq!(Table::new(&rules).get(dice), Search::new(&rules).best(dice));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn an_explained_play_is_legal_and_adds_up(dice in dice_strategy()) {
        let play = Explanation::new(dice, None).right;
        prop_assert_eq!((play.moves.len(), replay(&play, dice)), (10, Ok(GraphWalk.solve(dice))));
    }

    #[test]
    fn the_marked_move_is_where_the_rules_part(entry in effective_faults(), random in dice_strategy()) {
        let rules = entry.fault.rules();
        for dice in [entry.smallest.unwrap().dice, random] {
            let explanation = Explanation::new(dice, Some(&rules));
            let (right, faulty) = (GraphWalk.solve(dice), explanation.faulty.as_ref().unwrap());
            prop_assert_eq!(replay(&explanation.right, dice), Ok(right));
            prop_assert_eq!(faulty.total(), u32::from(Search::new(&rules).best(dice)));
            prop_assert_eq!(explanation.marks.iter().any(|mark| mark.side == Side::Right), faulty.total() < right);
            if faulty.total() > right {
                prop_assert_eq!(replay(faulty, dice), Err(explanation.marks[0].turn));
            }
        }
    }
}

/// Diagnoses a program that plays by these rules, as `yut check` would. Also counts its runs.
fn diagnosis_of(program: impl Fn(Dice) -> u16) -> (Option<Diagnosis>, usize) {
    let inputs = cases::default_sequence();
    let failed =
        inputs.iter().position(|&dice| u32::from(program(dice)) != GraphWalk.solve(dice)).unwrap();
    let mut runs = 0;
    let mut run = |dice| {
        runs += 1;
        Reply::Score(program(dice))
    };
    let first = (inputs[failed], Reply::Score(program(inputs[failed])));
    (diagnose(&Default::default(), &inputs[..failed], first, &mut run, &|| false), runs)
}

fn assert_diagnosed(faults: FaultSet) {
    let search = Search::new(&faults.rules());
    let (diagnosis, runs) = diagnosis_of(|dice| search.best(dice));
    let diagnosis =
        diagnosis.unwrap_or_else(|| panic!("no diagnosis of {faults} after {runs} runs"));
    let table = Table::new(&faults.rules());
    assert!(
        Table::new(&diagnosis.faults.rules()).answers() == table.answers(),
        "{faults} was taken for {}",
        diagnosis.faults
    );
    assert_eq!(Some(diagnosis.smallest), table.exposure(&Table::new(&Rules::right())).smallest);
    assert!(
        runs <= 60 && (diagnosis.evidence.confirmations >= 20 || diagnosis.evidence.exposing < 60),
        "{faults}: {runs} runs, {diagnosis:?}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(12) })]

    #[test]
    fn generated_faults_are_diagnosed(entry in select(&census()[26..]).prop_filter("inert", |entry| entry.exposing > 0)) {
        assert_diagnosed(entry.fault.into());
    }

    #[test]
    fn pairs_of_named_faults_are_diagnosed(pair in select(FaultSet::named_pairs().collect::<Vec<_>>())) {
        assert_diagnosed(pair);
    }
}

#[test]
fn mistyped_scores_and_a_one_input_fault_are_diagnosed() {
    let rarest = effective().find(|entry| entry.exposing == 1).unwrap().fault;
    for fault in ["score-c27-is-72", "score-r16-is-15", "score-s35-is-3"]
        .map(|name| name.parse().unwrap())
        .into_iter()
        .chain([rarest])
    {
        assert_diagnosed(FaultSet::from(fault));
    }
}

#[test]
fn a_fault_that_only_fits_at_first_is_not_named() {
    // It behaves like shared-35 on the input that catches it, and on about half of the others.
    let search = Search::new(&"shared-35".parse::<Fault>().unwrap().rules());
    let caught_on = cases::targeted();
    let (diagnosis, _) =
        diagnosis_of(|dice| match caught_on.contains(&dice) || dice.sum() % 2 == 0 {
            true => search.best(dice),
            false => GraphWalk.solve(dice) as u16,
        });
    assert!(diagnosis.is_none(), "{diagnosis:?}");
}
