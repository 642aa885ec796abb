//! Watches a failing program play, and adds what that shows to its judgement.

use yut_core::{
    findings::{Look, Mishap},
    game::Dice,
    judge::{Judgement, Line},
    language::{Grammar, crash},
    run::last_number_in,
    trace::{Entry, Fit, Followed, Log, Plays, SAMPLED_DICE, fits},
    verdict::Verdict,
};

use crate::{
    landmarks::{never_set, stores},
    lines::{add_lines, each, line_of},
    move_lines,
    probes::Probed,
    syntax::{Kind, Node, Role, Tree, Variable},
};

/// Each takes a whole run. The first is nearly always the one.
const MOST_FITS: usize = 2;

/// Runs the probed copy on these bytes, and gives all that it printed, however it ended.
pub trait RunProbed: AsyncFn(Vec<u8>) -> Option<Vec<u8>> {}

impl<F: AsyncFn(Vec<u8>) -> Option<Vec<u8>>> RunProbed for F {}

/// One run of a probed copy.
pub struct Watched {
    log: Log,
    plays: Option<Plays>,
    /// Only where the plays account for what the untouched program printed.
    pub followed: Option<Followed>,
}

impl Probed {
    /// The ways to follow its plays that are worth trying.
    pub async fn fits(&self, run: &impl RunProbed) -> Vec<Fit> {
        let printed = run(self.sampling(*SAMPLED_DICE)).await.unwrap_or_default();
        let mut fits = fits(&Log::read(&printed), &self.shapes);
        fits.truncate(MOST_FITS);
        fits
    }

    /// `printed` is the untouched program's score on these dice, if it has one.
    pub async fn watch(
        &self,
        fits: &[Fit],
        dice: Dice,
        printed: Option<i64>,
        run: &impl RunProbed,
    ) -> Option<Watched> {
        let mut watched = None;
        for fit in fits.iter().copied().map(Some).chain(fits.is_empty().then_some(None)) {
            let log = Log::read(&run(self.following(fit, dice)).await?);
            let plays = fit.and_then(|fit| Plays::of(&log, dice, self.shapes[fit.site]));
            let printed = printed.filter(|&it| last_number_in(&log.output) == Some(it));
            let followed =
                plays.as_ref().zip(printed).and_then(|(plays, it)| plays.followed_to(it));
            tracing::debug!(?fit, entries = log.entries.len(), ?printed, ?followed, "watched");
            let is_final = printed.is_none() || followed.is_some();
            watched = Some(Watched { log, plays, followed });
            if is_final {
                break;
            }
        }
        watched
    }
}

/// Watches a program on the input that it failed. `probed` must be of this source.
pub async fn watch(
    source: &str,
    grammar: Grammar,
    probed: &Probed,
    judgement: &mut Judgement,
    run: &impl RunProbed,
) {
    watch_with(source, grammar, probed, &probed.fits(run).await, judgement, run).await;
}

/// The same, where the fits are chosen already.
pub async fn watch_with(
    source: &str,
    grammar: Grammar,
    probed: &Probed,
    fits: &[Fit],
    judgement: &mut Judgement,
    run: &impl RunProbed,
) {
    let (Some(failure), Some(tree)) = (&judgement.failure, Tree::parse(source, grammar)) else {
        return;
    };
    let has_score = judgement.verdict == Verdict::WrongAnswer && !failure.flaky;
    let printed = last_number_in(&failure.output).filter(|_| has_score);
    let watched = probed.watch(fits, failure.dice, printed, run).await;
    let entries = watched.as_ref().map_or(&[][..], |it| &it.log.entries);
    let mut followed = watched.as_ref().and_then(|it| it.followed.clone());

    if let Some(found) = mishap(&tree, entries, judgement) {
        // What follows from a garbage value or an overwritten one says nothing of the game.
        if !found.may_be_harmless {
            followed = None;
            judgement.nearest.clear();
        }
        let leads = judgement.faults.is_empty() && followed.is_none();
        if leads {
            judgement.lines.clear();
            judgement.notes.retain(|note| !note.is_about_the_catalogue());
            let plays = watched.as_ref().and_then(|it| it.plays.as_ref());
            judgement.played = plays.zip(found.play).and_then(|(plays, play)| plays.played(play));
        }
        follow_up(&tree, followed, judgement);
        judgement.lines.extend(found.lines);
        judgement.mishap = Some(found.mishap);
    } else {
        follow_up(&tree, followed, judgement);
    }
}

