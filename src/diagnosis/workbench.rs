//! Whole tables for diagnosis. All programs share one set, so memory stays flat however many
//! are being diagnosed, and it is never held while a program runs.

use rayon::prelude::*;

use crate::faults::FaultSet;
use crate::{
    game::{Dice, INPUTS, NO_GAME},
    table::{Pass, Table},
};

const CHUNK: usize = 1 << 15;

#[derive(Default)]
pub(crate) struct Workbench {
    pass: Pass,
    leader: Table,
    leader_faults: Option<FaultSet>,
    rival: Table,
    /// For each input, how many of the tallied rivals predict another output than the leader.
    tally: Vec<u8>,
}

/// How a rival stands to the leader.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Rival {
    /// It would have failed an input that the program passed.
    Refuted,
    /// No run can tell the two apart.
    Equivalent,
    Tallied,
}

impl Workbench {
    pub fn lead(&mut self, leader: &FaultSet) {
        if self.leader_faults.as_ref() != Some(leader) {
            self.pass.fill(&leader.rules(), &mut self.leader);
            self.leader_faults = Some(leader.clone());
        }
        self.tally.clear();
    }

    pub fn leader(&self) -> &Table {
        &self.leader
    }

    pub fn weigh(&mut self, right: &Table, rival: &FaultSet, passed: &[Dice]) -> Rival {
        self.pass.fill(&rival.rules(), &mut self.rival);
        if self.rival.first_wrong(right, passed).is_some() {
            return Rival::Refuted;
        }
        self.tally.resize(INPUTS, 0);
        let tables =
            self.leader.answers().par_chunks(CHUNK).zip(self.rival.answers().par_chunks(CHUNK));
        let differs = (self.tally.par_chunks_mut(CHUNK).zip(tables))
            .map(|(tally, (leader, rival))| add_differences(tally, leader, rival))
            .reduce(|| false, |a, b| a || b);
        if differs { Rival::Tallied } else { Rival::Equivalent }
    }

    /// An input on which about `wanted` of the tallied rivals, and at least one, differ from the leader.
    pub fn divider(&self, wanted: u8) -> Option<Dice> {
        let chunks = self.tally.par_chunks(CHUNK).enumerate();
        let (least, chunk) =
            chunks.map(|(chunk, tally)| (least_distance(tally, wanted), chunk)).min()?;
        let within = self.tally[chunk * CHUNK..]
            .iter()
            .position(|&n| n > 0 && distance(n, wanted) == least)?;
        Some(Dice::from_index(chunk * CHUNK + within))
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn add_differences(tally: &mut [u8], leader: &[u16], rival: &[u16]) -> bool {
    let mut any = 0;
    for ((count, &leader), &rival) in tally.iter_mut().zip(leader).zip(rival) {
        let differs = u8::from((leader != rival) & (leader != NO_GAME) & (rival != NO_GAME));
        *count = count.wrapping_add(differs);
        any |= differs;
    }
    any > 0
}

#[inline(always)]
fn distance(count: u8, wanted: u8) -> u8 {
    if count == 0 { u8::MAX } else { count.abs_diff(wanted) }
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn least_distance(tally: &[u8], wanted: u8) -> u8 {
    tally.iter().fold(u8::MAX, |least, &count| least.min(distance(count, wanted)))
}
