//! Writes the function that gives each cell one key, from a program's learned positions.
//!
//! ```text
//! int sharedCell(int road, int pos) {
//!     if ((road == 1 && pos == 4) || (road == 2 && pos == 3) || (road == 3 && pos == 4)) return 25;
//!     …
//! ```

use yut_core::{findings::Changed, game::Place, language::Grammar};

use super::{Edit, Positions, readings::PIECE};
use crate::syntax::Kind;

/// The key of FINISH. Any other cell's may be 0.
const FINISH: i64 = -1;

/// How a test tells whether two positions are one cell.
pub(super) struct Key {
    /// Its name and its code. A program with one name for each cell needs none.
    function: Option<(&'static str, Edit)>,
    /// The key that blocks no piece, if a move may have it.
    pub free: Option<i64>,
}

impl Key {
    pub fn of(&self, position: &[String]) -> String {
        match &self.function {
            Some((name, _)) => format!("{name}({})", position.join(", ")),
            None => position.concat(),
        }
    }

    pub fn is_a_call(&self) -> bool {
        self.function.is_some()
    }

    /// A test, together with the function that it calls.
    pub fn completing(&self, test: Edit) -> Option<Edit> {
        let Some((name, code)) = &self.function else { return Some(test) };
        let changed = Changed::KeyForEachCell { function: name.to_string() };
        Some(Edit { changed, ..test.and(code.clone())? })
    }
}

impl Positions<'_> {
    pub(super) fn key_of_shared_cells(&self) -> Option<Key> {
        let parameters = self.parameters();
        let mut cases = Vec::new();
        for number in [25, 30, 35, 40] {
            let values = self.values_of(Place::shared(number));
            cases.extend(
                (!values.is_empty()).then(|| (self.is_any(&parameters, &values), number.into())),
            );
        }
        let names = match self.site.statement.tree().is_python() {
            true => ["shared_cell", "shared_key", "shared_cell_of"],
            false => ["sharedCell", "sharedKey", "sharedCellOf"],
        };
        let comment = "Which of the shared cells 25, 30, 35 and 40 this is, or else 0.";
        Some(Key { function: Some(self.function(names, comment, &cases, "0")?), free: Some(0) })
    }

    pub(super) fn key_of_every_cell(&self) -> Option<Key> {
        let (parameters, finishes) = (self.parameters(), self.values_of(Place::FINISH));
        let mut cases: Vec<(String, i64)> = Vec::new();
        for cell in Place::numbered_cells() {
            let values = self.values_of(cell);
            let [first, others @ ..] = &values[..] else { continue };
            let plain_key = first.iter().fold(0, |key, value| 100 * key + value);
            match (others.is_empty(), cell.is_shared()) {
                (true, _) => {}
                (_, true) => {
                    cases.push((self.is_any(&parameters, &values), -i64::from(cell.number())))
                }
                (_, false) => cases.push((self.is_any(&parameters, others), plain_key)),
            }
        }
        if cases.is_empty() && parameters.len() == 1 && finishes.len() <= 1 {
            return Some(Key { function: None, free: finishes.first().map(|values| values[0]) });
        }
        cases.sort_by_key(|(_, key)| key.abs());
        let finish = self.is_past_the_end(&parameters, &finishes);
        let free = finish.is_some().then_some(FINISH);
        cases.splice(..0, finish.zip(free));
        let otherwise = match &parameters[..] {
            [first, second] => format!("100 * {first} + {second}"),
            _ => parameters.concat(),
        };
        let names = match self.site.statement.tree().is_python() {
            true => ["cell_key", "key_of", "cell_key_of"],
            false => ["cellKey", "keyOf", "cellKeyOf"],
        };
        let comment = "One key for each cell, whatever the route.";
        Some(Key { function: Some(self.function(names, comment, &cases, &otherwise)?), free })
    }

    /// It goes before the function that uses it.
    fn function(
        &self,
        names: [&'static str; 3],
        comment: &str,
        cases: &[(String, i64)],
        otherwise: &str,
    ) -> Option<(&'static str, Edit)> {
        let (statement, tree) = (self.site.statement, self.site.statement.tree());
        let (name, parameters) = (tree.unused(names), self.parameters());
        let code = if tree.is_python() {
            let case = |(is_it, key): &(String, i64)| format!("\tif {is_it}:\n\t\treturn {key}\n");
            let (cases, parameters) =
                (cases.iter().map(case).collect::<String>(), parameters.join(", "));
            format!("# {comment}\ndef {name}({parameters}):\n{cases}\treturn {otherwise}\n \n ")
        } else {
            let case = |(is_it, key): &(String, i64)| format!("\tif ({is_it}) return {key};\n");
            let (cases, parameters) =
                (cases.iter().map(case).collect::<String>(), parameters.join(", int "));
            let start = if tree.grammar == Grammar::Java { "static int" } else { "int" };
            format!(
                "// {comment}\n{start} {name}(int {parameters}) {{\n{cases}\treturn {otherwise};\n}}\n "
            )
        };
        let outermost = match tree.is_python() {
            true => statement.ancestors().filter(|it| it.parent().is_some()).last(),
            false => statement.ancestors().filter(|it| it.is(Kind::Function)).last(),
        };
        Some((name, Edit::insert_above(outermost?, &code)?))
    }

    /// Named as the program names them, where it does.
    fn parameters(&self) -> Vec<String> {
        let name = |code: &String| {
            let (array, rest) = code.split_once(&format!("[{PIECE}]"))?;
            let name =
                if rest.is_empty() { array.rsplit('.').next() } else { rest.strip_prefix('.') };
            name.map(String::from)
        };
        let is_a_name = |code: &String| !code.contains(['[', '.', '(']);
        let own: Option<Vec<String>> = self.standing(PIECE).iter().map(name).collect();
        match (own, self.landing()) {
            (_, only) if only.len() == 1 => vec!["position".into()],
            (Some(names), _) if names[0] != names[1] && names != ["second", "first"] => names,
            (_, locals) if locals.iter().all(is_a_name) => locals,
            _ => vec!["route".into(), "index".into()],
        }
    }
}
