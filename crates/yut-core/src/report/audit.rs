//! What `yut audit` prints.

use crate::{
    faults::{Audit, Suggestion},
    sentences::Listing,
    text::{
        layout::{self, paragraph},
        thousands,
    },
    words::{Lang, Message},
};

const SUGGESTIONS_SHOWN: usize = 10;

/// `all` lists every missed fault and every suggestion, not just the first.
pub fn text(audit: &Audit, all: bool, lang: Lang) -> String {
    let (faults, tests) = (audit.faults, audit.tests);
    let total = Listing::Audited { exposed: faults - audit.missed.len(), faults, tests };
    let mut blocks = vec![paragraph(0, &total.say(lang))];
    let listed = audit.missed.iter().filter(|entry| all || entry.fault.is_named());
    if listed.clone().next().is_some() {
        let rows = listed.map(|entry| [entry.fault.to_string(), entry.fault.mistake().say(lang)]);
        let heading = [Listing::WouldPass, Listing::Mistake];
        blocks.push(layout::table(heading.map(|it| it.say(lang)), rows, &[]));
    }
    let families = (audit.families().into_iter())
        .map(|(family, exposed, missed)| [family.say(lang), thousands(exposed), thousands(missed)]);
    let heading = [Listing::Family, Listing::Exposed, Listing::Missed];
    blocks.push(layout::table(heading.map(|it| it.say(lang)), families, &[1, 2]));

    let most = if all { usize::MAX } else { SUGGESTIONS_SHOWN };
    let (shown, rest) = audit.suggestions.split_at(audit.suggestions.len().min(most));
    if !shown.is_empty() {
        let lines: String = shown.iter().map(|suggestion| case_line(suggestion, lang)).collect();
        blocks.push(format!("{}\n{lines}", Listing::AddCases.say(lang)));
    }
    if !rest.is_empty() {
        blocks.push(paragraph(0, &Listing::MoreCases { more: rest.len() }.say(lang)));
    }
    blocks.join("\n")
}

/// A line that can be pasted into a case file.
fn case_line(Suggestion { dice, answer, closes }: &Suggestion, lang: Lang) -> String {
    let named = closes.iter().filter(|entry| entry.fault.is_named());
    let names: Vec<String> = named.map(|entry| entry.fault.to_string()).collect();
    let faults = closes.len();
    let remark = if names.is_empty() {
        Listing::Closes { faults }
    } else {
        Listing::ClosesNamed { faults, names }
    };
    format!("{dice}  {answer}  # {}\n", remark.say(lang))
}
