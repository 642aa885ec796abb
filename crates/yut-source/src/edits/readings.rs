//! The values that might be a piece's position, at each statement of the turn.

use yut_core::language::Grammar;

use super::{Edit, general::locals_at};
use crate::{
    landmarks::{Landmarks, Turn, recursive_calls},
    syntax::{Kind, Node, Role, Tree},
};

const MOST_TURNS: usize = 2;
const MOST_SITES: usize = 16;
/// Each site has this many numbers for its probes.
const PROBES_A_SITE: usize = 200;
const MOST_LANDING: usize = 40;
const MOST_STANDING: usize = 24;
/// Stands for the index of a piece.
pub(super) const PIECE: &str = "{piece}";

/// What to read in one loop or function that may play a turn.
pub struct Readings<'a> {
    /// The turn's first statement.
    start: Node<'a>,
    pub sites: Vec<Site<'a>>,
}

/// A point in the turn.
pub struct Site<'a> {
    nth: usize,
    pub(super) statement: Node<'a>,
    /// It is at the end of the turn, and not just before the statement.
    pub(super) is_after: bool,
    /// The index of the piece that moves.
    pub(super) mover: &'a str,
    /// Many programs number their pieces from 1.
    pub(super) first_piece: i64,
    /// Code that may give the cell that the mover lands on, or half of that.
    pub landing: Vec<String>,
    /// The same for the cell that any piece stands on.
    pub standing: Vec<String>,
}

impl<'a> Readings<'a> {
    /// This probe logs the start of each turn.
    pub const NEW_TURN: usize = PROBES_A_SITE - 1;

    /// Likeliest first. `steered` is the line of the loop that chooses the piece.
    pub fn all(tree: &'a Tree<'a>, steered: usize) -> Vec<Readings<'a>> {
        let landmarks = Landmarks::of(tree);
        let chooser = tree.root().descendants().find(|it| it.is_loop() && it.line() == steered);
        let first_piece = chooser.and_then(|it| it.loop_values()?.first().copied()).unwrap_or(0);
        let mut heads: Vec<_> = landmarks.turns.iter().map(|it| (it.head, Some(it))).collect();
        heads.extend(chooser.filter(|_| heads.is_empty()).map(|head| (head, None)));
        let of_turn = |(head, turn)| Readings::of(&landmarks, head, turn, first_piece);
        heads.into_iter().take(MOST_TURNS).filter_map(of_turn).collect()
    }

    fn of(
        landmarks: &Landmarks<'a>,
        head: Node<'a>,
        turn: Option<&Turn<'a>>,
        first_piece: i64,
    ) -> Option<Readings<'a>> {
        let mover = turn.map(|turn| turn.piece).or(head.loop_variable()).unwrap_or("0");
        let is_in_the_turn = |statement: &Node| {
            statement.repeater() == Some(head)
                && statement.is_in(Kind::Block)
                && !statement.is_jump()
        };
        let mut statements = head.descendants().filter(is_in_the_turn);
        let (start, mut statements) = (statements.next()?, statements.collect::<Vec<_>>());
        // Any other statement that is deep in a branch runs on few turns.
        statements.sort_by_key(|&statement| match recursive_calls(statement).is_empty() {
            true => statement.ancestors().filter(|it| it.is(Kind::If)).count(),
            false => 0,
        });
        statements.truncate(MOST_SITES);
        statements.sort_by_key(|statement| statement.span().start);
        // Where no search goes on below a move, the move is whole by the end of the turn.
        let last = head.child(Role::Body)?.statements().pop();
        let end = last.filter(|last| is_in_the_turn(last) && recursive_calls(head).is_empty());
        let points = statements.into_iter().map(|it| (it, false)).chain(end.map(|it| (it, true)));

        let standing = standing(landmarks, turn, head);
        let site = |(nth, (statement, is_after))| {
            let locals = names_set_before(statement, head).into_iter();
            let mut landing: Vec<String> =
                locals.flat_map(|name| parts(landmarks.tree, name, name)).collect();
            landing.truncate(MOST_LANDING - standing.len().min(MOST_LANDING / 2));
            landing.extend(
                standing.iter().take(MOST_LANDING / 2).map(|code| code.replace(PIECE, mover)),
            );
            let standing = standing.clone();
            Site { nth, statement, is_after, mover, first_piece, landing, standing }
        };
        Some(Readings { start, sites: points.enumerate().map(site).collect() })
    }

    /// Statements that log the values. One that does not compile is not such a value.
    pub fn probes(&self) -> Vec<Edit> {
        let new_turn = logging(self.start.tree(), Readings::NEW_TURN, "0");
        let first = Edit::probe_before(self.start, &new_turn);
        first.into_iter().chain(self.sites.iter().flat_map(Site::probes)).collect()
    }
}

/// The locals, and then any other variable that the turn has set: `int to; … to = from + die;`.
fn names_set_before<'a>(statement: Node<'a>, head: Node<'a>) -> Vec<&'a str> {
    let (mut names, variables) = (locals_at(statement), head.tree().variables());
    let targets = head.descendants().flat_map(Node::bindings).map(|(target, _)| target);
    for name in targets.filter(|it| it.is(Kind::Name) && it.is_before(statement)).map(Node::text) {
        let is_seen =
            variables.iter().any(|it| it.name.text() == name && it.is_seen_from(statement));
        names.extend((is_seen && !names.contains(&name)).then_some(name));
    }
    names
}

