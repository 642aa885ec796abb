//! From all that runs have shown to one cause. Every report words this and nothing else.

use super::{Judgement, Line, Sighting, rule_states::RuleReport};
use crate::{
    faults::FaultSet,
    findings::{GameRule, Label, Mistake, PlainCause, RuleState, Summary, Unable},
    game::{Departure, Explanation, Search, Side},
    verdict::Verdict,
};

#[derive(Debug, Clone)]
pub enum Cause {
    Plain(PlainCause),
    Mishap(Sighting),
    /// The first of the broken rules to mend.
    Rule(GameRule),
    Likely(FaultSet),
    /// Only what the failure looks like is known, or there was no verdict.
    Unknown(Label),
}

#[derive(Debug, Clone)]
pub struct Conclusion {
    /// An accepted program has none.
    pub cause: Option<Cause>,
    /// The lines of a plain cause, or the one whose edit mends a failure with no known cause.
    pub lines: Vec<Line>,
    /// A mishap that is not the cause, such as undefined behaviour in a program that passed.
    pub aside: Option<Sighting>,
    /// All seven, in their order.
    pub rules: Vec<RuleReport>,
    /// The catalogue's names for all that is broken, if it has them.
    pub faults: FaultSet,
}

impl Judgement {
    pub fn conclusion(&self) -> Conclusion {
        let (rules, faults) = self.rule_reports();
        let cause = self.first_cause(&rules);
        let lines = match &cause {
            Some(Cause::Plain(PlainCause::DiceUnused { .. })) => {
                Vec::from_iter(self.seen.failed_read.clone())
            }
            Some(Cause::Plain(plain)) if plain.is_noise() => self.seen.debug_prints.clone(),
            Some(Cause::Likely(_) | Cause::Unknown(_)) => {
                Vec::from_iter(self.seen.other_line.clone())
            }
            _ => Vec::new(),
        };
        // A missing file's exception only follows from the cause.
        let is_told = matches!(cause, Some(Cause::Mishap(_)))
            || (matches!(cause, Some(Cause::Plain(PlainCause::LocalFile { .. })))
                && self.verdict == Verdict::RuntimeError);
        let aside = self.seen.mishap.clone().filter(|_| !is_told);
        Conclusion { cause, lines, aside, rules, faults }
    }

    fn first_cause(&self, rules: &[RuleReport]) -> Option<Cause> {
        let Some(failure) = &self.failure else {
            let plain = self.plain_cause.clone().map(Cause::Plain);
            return plain.or_else(|| self.label_without_a_failure().map(Cause::Unknown));
        };
        if let Some(plain) = self.plain() {
            return Some(Cause::Plain(plain));
        }
        // Undefined behaviour is not the cause of an output that the broken rules predict exactly.
        let first_rule = self.first_to_mend(rules);
        let is_predicted = first_rule.is_some_and(|rule| self.play_under(rule).is_some());
        if let Some(sighting) = self.seen.mishap.clone().filter(|_| !is_predicted) {
            return Some(Cause::Mishap(sighting));
        }
        Some(match (first_rule, self.likely()) {
            _ if failure.flaky => Cause::Unknown(Label::Flaky),
            _ if self.verdict != Verdict::WrongAnswer => Cause::Unknown(self.verdict.into()),
            (Some(rule), _) => Cause::Rule(rule),
            (None, Some(near)) if !self.drills_contradict(&near.faults) => {
                Cause::Likely(near.faults.clone())
            }
            (None, _) => Cause::Unknown(failure.symptom()),
        })
    }

    fn label_without_a_failure(&self) -> Option<Label> {
        Some(match &self.summary {
            _ if self.verdict == Verdict::Accepted => return None,
            Summary::Unable { why: Unable::NothingHandedIn } => Label::NothingHandedIn,
            _ if self.lacks_a_program() => Label::NoProgram,
            _ if self.was_stopped() => Label::NotFinished,
            _ => self.verdict.into(),
        })
    }

    /// The cause that has nothing to do with the game, from whole runs or from a copy's.
    pub fn plain(&self) -> Option<PlainCause> {
        match &self.plain_cause {
            None | Some(PlainCause::DiceUnused { .. }) if self.seen.is_unfinished => {
                Some(PlainCause::Unfinished)
            }
            None if !self.seen.debug_prints.is_empty() => Some(PlainCause::SlowedByPrints),
            plain => plain.clone(),
        }
    }

