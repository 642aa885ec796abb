//! One misreading of the rules, named or generated, and sets of them.

use std::{fmt, str::FromStr, sync::LazyLock};

use super::named::{self, NAMED, Named};
use crate::{
    game::{FACES, Place, Rules},
    messages::{Advice, BadInput, ByRoute, Family, Mistake},
};

/// The highest mistyped score. Ten of them still fit the table's arithmetic.
pub(crate) const MOST_POINTS: u16 = 999;

/// One misreading of the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    Named(&'static Named),
    MissedCollision { lands: Place, stands: Place },
    FalseCollision { lands: Place, stands: Place },
    WrongJump { from: Place, die: u8, to: Place },
    MistypedScore { cell: Place, points: u16 },
}

impl Fault {
    pub fn named() -> impl Iterator<Item = Fault> + Clone {
        NAMED.iter().map(Fault::Named)
    }

    /// The named faults, then the missed collisions, false collisions and wrong jumps.
    /// Mistyped scores serve only diagnosis, and are not listed.
    pub fn catalogue() -> &'static [Fault] {
        static ALL: LazyLock<Vec<Fault>> = LazyLock::new(|| {
            let pairs = Place::numbered().flat_map(|a| Place::numbered().map(move |b| (a, b)));
            let (same, different): (Vec<_>, Vec<_>) =
                pairs.partition(|(a, b)| a.cell() == b.cell());
            let mut all: Vec<Fault> = Fault::named().collect();
            all.extend(
                same.iter().map(|&(lands, stands)| Fault::MissedCollision { lands, stands }),
            );
            all.extend(
                different.iter().map(|&(lands, stands)| Fault::FalseCollision { lands, stands }),
            );
            let right = Rules::right();
            for from in Place::cells().filter(|&from| from != Place::FINISH) {
                for die in 1..=FACES as u8 {
                    let wrong = Place::cells().filter(|&to| to != right.jump(from, die).cell());
                    all.extend(wrong.map(|to| Fault::WrongJump { from, die, to }));
                }
            }
            all
        });
        &ALL
    }

    pub fn as_named(self) -> Option<&'static Named> {
        if let Fault::Named(named) = self { Some(named) } else { None }
    }

    pub fn is_named(self) -> bool {
        self.as_named().is_some()
    }

    pub fn family(self) -> Family {
        match self {
            Fault::Named(_) => Family::Named,
            Fault::MissedCollision { .. } => Family::MissedCollision,
            Fault::FalseCollision { .. } => Family::FalseCollision,
            Fault::WrongJump { .. } => Family::WrongJump,
            Fault::MistypedScore { .. } => Family::MistypedScore,
        }
    }

    /// The misreading, in a contestant's words.
    pub fn mistake(self) -> Mistake {
        match self {
            Fault::Named(named) => named.mistake(),
            Fault::MissedCollision { lands, stands } if lands.is_shared() => {
                Mistake::MissedOnShared { cell: lands, route: lands.route(), other: stands.route() }
            }
            Fault::MissedCollision { lands, .. } => Mistake::Missed { cell: lands },
            Fault::FalseCollision { lands, stands } => {
                Mistake::FalseCollision { lands: ByRoute(lands), stands: ByRoute(stands) }
            }
            Fault::WrongJump { from, die, to } => {
                Mistake::WrongJump { from, die, to, right: Rules::right().jump(from, die) }
            }
            Fault::MistypedScore { cell, points } => Mistake::Scores { cell, points },
        }
    }

    pub fn advice(self) -> Option<Advice> {
        self.as_named().map(Named::advice)
    }

    pub fn rules(self) -> Rules {
        let mut rules = Rules::right();
        match self {
            Fault::Named(named) => rules = named::rules_with(&[named]),
            Fault::MissedCollision { lands, stands } => rules.set_blocks(lands, stands, false),
            Fault::FalseCollision { lands, stands } => rules.set_blocks(lands, stands, true),
            Fault::WrongJump { from, die, to } => rules.set_jump(from, die, to),
            Fault::MistypedScore { cell, points } => rules.set_points(cell, points),
        }
        rules
    }

    fn parse_score(name: &str) -> Option<Fault> {
        let (label, points) = name.strip_prefix("score-")?.split_once("-is-")?;
        let cell = Place::numbered_cells().find(|cell| cell.cell_label() == label)?;
        let points = points.parse().ok().filter(|&points| points <= MOST_POINTS)?;
        Some(Fault::MistypedScore { cell, points })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Fault::Named(named) => named.name.into(),
            Fault::MissedCollision { lands, stands } => {
                format!("missed-{}-{}", lands.label(), stands.label())
            }
            Fault::FalseCollision { lands, stands } => {
                format!("false-{}-{}", lands.label(), stands.label())
            }
            Fault::WrongJump { from, die, to } => {
                format!("jump-{}-by-{die}-to-{}", from.cell_label(), to.cell_label())
            }
            Fault::MistypedScore { cell, points } => {
                format!("score-{}-is-{points}", cell.cell_label())
            }
        })
    }
}