fn logging(tree: &Tree, probe: usize, code: &str) -> String {
    match tree.grammar {
        Grammar::Python => format!("yut_probe.value({probe}, lambda: {code})"),
        Grammar::Java => format!(
            "try {{ YutProbe.value({probe}, {code}); }} catch (RuntimeException yut_unset) {{}}"
        ),
        Grammar::C | Grammar::Cpp => format!("yut_value({probe}, ({code}) % 1000000);"),
    }
}

impl Site<'_> {
    pub fn probe_of_landing(&self, nth: usize) -> usize {
        PROBES_A_SITE * self.nth + nth
    }

    /// `piece` counts from 0, however the program counts.
    pub fn probe_of_standing(&self, nth: usize, piece: usize) -> usize {
        self.probe_of_landing(MOST_LANDING + 4 * nth + piece)
    }

    fn probes(&self) -> Vec<Edit> {
        let tree = self.statement.tree();
        let of_landing =
            |(nth, code): (usize, &String)| logging(tree, self.probe_of_landing(nth), code);
        let of_standing = |(nth, code): (usize, &String)| {
            let each = (0..4).zip(self.first_piece..).map(|(piece, index)| {
                let code = code.replace(PIECE, &index.to_string());
                logging(tree, self.probe_of_standing(nth, piece), &code)
            });
            each.collect::<Vec<_>>().join(if tree.is_python() { "; " } else { " " })
        };
        let landing = self.landing.iter().enumerate().map(of_landing);
        let codes = landing.chain(self.standing.iter().enumerate().map(of_standing));
        let probe = if self.is_after { Edit::probe_after } else { Edit::probe_before };
        codes.filter_map(|code| probe(self.statement, &code)).collect()
    }
}

/// Each entry of an array of the pieces, and each part of such an entry.
fn standing(landmarks: &Landmarks, turn: Option<&Turn>, head: Node) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    for turn in turn.iter() {
        let own = format!("[{}]", turn.piece);
        let whole = turn.positions.iter().filter_map(|code| code.split_once(&own));
        entries.extend(whole.map(|(array, _)| array.to_string()));
    }
    let walked = head.child(Role::Right).into_iter().flat_map(|items| items.all(Kind::Name));
    let is_callee = |name: &Node| name.is_in(Kind::Call);
    entries.extend(walked.filter(|name| !is_callee(name)).map(|name| name.text().to_string()));
    entries.extend(
        landmarks
            .piece_arrays
            .iter()
            .filter(|name| head.mentions(name))
            .map(|name| name.to_string()),
    );
    let mut codes: Vec<String> = Vec::new();
    for array in entries {
        let name = array.rsplit('.').next().unwrap_or_default();
        let new: Vec<String> = parts(landmarks.tree, &format!("{array}[{PIECE}]"), name)
            .into_iter()
            .filter(|it| !codes.contains(it))
            .collect();
        codes.extend(new);
    }
    codes.truncate(MOST_STANDING);
    codes
}

/// Some code, and each field or half that its value may have. `name` is the variable that it reads.
fn parts(tree: &Tree, code: &str, name: &str) -> Vec<String> {
    let variables = tree.variables();
    let declared = variables.iter().rfind(|it| it.name.text() == name);
    let indices = code.matches('[').count();
    let depth = declared.map(|it| {
        it.dimensions()
            + it.type_name.matches("[]").count()
            + it.type_name.matches("vector").count()
    });
    let base = declared.map_or("", |it| it.type_name);
    let element = base.trim_end_matches(['[', ']', '>', ' ']).rsplit('<').next().unwrap_or(base);
    // A flag may say that a piece has finished.
    let is_integer = declared.is_some_and(|it| it.holds_integers())
        || element == "int"
        || (indices > 0 && element.starts_with("bool"));
    if base.contains("tuple") && depth == Some(indices) {
        return (0..2).map(|nth| format!("std::get<{nth}>({code})")).collect();
    }
    let mut suffixes: Vec<String> = Vec::new();
    if tree.is_python() {
        suffixes.extend(["", "[0]", "[1]"].map(String::from));
    } else if depth > Some(indices) {
        suffixes.extend(
            ["[0]", "[1]"]
                .map(String::from)
                .into_iter()
                .filter(|_| is_integer && depth == Some(indices + 1)),
        );
    } else if is_integer || base == "auto" || declared.is_none() {
        suffixes.push(String::new());
    }
    if !is_integer && depth <= Some(indices) {
        let fields = tree.all(Kind::Field).filter(|field| {
            field.is_in(Kind::Member) && !field.parent().is_some_and(|it| it.is_in(Kind::Call))
        });
        let mut names: Vec<&str> =
            fields.map(Node::text).filter(|name| !["length", "out", "in"].contains(name)).collect();
        names.extend(["first", "second"].into_iter().filter(|_| tree.source.contains("pair")));
        names.sort_unstable();
        names.dedup();
        suffixes.extend(names.iter().map(|name| format!(".{name}")));
    }
    suffixes.iter().map(|suffix| format!("{code}{suffix}")).collect()
}
