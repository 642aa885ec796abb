//! A program's learned positions, and the conditions that can be written on them.

use std::collections::{BTreeMap, BTreeSet};

use yut_core::{game::Place, judge::Aliases};

use super::{Site, readings::PIECE};

/// What runs have shown at a site. Values go by their places among the site's.
pub struct Learned {
    /// One value, or two such as a route and an index.
    pub landing: Vec<usize>,
    pub standing: Vec<usize>,
    pub cells: BTreeMap<Vec<i64>, Place>,
    /// What the entry of a piece that has finished may hold.
    pub finishes: BTreeSet<Vec<i64>>,
    /// Where such an entry keeps its last cell: the flag that is set when the piece finishes.
    pub finished_flag: Option<usize>,
    /// The mover's own entry has the new cell by then.
    pub is_moved: bool,
}

pub struct Positions<'a> {
    pub site: Site<'a>,
    pub learned: Learned,
}

fn listed(parts: &[String]) -> String {
    if let [only] = parts { only.clone() } else { format!("({})", parts.join(", ")) }
}

impl Positions<'_> {
    pub(super) fn landing(&self) -> Vec<String> {
        self.learned.landing.iter().map(|&nth| self.site.landing[nth].clone()).collect()
    }

    pub(super) fn standing(&self, piece: &str) -> Vec<String> {
        let of_piece = |&nth: &usize| self.site.standing[nth].replace(PIECE, piece);
        self.learned.standing.iter().map(of_piece).collect()
    }

    pub(super) fn finished_flag(&self, piece: &str) -> Option<String> {
        Some(self.site.standing[self.learned.finished_flag?].replace(PIECE, piece))
    }

    pub(super) fn values_of(&self, cell: Place) -> Vec<&[i64]> {
        let own = self.learned.cells.iter().filter(|(_, other)| **other == cell);
        own.map(|(values, _)| &values[..]).collect()
    }

    pub fn aliases(&self) -> Aliases {
        let written =
            |values: &[i64]| listed(&values.iter().map(i64::to_string).collect::<Vec<_>>());
        let of_cell =
            |cell| (cell, self.values_of(cell).into_iter().map(written).collect::<Vec<_>>());
        let cells = [25, 30, 35, 40].map(Place::shared).map(of_cell);
        Aliases {
            code: listed(&self.standing(self.site.mover)),
            cells: cells.into_iter().filter(|(_, values)| values.len() > 1).collect(),
        }
    }

    pub(super) fn mover_has_finished(&self) -> Option<String> {
        let finishes: Vec<&[i64]> = self.learned.finishes.iter().map(|it| &it[..]).collect();
        let by_values = || self.is_past_the_end(&self.standing(self.site.mover), &finishes);
        self.finished_flag(self.site.mover).or_else(by_values)
    }

    /// The condition that this code has one of these values.
    pub(super) fn is_any(&self, code: &[String], all: &[&[i64]]) -> String {
        self.either(all.iter().map(|values| self.term(code, values, "==")).collect())
    }

    /// A move may leave a piece any number of steps past the end of its route.
    pub(super) fn is_past_the_end(&self, code: &[String], finishes: &[&[i64]]) -> Option<String> {
        let on_the_board = || self.learned.cells.iter().filter(|(_, it)| **it != Place::FINISH);
        let first = finishes.first()?;
        for (nth, (part, value)) in code.iter().zip(*first).enumerate() {
            let is_the_mark = |values: &[i64]| values[nth] == *value;
            if finishes.iter().all(|it| is_the_mark(it))
                && !on_the_board().any(|(it, _)| is_the_mark(it))
            {
                return Some(format!("{part} == {value}"));
            }
        }
        let mut terms = Vec::new();
        for of_route in finishes.chunk_by(|a, b| a[..a.len() - 1] == b[..b.len() - 1]) {
            let (least, route) = (of_route[0], &of_route[0][..of_route[0].len() - 1]);
            let is_beyond = |values: &[i64]| values.starts_with(route) && values > least;
            match of_route {
                [_, _, ..] if !on_the_board().any(|(values, _)| is_beyond(values)) => {
                    terms.push(self.term(code, least, ">="));
                }
                each => terms.extend(each.iter().map(|values| self.term(code, values, "=="))),
            }
        }
        Some(self.either(terms))
    }

    fn either(&self, terms: Vec<String>) -> String {
        match &terms[..] {
            [only] => only.trim_start_matches('(').trim_end_matches(')').into(),
            _ => terms.join(&format!(" {} ", self.site.statement.tree().or())),
        }
    }

    /// The last value is compared by this operator, and any before it for equality.
    fn term(&self, code: &[String], values: &[i64], operator: &str) -> String {
        let and = self.site.statement.tree().and();
        match (code, values) {
            ([first, second], [route, index]) => {
                format!("({first} == {route} {and} {second} {operator} {index})")
            }
            _ => format!("{} {operator} {}", code[0], values[0]),
        }
    }
}
