//! Faults as `--fault` takes them.

use std::{fmt, str::FromStr};

use super::{Fault, MOST_POINTS, Site, named::NAMED};
use crate::findings::BadInput;

impl Site {
    fn label(self) -> String {
        match self {
            Site::Cell(cell) => cell.cell_label(),
            Site::OnRoute(place) => place.label(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Fault::Named(named) => named.name.into(),
            Fault::Narrowed(named, condition) => format!("{}@{condition}", named.name),
            Fault::MissedCollision { lands, stands } => {
                format!("missed-{}-{}", lands.label(), stands.label())
            }
            Fault::FalseCollision { lands, stands } => {
                format!("false-{}-{}", lands.label(), stands.label())
            }
            Fault::WrongJump { from, die, to } => {
                format!("jump-{}-by-{die}-to-{}", from.cell_label(), to.cell_label())
            }
            Fault::WrongLink { from, to } => {
                format!("link-{}-to-{}", from.label(), to.cell_label())
            }
            Fault::WrongArrow { blue, to } => {
                format!("arrow-{}-to-{}", blue.label(), to.cell_label())
            }
            Fault::MisplacedBlue { blue, instead } => {
                format!("blue-{}-is-{}", blue.label(), instead.label())
            }
            Fault::Stuck { on } => format!("stuck-on-{}", on.cell_label()),
            Fault::MistypedScore { site, points } => format!("score-{}-is-{points}", site.label()),
        })
    }
}

fn narrowed(name: &str) -> Option<Fault> {
    let (name, condition) = name.split_once('@')?;
    let named = NAMED.iter().find(|named| named.name == name && named.can_be_narrowed())?;
    Some(Fault::Narrowed(named, condition.parse().ok()?))
}

fn mistyped_score(name: &str) -> Option<Fault> {
    let (label, points) = name.strip_prefix("score-")?.split_once("-is-")?;
    let site = Site::all().find(|site| site.label() == label)?;
    let points = points.parse().ok().filter(|&points| points <= MOST_POINTS)?;
    Some(Fault::MistypedScore { site, points })
}

impl FromStr for Fault {
    type Err = BadInput;

    fn from_str(name: &str) -> Result<Self, BadInput> {
        let matches = |fault: &Fault| fault.to_string() == name;
        let found = (Fault::named().find(matches))
            .or_else(|| narrowed(name))
            .or_else(|| mistyped_score(name))
            .or_else(|| Fault::catalogue().iter().copied().find(matches));
        found.ok_or_else(|| BadInput::UnknownFault { name: name.into(), nearest: nearest(name) })
    }
}

fn nearest(name: &str) -> Vec<String> {
    let wanted = name.to_lowercase();
    let scores = Site::all().map(|site| Fault::MistypedScore { site, points: 0 });
    let faults = Fault::catalogue().iter().copied().chain(scores);
    let mut names: Vec<String> = faults.map(|fault| fault.to_string()).collect();
    names.sort_by_cached_key(|known| {
        (!known.contains(&wanted), (-1e6 * strsim::jaro_winkler(known, &wanted)) as i64)
    });
    names[..3].into()
}