    /// The first broken rule that the failing input shows, or else the first.
    fn first_to_mend(&self, rules: &[RuleReport]) -> Option<GameRule> {
        let mut broken = rules.iter().filter(|it| it.state == RuleState::Broken).map(|it| it.rule);
        broken.clone().find(|&rule| self.play_under(rule).is_some()).or(broken.next())
    }

    /// The program's best play of the failing input beside a right one, if its measured rules give
    /// what it printed, and the marked move breaks this rule.
    fn play_under(&self, rule: GameRule) -> Option<Explanation> {
        let measured = self.seen.measured().filter(|it| it.knows_every_move())?;
        let run = self.failing_run()?;
        let predicts =
            |rules: &_| i64::from(Search::new(Clone::clone(rules)).best(run.dice)) == run.printed;
        if !predicts(&measured.rules) || predicts(&measured.rules_keeping(rule)) {
            return None;
        }
        let mut explanation = Explanation::of_rules(run.dice, &measured.rules);
        explanation.call_the_fault(Side::Watched);
        may_break(explanation.marks.first()?.departure, rule).then_some(explanation)
    }

    /// A best play of the failing input, beside the wrong one where that is known.
    pub fn explanation(&self) -> Option<Explanation> {
        let dice = self.failure.as_ref()?.dice;
        let conclusion = self.conclusion();
        let own = if let Some(Cause::Rule(rule)) = conclusion.cause {
            self.play_under(rule)
        } else {
            None
        };
        let confirmed =
            if conclusion.faults == self.faults { &self.faults } else { &FaultSet::default() };
        Some(own.unwrap_or_else(|| confirmed.explanation(dice)))
    }

    /// A few words that group it with programs that went wrong in the same way. An AC has none.
    pub fn cause(&self) -> Option<Label> {
        let conclusion = self.conclusion();
        Some(match conclusion.cause.as_ref()? {
            Cause::Plain(plain) => plain.label(),
            Cause::Mishap(sighting) => sighting.mishap.label().unwrap_or(self.verdict.into()),
            Cause::Rule(_) if conclusion.faults.is_empty() => {
                let names: Vec<&str> = conclusion.broken().map(|it| it.rule.name()).collect();
                Label::Rules { names: names.join(" + ") }
            }
            Cause::Rule(_) => Label::Faults { names: conclusion.faults.to_string() },
            Cause::Likely(faults) => Label::Likely { names: faults.to_string() },
            Cause::Unknown(label) => label.clone(),
        })
    }
}

impl Conclusion {
    /// The one to start with comes first.
    pub fn broken(&self) -> impl Iterator<Item = &RuleReport> {
        let mut broken: Vec<_> =
            self.rules.iter().filter(|it| it.state == RuleState::Broken).collect();
        broken
            .sort_by_key(|it| !matches!(self.cause, Some(Cause::Rule(first)) if first == it.rule));
        broken.into_iter()
    }

    /// The cause, if it is in the game.
    pub fn mistake(&self) -> Option<Mistake> {
        match self.cause.as_ref()? {
            Cause::Rule(_) => Mistake::all(self.broken().filter_map(|it| it.mistake.clone())),
            Cause::Likely(faults) => Mistake::all(faults.faults().iter().map(|it| it.mistake())),
            _ => None,
        }
    }

    /// Every line that is marked, in the order in which a report has them.
    pub fn all_lines(&self) -> Vec<&Line> {
        let own = if let Some(Cause::Mishap(it)) = &self.cause { it.line.as_ref() } else { None };
        let aside = self.aside.iter().flat_map(|sighting| &sighting.line);
        let of_rules = self.broken().flat_map(|report| &report.lines);
        self.lines.iter().chain(own).chain(of_rules).chain(aside).collect()
    }

    pub fn line_numbers(&self) -> Vec<u64> {
        let plain = if let Some(Cause::Plain(it)) = &self.cause { it.line() } else { None };
        let mut numbers = Vec::from_iter(plain);
        for line in self.all_lines() {
            if !numbers.contains(&(line.number as u64)) {
                numbers.push(line.number as u64);
            }
        }
        numbers
    }
}

fn may_break(departure: Departure, rule: GameRule) -> bool {
    use GameRule::*;
    let rules: &[GameRule] = match departure {
        Departure::Scores { .. } => &[Points],
        Departure::Collides { .. } => &[TakenCell, SharedCells, Moves],
        Departure::BlockedYetChosen { .. } => &[TakenCell],
        Departure::FinishedYetChosen { .. } => &[FinishedPiece],
        Departure::FalselyBlocked { .. } | Departure::Barred { .. } => &[TwinCells, Moves],
        _ => &[Moves, Search],
    };
    rules.contains(&rule)
}