fn follow_up(tree: &Tree, followed: Option<Followed>, judgement: &mut Judgement) {
    let Some(Followed { wrong_move: Some(wrong_move), suspects, .. }) = followed else { return };
    // A guess that only fits in part gives way to what was seen.
    if judgement.faults.is_empty() || judgement.lines.is_empty() {
        judgement.lines.clear();
        add_lines(&mut judgement.lines, move_lines::pointers(tree, wrong_move.misplay, &suspects));
    }
    judgement.notes.retain(|note| !note.is_about_the_catalogue());
    judgement.wrong_move = Some(wrong_move);
}

struct Found {
    mishap: Mishap,
    lines: Vec<Line>,
    play: Option<usize>,
    may_be_harmless: bool,
}

fn mishap(tree: &Tree, entries: &[Entry], judgement: &Judgement) -> Option<Found> {
    let found = |mishap, line, look, play| {
        let lines = whole_line(tree, line, look).into_iter().collect();
        Some(Found { mishap, lines, play, may_be_harmless: false })
    };
    if let Some(variable) = never_set(tree) {
        let mishap = Mishap::NeverSet { name: variable.name.text().into() };
        let lines = vec![line_of(tree, variable.declarator.span(), Look::NeverSet)];
        return Some(Found { mishap, lines, play: None, may_be_harmless: false });
    }
    let crashed = judgement.verdict == Verdict::RuntimeError;
    let thrown = crash::thrown(&judgement.quoted).filter(|_| crashed);
    for entry in entries.iter().filter(|_| judgement.verdict != Verdict::Accepted) {
        let is_wrong_answer = judgement.verdict == Verdict::WrongAnswer;
        match *entry {
            Entry::Outside { at, index, size, play } => {
                return outside(tree, at, index, size, play);
            }
            _ if is_wrong_answer => {}
            Entry::EndlessLoop { line, play } if !crashed => {
                let mut stuck = found(Mishap::EndlessLoop, line, Look::NeverEnds, play)?;
                let head = tree.root().descendants().find(|it| it.is_loop() && it.line() == line);
                let is_own = |it: &Node| it.ancestors().find(|it| it.is_loop()) == head;
                add_lines(
                    &mut stuck.lines,
                    each(tree.all(Kind::Continue).filter(is_own), Look::SkipsTheRest),
                );
                return Some(stuck);
            }
            Entry::EndlessRecursion { line, play } => {
                return found(Mishap::EndlessRecursion, line, Look::NeverReturns, play);
            }
            Entry::Crash { line, play } if crashed => {
                let (mishap, line) = thrown.unwrap_or((Mishap::Crash, line));
                return found(mishap, line, Look::Crashes, play);
            }
            _ => {}
        }
    }
    if let Some((mishap, line)) = thrown {
        return found(mishap, line, Look::Crashes, None);
    }
    let mishap = match judgement.verdict {
        Verdict::TimeLimitExceeded => Mishap::TooSlow,
        Verdict::MemoryLimitExceeded => Mishap::OutOfMemory,
        _ => return None,
    };
    found(mishap, busiest_line(entries).unwrap_or(0), Look::Busy, None)
}

fn outside(tree: &Tree, at: usize, index: i64, size: i64, play: Option<usize>) -> Option<Found> {
    let is_it = |it: &Node| it.operands().is_some_and(|(_, index)| index.span().start == at);
    let lookup = tree.all(Kind::Index).find(is_it)?;
    let array = lookup.operands()?.0;
    let mut lines = vec![line_of(tree, lookup.span(), Look::Outside { index })];
    let variables = tree.variables();
    let name = array.text().split('[').next().and_then(|it| it.rsplit('.').next());
    let is_it = |it: &&Variable| {
        Some(it.name.text()) == name && (it.is_seen_from(array) || it.name.is(Kind::Field))
    };
    let declared = variables.iter().rfind(is_it);
    if let Some(variable) = declared.filter(|it| it.dimensions() > 0) {
        let declarator = variable.declarator.child(Role::Left).filter(|it| it.is(Kind::Sized));
        lines.push(line_of(tree, declarator.unwrap_or(variable.declarator).span(), Look::ItsSize));
    }
    let is_written =
        stores(lookup.statement()).iter().any(|it| it.target.span().start == lookup.span().start);
    let mishap = Mishap::OutsideArray { array: array.text().into(), index, size };
    Some(Found { mishap, lines, play, may_be_harmless: !is_written })
}

fn busiest_line(entries: &[Entry]) -> Option<usize> {
    let mut counts = std::collections::BTreeMap::new();
    for entry in entries {
        if let Entry::Busy { line } = entry {
            *counts.entry(*line).or_insert(0) += 1;
        }
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(line, _)| line)
}

/// Marks the first statement that begins on a line.
fn whole_line(tree: &Tree, number: usize, look: Look) -> Option<Line> {
    let mut nodes = tree.root().descendants().skip(1).filter(|it| !it.is(Kind::Block));
    nodes.find(|it| it.line() == number).map(|node| line_of(tree, node.head(), look))
}
