use std::{collections::BTreeSet, sync::LazyLock};

use super::{drill::Choosing, *};
use crate::{
    diagnosis::Tables,
    faults::{Fault, FaultSet, Site, entry_of},
    findings::{GameRule, Mistake},
    game::{Place, Rules, Search, TURNS},
};

static TABLES: LazyLock<Tables> = LazyLock::new(Tables::default);

/// These refuse a move for a piece on a cell with another number. No drill is aimed at such a pair.
const BETWEEN_UNLIKE_CELLS: [&str; 4] =
    ["occupied-by-steps-left", "shortcuts-merge-early", "ring-joins-middle", "shared-before-25"];

/// What a program with these rules prints, if it starts with a best of 0.
fn outcomes(rules: &Rules) -> Vec<Outcome> {
    script()
        .iter()
        .map(|it| Some(it.reach(rules, Choosing::Any).whole.unwrap_or(0).into()))
        .collect()
}

fn measured(names: &[&str]) -> Measured {
    let faults: Vec<Fault> = names.iter().map(|name| name.parse().unwrap()).collect();
    Measured::of(outcomes(&crate::faults::rules_with(&faults)), &TABLES).unwrap()
}

fn broken(measured: &Measured) -> Vec<GameRule> {
    let mut rules: Vec<GameRule> = measured.breaks.iter().map(|it| it.rule).collect();
    rules.dedup();
    rules
}

#[test]
fn the_script_makes_every_move_and_every_meeting_that_ten_turns_allow() {
    let legal = script().iter().filter(|it| it.purpose == Purpose::Moves);
    let mut moves: Vec<(Place, u8)> = Vec::new();
    for play in legal.map(|it| it.walk(Rules::right())) {
        assert_eq!(play.moves.len(), TURNS);
        moves.extend(play.moves.iter().map(|it| (it.origin(), it.die)));
    }
    moves.sort();
    moves.dedup();
    assert_eq!(moves.len(), 41 * 5);
    for &fault in Fault::catalogue() {
        if let Fault::MissedCollision { lands, stands } = fault
            && entry_of(fault).exposing > 0
        {
            let is_it = |it: &Drill| matches!(it.purpose, Purpose::Meeting { lands: a, stands: b, .. } if (a, b) == (lands, stands));
            assert!(script().iter().any(is_it), "{fault}");
        }
    }
    let twin = |drill: &Drill| match drill.purpose {
        Purpose::Twins { lands, .. } => Some(lands.number()),
        _ => None,
    };
    let numbers: BTreeSet<_> = script().iter().filter_map(twin).collect();
    assert_eq!(numbers, [16, 22, 24, 26, 28, 30].into());
}

#[test]
fn right_rules_are_all_tested_and_kept() {
    let measured = measured(&[]);
    assert!(measured.breaks.is_empty() && measured.unexplained.is_empty());
    assert!(GameRule::OF_PLAY.iter().all(|&rule| measured.has_tested(rule)));
}

#[test]
fn a_block_between_the_two_30s_of_one_route_is_not_put_down_to_other_cells() {
    let on_c = |place: &Place| place.route() == crate::game::Route::C && place.number() == 30;
    let (inner, blue) = (Place::numbered().find(on_c).unwrap(), Place::on_ring(30));
    let blocks = [(inner, blue), (blue, inner)]
        .map(|(lands, stands)| Fault::FalseCollision { lands, stands });
    let measured = Measured::of(outcomes(&crate::faults::rules_with(&blocks)), &TABLES).unwrap();
    assert_eq!(broken(&measured), [GameRule::TwinCells]);
}

#[test]
fn a_missed_piece_is_not_called_seen_because_its_cell_scores_nothing() {
    let no_points = Fault::MistypedScore { site: Site::OnRoute(Place::on_ring(40)), points: 0 };
    let rules = crate::faults::rules_with(&[no_points, "shared-all".parse().unwrap()]);
    let meetings = Measured::of(outcomes(&rules), &TABLES).unwrap().meetings();
    assert!(meetings.iter().any(|it| it.is_seen));
    assert!(meetings.iter().all(|it| it.is_seen == (it.lands == it.stands)), "{meetings:?}");
}