impl FromStr for Fault {
    type Err = BadInput;

    fn from_str(name: &str) -> Result<Self, BadInput> {
        let matches = |fault: &Fault| fault.to_string() == name;
        let found = (Fault::named().find(matches))
            .or_else(|| Fault::parse_score(name))
            .or_else(|| Fault::catalogue().iter().copied().find(matches));
        found.ok_or_else(|| {
            let wanted = name.to_lowercase();
            let scores =
                Place::numbered_cells().map(|cell| Fault::MistypedScore { cell, points: 0 });
            let faults = Fault::catalogue().iter().copied().chain(scores);
            let mut names: Vec<String> = faults.map(|fault| fault.to_string()).collect();
            names.sort_by_cached_key(|known| {
                (!known.contains(&wanted), (-1e6 * strsim::jaro_winkler(known, &wanted)) as i64)
            });
            BadInput::UnknownFault { name: name.into(), nearest: names[..3].into() }
        })
    }
}

/// Faults that hold together: any named ones, or one generated. None is the right rules.
#[derive(Debug, Clone, PartialEq, Eq, Default, serde::Serialize, serde::Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub(crate) struct FaultSet(Vec<Fault>);

impl FaultSet {
    pub fn new(faults: &[Fault]) -> Result<Self, BadInput> {
        let mut distinct = Vec::new();
        for fault in faults {
            if !distinct.contains(fault) {
                distinct.push(*fault);
            }
        }
        match distinct.iter().find(|fault| fault.as_named().is_none()) {
            Some(&generated) if distinct.len() > 1 => {
                Err(BadInput::StandsAlone { name: generated.to_string() })
            }
            _ => Ok(FaultSet(distinct)),
        }
    }

    pub fn parse(names: &[String]) -> Result<Self, BadInput> {
        FaultSet::new(&names.iter().map(|name| name.parse()).collect::<Result<Vec<_>, _>>()?)
    }

    /// Every two named faults together.
    pub fn named_pairs() -> impl Iterator<Item = FaultSet> {
        Fault::named().enumerate().flat_map(|(at, first)| {
            Fault::named().skip(at + 1).map(move |second| FaultSet(vec![first, second]))
        })
    }

    pub fn faults(&self) -> &[Fault] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_one_named(&self) -> bool {
        matches!(self.0[..], [Fault::Named(_)])
    }

    /// The rules, unless there is no fault in them.
    pub fn faulty_rules(&self) -> Option<Rules> {
        (!self.is_empty()).then(|| self.rules())
    }

    /// Each fault's sentence with its name, as one sentence.
    pub fn mistake(&self) -> Option<Mistake> {
        let named = |fault: &Fault| Mistake::WithName {
            what: Box::new(fault.mistake()),
            name: fault.to_string(),
        };
        let both =
            |first, second| Mistake::Both { first: Box::new(first), second: Box::new(second) };
        self.0.iter().map(named).reduce(both)
    }

    pub fn advice(&self) -> Vec<Advice> {
        let mut advice: Vec<Advice> = self.0.iter().filter_map(|fault| fault.advice()).collect();
        advice.dedup();
        advice
    }

    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(Fault::to_string).collect()
    }

    pub fn rules(&self) -> Rules {
        match self.0[..] {
            [only] => only.rules(),
            _ => named::rules_with(&self.0.iter().filter_map(|f| f.as_named()).collect::<Vec<_>>()),
        }
    }
}

impl From<Fault> for FaultSet {
    fn from(fault: Fault) -> Self {
        FaultSet(vec![fault])
    }
}

impl From<FaultSet> for Vec<String> {
    fn from(faults: FaultSet) -> Self {
        faults.names()
    }
}

impl TryFrom<Vec<String>> for FaultSet {
    type Error = BadInput;

    fn try_from(names: Vec<String>) -> Result<Self, BadInput> {
        FaultSet::parse(&names)
    }
}

impl fmt::Display for FaultSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.names().join(" + "))
    }
}
