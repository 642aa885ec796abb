//! The search for one edit: a whole repair, or one that helps, and then another round.

use std::time::Duration;

use yut_core::{
    findings::{Attempt, Reason, Unable},
    game::Dice,
    judge::Judgement,
    sentences::Fixed,
    solvers::{GraphWalk, Solver},
    text::excerpt,
    verdict::Verdict,
};
use yut_source::{
    edits::{self, Edit, apply},
    syntax::Tree,
};

use super::{
    Fixer, Step,
    examined::Examined,
    screen::Screen,
    search::{MOST_EDITS, Repair},
};
use crate::program::Reply;

/// More in one build would make its functions too large for a JVM to optimise.
const EDITS_A_BUILD: usize = 250;
/// Fixed, so that the repair does not depend on the number of workers.
const EDITS_AT_ONCE: usize = 12;
/// An edit that takes so many times as long as the program did is put off until the end.
const PATIENCE: u32 = 8;
/// Watching an edit takes two builds, so only the first few of a group's hopeful ones are watched.
const MOST_WATCHED: usize = 8;
/// How many helpful edits one round goes on from.
const MOST_LEADS: usize = 2;

pub(super) struct Round<'a> {
    fixer: &'a Fixer<'a>,
    tree: &'a Tree<'a>,
    examined: &'a Examined,
    /// One for each edit of the earlier rounds.
    made: &'a [Fixed],
    trials: Vec<(Dice, u32)>,
    /// Edits that changed the output, each with how many trials it passed before it failed one.
    hopeful: Vec<(usize, Edit)>,
    put_off: Vec<Edit>,
    leads: usize,
}

enum Screened {
    Passes,
    Changes { passed: usize },
    Fails,
    TooSlow,
}

type Found = Result<Option<Repair>, Unable>;

