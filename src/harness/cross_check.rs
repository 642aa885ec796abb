//! The built-in solvers against each other.

use std::{ops::Range, time::Duration};

use super::{
    Failure, Judgement, Machine, Minimised, Scope,
    scan::{Probe, Step, scan},
    shrink::shrink,
};
use crate::{
    cases::Sequence,
    game::{Dice, INPUTS},
    program::Stop,
    solvers::{MoveRule, Solver},
    table::{Pass, Table},
    text::{counted, thousands},
    verdict::Verdict,
};

pub(super) type Panel<'a> = [&'a dyn Solver; 3];

fn differ([a, b, c]: [u32; 3]) -> bool {
    a != b || b != c
}

fn listing(panel: Panel, dice: Dice, answers: [u32; 3]) -> String {
    let said = [0, 1, 2].map(|nth| format!("{} {}", panel[nth].name(), answers[nth]));
    format!("the built-in solvers disagree on {dice}: {}", said.join(", "))
}

/// Why no program can be blamed on this input, if the three solvers don't agree on it.
pub(super) fn disagreement(panel: Panel, dice: Dice) -> Option<String> {
    let answers = panel.map(|solver| solver.solve(dice));
    differ(answers).then(|| listing(panel, dice, answers))
}

struct Searches<'a>(Panel<'a>, &'a dyn Sequence);

impl Probe for Searches<'_> {
    type Finding = Dice;

    fn check(&self, positions: Range<usize>, _: Stop) -> Step<Dice> {
        let dice = self.1.get(positions.start);
        disagreement(self.0, dice).map_or(Step::Passed, |_| Step::Found(positions.start, dice))
    }
}

/// A judgement for each solver, from running all three on the same inputs.
pub(super) fn compare_searches(
    panel: Panel,
    scope: &Scope,
    machine: &Machine,
    shrink_time: Duration,
    (interrupted, stop): (Stop, Stop),
    advanced: &(dyn Fn(usize) + Sync),
) -> [Judgement; 3] {
    let inputs = scope.inputs();
    let scanned = scan(&Searches(panel, inputs), 0..inputs.len(), machine, stop, advanced);
    let Some(first) = scanned.finding else {
        return panel.map(|solver| named(solver, scope.passed(scanned.passed, interrupted())));
    };
    let still_differ = |dice, _: Stop| (!stop()).then(|| disagreement(panel, dice).is_some());
    let (dice, minimised) =
        match scope.minimises().then(|| shrink(first, shrink_time, still_differ)) {
            None => (first, Minimised::AsGiven),
            Some((dice, true)) => (dice, Minimised::Local),
            Some((dice, false)) => (dice, Minimised::CutShort),
        };
    blame(panel, dice, panel.map(|solver| solver.solve(dice)), minimised, scanned.passed + 1)
}

/// Drives the whole-space pass with each solver's move rule. Their judgements, if the tables differ.
pub(super) fn compare_rules(panel: Panel, rules: [&dyn MoveRule; 3]) -> Option<[Judgement; 3]> {
    let mut pass = Pass::default();
    let tables = rules.map(|rule| {
        let mut table = Table::default();
        pass.fill_by(rule, &mut table);
        table
    });
    let answers = |at: usize| tables.each_ref().map(|table| u32::from(table.answers()[at]));
    let smallest = (0..INPUTS).filter(|&at| differ(answers(at))).map(Dice::from_index).min()?;
    Some(blame(panel, smallest, answers(smallest.index()), Minimised::Global, INPUTS))
}

/// Turns a passed sample of searches into the report on a whole comparison of the rules.
pub(super) fn after_equal_tables(sampled: Judgement) -> Judgement {
    if sampled.verdict != Verdict::Accepted {
        return sampled;
    }
    let summary = format!(
        "Proved: the three solvers' move rules give the same answer on all {} inputs, each driving the same \
         whole-space pass. Only sampled: each solver's own search, which agreed with the others on {}.",
        thousands(INPUTS),
        counted(sampled.inputs_run, "input")
    );
    Judgement { summary, inputs_run: INPUTS, ..sampled }
}

