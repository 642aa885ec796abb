//! The search for one edit: a whole repair, or the removal of one cause and then more rounds.

use std::time::Duration;

use yut_core::{
    faults::{Fault, FaultSet},
    findings::{Attempt, Reason, Unable},
    game::Dice,
    solvers::{GraphWalk, Solver},
    text::excerpt,
    verdict::Verdict,
};
use yut_source::{
    edits::{self, Edit},
    syntax::Tree,
};

use super::{
    Fixer, Step,
    goals::{Examined, Goal},
    screen::{Candidate, Screen},
    search::Repair,
};
use crate::program::Reply;

/// More in one build would make its functions too large for a JVM to optimise.
const EDITS_A_BUILD: usize = 250;
/// Fixed, so that the repair does not depend on the number of workers.
const EDITS_AT_ONCE: usize = 12;
/// An edit that takes so many times as long as the program did is put off until the end.
const PATIENCE: u32 = 8;
/// How many edits that seem to remove one cause are followed up.
const MOST_LEADS: usize = 2;

pub(super) struct Round<'a> {
    fixer: &'a Fixer<'a>,
    tree: &'a Tree<'a>,
    examined: &'a Examined,
    edits_left: usize,
    /// The whole repair comes first.
    goals: Vec<Goal>,
    followed_up: Vec<Fault>,
    put_off: Vec<Edit>,
}

enum Screened {
    Meets(usize),
    Fails,
    TooSlow,
}