impl Round<'_> {
    pub fn search(fixer: &Fixer, source: &str, examined: &Examined, made: &[Fixed]) -> Found {
        let Some(tree) = Tree::parse(source, fixer.drafter.grammar) else { return Ok(None) };
        let (trials, hopeful, put_off) = (examined.trials(), Vec::new(), Vec::new());
        let mut round =
            Round { fixer, tree: &tree, examined, made, trials, hopeful, put_off, leads: 0 };
        if let Some(repair) = round.remove_plain_cause()? {
            return Ok(Some(repair));
        }
        if let Some(repair) = round.correct_tables()? {
            return Ok(Some(repair));
        }
        for group in edits::groups(&tree, &examined.judgement) {
            if let Some(repair) = round.try_all(group.attempt, &group.edits, true)? {
                return Ok(Some(repair));
            }
            if let Some(repair) = round.go_on_from_the_best(group.attempt)? {
                return Ok(Some(repair));
            }
        }
        let put_off = std::mem::take(&mut round.put_off);
        round.try_all(Attempt::Slow, &put_off, false)
    }

    fn remove_plain_cause(&self) -> Found {
        let Some(cause) = &self.examined.judgement.plain_cause else { return Ok(None) };
        for edit in &edits::for_plain_cause(self.tree, cause) {
            self.fixer.spend(Attempt::Suggested, 1, || ());
            let why = vec![because(edit, Reason::Plain { label: cause.label() })];
            let is_gone = |after: &Judgement| {
                after.plain_cause.as_ref().is_none_or(|next| next.is_noise() != cause.is_noise())
            };
            if let Some(repair) = self.go_on(edit, why, is_gone)? {
                return Ok(Some(repair));
            }
        }
        Ok(None)
    }

    /// Entries that differ from the board need no diagnosis, and are corrected together.
    fn correct_tables(&self) -> Found {
        let typos = edits::typos(self.tree);
        let Some(all) = Edit::together(typos.iter().map(|(edit, _)| edit.clone())) else {
            return Ok(None);
        };
        // An entry whose correction changes no output is one that the program never uses.
        let (edits, stop) = ([all], self.fixer.stop);
        let changes_something = self.fixer.spend(Attempt::Tables, typos.len(), || {
            let screen =
                Screen::build(&self.fixer.drafter, self.tree, &edits, self.patience(), stop)?;
            let Some(candidate) = screen.candidate(0, stop)? else { return Ok(false) };
            for dice in self.examined.failing().iter().take(EDITS_AT_ONCE) {
                if candidate.reply(*dice, false, stop)?.score() != self.examined.seen[dice].score {
                    return Ok(true);
                }
            }
            Ok::<_, Unable>(false)
        })?;
        let why = typos.into_iter().map(|(edit, look)| because(&edit, Reason::Table { look }));
        if changes_something { self.go_on(&edits[0], why.collect(), |_| true) } else { Ok(None) }
    }

    /// Makes an edit, and searches on if it has helped and left another bug.
    fn go_on(
        &self,
        edit: &Edit,
        why: Vec<Fixed>,
        has_helped: impl Fn(&Judgement) -> bool,
    ) -> Found {
        let made = [self.made, &why].concat();
        let (source, after) = self.fixer.prove(self.tree.source, edit, true)?;
        if is_proved(&after.judgement) {
            return Ok(Some(Repair { source, sentences: made }));
        }
        if after.judgement.failure.is_none() || !has_helped(&after.judgement) {
            return Ok(None);
        }
        self.fixer.note_progress(&made, &after.judgement);
        if made.len() < MOST_EDITS {
            Round::search(self.fixer, &source, &after, &made)
        } else {
            Ok(None)
        }
    }

    /// An edit has helped, though the answer is still wrong, if the program makes fewer wrong moves.
    fn go_on_from_the_best(&mut self, attempt: Attempt) -> Found {
        let (fixer, source, dice) = (self.fixer, self.tree.source, self.trials[0].0);
        let mut hopeful = std::mem::take(&mut self.hopeful);
        // With no wrong move to count, an edit must at least get one answer right.
        hopeful.retain(|&(passed, _)| passed > 0 || self.examined.judgement.wrong_move.is_some());
        if hopeful.is_empty() || self.leads >= MOST_LEADS || fixer.is_over() {
            return Ok(None);
        }
        hopeful.sort_by_key(|&(passed, _)| std::cmp::Reverse(passed));
        let mut sources = vec![source.to_string()];
        sources.extend(hopeful.iter().take(MOST_WATCHED).map(|(_, it)| apply(source, &it.splices)));
        let agreement = |source: &String| fixer.agreement(source, dice);
        let agreements = fixer.spend(attempt, 0, || fixer.workers.map(&sources, agreement));
        // Of equals the first is taken, so that the source as it is wins a tie.
        let best = (0..sources.len()).rev().max_by_key(|&nth| agreements[nth]).unwrap_or(0);
        let Some((_, edit)) = best.checked_sub(1).map(|nth| &hopeful[nth]) else { return Ok(None) };
        self.leads += 1;
        let passes_as_many =
            |after: &Judgement| after.inputs_run >= self.examined.judgement.inputs_run;
        self.go_on(edit, vec![because(edit, self.reason())], passes_as_many)
    }

    fn patience(&self) -> Duration {
        PATIENCE * self.examined.seen.get(&self.trials[0].0).map_or(Duration::ZERO, |it| it.time)
    }

    fn try_all(&mut self, attempt: Attempt, edits: &[Edit], hurry: bool) -> Found {
        let (fixer, tree, mut done) = (self.fixer, self.tree, 0);
        for batch in edits.chunks(EDITS_A_BUILD).take_while(|_| !fixer.is_over()) {
            (fixer.tell)(Step::Trying { attempt, done, edits: edits.len() });
            let patience = self.patience();
            let screen = fixer.spend(attempt, 0, || {
                Screen::build(&fixer.drafter, tree, batch, patience, fixer.stop)
            })?;
            let (shared, alone): (Vec<usize>, Vec<usize>) =
                (0..batch.len()).partition(|&nth| screen.is_shared(nth));
            for some in
                shared.chunks(EDITS_AT_ONCE).chain(alone.chunks(2)).take_while(|_| !fixer.is_over())
            {
                let screened = fixer.spend(attempt, some.len(), || {
                    fixer.workers.map(some, |&nth| self.screen(&screen, nth, hurry))
                });
                for (&nth, screened) in some.iter().zip(screened) {
                    match screened? {
                        Screened::Fails => {}
                        Screened::TooSlow => self.put_off.push(batch[nth].clone()),
                        Screened::Changes { passed } => {
                            self.hopeful.push((passed, batch[nth].clone()))
                        }
                        Screened::Passes => {
                            if let Some(repair) = self.prove(&batch[nth])? {
                                return Ok(Some(repair));
                            }
                        }
                    }
                }
                done += some.len();
                (fixer.tell)(Step::Trying { attempt, done, edits: edits.len() });
            }
        }
        Ok(None)
    }

    fn screen(&self, screen: &Screen, nth: usize, hurry: bool) -> Result<Screened, Unable> {
        let Some(candidate) = screen.candidate(nth, self.fixer.stop)? else {
            return Ok(Screened::Fails);
        };
        for (passed, &(dice, answer)) in self.trials.iter().enumerate() {
            let before = self.examined.seen.get(&dice).and_then(|it| it.score);
            let is_nearer =
                |score: u32| before.is_none_or(|it| score.abs_diff(answer) < it.abs_diff(answer));
            match candidate.reply(dice, hurry && passed == 0, self.fixer.stop)? {
                Reply::Score(score) if score == answer => {}
                Reply::Score(score) if passed > 0 || is_nearer(score) => {
                    return Ok(Screened::Changes { passed });
                }
                Reply::TooSlow if hurry && passed == 0 => return Ok(Screened::TooSlow),
                _ => return Ok(Screened::Fails),
            }
        }
        Ok(Screened::Passes)
    }

    /// Puts an edit that has passed its trials through the whole suite.
    fn prove(&mut self, edit: &Edit) -> Found {
        let why = vec![because(edit, self.reason())];
        let (source, after) = self.fixer.prove(self.tree.source, edit, false)?;
        if is_proved(&after.judgement) {
            return Ok(Some(Repair { source, sentences: [self.made, &why].concat() }));
        }
        let Some(failure) = &after.judgement.failure else { return Ok(None) };
        self.trials.insert(1, (failure.dice, GraphWalk.solve(failure.dice)));
        // An input that the program was never seen to pass may show a second bug.
        let was_right = self
            .examined
            .seen
            .get(&failure.dice)
            .is_some_and(|it| it.score == Some(failure.expected));
        if !was_right && after.judgement.inputs_run > self.examined.judgement.inputs_run {
            self.hopeful.push((self.trials.len() + after.judgement.inputs_run, edit.clone()));
            self.fixer.note_progress(&[self.made, &why].concat(), &after.judgement);
        }
        Ok(None)
    }

    fn reason(&self) -> Reason {
        let judgement = &self.examined.judgement;
        let failure = judgement.failure.as_ref().expect("only a program that failed is repaired");
        let (dice, expected) = (failure.dice, failure.expected);
        match judgement.faults.mistake() {
            Some(mistake) => Reason::Fault { mistake },
            None if judgement.verdict == Verdict::WrongAnswer => {
                Reason::Printed { dice, expected, output: excerpt(&failure.output, 30) }
            }
            None => Reason::Failed { dice, what: judgement.verdict.into() },
        }
    }
}

fn because(edit: &Edit, reason: Reason) -> Fixed {
    Fixed::Because { line: edit.line as u64, changed: edit.changed.clone(), reason }
}

fn is_proved(judgement: &Judgement) -> bool {
    judgement.verdict == Verdict::Accepted && !judgement.shortened
}
