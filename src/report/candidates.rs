//! What `yut explain --got` prints: the faults that would give a score, which one input can never confirm.

use crate::{
    faults::FaultSet,
    messages::{Board, Lang, Message},
    text::layout::{BOLD, paragraph, styled},
};

const SHOWN: usize = 10;

pub(crate) fn text(got: u32, right: u32, fitting: &[FaultSet], lang: Lang) -> String {
    let said = |message: Board| paragraph(0, &message.say(lang));
    if got == right {
        return said(Board::GotIsRight { got });
    }
    let mut text = said(match fitting.len() {
        0 => Board::NoCandidate { got },
        count => Board::Candidates { count, got },
    });
    let named = fitting.iter().take_while(|faults| faults.is_one_named());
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
