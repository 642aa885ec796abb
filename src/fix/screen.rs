//! Builds many edits at once, and runs any of them on an input.

use std::time::Duration;

use yut_core::{findings::Unable, game::Dice, run::Stop};
use yut_source::{
    edits::{Edit, apply},
    syntax::Tree,
};

use crate::{
    program::{Draft, Drafter, Reply, Unbuilt},
    switched::{Switched, choosing},
};

/// A compiler tells of one kind of error at a time.
const MOST_REBUILDS: usize = 5;

/// Some edits of one source, ready to run.
pub(super) struct Screen<'a> {
    drafter: &'a Drafter<'a>,
    source: &'a str,
    pub edits: &'a [Edit],
    /// How long a first try may take.
    patience: Duration,
    shared: Vec<Draft>,
    places: Vec<Place>,
}

#[derive(Clone, Copy)]
enum Place {
    Shared { draft: usize, number: usize },
    Alone,
    DoesNotCompile,
}

/// One edit, ready to run.
pub(super) enum Candidate<'a> {
    Shared(&'a Draft, Vec<u8>),
    Alone(Box<Draft>),
}

impl Candidate<'_> {
    pub fn reply(&self, dice: Dice, hurry: bool, stop: Stop) -> Result<Reply, Unable> {
        match self {
            Candidate::Shared(draft, choice) => {
                draft.reply(&[choice, &dice.line()[..]].concat(), hurry, stop)
            }
            Candidate::Alone(draft) => draft.reply(&dice.line(), hurry, stop),
        }
    }
}

impl<'a> Screen<'a> {
    pub fn build(
        drafter: &'a Drafter,
        tree: &'a Tree,
        edits: &'a [Edit],
        patience: Duration,
        stop: Stop,
    ) -> Result<Screen<'a>, Unable> {
        let places = vec![Place::Alone; edits.len()];
        let mut screen =
            Screen { drafter, source: tree.source, edits, patience, shared: Vec::new(), places };
        screen.share(tree, (0..edits.len()).collect(), stop)?;
        Ok(screen)
    }

    /// Leaves out the edits that the compiler blames. Where it blames none, each half goes apart.
    fn share(&mut self, tree: &Tree, mut members: Vec<usize>, stop: Stop) -> Result<(), Unable> {
        for _ in 0..MOST_REBUILDS {
            let edits: Vec<&Edit> = members.iter().map(|&nth| &self.edits[nth]).collect();
            let switched = Switched::of(tree, &edits);
            let numbered =
                members.iter().zip(&switched.numbers).filter_map(|(&nth, it)| Some((nth, (*it)?)));
            let numbered: Vec<(usize, usize)> = numbered.collect();
            if numbered.len() < 2 {
                return Ok(());
            }
            let lines = match self.drafter.build(&switched.text, self.patience, stop) {
                Ok(draft) => {
                    for (nth, number) in numbered {
                        self.places[nth] = Place::Shared { draft: self.shared.len(), number };
                    }
                    self.shared.push(draft);
                    return Ok(());
                }
                Err(Unbuilt::Errors { lines }) => lines,
                Err(Unbuilt::Stopped) => return Ok(()),
                Err(Unbuilt::Unable(why)) => return Err(why),
            };
            let blamed: Vec<_> = lines.into_iter().map(|line| switched.blamed_for(line)).collect();
            members.clear();
            for &(nth, number) in &numbered {
                match blamed.iter().any(|numbers| numbers.contains(&number)) {
                    true => self.places[nth] = Place::DoesNotCompile,
                    false => members.push(nth),
                }
            }
            if members.len() == numbered.len() {
                break;
            }
        }
        let can_share =
            self.drafter.build(&Switched::of(tree, &[]).text, self.patience, stop).is_ok();
        if can_share {
            let second_half = members.split_off(members.len() / 2);
            self.share(tree, members, stop)?;
            self.share(tree, second_half, stop)?;
        }
        Ok(())
    }

    pub fn is_shared(&self, nth: usize) -> bool {
        !matches!(self.places[nth], Place::Alone)
    }

    /// `None` for an edit that does not compile.
    pub fn candidate(&self, nth: usize, stop: Stop) -> Result<Option<Candidate<'_>>, Unable> {
        match self.places[nth] {
            Place::Shared { draft, number } => {
                Ok(Some(Candidate::Shared(&self.shared[draft], choosing(number))))
            }
            Place::DoesNotCompile => Ok(None),
            Place::Alone => match self.drafter.build(
                &apply(self.source, &self.edits[nth].splices),
                self.patience,
                stop,
            ) {
                Ok(draft) => Ok(Some(Candidate::Alone(draft.into()))),
                Err(Unbuilt::Unable(why)) => Err(why),
                Err(_) => Ok(None),
            },
        }
    }
}
