//! A judgement in words, the same in every format. All of it is printable.

use super::Row;
use crate::{
    faults::{Diagnosis, FaultSet},
    game::INPUTS,
    harness::{Failure, Judgement, Minimised},
    text::{counted, printable, thousands},
    verdict::Verdict,
};

const EQUIVALENTS_SHOWN: usize = 3;

pub(super) struct Story {
    pub headline: String,
    /// A compiler's or the program's own lines.
    pub quoted: Vec<String>,
    /// The failing case: a label, a value and a remark.
    pub case: Vec<[String; 3]>,
    pub paragraphs: Vec<String>,
    /// A label and a command line, which is never wrapped.
    pub commands: Vec<(&'static str, String)>,
}

impl Story {
    pub fn of(row: &Row) -> Story {
        let judgement = &row.judgement;
        let mut paragraphs = Vec::new();
        if matches!(judgement.verdict, Verdict::Accepted | Verdict::InternalError) {
            paragraphs.extend(judgement.summary.lines().next().map(printable));
        }
        if !row.as_expected() && row.expected != Verdict::Accepted {
            paragraphs.push(format!("Expected {}, but got {}.", row.expected, judgement.verdict));
        }
        let mut commands = Vec::new();
        if let Some(failure) = judgement.failure.as_ref().filter(|_| !judgement.faults.is_empty()) {
            paragraphs.push(format!("Cause: {}.", cause(&judgement.faults)));
            paragraphs.extend(marked_turn(judgement).map(|turn| format!("See {turn}.")));
            let mut hints: Vec<_> =
                judgement.faults.faults().iter().filter_map(|f| Some(f.as_named()?.hint)).collect();
            hints.dedup();
            paragraphs.extend(hints.iter().map(|hint| format!("Fix: {hint}")));
            paragraphs.extend(judgement.evidence.iter().flat_map(evidence));
            let flags: String =
                judgement.faults.names().iter().map(|name| format!(" --fault {name}")).collect();
            commands.push(("See the move", format!("yut explain {}{flags}", failure.dice)));
        } else if let Some(failure) =
            judgement.failure.as_ref().filter(|_| judgement.verdict == Verdict::WrongAnswer)
        {
            commands.push(("A best play", format!("yut explain {}", failure.dice)));
        }
        paragraphs.extend(judgement.notes.iter().map(|note| printable(note)));
        commands.extend(row.retry.as_ref().map(|retry| ("Retry", printable(retry))));
        Story {
            headline: headline(judgement),
            quoted: judgement
                .summary
                .lines()
                .skip(1)
                .map(|line| printable(&line.replace('\t', "    ")))
                .collect(),
            case: judgement
                .failure
                .as_ref()
                .map(|failure| case(judgement, failure))
                .unwrap_or_default(),
            paragraphs,
            commands,
        }
    }

    /// Everything but the headline, as plain lines.
    pub fn body(&self) -> String {
        let case = self.case.iter().map(|[label, value, _]| format!("{label}: {value}"));
        let commands = self.commands.iter().map(|(label, command)| format!("{label}: {command}"));
        let lines: Vec<String> = case
            .chain(self.quoted.clone())
            .chain(self.paragraphs.clone())
            .chain(commands)
            .collect();
        lines.join("\n")
    }
}

fn headline(judgement: &Judgement) -> String {
    let what = printable(judgement.summary.lines().next().unwrap_or_default());
    match (judgement.verdict, &judgement.failure) {
        (Verdict::Accepted, _) if judgement.shortened => {
            format!("{}, shortened", counted(judgement.inputs_run, "input"))
        }
        (Verdict::Accepted, _) => counted(judgement.inputs_run, "input"),
        (Verdict::InternalError, _) => "not judged".into(),
        (_, Some(_)) => format!("{what} on input {}", thousands(judgement.inputs_run)),
        (_, None) => what,
    }
}

fn case(judgement: &Judgement, failure: &Failure) -> Vec<[String; 3]> {
    let how_small = match failure.minimised {
        Minimised::Global if judgement.faults.is_empty() => "the smallest failing input",
        Minimised::Global => "the smallest input that shows this fault",
        Minimised::Local => "minimised",
        Minimised::CutShort => "partly minimised",
        Minimised::AsGiven => "as given",
    };

    let agreed = if failure.unanimous {
        "graph-walk, four-routes and brute agree"
    } else {
        "the other two solvers agree"
    };
    let mut case = vec![
        ["input".into(), failure.dice.to_string(), how_small.into()],
        ["expected".into(), failure.expected.to_string(), agreed.into()],
    ];
    if !failure.output.is_empty() || judgement.verdict == Verdict::WrongAnswer {
        let shown = crate::text::excerpt(&printable(&failure.output), 60);
        case.push([
            "printed".into(),
            if shown.is_empty() { "(nothing)".into() } else { shown },
            String::new(),
        ]);
    }
    case
}

pub(super) fn cause(faults: &FaultSet) -> String {
    let sentences = faults.faults().iter().map(|fault| format!("{} ({fault})", fault.sentence()));
    sentences.collect::<Vec<_>>().join("; and ")
}

/// The turn of the failing case where the diagnosed fault departs from the rules.
pub(super) fn marked_turn(judgement: &Judgement) -> Option<String> {
    Some(judgement.explanation()?.parting?.sentence)
}

fn evidence(diagnosis: &Diagnosis) -> Vec<String> {
    let &Diagnosis { confirmations, exposing, rivals, .. } = diagnosis;
    let mut evidence = match confirmations {
        0 => "Evidence: it predicts this output, and no further input is left to try.".into(),
        _ => format!(
            "Evidence: predicted this program's output on {confirmations} of {confirmations} further inputs."
        ),
    };
    if rivals > 0 {
        evidence += &format!(" Ruled out {}.", counted(rivals, "other explanation"));
    }
    let only = if exposing < INPUTS / 20 { "Only " } else { "" };
    evidence += &format!(" {only}{} of {} inputs show it.", thousands(exposing), thousands(INPUTS));
    let alike: Vec<String> =
        diagnosis.equivalents.iter().take(EQUIVALENTS_SHOWN).map(cause).collect();
    let alike = (!alike.is_empty())
        .then(|| format!("No input can tell this cause from: {}.", alike.join("; or ")));
    [evidence].into_iter().chain(alike).collect()
}

/// The heart of a judgement, on one line.
pub(crate) fn one_line(judgement: &Judgement) -> String {
    let Some(Failure { dice, expected, output, .. }) = &judgement.failure else {
        return printable(judgement.summary.lines().next().unwrap_or_default());
    };
    let mut line = format!("{}; {dice} scores {expected}", headline(judgement));
    if judgement.verdict == Verdict::WrongAnswer {
        line += &format!(", not \"{}\"", printable(output));
    }
    if !judgement.faults.is_empty() {
        line += &format!("; {}", cause(&judgement.faults));
    }
    line
}