#[test]
fn a_wrong_move_among_many_is_not_taken_for_a_mistyped_score() {
    let measured =
        measured(&["link-a19-to-s30", "no-shortcut-20", "ring-ends-at-38", "inner-30-is-blue"]);
    assert_eq!(broken(&measured), [GameRule::Moves]);
}

#[test]
fn each_named_fault_is_measured_as_itself_and_shown_on_its_smallest_input() {
    let is_of_a_play =
        |it: &Fault| it.has_table() && entry_of(*it).exposing > 0 && it.rule() != GameRule::Search;
    for fault in Fault::common().filter(is_of_a_play) {
        if BETWEEN_UNLIKE_CELLS.contains(&fault.to_string().as_str()) {
            continue;
        }
        let faults = FaultSet::from(fault);
        let measured =
            Measured::of(outcomes(&faults.rules()), &TABLES).unwrap_or_else(|| panic!("{fault}"));
        assert_eq!(broken(&measured)[0], fault.rule(), "{fault}");
        let (dice, smallest) = (measured.suspects[0].dice, entry_of(fault).smallest.unwrap());
        assert_eq!(
            (dice, Search::new(measured.rules.clone()).best(dice)),
            (smallest.dice, smallest.faulty),
            "{fault}"
        );
        assert_eq!(measured.faults().unwrap(), faults);
    }
}

#[test]
fn several_bugs_are_measured_at_once() {
    let measured = measured(&["inner-30-is-blue", "finished-piece-moves", "shared-25", "twin-16"]);
    use GameRule::*;
    assert_eq!(broken(&measured), [Moves, FinishedPiece, SharedCells, TwinCells]);
    assert!(measured.has_tested(Points) && measured.has_tested(TakenCell));
}

#[test]
fn a_wrong_move_hides_the_rules_behind_it() {
    let measured = measured(&["no-shortcuts", "shared-35"]);
    assert_eq!(broken(&measured), [GameRule::Moves]);
    assert!(!measured.has_tested(GameRule::SharedCells));
}

#[test]
fn the_meetings_say_which_routes_miss_each_other() {
    for Meeting { lands, stands, is_seen } in measured(&["shared-40-outer"]).meetings() {
        let is_ring_and_shortcut = (lands == Place::on_ring(40)) != (stands == Place::on_ring(40));
        assert_eq!(is_seen, !is_ring_and_shortcut);
    }
}

#[test]
fn a_difference_that_changes_no_answer_is_no_break() {
    assert!(measured(&["finished-piece-moves@from-ring"]).breaks.is_empty());
}

#[test]
fn the_ways_of_giving_up_a_play_are_all_refusals() {
    let with_refusals = |refusal: fn(&Drill) -> Outcome| {
        let right = outcomes(Rules::right());
        let each = script().iter().zip(right);
        let all = each
            .map(|(drill, it)| if drill.illegal_turn().is_some() { refusal(drill) } else { it });
        Measured::of(all.collect(), &TABLES).unwrap()
    };
    let so_far = |drill: &Drill| Some(drill.walk(Rules::right()).total().into());
    for measured in [with_refusals(|_| Some(-1000)), with_refusals(|_| None), with_refusals(so_far)]
    {
        assert!(measured.breaks.is_empty() && measured.unexplained.is_empty());
    }
}

#[test]
fn totals_that_follow_no_script_measure_nothing() {
    assert!(Measured::of(vec![Some(0); script().len()], &TABLES).is_none());
    let whole_searches = script().iter().map(|it| Some(TABLES.right().get(it.dice).into()));
    assert!(Measured::of(whole_searches.collect(), &TABLES).is_none());
}

#[test]
fn a_piece_that_is_stuck_on_40_and_blocks_there_is_not_said_to_have_finished() {
    for name in ["stuck-on-s40", "ends-on-40"] {
        assert_eq!(measured(&[name]).faults().unwrap().to_string(), name);
    }
}

#[test]
fn a_wrong_move_to_either_twin_is_not_said_to_end_on_one_of_them() {
    let measured = measured(&["jump-r26-by-4-to-c28"]);
    assert!(matches!(measured.breaks[..], [Break { mistake: Mistake::JumpSomewhere { .. }, .. }]));
    assert!(measured.faults().is_none() && !measured.knows_every_move());
}