impl Round<'_> {
    pub fn search(
        fixer: &Fixer,
        source: &str,
        examined: &Examined,
        edits_left: usize,
    ) -> Result<Option<Repair>, Unable> {
        let Some(tree) = Tree::parse(source, fixer.drafter.grammar) else { return Ok(None) };
        let mut goals = vec![examined.whole_repair()];
        goals.extend(examined.partial_repairs().into_iter().filter(|_| edits_left > 1));
        let mut round = Round {
            fixer,
            tree: &tree,
            examined,
            edits_left,
            goals,
            followed_up: vec![],
            put_off: vec![],
        };
        if let Some(repair) = round.follow_plain_cause()? {
            return Ok(Some(repair));
        }
        if let Some(repair) = round.correct_tables()? {
            return Ok(Some(repair));
        }
        for group in edits::groups(&tree, examined.judgement.suspects().faults()) {
            if let Some(repair) = round.try_all(group.attempt, &group.edits, true)? {
                return Ok(Some(repair));
            }
        }
        let put_off = std::mem::take(&mut round.put_off);
        round.try_all(Attempt::Slow, &put_off, false)
    }

    fn follow_plain_cause(&self) -> Result<Option<Repair>, Unable> {
        let Some(cause) = &self.examined.judgement.plain_cause else { return Ok(None) };
        for edit in &edits::for_plain_cause(self.tree, cause) {
            self.fixer.spend(Attempt::Suggested, 1, || ());
            let is_gone = |after: &Examined| after.judgement.plain_cause.as_ref() != Some(cause);
            if let Some(repair) = self.follow(edit, 1, is_gone)? {
                return Ok(Some(repair.after(edit, Reason::Plain { label: cause.label() })));
            }
        }
        Ok(None)
    }

    /// Entries that differ from the board need no diagnosis, and are corrected together.
    fn correct_tables(&self) -> Result<Option<Repair>, Unable> {
        let mut typos = edits::typos(self.tree);
        typos.truncate(self.edits_left);
        let Some(all) = Edit::together(typos.iter().map(|(edit, _)| edit.clone())) else {
            return Ok(None);
        };
        // An entry whose correction changes no output is one that the program never uses.
        let failing = self.examined.failing();
        let changes_something = self.fixer.spend(Attempt::Tables, typos.len(), || {
            let edits = [all.clone()];
            let screen = Screen::build(
                &self.fixer.drafter,
                self.tree,
                &edits,
                self.patience(),
                self.fixer.stop,
            )?;
            let Some(candidate) = screen.candidate(0, self.fixer.stop)? else { return Ok(false) };
            for dice in failing.iter().take(EDITS_AT_ONCE) {
                if candidate.reply(*dice, false, self.fixer.stop)?.score()
                    != self.examined.seen[dice].score
                {
                    return Ok(true);
                }
            }
            Ok::<_, Unable>(false)
        })?;
        let repair =
            if changes_something { self.follow(&all, typos.len(), |_| true)? } else { None };
        let explain =
            |repair: Repair, (edit, look): (Edit, _)| repair.after(&edit, Reason::Table { look });
        Ok(repair.map(|repair| typos.into_iter().rev().fold(repair, explain)))
    }

    /// Makes an edit, and searches on if it has removed its cause and left another.
    fn follow(
        &self,
        edit: &Edit,
        edits: usize,
        is_gone: impl Fn(&Examined) -> bool,
    ) -> Result<Option<Repair>, Unable> {
        let edits_left = self.edits_left - edits;
        let (source, after) = self.fixer.prove(self.tree.source, edit, edits_left > 0)?;
        if is_proved(&after) {
            Ok(Some(Repair { source, sentences: Vec::new() }))
        } else if edits_left > 0 && after.judgement.failure.is_some() && is_gone(&after) {
            Round::search(self.fixer, &source, &after, edits_left)
        } else {
            Ok(None)
        }
    }

    fn patience(&self) -> Duration {
        let times = self.goals.iter().filter_map(|goal| self.examined.seen.get(&goal.probes[0].0));
        PATIENCE * times.map(|seen| seen.time).max().unwrap_or_default()
    }

    fn try_all(
        &mut self,
        attempt: Attempt,
        edits: &[Edit],
        hurry: bool,
    ) -> Result<Option<Repair>, Unable> {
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
                        Screened::Meets(goal) => {
                            if let Some(repair) = self.pursue(&batch[nth], goal)? {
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
        let mut replies: Vec<(Dice, Reply)> = Vec::new();
        for (at, goal) in self.goals.iter().enumerate() {
            match self.meets(&candidate, goal, hurry, &mut replies)? {
                Reply::Score(_) => return Ok(Screened::Meets(at)),
                Reply::TooSlow if hurry => return Ok(Screened::TooSlow),
                _ => {}
            }
        }
        Ok(Screened::Fails)
    }

    /// A score where it prints all that the goal asks for.
    fn meets(
        &self,
        candidate: &Candidate,
        goal: &Goal,
        hurry: bool,
        replies: &mut Vec<(Dice, Reply)>,
    ) -> Result<Reply, Unable> {
        let mut last = Reply::Failed;
        for (nth, &(dice, wanted)) in goal.probes.iter().enumerate() {
            last = match replies.iter().find(|(known, _)| *known == dice) {
                Some(&(_, reply)) => reply,
                None => candidate.reply(dice, hurry && nth == 0, self.fixer.stop)?,
            };
            replies.push((dice, last));
            if last != Reply::Score(wanted) {
                return Ok(if nth == 0 && last == Reply::TooSlow { last } else { Reply::Failed });
            }
        }
        Ok(last)
    }

    fn pursue(&mut self, edit: &Edit, goal: usize) -> Result<Option<Repair>, Unable> {
        tracing::debug!(line = edit.line, changed = %edit.changed, goal, "an edit passed its probes");
        let Some(fault) = self.goals[goal].removes else { return self.prove_whole(edit) };
        if self.followed_up.iter().filter(|&&it| it == fault).count() >= MOST_LEADS {
            return Ok(None);
        }
        self.followed_up.push(fault);
        let repair =
            self.follow(edit, 1, |after| !after.judgement.suspects().faults().contains(&fault))?;
        Ok(repair.map(|repair| repair.after(edit, self.reason(&fault.into()))))
    }

    fn prove_whole(&mut self, edit: &Edit) -> Result<Option<Repair>, Unable> {
        let (source, after) = self.fixer.prove(self.tree.source, edit, false)?;
        if is_proved(&after) {
            let repair = Repair { source, sentences: Vec::new() };
            return Ok(Some(repair.after(edit, self.reason(&self.examined.judgement.faults))));
        }
        let Some(failure) = &after.judgement.failure else { return Ok(None) };
        self.goals[0].probes.insert(1, (failure.dice, GraphWalk.solve(failure.dice)));
        // A slow program's check ends early, so this may be a second bug that it never met.
        let hidden = self
            .examined
            .judgement
            .faults
            .faults()
            .first()
            .filter(|_| self.edits_left > 1 && self.followed_up.len() < MOST_LEADS);
        let is_new = !self.examined.seen.contains_key(&failure.dice);
        let Some(&fault) = hidden.filter(|_| is_new) else { return Ok(None) };
        self.followed_up.push(fault);
        let repair = self.follow(edit, 1, |after| {
            !after.judgement.suspects().is_empty()
                && !after.judgement.suspects().faults().contains(&fault)
        })?;
        Ok(repair.map(|repair| repair.after(edit, self.reason(&self.examined.judgement.faults))))
    }

    fn reason(&self, faults: &FaultSet) -> Reason {
        let judgement = &self.examined.judgement;
        let failure = judgement.failure.as_ref().expect("only a program that failed is mended");
        let (dice, expected) = (failure.dice, failure.expected);
        match faults.mistake() {
            Some(mistake) => Reason::Fault { mistake },
            None if judgement.verdict == Verdict::WrongAnswer => {
                Reason::Printed { dice, expected, output: excerpt(&failure.output, 30) }
            }
            None => Reason::Failed { dice, what: judgement.verdict.into() },
        }
    }
}

fn is_proved(examined: &Examined) -> bool {
    examined.judgement.verdict == Verdict::Accepted && !examined.judgement.shortened
}
