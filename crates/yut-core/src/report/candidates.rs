//! What `yut explain --got` prints: the faults that would give a score, which one input can never confirm.

use super::story;
use crate::{
    faults::FaultSet,
    game::{Explanation, Side},
    sentences::Board,
    text::layout::{BOLD, paragraph, styled},
    words::{Lang, Message},
};

const SHOWN: usize = 10;

pub fn text(got: u32, shown: &Explanation, fitting: &[FaultSet], lang: Lang) -> String {
    let said = |message: Board| paragraph(0, &message.say(lang));
    if got == shown.right.total() {
        return said(Board::GotIsRight { got });
    }
    let mut text = String::new();
    if shown.plays().all(|(side, _)| side != Side::Faulty) && shown.marks.is_empty() {
        text += &paragraph(0, &story::score_verdict(shown, got).say(lang));
    }
    text += &said(match fitting.len() {
        0 => Board::NoCandidate { got },
        count => Board::Candidates { count, got },
    });
    let named =
        fitting.iter().take_while(|faults| matches!(faults.faults(), [only] if only.is_named()));
    let (shown, rest) = fitting.split_at(fitting.len().min(SHOWN.max(named.count())));
    for faults in shown {
        text += &format!("  {}\n", styled(BOLD, faults));
        text.extend(faults.faults().iter().map(|fault| paragraph(6, &fault.mistake().say(lang))));
    }
    if !rest.is_empty() {
        text += &paragraph(2, &Board::MoreCandidates { count: rest.len() }.say(lang));
    }
    text + &said(Board::OneInputCannotTell)
}
