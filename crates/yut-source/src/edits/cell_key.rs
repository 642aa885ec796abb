//! Writes a collision test from a program's learned positions.

use yut_core::language::Grammar;

use super::{Edit, Positions, finished, general::jumps_at, key_function::Key, readings::PIECE};
use crate::{
    landmarks::{Landmarks, counts_pieces, recursive_calls},
    syntax::{Kind, Node, Role},
};

const MOST_REFUSALS: usize = 2;

impl Positions<'_> {
    /// The best places for a test come first. At the last, a new way out of the turn may skip an undo.
    pub fn rank(&self) -> impl Ord + use<> {
        (!self.is_at_a_refusal(), !self.is_before_any_store(), !self.is_at_the_search())
    }

    /// Whether the program gives up moves here itself, so that a new test would stand beside its own.
    fn is_at_a_refusal(&self) -> bool {
        let last = self.site.statement.child(Role::Then).and_then(|then| then.statements().pop());
        last.is_some_and(Node::is_jump) && !self.site.is_after
    }

    /// Whether the turn has so far only given values to names, and has nothing to undo.
    fn is_before_any_store(&self) -> bool {
        let statement = self.site.statement;
        let turn = statement.repeater().into_iter().flat_map(|head| head.child(Role::Body));
        let earlier = turn.flat_map(Node::descendants).filter(|it| it.is_before(statement));
        let stores = |node: Node| {
            let changes = node.is(Kind::Assignment) && node.operator() != "=";
            changes || node.bindings().iter().any(|(target, _)| !target.is(Kind::Name))
        };
        !self.learned.is_moved && !earlier.into_iter().any(stores)
    }

    fn is_at_the_search(&self) -> bool {
        !recursive_calls(self.site.statement).is_empty()
    }

    /// A test of the shared cells alone, or of every cell, with each way to refuse the move.
    /// `tests` are those by which the program refuses moves already.
    pub fn added_tests(&self, of_every_cell: bool, tests: &[Node]) -> Vec<Edit> {
        let (statement, tree) = (self.site.statement, self.site.statement.tree());
        let key = if of_every_cell { self.key_of_every_cell() } else { self.key_of_shared_cells() };
        with(key, |key| {
            let (setup, is_taken) = &self.test(key);
            let insert = if self.site.is_after { Edit::insert_after } else { Edit::insert_before };
            let guard = |refusal: Vec<String>| {
                insert(statement, &format!("{setup}{}", tree.guard(is_taken, &refusal)))
            };
            // Leaving out the search below a move leaves its undo in place.
            match self.around_the_search(setup, is_taken) {
                Some(around) => vec![around],
                None => refusals(statement, tests).into_iter().filter_map(guard).collect(),
            }
        })
    }

    /// `if (visited[score[to]])` becomes `if (taken)`, where this statement is such a test.
    pub fn replaced_tests(&self, tests: &[Node]) -> Vec<Edit> {
        let statement = self.site.statement;
        let is_own = tests.contains(&statement) && !self.site.is_after;
        let own = statement.child(Role::Condition).filter(|_| is_own);
        with(self.key_of_every_cell(), |key| {
            let (setup, is_taken) = &self.test(key);
            let new = if self.is_at_a_refusal() { is_taken.into() } else { self.not(is_taken) };
            let terms = own.map(Node::terms).unwrap_or_default();
            terms.into_iter().rev().filter_map(|term| self.rewriting(setup, term, &new)).collect()
        })
    }

    /// Where this statement is the program's own loop over the other pieces, all that the loop
    /// compares becomes one comparison of keys.
    pub fn tests_by_key(&self, tests: &[Node]) -> Vec<Edit> {
        let (own, tree) = (self.site.statement, self.site.statement.tree());
        let compares = counts_pieces(own) || tests.iter().any(|&test| own.contains(test));
        let is_own = own.is_loop() && compares && !self.is_at_the_search() && !self.site.is_after;
        let (true, Some(other), Some(body)) = (is_own, own.loop_variable(), own.child(Role::Body))
        else {
            return Vec::new();
        };
        with(self.key_of_every_cell(), |key| {
            let (setup, landing) = self.landing_key(key);
            let meets = self.meets(key, other, &landing);
            let by_key = |refusal: Vec<String>| {
                let test = Edit::replace_body(body, &tree.guard(&meets, &refusal))?;
                if setup.is_empty() {
                    Some(test)
                } else {
                    test.and(Edit::insert_before(own, &setup)?)
                }
            };
            refusals_within(body).into_iter().filter_map(by_key).collect()
        })
    }

    /// The statement that comes first, if any, and the code for the key of the landing cell.
    fn landing_key(&self, key: &Key) -> (String, String) {
        let (tree, code) = (self.site.statement.tree(), key.of(&self.landing()));
        if !key.is_a_call() {
            return (String::new(), code);
        }
        let name = tree.unused(["cell", "landing", "landingCell"]);
        let kind = if tree.is_python() { "" } else { "int " };
        (tree.statement(&format!("{kind}{name} = {code}")) + "\n", name.into())
    }

    /// The condition that another piece stands on the cell with this key, and blocks it.
    fn meets(&self, key: &Key, other: &str, landing: &str) -> String {
        let terms = [
            key.free.map(|free| format!("{landing} != {free}")),
            self.learned.is_moved.then(|| format!("{other} != {}", self.site.mover)),
            self.finished_flag(other).map(|flag| self.not(&flag)),
            Some(format!("{} == {landing}", key.of(&self.standing(other)))),
        ];
        let and = format!(" {} ", self.site.statement.tree().and());
        terms.into_iter().flatten().collect::<Vec<_>>().join(&and)
    }

    fn not(&self, flag: &str) -> String {
        format!("{}{flag}", if self.site.statement.tree().is_python() { "not " } else { "!" })
    }

    fn rewriting(&self, setup: &str, term: Node, new: &str) -> Option<Edit> {
        Edit::insert_before(self.site.statement, setup)?.and(Edit::replace_exactly(term, new))
    }

    fn around_the_search(&self, setup: &str, is_taken: &str) -> Option<Edit> {
        let (statement, tree) = (self.site.statement, self.site.statement.tree());
        let is_free = self.not(is_taken);
        let call = *recursive_calls(statement).first()?;
        if statement.is(Kind::Statement) {
            let guarded = tree.guard(&is_free, &[statement.text().into()]);
            return Edit::insert_before(statement, &format!("{setup}{guarded}"))?
                .and(Edit::delete(statement));
        }
        let mut around = call.ancestors().take_while(|&it| statement.contains(it));
        let then = around.find(|it| it.role() == Role::Then)?;
        let own = then.parent()?.child(Role::Condition)?;
        let is_either = own.is_logic() && own.operator() == tree.or();
        let kept = if is_either { format!("({})", own.text()) } else { own.text().into() };
        self.rewriting(setup, own, &format!("{kept} {} {is_free}", tree.and()))
    }

    /// The statements that come first, and the condition that the landing cell is taken.
    fn test(&self, key: &Key) -> (String, String) {
        let (tree, first) = (self.site.statement.tree(), self.site.first_piece);
        let other = tree.unused(["other", "rival", "otherPiece"]);
        let (setup, landing) = self.landing_key(key);
        let meets = self.meets(key, other, &landing);
        if tree.is_python() {
            let entry = &self.standing(PIECE)[0];
            let array = entry.split(&format!("[{PIECE}]")).next().unwrap_or_default();
            let start = if first == 0 { String::new() } else { format!("{first}, ") };
            let taken = tree.unused(["taken", "is_taken", "cell_is_taken"]);
            let search = format!("any({meets} for {other} in range({start}len({array})))");
            return (format!("{setup}{taken} = {search}\n"), taken.into());
        }
        let taken = tree.unused(["taken", "isTaken", "cellIsTaken"]);
        let (flag, no, yes) = match tree.grammar {
            Grammar::Java => ("boolean", "false", "true"),
            Grammar::Cpp => ("bool", "false", "true"),
            _ => ("int", "0", "1"),
        };
        let head = format!("for (int {other} = {first}; {other} < {}; {other}++)", first + 4);
        let search = format!("{head}\n\tif ({meets}) {taken} = {yes};");
        (format!("{setup}{flag} {taken} = {no};\n{search}\n"), taken.into())
    }
}

