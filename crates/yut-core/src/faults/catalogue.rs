//! Every fault that is listed. Mistyped scores serve only diagnosis, and are not.

use std::sync::LazyLock;

use super::{Fault, Site, condition::Condition, named::NAMED};
use crate::{
    findings::Family,
    game::{FACES, Place, Route, Rules},
};

impl Fault {
    /// Family by family, and in each the named ones first.
    pub fn catalogue() -> &'static [Fault] {
        static ALL: LazyLock<Vec<Fault>> = LazyLock::new(|| {
            let mut all: Vec<Fault> = Fault::named().collect();
            all.extend(narrowed().chain(collisions()).chain(jumps()).chain(links()).chain(cells()));
            all.sort_by_key(|fault| fault.family());
            all
        });
        &ALL
    }
}

fn narrowed() -> impl Iterator<Item = Fault> {
    let misreadings = NAMED.iter().filter(|named| {
        named.can_be_narrowed() && (named.family == Family::Named || named.name == "finish-refused")
    });
    let miscounts = NAMED.iter().filter(|named| named.name.starts_with("step-too-"));
    (misreadings.flat_map(|named| Condition::USUAL.map(|when| Fault::Narrowed(named, when)))).chain(
        miscounts.flat_map(|named| Condition::all().map(|when| Fault::Narrowed(named, when))),
    )
}

fn collisions() -> impl Iterator<Item = Fault> {
    Place::numbered().flat_map(|lands| {
        Place::numbered().map(move |stands| match lands.cell() == stands.cell() {
            true => Fault::MissedCollision { lands, stands },
            false => Fault::FalseCollision { lands, stands },
        })
    })
}

fn cells_but(right: Place) -> impl Iterator<Item = Place> {
    Place::cells().filter(move |&cell| cell != right.cell())
}

fn jumps() -> impl Iterator<Item = Fault> {
    cells_but(Place::FINISH).flat_map(|from| {
        (1..=FACES as u8).flat_map(move |die| {
            cells_but(Rules::right_landing(from, die)).map(move |to| Fault::WrongJump {
                from,
                die,
                to,
            })
        })
    })
}

fn blue_cells() -> impl Iterator<Item = (Place, Place)> {
    Place::all().filter_map(|blue| Some((blue, blue.shortcut()?)))
}

fn links() -> impl Iterator<Item = Fault> {
    let of_cells = cells_but(Place::FINISH).flat_map(|from| {
        cells_but(from.ahead()).map(move |to| Fault::WrongLink { from: Site::Cell(from), to })
    });
    // One route's array lacks an entry, or ends too soon.
    let of_routes = Place::all().filter(|at| at.is_shared() && at.number() < 40).flat_map(|from| {
        let skipping = [from.ahead().ahead(), Place::FINISH];
        let distinct = if skipping[0] == Place::FINISH { 1 } else { 2 };
        skipping
            .into_iter()
            .take(distinct)
            .map(move |to| Fault::WrongLink { from: Site::OnRoute(from), to })
    });
    let arrows = blue_cells()
        .flat_map(|(blue, right)| cells_but(right).map(move |to| Fault::WrongArrow { blue, to }));
    of_cells.chain(of_routes).chain(arrows)
}

fn cells() -> impl Iterator<Item = Fault> {
    let misplaced = blue_cells().flat_map(|(blue, _)| {
        let ring = Place::numbered_cells().filter(|cell| cell.route() == Route::Ring);
        ring.filter(|cell| cell.shortcut().is_none())
            .map(move |instead| Fault::MisplacedBlue { blue, instead })
    });
    misplaced.chain(Place::numbered_cells().map(|on| Fault::Stuck { on }))
}