fn named(solver: &dyn Solver, judgement: Judgement) -> Judgement {
    Judgement { name: solver.name().into(), ..judgement }
}

/// Two that agree outvote the third. The run has ended early, so they are not cleared either.
fn blame(
    panel: Panel,
    dice: Dice,
    answers: [u32; 3],
    minimised: Minimised,
    inputs_run: usize,
) -> [Judgement; 3] {
    let listing = listing(panel, dice, answers);
    let majority = answers
        .into_iter()
        .find(|&answer| answers.iter().filter(|&&other| other == answer).count() == 2);
    [0, 1, 2].map(|nth| {
        let judgement = match majority {
            None => Judgement::unable(&listing),
            Some(expected) if answers[nth] == expected => Judgement {
                shortened: true,
                notes: vec![format!("This run was shortened: {listing}.")],
                ..Judgement::new(
                    Verdict::Accepted,
                    format!("With the majority on {}.", counted(inputs_run, "input")),
                )
            },
            Some(expected) => Judgement {
                failure: Some(Failure {
                    dice,
                    expected,
                    output: answers[nth].to_string(),
                    minimised,
                    flaky: false,
                    unanimous: false,
                }),
                ..Judgement::new(Verdict::WrongAnswer, format!("outvoted\n{listing}"))
            },
        };
        named(panel[nth], Judgement { inputs_run, ..judgement })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        faults::Fault,
        game::Search,
        harness::{DEFAULT_SHRINK_TIME, Examination, Function, Selection, Trial, examine},
        solvers::{BUILT_IN, FourRoutes, GraphWalk, MOVE_RULES},
    };

    struct Wrong(Search);

    impl Solver for Wrong {
        fn name(&self) -> &'static str {
            "wrong"
        }

        fn solve(&self, dice: Dice) -> u32 {
            self.0.best(dice).into()
        }
    }

    fn fault() -> Fault {
        "shared-35".parse().unwrap()
    }

    #[test]
    fn a_wrong_solver_is_outvoted_on_a_minimised_case() {
        let wrong = Wrong(Search::new(&fault().rules()));
        let scope = Scope::selected(Selection::default());
        let panel: Panel = [&wrong, &GraphWalk, &FourRoutes];
        let rows = compare_searches(
            panel,
            &scope,
            &Machine::new(None),
            DEFAULT_SHRINK_TIME,
            (&|| false, &|| false),
            &|_| {},
        );
        assert_eq!(rows.each_ref().map(|row| row.verdict.to_string()), ["WA", "AC", "AC"]);
        let failure = rows[0].failure.as_ref().unwrap();
        let fails = |dice| wrong.solve(dice) != GraphWalk.solve(dice);
        assert!(fails(failure.dice) && !failure.dice.smaller_neighbours().into_iter().any(fails));
    }

    #[test]
    fn a_wrong_move_rule_is_found_on_its_smallest_input() {
        let rows =
            compare_rules(BUILT_IN, [MOVE_RULES[0], MOVE_RULES[1], &fault().rules()]).unwrap();
        let failure = rows[2].failure.as_ref().unwrap();
        assert_eq!(
            (failure.dice.to_string().as_str(), failure.expected, &*failure.output),
            ("1 1 1 1 2 5 1 5 4 5", 150, "156")
        );
    }

    #[test]
    fn no_program_is_blamed_where_the_solvers_disagree() {
        let wrong = Wrong(Search::new(&fault().rules()));
        let (subject, machine) =
            (Function(|dice| wrong.solve(dice).to_string()), Machine::new(None));
        let mut trial = Trial::new(&subject, &machine, &|| false);
        trial.panel = [&GraphWalk, &FourRoutes, &wrong];
        let scope = Scope::selected(Selection::default());
        let examination = Examination {
            scope: &scope,
            resume_at: 0,
            batch: false,
            shrink_time: DEFAULT_SHRINK_TIME,
            advanced: &|_| {},
        };
        let (judgement, _) = examine(&trial, &examination);
        assert_eq!((judgement.verdict, judgement.failure), (Verdict::InternalError, None));
        assert!(judgement.summary.contains("solvers disagree"));
    }
}
