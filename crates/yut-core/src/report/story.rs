//! A judgement in words, the same in every format. All of it is printable.

use super::{Row, quote::Quote};
use crate::{
    diagnosis::{Evidence, Near},
    faults::FaultSet,
    findings::Mistake,
    game::{Dice, Explanation, INPUTS, MOST_ILLEGAL_MOVES},
    judge::{Failure, Judgement, Minimised},
    sentences::{Headline, Told},
    text::{excerpt, printable},
    verdict::Verdict,
    words::{Lang, Message},
};

const EQUIVALENTS_SHOWN: usize = 2;

pub struct Story {
    pub headline: String,
    /// A compiler's or the program's own lines.
    pub quoted: Vec<String>,
    /// The failing case: a label, a value and a remark.
    pub case: Vec<[String; 3]>,
    pub paragraphs: Vec<String>,
    /// The lines of the source to look at.
    pub lines: Vec<Quote>,
    /// A label and a command line, which is never wrapped.
    pub commands: Vec<(String, String)>,
}

impl Story {
    pub fn of(row: &Row, lang: Lang) -> Story {
        let judgement = &row.judgement;
        let mut paragraphs = Vec::new();
        if matches!(judgement.verdict, Verdict::Accepted | Verdict::InternalError) {
            paragraphs.push(judgement.summary.say(lang));
        }
        if !row.as_expected() && row.expected != Verdict::Accepted {
            let told = Told::OtherVerdict { expected: row.expected, got: judgement.verdict };
            paragraphs.push(told.say(lang));
        }
        paragraphs.extend(cause(judgement, lang));
        paragraphs.extend(judgement.all_notes().map(|note| note.say(lang)));
        paragraphs.extend(unexplained(judgement).iter().map(|told| told.say(lang)));
        paragraphs.extend(row.about_student(lang));

        let retry = row.retry.as_ref().map(|retry| (Told::Retry, printable(retry)));
        let fix = row.fix.as_ref().map(|fix| (Told::Repair, printable(fix)));
        let commands = board_command(judgement).into_iter().chain(retry).chain(fix);
        let quoted = judgement.quoted.lines().map(|line| printable(&line.replace('\t', "    ")));
        Story {
            headline: printable(&headline(judgement).say(lang)),
            quoted: quoted.collect(),
            case: judgement.failure.iter().flat_map(|it| case(judgement, it, lang)).collect(),
            paragraphs: paragraphs.iter().map(|paragraph| printable(paragraph)).collect(),
            lines: judgement.lines.iter().map(|line| Quote::of(line, lang)).collect(),
            commands: commands.map(|(label, command)| (label.say(lang), command)).collect(),
        }
    }

    /// Everything but the headline, as plain lines.
    pub fn body(&self) -> String {
        let case = self.case.iter().map(|[label, value, _]| format!("{label}: {value}"));
        let commands = self.commands.iter().map(|(label, command)| format!("{label}: {command}"));
        let lines: Vec<String> = case
            .chain(self.quoted.clone())
            .chain(self.paragraphs.clone())
            .chain(
                self.lines.iter().map(|it| format!("{} | {}\n{}", it.number, it.code(), it.note)),
            )
            .chain(commands)
            .collect();
        lines.join("\n")
    }
}

fn headline(judgement: &Judgement) -> Headline {
    let (inputs, what) = (judgement.inputs_run, judgement.summary.clone());
    match (judgement.verdict, &judgement.failure) {
        (Verdict::Accepted, _) if judgement.shortened => Headline::Shortened { inputs },
        (Verdict::Accepted, _) => Headline::Inputs { inputs },
        (Verdict::InternalError, _) => Headline::NotJudged,
        (_, Some(_)) => Headline::OnInput { what, nth: inputs },
        (_, None) => Headline::Plain { what },
    }
}

fn case(judgement: &Judgement, failure: &Failure, lang: Lang) -> Vec<[String; 3]> {
    let how_small = match failure.minimised {
        Minimised::Global if judgement.faults.is_empty() => Told::SmallestFailing,
        Minimised::Global => Told::SmallestForFault,
        Minimised::Local => Told::Minimised,
        Minimised::CutShort => Told::PartlyMinimised,
        Minimised::AsGiven => Told::AsGiven,
    };
    let agreed = if failure.unanimous { Told::ThreeAgree } else { Told::TwoAgree };
    let mut case = vec![
        [Told::Input.say(lang), failure.dice.to_string(), how_small.say(lang)],
        [Told::Expected.say(lang), failure.expected.to_string(), agreed.say(lang)],
    ];
    if !failure.output.is_empty() {
        case.push([
            Told::Printed.say(lang),
            excerpt(&printable(&failure.output), 60),
            String::new(),
        ]);
    } else if judgement.verdict == Verdict::WrongAnswer {
        case.push([Told::Printed.say(lang), Told::Nothing.say(lang), String::new()]);
    }
    case
}

/// The paragraphs on the cause, or on what is true without one.
fn cause(judgement: &Judgement, lang: Lang) -> Vec<String> {
    let together = |sentences: Vec<Told>| {
        sentences.iter().map(|it| it.say(lang)).collect::<Vec<_>>().join(" ")
    };
    let paragraphs = match (&judgement.plain_cause, judgement.faults.mistake()) {
        (Some(cause), _) => vec![vec![Told::PlainCause { label: cause.label() }]],
        (None, Some(mistake)) => confirmed(judgement, mistake),
        (None, None) => judgement.likely().map(likely).unwrap_or_default(),
    };
    paragraphs.into_iter().map(together).collect()
}

