//! The text of a case file, as people keep it or paste it.
//!
//! A line that may hold a case or an answer is read or refused, never passed over.

mod claims;
mod line;
mod words;

use claims::{Claim, Role};
use line::Line;

use crate::{findings::CaseProblem, game::Dice};
pub use words::narrowed;

/// Far more than a comment needs, and a bound on what one line may cost.
const LONGEST_LINE_MIB: usize = 1;

/// An input from a file, and the answer that the file states for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Case {
    pub dice: Dice,
    pub stated: Option<Stated>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stated {
    pub answer: u32,
    pub line: usize,
}

#[derive(Debug, PartialEq)]
pub struct LineError {
    pub line: usize,
    pub problem: CaseProblem,
}

pub fn parse(text: &str) -> Result<Vec<Case>, LineError> {
    let mut reader = Reader::default();
    for (content, line) in text.lines().zip(1..) {
        let read = if content.len() > LONGEST_LINE_MIB << 20 {
            Err(CaseProblem::LineTooLong { mib: LONGEST_LINE_MIB })
        } else {
            line::read(content)
        };
        reader.take(read.map_err(|problem| LineError { line, problem })?, line)?;
    }
    reader.settle()?;
    Ok(reader.cases)
}

/// The numbers of the lines that would be cases if they were not comments.
pub fn commented_cases(text: &str) -> Vec<usize> {
    let is_case = |line: &str| {
        let uncommented = line.trim_start().trim_start_matches(['#', '/']);
        matches!(line::read(uncommented), Ok(Line::Case(..)))
    };
    text.lines().zip(1..).filter(|(line, _)| is_case(line)).map(|(_, number)| number).collect()
}

/// Pairs each run of cases with the answers that follow it.
#[derive(Default)]
struct Reader {
    cases: Vec<Case>,
    /// How many of the last cases are waiting for an answer.
    waiting: usize,
    /// What has been said since the last case, each with its line.
    claims: Vec<(Claim, usize)>,
    /// What a line such as "my output" makes of the bare numbers below it.
    heading: Option<Role>,
}

impl Reader {
    fn take(&mut self, read: Line, line: usize) -> Result<(), LineError> {
        match read {
            Line::Blank => {}
            Line::Case(dice, claims) => {
                self.settle()?;
                self.cases.push(Case { dice, stated: None });
                self.heading = None;
                self.waiting += 1;
                if let Some(claim) = claims::weightiest(&claims) {
                    self.state(self.cases.len() - 1, (claim, line));
                    self.waiting = 0;
                }
            }
            Line::Numbers(numbers) => {
                // "Output 1" above a number was a heading, and no answer.
                if self.heading.is_some() {
                    self.claims.pop_if(|(claim, _)| claim.may_number_a_heading);
                }
                let role = self.heading.unwrap_or(Role::Answer);
                let claim = |value| (Claim { value, role, may_number_a_heading: false }, line);
                self.claims.extend(numbers.into_iter().map(claim));
            }
            Line::Prose { claims, heading } => {
                self.claims.extend(claims.into_iter().map(|claim| (claim, line)));
                self.heading = heading;
            }
        }
        Ok(())
    }

    fn state(&mut self, case: usize, (claim, line): (Claim, usize)) {
        self.cases[case].stated = Some(Stated { answer: claim.value, line });
    }

    /// Hands the weightiest claims to the cases above them.
    fn settle(&mut self) -> Result<(), LineError> {
        let mut claims = std::mem::take(&mut self.claims);
        let role = claims.iter().map(|(claim, _)| claim.role).max();
        let Some(role) = role.filter(|&role| role > Role::Mistake) else { return Ok(()) };
        claims.retain(|(claim, _)| claim.role == role);
        let waiting = std::mem::take(&mut self.waiting);
        let (first, line) = claims[0];

        if waiting == 0 {
            let stated = self.cases.last().and_then(|case| case.stated);
            let is_aside = role == Role::Mention || (role == Role::Output && stated.is_some());
            let repeats = |claim: &Claim| stated.is_some_and(|it| it.answer == claim.value);
            return match claims.iter().find(|(claim, _)| !is_aside && !repeats(claim)) {
                None => Ok(()),
                Some(&(claim, line)) => {
                    Err(LineError { line, problem: CaseProblem::Stray { number: claim.value } })
                }
            };
        }
        if claims.len() == waiting {
            for (claim, case) in claims.into_iter().zip(self.cases.len() - waiting..) {
                self.state(case, claim);
            }
        } else if claims.iter().all(|(claim, _)| claim.value == first.value) {
            self.state(self.cases.len() - 1, claims[0]);
        } else {
            let problem = CaseProblem::Unpaired { answers: claims.len(), cases: waiting };
            return Err(LineError { line, problem });
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