fn with(key: Option<Key>, tests: impl Fn(&Key) -> Vec<Edit>) -> Vec<Edit> {
    let Some(key) = key else { return Vec::new() };
    tests(&key).into_iter().filter_map(|test| key.completing(test)).collect()
}

fn texts(statements: Vec<Node>) -> Vec<String> {
    statements.iter().map(|it| it.text().into()).collect()
}

fn first_few(all: impl IntoIterator<Item = Vec<String>>) -> Vec<Vec<String>> {
    let mut few = Vec::new();
    for refusal in all {
        if few.len() < MOST_REFUSALS && !few.contains(&refusal) {
            few.push(refusal);
        }
    }
    few
}

/// The ways to give up a move at a statement: as the program's own tests do, or by a jump.
fn refusals(statement: Node, tests: &[Node]) -> Vec<Vec<String>> {
    let is_beside = |test: &&Node| test.repeater() == statement.repeater();
    let branches = tests.iter().filter(is_beside).filter_map(|test| test.child(Role::Then));
    let jumping =
        branches.map(Node::statements).filter(|it| it.last().is_some_and(|last| last.is_jump()));
    let landmarks = Landmarks::of(statement.tree());
    let jumps = match landmarks.turns.iter().find(|turn| Some(turn.head) == statement.repeater()) {
        Some(turn) => finished::refusals(turn, statement),
        None => jumps_at(statement).into_iter().map(|jump| vec![jump]).collect(),
    };
    first_few(jumping.map(texts).chain(jumps))
}

/// What a loop over the other pieces does when it finds one in the way.
fn refusals_within(body: Node) -> Vec<Vec<String>> {
    let branches = body.all(Kind::If).filter_map(|test| test.child(Role::Then));
    let innermost = branches.filter(|then| then.all(Kind::If).next().is_none());
    let next_piece = [body.tree().statement("continue")];
    first_few(
        innermost.map(|it| texts(it.statements())).filter(|it| !it.is_empty() && *it != next_piece),
    )
}
