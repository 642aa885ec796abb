//! A test for the cells that several routes share, for a program that keeps a list for each route.

use super::Edit;
use crate::{
    landmarks::{Landmarks, decided_by},
    syntax::{Kind, Node, Role, Tree},
};

/// A loop that compares pieces reads few different cells.
const MOST_CELLS: usize = 4;

/// `table[route][index]`
#[derive(Clone, Copy, PartialEq)]
struct Cell<'a> {
    table: &'a str,
    route: &'a str,
    index: &'a str,
}

impl<'a> Cell<'a> {
    fn of(lookup: Node<'a>) -> Option<Self> {
        let (row, index) = lookup.operands().filter(|_| lookup.is(Kind::Index))?;
        let (table, route) = row.operands().filter(|_| row.is(Kind::Index))?;
        let cell = Cell { table: table.text(), route: route.text(), index: index.text() };
        index.value().is_none().then_some(cell)
    }

    fn number(&self) -> String {
        format!("{}[{}][{}]", self.table, self.route, self.index)
    }

    /// Of the two cells numbered 30, the shared one is before 35.
    fn is_before_35(&self) -> String {
        format!("{}[{}][{} + 1] == 35", self.table, self.route, self.index)
    }
}

pub(super) fn guards(landmarks: &Landmarks) -> Vec<Edit> {
    let mut edits = Vec::new();
    for others in landmarks.loops_over_others() {
        edits.extend(among_pieces(others));
    }
    for condition in landmarks.collision_tests().into_iter().filter_map(decided_by) {
        edits.extend(among_marks(condition));
    }
    edits
}

/// In a loop over the other pieces, one more way to refuse the move.
fn among_pieces(others: Node) -> Vec<Edit> {
    let tree = others.tree();
    let thens = others.all(Kind::If).filter_map(|it| it.child(Role::Then)).map(Node::statements);
    let refusals = thens.filter(|it| it.len() <= 2 && !it.iter().all(|it| it.is(Kind::Continue)));
    let mut edits = Vec::new();
    for refusal in refusals.filter(|it| it.iter().all(|it| !it.is(Kind::If))) {
        let refusal: Vec<String> = refusal.iter().map(|it| it.text().into()).collect();
        for (own, other) in pairs(others) {
            let guard = tree.guard(&is_same_shared(tree, own, other), &refusal);
            let statements = others.child(Role::Body).map(Node::statements).unwrap_or_default();
            let tests = statements.into_iter().filter(|it| it.is(Kind::If));
            edits.extend(tests.filter_map(|test| Edit::insert_before(test, &guard)));
        }
    }
    edits
}

/// The cells that may be the mover's and the other piece's.
fn pairs(others: Node) -> Vec<(Cell, Cell)> {
    let mut cells: Vec<Cell> = Vec::new();
    for cell in others.descendants().chain(others.scope().descendants()).filter_map(Cell::of) {
        if !cells.contains(&cell) && cells.len() < MOST_CELLS {
            cells.push(cell);
        }
    }
    let mut pairs = Vec::new();
    for (nth, &own) in cells.iter().enumerate() {
        pairs.extend(
            cells[nth + 1..].iter().filter(|it| it.table == own.table).map(|&it| (own, it)),
        );
    }
    // A program that compares only (route, index) never looks the numbers up.
    let equal =
        others.all(Kind::Binary).filter(|it| it.operator() == "==").filter_map(Node::operands);
    let is_the_mover = |it: &(Node, Node)| {
        [it.0.text(), it.1.text()].contains(&others.loop_variable().unwrap_or_default())
    };
    let equal: Vec<_> = equal.filter(|it| it.1.value().is_none() && !is_the_mover(it)).collect();
    if let [first, second, ..] = equal[..] {
        for (table, _) in route_tables(others.tree()) {
            for (route, index) in [(first, second), (second, first)] {
                let own = Cell { table, route: route.1.text(), index: index.1.text() };
                pairs.push((own, Cell { table, route: route.0.text(), index: index.0.text() }));
            }
        }
    }
    pairs
}

fn is_same_shared(tree: &Tree, own: Cell, other: Cell) -> String {
    let (number, and, or) = (own.number(), tree.and(), tree.or());
    let inner_30 =
        format!("{number} == 30 {and} {} {and} {}", own.is_before_35(), other.is_before_35());
    let plain = [25, 35, 40].map(|it| format!("{number} == {it}")).join(&format!(" {or} "));
    format!("{number} == {} {and} ({plain} {or} ({inner_30}))", other.number())
}

/// Where `taken[route][index]` is tested, the marks of the same cell on the other routes too.
fn among_marks(condition: Node) -> Vec<Edit> {
    let (tree, mut edits) = (condition.tree(), Vec::new());
    let (and, or) = (tree.and(), format!(" {} ", tree.or()));
    for (lookup, mark) in condition.descendants().filter_map(|it| Some((it, Cell::of(it)?))) {
        for (table, routes) in route_tables(tree) {
            let own = Cell { table, ..mark };
            let on_any_route = |number: i64| {
                let mut marks = Vec::new();
                for (route, numbers) in routes.iter().enumerate() {
                    let is_it = |&at: &usize| {
                        numbers[at] == number && (number != 30 || numbers.get(at + 1) == Some(&35))
                    };
                    marks.extend(
                        (0..numbers.len())
                            .find(is_it)
                            .map(|at| format!("{}[{route}][{at}]", mark.table)),
                    );
                }
                let is_inner = if number == 30 {
                    format!(" {and} {}", own.is_before_35())
                } else {
                    String::new()
                };
                format!("({} == {number}{is_inner} {and} ({}))", own.number(), marks.join(&or))
            };
            let shared = [25, 30, 35, 40].map(on_any_route).join(&or);
            edits.push(Edit::replace(lookup, &format!("({}{or}{shared})", lookup.text())));
        }
    }
    edits
}

/// Each table that is a list of numbers for each route, with those numbers.
fn route_tables<'a>(tree: &'a Tree<'a>) -> Vec<(&'a str, Vec<Vec<i64>>)> {
    let mut tables = Vec::new();
    for (name, value) in tree.root().descendants().flat_map(Node::bindings) {
        let numbers = |row: Node| row.children().map(Node::value).collect::<Option<Vec<i64>>>();
        let routes: Option<Vec<Vec<i64>>> =
            value.all(Kind::List).take(1).flat_map(Node::children).map(numbers).collect();
        let has_the_middle =
            |routes: &Vec<Vec<i64>>| routes.iter().filter(|it| it.contains(&35)).count() > 1;
        tables.extend(routes.filter(has_the_middle).map(|routes| (name.text(), routes)));
    }
    tables
}
