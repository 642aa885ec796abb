//! The built-in solvers against each other.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use yut_core::{
    cases::Sequence,
    diagnosis::Shrinker,
    findings::{Note, Summary},
    game::{Dice, INPUTS, MoveRule},
    judge::{
        Event, Failure, Judgement, Minimised, Scope, Task,
        panel::{Panel, differ, disagreement, listing},
    },
    run::Stop,
    solvers::MOVE_RULES,
    table::{Pass, Table},
    verdict::Verdict,
};

use super::{
    Workers,
    scan::{Step, Test, scan},
};

struct Searches<'a>(Panel<'a>, &'a dyn Sequence);

impl Test for Searches<'_> {
    type Finding = Dice;

    fn check(&self, positions: Range<usize>, _: Stop) -> Step<Dice> {
        let dice = self.1.get(positions.start);
        disagreement(self.0, dice).map_or(Step::Passed, |_| Step::Found(positions.start, dice))
    }
}

/// Gives a judgement for each solver of a panel, in its order.
pub(crate) struct CrossCheck<'a> {
    pub panel: Panel<'a>,
    pub workers: &'a Workers,
    pub interrupted: Stop<'a>,
    pub budget: Option<Duration>,
}

impl CrossCheck<'_> {
    pub fn run(&self, task: Task, seed: u64) -> [Judgement; 3] {
        let Scope::Exhaustive(..) = task.scope else { return self.compare_searches(task) };
        compare_rules(self.panel, MOVE_RULES).unwrap_or_else(|| {
            let scope = &Scope::small_sample(seed);
            self.compare_searches(Task { scope, ..task }).map(after_equal_tables)
        })
    }

    fn compare_searches(&self, task: Task) -> [Judgement; 3] {
        let (panel, inputs, started) = (self.panel, task.scope.inputs(), Instant::now());
        let stop = || {
            (self.interrupted)() || self.budget.is_some_and(|budget| started.elapsed() >= budget)
        };
        let scanned =
            scan(&Searches(panel, inputs), 0..inputs.len(), self.workers, &stop, &|passed| {
                (task.tell)(Event::Advanced(passed))
            });
        let Some(first) = scanned.finding else {
            return panel.map(|_| task.scope.passed(scanned.passed, (self.interrupted)()));
        };
        let (mut shrinker, found) = (Shrinker::new(first), Instant::now());
        let still_differ = |dice| {
            let may_go_on = !stop() && found.elapsed() < task.shrink_time;
            may_go_on.then(|| disagreement(panel, dice).is_some())
        };
        let minimised = if !task.scope.minimises() {
            Minimised::AsGiven
        } else if shrinker.finish_with(still_differ) {
            Minimised::Local
        } else {
            Minimised::CutShort
        };
        let dice = shrinker.smallest();
        blame(panel, dice, panel.map(|solver| solver.solve(dice)), minimised, scanned.passed + 1)
    }
}

/// Drives the whole-space pass with each solver's move rule. Their judgements, if the tables differ.
fn compare_rules(panel: Panel, rules: [&dyn MoveRule; 3]) -> Option<[Judgement; 3]> {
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
fn after_equal_tables(sampled: Judgement) -> Judgement {
    if sampled.verdict != Verdict::Accepted {
        return sampled;
    }
    let summary = Summary::RulesAgree { all: INPUTS, sampled: sampled.inputs_run };
    Judgement { summary, inputs_run: INPUTS, ..sampled }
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
            None => Judgement::unable(listing.clone()),
            Some(expected) if answers[nth] == expected => Judgement {
                shortened: true,
                notes: vec![Note::ShortenedBy { why: listing.clone() }],
                ..Judgement::new(Verdict::Accepted, Summary::WithMajority { inputs: inputs_run })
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
                notes: vec![Note::ShortenedBy { why: listing.clone() }],
                ..Judgement::new(Verdict::WrongAnswer, Summary::Outvoted)
            },
        };
        Judgement { inputs_run, ..judgement }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::{Function, Judge};
    use yut_core::{
        faults::FaultSet,
        game::{Rules, Search},
        judge::{Selection, Tables},
        solvers::{BUILT_IN, FourRoutes, GraphWalk, Solver},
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

    fn rules() -> Rules {
        FaultSet::parse(&["shared-35".into()]).unwrap().rules()
    }

    #[test]
    fn a_wrong_solver_is_outvoted_on_a_minimised_case() {
        let wrong = Wrong(Search::new(rules()));
        let scope = Scope::selected(Selection::default());
        let panel: Panel = [&wrong, &GraphWalk, &FourRoutes];
        let workers = &Workers::new(None);
        let check = CrossCheck { panel, workers, interrupted: &|| false, budget: None };
        let rows = check.run(Task::of(&scope), 0);
        assert_eq!(rows.each_ref().map(|row| row.verdict.to_string()), ["WA", "AC", "AC"]);
        let failure = rows[0].failure.as_ref().unwrap();
        let fails = |dice| wrong.solve(dice) != GraphWalk.solve(dice);
        assert!(fails(failure.dice) && !failure.dice.smaller_neighbours().into_iter().any(fails));
    }

    #[test]
    fn a_wrong_move_rule_is_found_on_its_smallest_input() {
        let rows = compare_rules(BUILT_IN, [MOVE_RULES[0], MOVE_RULES[1], &rules()]).unwrap();
        let failure = rows[2].failure.as_ref().unwrap();
        assert_eq!(
            (failure.dice.to_string().as_str(), failure.expected, &*failure.output),
            ("1 1 1 1 2 5 1 5 4 5", 150, "156")
        );
    }

    #[test]
    fn no_program_is_blamed_where_the_solvers_disagree() {
        let wrong = Wrong(Search::new(rules()));
        let subject = Function(|dice| wrong.solve(dice).to_string());
        let (workers, tables) = (Workers::new(None), Tables::default());
        let mut judge = Judge::new(&subject, &workers, &tables, &|| false);
        judge.panel = [&GraphWalk, &FourRoutes, &wrong];
        let judgement = judge.check(Task::of(&Scope::selected(Selection::default())));
        assert_eq!((judgement.verdict, judgement.failure), (Verdict::InternalError, None));
        assert!(judgement.summary.to_string().contains("solvers disagree"));
    }
}
