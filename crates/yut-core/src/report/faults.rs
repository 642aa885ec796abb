//! The catalogue as `yut faults` shows it.

use super::story;
use crate::{
    faults::{Entry, Example, FaultSet},
    sentences::{Board, Listing, Told},
    text::{
        layout::{self, BOLD, paragraph, styled},
        thousands,
    },
    words::{Lang, Message},
};

pub fn list(entries: &[Entry], lang: Lang) -> String {
    let row = |entry: &Entry| {
        let shown = |part: fn(Example) -> String| entry.smallest.map_or("-".into(), part);
        [
            entry.fault.to_string(),
            format!(
                "{}{}",
                if entry.fault.has_table() { "" } else { "~" },
                thousands(entry.exposing)
            ),
            shown(|example| example.dice.to_string()),
            shown(|example| example.right.to_string()),
            shown(|example| example.faulty.to_string()),
            entry.fault.mistake().say(lang),
        ]
    };
    let heading = [
        Listing::Fault,
        Listing::Exposing,
        Listing::Smallest,
        Listing::Right,
        Listing::Faulty,
        Listing::Mistake,
    ];
    layout::table(heading.map(|it| it.say(lang)), entries.iter().map(row), &[1, 3, 4])
        + "\n"
        + &paragraph(0, &Listing::Sampled.say(lang))
}

/// One fault in full.
pub fn one(entry: &Entry, lang: Lang) -> String {
    let (fault, faults) = (entry.fault, FaultSet::from(entry.fault));
    let mut paragraphs = vec![Board::Fault { mistake: fault.mistake() }.say(lang)];
    paragraphs.extend(faults.remedy().into_iter().map(|remedy| Told::Fix { remedy }.say(lang)));
    paragraphs.push(Listing::InFamily { family: fault.family() }.say(lang));
    let mut command = String::new();
    match entry.smallest {
        None => paragraphs.push(Listing::NeverShows.say(lang)),
        Some(Example { dice, right, faulty }) => {
            paragraphs.push(story::shown_by(entry.exposing, !fault.has_table()).say(lang));
            paragraphs.push(Listing::Example { dice, right, faulty }.say(lang));
            let explain = story::explain_command(dice, &faults);
            command = format!("\n    {}: {explain}\n", Told::SeeTheMove.say(lang));
        }
    }
    let body: String = paragraphs.iter().map(|sentence| paragraph(4, sentence)).collect();
    format!("{}\n\n{body}{command}", styled(BOLD, fault))
}