fn fixes(faults: &FaultSet) -> impl Iterator<Item = Vec<Told>> {
    faults.remedy().into_iter().map(|remedy| vec![Told::Fix { remedy }])
}

fn confirmed(judgement: &Judgement, mistake: Mistake) -> Vec<Vec<Told>> {
    let mut paragraphs = vec![vec![Told::Cause { mistake }]];
    let marks = judgement.explanation().into_iter().flat_map(|explanation| explanation.marks);
    paragraphs.extend(marks.map(|turn| vec![Told::See { turn }]));
    paragraphs.extend(fixes(&judgement.faults));
    if let Some(evidence) = &judgement.evidence {
        paragraphs.push(grounds(evidence));
        let alike =
            evidence.equivalents.iter().take(EQUIVALENTS_SHOWN).filter_map(FaultSet::mistake);
        paragraphs.extend(alike.map(|mistake| vec![Told::Equivalent { mistake }]));
    }
    paragraphs
}

fn likely(near: &Near) -> Vec<Vec<Told>> {
    let what = near.faults.mistake().map(|mistake| Told::Likely { mistake });
    let fits = Told::Fits { fits: near.fits, wrong: near.wrong_outputs };
    [what.into_iter().chain([fits]).collect()].into_iter().chain(fixes(&near.faults)).collect()
}

/// What is true of a score that has no confirmed cause.
fn unexplained(judgement: &Judgement) -> Vec<Told> {
    let Some((score, explanation)) = judgement.unexplained_score().zip(judgement.explanation())
    else {
        return Vec::new();
    };
    let mut told = vec![score_verdict(&explanation, score)];
    told.extend(explanation.marks.into_iter().map(|turn| Told::Point { turn }));
    let others = judgement.nearest.iter().skip(judgement.likely().iter().count());
    for Near { faults, fits, wrong_outputs, .. } in others.filter(|it| it.is_worth_mentioning()) {
        told.extend(faults.mistake().map(|mistake| Told::Near {
            mistake,
            fits: *fits,
            wrong: *wrong_outputs,
        }));
    }
    told
}

/// What the marks of an explanation of a bare score show.
pub fn score_verdict(explanation: &Explanation, score: u32) -> Told {
    match (score > explanation.right.total(), explanation.marks.len()) {
        (true, 0) => Told::FarTooHigh { most: MOST_ILLEGAL_MOVES },
        (true, moves) => Told::TooHigh { moves },
        (false, 0) => Told::TooLowAnyWay,
        (false, _) => Told::TooLow,
    }
}

fn grounds(evidence: &Evidence) -> Vec<Told> {
    let &Evidence { confirmations, controls, exposing, rivals, sampled, .. } = evidence;
    let mut grounds = vec![match confirmations {
        0 => Told::NothingLeftToTry,
        _ => Told::Confirmed { confirmations },
    }];
    if controls > 0 {
        grounds.push(Told::NothingElse { controls });
    }
    if rivals > 0 {
        grounds.push(Told::RivalsRuledOut { rivals });
    }
    grounds.push(shown_by(exposing, sampled));
    grounds
}

pub(super) fn shown_by(exposing: usize, sampled: bool) -> Told {
    let percent = 100.0 * exposing as f64 / INPUTS as f64;
    if sampled {
        Told::ShownByAbout { percent: format!("{percent:.*}", usize::from(percent < 5.0)) }
    } else if percent < 5.0 {
        Told::ShownByOnly { exposing, all: INPUTS }
    } else {
        Told::ShownBy { exposing, all: INPUTS }
    }
}

pub(super) fn explain_command(dice: Dice, faults: &FaultSet) -> String {
    let flags: String = faults.names().iter().map(|name| format!(" --fault {name}")).collect();
    format!("yut explain {dice}{flags}")
}

fn board_command(judgement: &Judgement) -> Option<(Told, String)> {
    let command = explain_command(judgement.failure.as_ref()?.dice, &judgement.faults);
    if !judgement.faults.is_empty() {
        Some((Told::SeeTheMove, command))
    } else if let Some(score) = judgement.unexplained_score() {
        Some((Told::SeeTheMove, format!("{command} --got {score}")))
    } else if judgement.verdict == Verdict::WrongAnswer && judgement.plain_cause.is_none() {
        Some((Told::ABestPlay, command))
    } else {
        None
    }
}

/// The heart of a judgement, on one line.
pub fn one_line(judgement: &Judgement, lang: Lang) -> String {
    let headline = Box::new(headline(judgement));
    let what = match judgement.failure.clone() {
        None => judgement.summary.say(lang),
        Some(Failure { dice, expected, output, .. })
            if judgement.verdict == Verdict::WrongAnswer =>
        {
            Headline::WithOutput { headline, dice, expected, output }.say(lang)
        }
        Some(Failure { dice, expected, .. }) => {
            Headline::WithAnswer { headline, dice, expected }.say(lang)
        }
    };
    let plain_cause = judgement.plain_cause.as_ref().map(|cause| cause.label().say(lang));
    match plain_cause.or(judgement.faults.mistake().map(|mistake| mistake.say(lang))) {
        Some(cause) => printable(&format!("{what}; {cause}")),
        None => printable(&what),
    }
}
