//! One verdict from the shards of an exhaustive run.

use std::{collections::BTreeMap, path::PathBuf};

use yut_core::{
    cases::Shard,
    findings::{BadInput, Mismatch},
    judge::{Judgement, Scope},
};

use super::state::State;

const MISSING_SHOWN: usize = 10;

/// The program's name, and its judgement. There must be at least one path.
pub(crate) fn merge(paths: &[PathBuf]) -> Result<(String, Judgement), BadInput> {
    let states = paths.iter().map(|path| State::read(path)).collect::<Result<Vec<_>, _>>()?;
    let first = &states[0];
    let mut shards: BTreeMap<usize, (&PathBuf, &State)> = BTreeMap::new();
    for (path, state) in paths.iter().zip(&states) {
        if let Some(why) = mismatch(first, state) {
            return Err(BadInput::ShardsDiffer {
                first: paths[0].clone(),
                second: path.clone(),
                why,
            });
        }
        if let Some((other, _)) = shards.insert(state.shard.index, (path, state)) {
            let (first, second, shard) = (other.clone(), path.clone(), state.shard.to_string());
            return Err(BadInput::ShardsOverlap { first, second, shard });
        }
    }
    let count = first.shard.count - shards.len();
    if count > 0 {
        let missing = (1..=first.shard.count).filter(|index| !shards.contains_key(index));
        let name = |index| Shard { index, ..first.shard }.to_string();
        let mut shards: Vec<String> = missing.take(MISSING_SHOWN).map(name).collect();
        shards.extend((count > MISSING_SHOWN).then(|| "...".into()));
        return Err(BadInput::ShardsMissing { count, shards });
    }

    let passed: usize = states.iter().map(|state| state.passed).sum();
    let failed: Vec<&State> = states.iter().filter(|state| state.failure.is_some()).collect();
    // One failure settles the verdict, however far the other shards got.
    let earliest = failed.iter().min_by_key(|state| state.shard.position(state.passed));
    let judgement = match earliest.and_then(|state| state.failed()) {
        Some(judgement) => Judgement { inputs_run: passed + failed.len(), ..judgement },
        None => {
            if let Some((path, state)) =
                shards.values().find(|(_, it)| it.passed < it.shard.inputs())
            {
                let (passed, inputs) = (state.passed, state.shard.inputs());
                return Err(BadInput::ShardUnfinished { path: path.into(), passed, inputs });
            }
            Scope::exhaustive(&first.first, Shard::WHOLE).passed(passed, false)
        }
    };
    Ok((first.program.clone(), Judgement { inputs_from_state: passed, ..judgement }))
}

fn mismatch(a: &State, b: &State) -> Option<Mismatch> {
    if a.fingerprint != b.fingerprint {
        Some(Mismatch::Programs)
    } else if a.limits != b.limits {
        Some(Mismatch::Limits)
    } else if a.shard.count != b.shard.count {
        Some(Mismatch::ShardCounts)
    } else {
        (a.first != b.first).then_some(Mismatch::Orders)
    }
}
