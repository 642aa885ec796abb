//! Everything that is known about one program at the end.

use serde::{Deserialize, Serialize};

use crate::{
    diagnosis::Evidence,
    faults::FaultSet,
    game::{Dice, Explanation, Mark},
    messages::{Label, Lang, Message, Note, PlainCause, Summary, Unable},
    run::Usage,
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
    pub verdict: Verdict,
    /// Up to and including the first failure.
    pub inputs_run: usize,
    /// How many of those an earlier run passed.
    pub inputs_from_state: usize,
    /// For AC, what the inputs rule out. Otherwise what happened.
    pub summary: Summary,
    /// A compiler's or the program's own lines.
    pub quoted: String,
    /// It passed, but on fewer inputs than a full run has.
    pub shortened: bool,
    pub failure: Option<Failure>,
    /// A known cause that has nothing to do with the game.
    pub plain_cause: Option<PlainCause>,
    /// The confirmed cause in the game, or no faults.
    pub faults: FaultSet,
    pub evidence: Option<Evidence>,
    pub notes: Vec<Note>,
    pub peak: Option<Usage>,
}

impl Judgement {
    pub fn new(verdict: Verdict, summary: Summary) -> Self {
        Judgement {
            verdict,
            inputs_run: 0,
            inputs_from_state: 0,
            summary,
            quoted: String::new(),
            shortened: false,
            failure: None,
            plain_cause: None,
            faults: FaultSet::default(),
            evidence: None,
            notes: Vec::new(),
            peak: None,
        }
    }

    pub fn unable(why: Unable) -> Self {
        Judgement::new(Verdict::InternalError, Summary::Unable { why })
    }

    /// The summary, then the quoted lines.
    pub fn summary_with_quotes(&self, lang: Lang) -> String {
        format!("{}\n{}", self.summary.say(lang), self.quoted).trim_end().into()
    }

    /// The notes, led by the plain cause.
    pub fn all_notes(&self) -> impl Iterator<Item = &dyn Message> {
        let cause = self.plain_cause.iter().map(|cause| cause as &dyn Message);
        cause.chain(self.notes.iter().map(|note| note as &dyn Message))
    }

    /// The best play of the failing input, beside the faulty one if the cause is known.
    pub fn explanation(&self) -> Option<Explanation> {
        let rules = self.faults.faulty_rules();
        Some(Explanation::new(self.failure.as_ref()?.dice, rules.as_ref()))
    }

    /// The moves of the failing case at which the cause shows.
    pub fn marks(&self) -> Vec<Mark> {
        self.explanation().map(|explanation| explanation.marks).unwrap_or_default()
    }

    /// A few words that group it with programs that went wrong in the same way. An AC has none.
    pub fn cause(&self) -> Option<Label> {
        if let Some(cause) = &self.plain_cause {
            return Some(cause.label());
        }
        Some(match (&self.failure, self.verdict) {
            (_, Verdict::Accepted) => return None,
            _ if !self.faults.is_empty() => Label::Faults { names: self.faults.to_string() },
            (Some(failure), _) if failure.flaky => Label::Flaky,
            (Some(failure), Verdict::WrongAnswer) => failure.symptom(),
            (_, verdict) => verdict.into(),
        })
    }
}