#[test]
fn a_block_between_unlike_cells_is_told_rightly_or_without_its_cells() {
    let mut without_cells = 0;
    let pairs = Place::numbered().flat_map(|a| Place::numbered().map(move |b| (a, b)));
    for (lands, stands) in pairs.filter(|(a, b)| a.number() != b.number()).step_by(23) {
        let fault = Fault::FalseCollision { lands, stands };
        let measured = Measured::of(outcomes(&crate::faults::rules_with(&[fault])), &TABLES);
        for found in measured.unwrap().breaks {
            let is_open = found.mistake == Mistake::SomeMoveRefused;
            assert!(is_open || found.mistake == fault.mistake(), "{fault}: {:?}", found.mistake);
            without_cells += usize::from(is_open);
        }
    }
    assert!(without_cells > 0);
}

#[test]
fn no_block_between_unlike_cells_refuses_only_games_in_which_twins_meet() {
    let legal: Vec<&Drill> = script().iter().filter(|it| it.illegal_turn().is_none()).collect();
    let twins = legal.iter().filter(|it| matches!(it.purpose, Purpose::Twins { .. }));
    let moves = twins.flat_map(|it| it.walk(Rules::right()).moves);
    let blocks = moves.flat_map(|played| deviation::false_collisions(&played));
    let mut only_with_twins = BTreeSet::new();
    for block in blocks.filter(|it| it.blocks_an_unlike_cell()) {
        let rules = deviation::rules_of([block]);
        let mut refused = legal.iter().filter(|it| it.is_cut_short(&rules));
        if !refused.any(|it| it.purpose == Purpose::Moves) {
            only_with_twins.insert(block.fault().unwrap().to_string());
        }
    }
    assert_eq!(only_with_twins, BTreeSet::new());
}

#[test]
fn several_blocks_between_unlike_cells_are_told_without_their_cells() {
    let names = ["false-r14-a35", "false-r10-r8"];
    let is_open = |it: &Break| it.mistake == Mistake::SomeMoveRefused;
    for name in names {
        assert!(matches!(&measured(&[name]).breaks[..], [alone] if !is_open(alone)), "{name}");
    }
    assert!(matches!(&measured(&names).breaks[..], [a, b] if is_open(a) && is_open(b)));
}

/// As from a program with this fault that crashes once a piece has stood on a cell of the ring.
fn measured_crashing_on(number: u8, name: &str) -> Measured {
    let rules = crate::faults::rules_with(&[name.parse().unwrap()]);
    let fatal = Place::on_ring(number);
    let crashes = |it: &Drill| it.walk(&rules).moves.iter().any(|it| it.destination() == fatal);
    let all =
        script().iter().zip(outcomes(&rules)).map(|(drill, it)| it.filter(|_| !crashes(drill)));
    Measured::of(all.collect(), &TABLES).unwrap()
}

#[test]
fn shortcuts_whose_drills_all_crashed_are_not_said_to_be_missed() {
    let measured = measured_crashing_on(10, "no-shortcuts");
    let [Break { mistake: Mistake::JumpSomewhere { from, .. }, .. }] = measured.breaks[..] else {
        panic!("{:?}", measured.breaks);
    };
    assert!([20, 30].map(Place::on_ring).contains(&from.0));
}

#[test]
fn a_block_between_unlike_cells_is_told_without_them_while_legal_plays_fail_for_no_known_reason() {
    let measured = measured_crashing_on(38, "false-r10-r8");
    assert!(matches!(measured.breaks[..], [Break { mistake: Mistake::SomeMoveRefused, .. }]));
}

#[test]
fn no_name_is_given_while_a_drill_is_unexplained() {
    let measured = measured(&["blue-r30-is-r4", "finished-piece-moves"]);
    assert!(!measured.unexplained.is_empty() && measured.faults().is_none());
}

#[test]
fn the_further_inputs_refute_a_name_that_is_too_broad() {
    let truth = ["finished-piece-moves", "twin-all@from-ring"];
    let search = Search::new(crate::faults::rules_with(&truth.map(|it| it.parse().unwrap())));
    let measured = measured(&truth);
    let is_predicted = |&dice: &_| measured.predicts(dice) == i64::from(search.best(dice));
    assert!(measured.suspects.iter().map(|it| &it.dice).all(is_predicted));
    assert!(!measured.suspects.iter().flat_map(|it| &it.further).all(is_predicted));
}
