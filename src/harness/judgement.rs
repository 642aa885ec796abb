//! Everything that is known about one program at the end.

use serde::{Deserialize, Serialize};

use crate::{
    faults::{Diagnosis, FaultSet},
    game::{Dice, Explanation},
    program::{Submission, Usage},
    verdict::Verdict,
};

/// How small a failing input is known to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Minimised {
    /// No smaller input exposes the diagnosed fault.
    Global,
    /// No lowering of a die or swap of neighbours fails.
    Local,
    CutShort,
    AsGiven,
}

/// The input that shows a program to be wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Failure {
    pub dice: Dice,
    pub expected: u32,
    pub output: String,
    pub minimised: Minimised,
    /// Running it again gave something else.
    pub flaky: bool,
    /// All three solvers give `expected`. Only one of them can fail without that.
    pub unanimous: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Judgement {
    pub name: String,
    /// Absent for a built-in solver, and in a merge.
    pub submission: Option<Submission>,
    pub verdict: Verdict,
    /// Up to and including the first failure.
    pub inputs_run: usize,
    /// For AC, what the inputs rule out. Otherwise what happened, with any quoted lines after it.
    pub summary: String,
    /// It passed, but on fewer inputs than a full run has.
    pub shortened: bool,
    pub failure: Option<Failure>,
    /// The confirmed cause, or no faults.
    pub faults: FaultSet,
    pub evidence: Option<Diagnosis>,
    pub notes: Vec<String>,
    pub peak: Option<Usage>,
}

impl Judgement {
    pub(super) fn new(verdict: Verdict, summary: impl Into<String>) -> Self {
        Judgement {
            name: String::new(),
            submission: None,
            verdict,
            inputs_run: 0,
            summary: summary.into(),
            shortened: false,
            failure: None,
            faults: FaultSet::default(),
            evidence: None,
            notes: Vec::new(),
            peak: None,
        }
    }

    pub(super) fn unable(why: impl Into<String>) -> Self {
        Judgement::new(Verdict::InternalError, why)
    }

    pub fn language(&self) -> &'static str {
        self.submission.as_ref().map_or("-", Submission::language)
    }

    /// The best play of the failing input, beside the faulty one if the cause is known.
    pub fn explanation(&self) -> Option<Explanation> {
        let rules = self.faults.faulty_rules();
        Some(Explanation::new(self.failure.as_ref()?.dice, rules.as_ref()))
    }

    /// A few words that group it with programs that went wrong in the same way.
    pub fn cause(&self) -> String {
        match (&self.failure, self.verdict) {
            (_, Verdict::Accepted) => String::new(),
            _ if !self.faults.is_empty() => self.faults.to_string(),
            (Some(failure), _) if failure.flaky => "flaky".into(),
            (Some(failure), Verdict::WrongAnswer) => failure.symptom().label().into(),
            (_, Verdict::InternalError) => "not judged".into(),
            (_, verdict) => verdict.words(),
        }
    }
}
