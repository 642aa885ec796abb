//! One verdict from the shards of an exhaustive run.

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{Judgement, Scope, state::State};
use crate::{
    cases::Shard,
    text::{counted, thousands},
};

const MISSING_SHOWN: usize = 10;

pub(crate) fn merge(paths: &[PathBuf]) -> Result<Judgement> {
    let states = paths.iter().map(|path| State::read(path)).collect::<Result<Vec<_>>>()?;
    let first = states.first().context("no state was given")?;
    let first_path = paths[0].display();
    let mut shards: BTreeMap<usize, (&PathBuf, usize)> = BTreeMap::new();
    let mut failures = Vec::new();
    for (path, state) in paths.iter().zip(&states) {
        let mismatches = [
            (state.fingerprint != first.fingerprint, "they were made for different programs"),
            (state.limits != first.limits, "they were made under different limits"),
            (
                state.shard.count != first.shard.count,
                "they split the inputs into different numbers of shards",
            ),
            (
                state.first != first.first,
                "they order the inputs differently, as two releases of yut may",
            ),
        ];
        if let Some((_, why)) = mismatches.iter().find(|(differs, _)| *differs) {
            bail!("{first_path} and {} don't match: {why}", path.display());
        }
        if let Some((other, _)) = shards.insert(state.shard.index, (path, state.passed)) {
            bail!(
                "{} and {} overlap: both are shard {}",
                other.display(),
                path.display(),
                state.shard
            );
        }
        failures.extend(state.failed()?.map(|failed| (state.shard.position(state.passed), failed)));
    }
    let shard = |index| Shard { index, ..first.shard };
    let missing = (1..=first.shard.count).filter(|index| !shards.contains_key(index));
    let missing: Vec<String> =
        missing.take(MISSING_SHOWN).map(|index| shard(index).to_string()).collect();
    let absent = first.shard.count - shards.len();
    let more = if absent > missing.len() { ", ..." } else { "" };
    ensure!(absent == 0, "{} missing: {}{more}", counted(absent, "shard"), missing.join(", "));

    let passed: usize = shards.values().map(|(_, passed)| passed).sum();
    let inputs_run = passed + failures.len();
    // One failure settles the verdict, however far the other shards got.
    let judgement = match failures.into_iter().min_by_key(|(position, _)| *position) {
        Some((_, failed)) => Judgement { inputs_run, ..failed },
        None => {
            for (&index, (path, passed)) in &shards {
                let inputs = shard(index).inputs();
                ensure!(
                    *passed == inputs,
                    "{} is unfinished, at {} of {}: resume it",
                    path.display(),
                    thousands(*passed),
                    counted(inputs, "input")
                );
            }
            Scope::exhaustive(&first.first, Shard::WHOLE).passed(passed, false)
        }
    };
    Ok(Judgement { name: first.program.clone(), ..judgement })
}
