//! A student's points, from how many inputs of each group their program passes.

use std::{fmt, str::FromStr};

use crate::{findings::BadInput, judge::Judgement, sentences::Class, verdict::Verdict};

/// What the samples, the inputs for common bugs and those for rare bugs are each worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rule([u16; 3]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    tenths: u32,
    pub rule_total: u32,
}

impl Default for Rule {
    fn default() -> Self {
        Rule([40, 40, 20])
    }
}

impl FromStr for Rule {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let numbers: Result<Vec<u16>, _> = text.split(',').map(|it| it.trim().parse()).collect();
        match numbers.as_deref() {
            Ok([0, 0, 0]) => Err(BadInput::Points),
            Ok(&[samples, common, rare]) => Ok(Rule([samples, common, rare])),
            _ => Err(BadInput::Points),
        }
    }
}

impl Rule {
    pub fn total(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    pub fn words(self) -> Class {
        let [samples, common, rare] = self.0;
        Class::Rule { samples, common, rare }
    }

    /// Half of a group's worth goes by the share of passes. A bug shows on few inputs, so the
    /// other half needs them all. A program that was not judged has no points, rather than 0.
    pub fn points(self, judgement: &Judgement) -> Option<Points> {
        if judgement.verdict == Verdict::InternalError {
            return None;
        }
        let (groups, rule_total) = (judgement.marks?.groups(), self.total());
        if judgement.verdict == Verdict::Accepted {
            return Some(Points { tenths: 10 * rule_total, rule_total });
        }
        let mut is_whole = groups.map(|group| group.passed == group.inputs);
        if is_whole == [true; 3] {
            // It failed a random input or the teacher's own, so its bug is a rare one.
            is_whole[2] = false;
        }
        let mut earned = 0.0;
        for ((group, is_whole), worth) in groups.into_iter().zip(is_whole).zip(self.0) {
            let share = group.passed as f64 / group.inputs.max(1) as f64;
            earned += f64::from(worth) * if is_whole { 1.0 } else { share / 2.0 };
        }
        Some(Points { tenths: (10.0 * earned).round() as u32, rule_total })
    }
}

impl Points {
    pub fn earned(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    pub fn out_of(self, maximum: f64) -> f64 {
        self.earned() * maximum / f64::from(self.rule_total)
    }

    pub(super) fn tenths(self) -> u32 {
        self.tenths
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.earned().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        findings::Summary,
        judge::{Marks, Tally},
    };

    fn earned(rule: Rule, verdict: Verdict, passed: [usize; 3]) -> Option<f64> {
        let tally = |nth: usize, inputs| Tally { passed: passed[nth], inputs };
        let marks =
            Marks { samples: tally(0, 4), common_bugs: tally(1, 24), rare_bugs: tally(2, 541) };
        let judgement = Judgement { marks: Some(marks), ..Judgement::new(verdict, Summary::Wrong) };
        rule.points(&judgement).map(Points::earned)
    }

    #[test]
    fn the_rarer_the_bug_the_less_it_costs() {
        let wrong = |passed| earned(Rule::default(), Verdict::WrongAnswer, passed).unwrap();
        let passes = [[4, 24, 541], [4, 24, 540], [4, 23, 541], [3, 24, 541], [4, 0, 0], [0; 3]];
        assert_eq!(passes.map(wrong), [90.0, 90.0, 79.2, 75.0, 40.0, 0.0]);
    }

    #[test]
    fn a_right_program_gets_all_and_an_unjudged_one_nothing() {
        let rule = "1, 2,7".parse().unwrap();
        assert_eq!(earned(rule, Verdict::Accepted, [4, 24, 100]), Some(10.0));
        assert_eq!(earned(rule, Verdict::CompileError, [0; 3]), Some(0.0));
        assert_eq!(earned(rule, Verdict::InternalError, [0; 3]), None);
        for text in ["", "100", "1,2,3,4", "0,0,0", "1.5,2,3", "-1,2,3"] {
            assert_eq!(text.parse::<Rule>(), Err(BadInput::Points));
        }
    }
}
