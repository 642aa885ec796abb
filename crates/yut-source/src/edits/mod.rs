//! The edits to try on a program, in the order to try them. None is believed until a run bears it out.

mod by_number;
mod cell_key;
mod edit;
mod finished;
mod general;
mod key_function;
mod mirror;
mod plain;
mod positions;
mod readings;
mod search;
mod style;
mod terms;

use yut_core::findings::GameRule;

use crate::{
    board::{BoardTables, Correction, Typo},
    landmarks::Landmarks,
    syntax::{Kind, Node, Role, Tree},
};

pub use edit::{Edit, Form, apply};
pub use plain::{can_remove, first_values, without_local_file, without_prints};
pub use positions::{Learned, Positions};
pub use readings::{Readings, Site};

/// A real solution has under 3,000 nodes, and no search has time for the edits of more.
const MOST_NODES: usize = 4000;

/// What a broken rule calls for, likeliest first. `tests` were seen to refuse a move.
pub fn suggested<'a>(tree: &'a Tree<'a>, rule: GameRule, tests: &[Node<'a>]) -> Vec<Edit> {
    let landmarks = Landmarks::of(tree);
    let in_tests =
        || tests.iter().flat_map(|test| test.descendants()).flat_map(general::slips).collect();
    let groups = match rule {
        GameRule::Moves => vec![
            typos(tree),
            missing_forties(tree),
            terms::terms(tree, &[]),
            general::forgotten_steps(tree),
            mirror::mirrors(&landmarks),
        ],
        GameRule::Points => vec![typos(tree), missing_forties(tree)],
        GameRule::FinishedPiece => {
            vec![
                finished::own_tests(&landmarks),
                finished::skips(&landmarks),
                finished::unstored(&landmarks),
            ]
        }
        GameRule::TakenCell => vec![
            in_tests(),
            general::wasted_turns(&landmarks),
            mirror::mirrors(&landmarks),
            terms::terms(tree, tests),
        ],
        GameRule::SharedCells => vec![typos(tree), in_tests(), terms::terms(tree, tests)],
        GameRule::TwinCells => {
            vec![by_number::by_cell(tests), typos(tree), in_tests(), terms::terms(tree, tests)]
        }
        GameRule::Search => {
            vec![search::bounds(tree), search::keeping_the_best(tree), mirror::mirrors(&landmarks)]
        }
    };
    groups.concat()
}

fn everywhere<'a>(tree: &'a Tree<'a>, edits: fn(Node) -> Vec<Edit>) -> Vec<Edit> {
    let (sound, bounds) = (BoardTables::of(tree).sound, search::bound_tests(tree));
    let is_worth_editing = |node: &Node| {
        // A slip that happens to loosen a bound may pass every test, and still be wrong.
        let is_settled = sound.iter().chain(&bounds).any(|settled| settled.contains(*node));
        !is_settled && !is_input_or_output(*node) && !node.is_in_bulk_data()
    };
    let mut nodes: Vec<Node> = tree.root().descendants().collect();
    // Entries of tables are many, and each is less likely than a line of code.
    nodes.sort_by_key(|node| node.is_in(Kind::List));
    nodes.truncate(MOST_NODES);
    nodes.into_iter().filter(is_worth_editing).flat_map(edits).collect()
}

/// A constant off by one, a comparison, a sign, a truth value, or the wrong way out of a loop.
pub fn slips<'a>(tree: &'a Tree<'a>) -> Vec<Edit> {
    everywhere(tree, general::slips)
}

/// All the others, of which there are many more.
pub fn bolder<'a>(tree: &'a Tree<'a>) -> Vec<Edit> {
    [general::of_terms, general::comparisons, general::mix_ups]
        .map(|edits| everywhere(tree, edits))
        .concat()
}

/// Each `35` becomes `30`, for a cell that scores 35 and should score 30.
pub fn renumberings<'a>(tree: &'a Tree<'a>, scored: i64, right: i64) -> Vec<Edit> {
    let numbers =
        tree.all(Kind::Number).filter(|it| !it.is_in(Kind::Sized) && !it.is_in_bulk_data());
    let suspects = numbers.filter(|number| number.literal() == Some(scored));
    suspects.map(|number| Edit::replace(number, &right.to_string())).collect()
}

/// Room for an index, in each array that is declared with this size.
pub fn larger_arrays<'a>(tree: &'a Tree<'a>, size: i64, index: i64) -> Vec<Edit> {
    let sizes = tree.all(Kind::Sized).filter_map(Node::operands).map(|(_, length)| length);
    let too_small = sizes.filter(|length| length.value() == Some(size) && index >= size);
    // A move may end up to five steps past the last cell.
    let with_room =
        |length| [index + 1, size + 5].map(|larger| Edit::replace(length, &larger.to_string()));
    too_small.flat_map(with_room).collect()
}

/// A test with some of its terms dropped, fewest first, and then with none left.
pub fn loosenings(tests: &[Node]) -> Vec<Edit> {
    let logic = tests.iter().flat_map(|test| test.descendants()).filter(|it| it.is_logic());
    let mut edits: Vec<Edit> = logic.flat_map(general::of_terms).collect();
    edits.sort_by_key(|edit| edit.at.len());
    let stands_alone = |test: &Node| {
        test.is(Kind::If) && test.is_in(Kind::Block) && test.child(Role::Else).is_none()
    };
    edits.extend(tests.iter().copied().filter(stands_alone).map(Edit::remove));
    edits
}

/// Text, and settings such as `ios::sync_with_stdio(false)`, are no part of the game.
fn is_input_or_output(node: Node) -> bool {
    let settings = ["sync_with_stdio", "tie", "setrecursionlimit"];
    let joins_text = node.is(Kind::Binary) && node.text().contains('"');
    let callee = node.enclosing(Kind::Call).and_then(Node::name);
    joins_text || callee.is_some_and(|name| settings.contains(&name))
}

fn inserted_in_list(beside: Node, at: usize, text: &str) -> Edit {
    Edit { form: Form::Alone, at: beside.span(), ..Edit::within(beside, at..at, text) }
}

fn missing_forties<'a>(tree: &'a Tree<'a>) -> Vec<Edit> {
    let ends = tree.all(Kind::List).filter_map(|list| list.children().last());
    let ends = ends.filter(|last| matches!(last.value(), Some(35 | 38)));
    ends.map(|last| inserted_in_list(last, last.span().end, ", 40")).collect()
}

/// The correction of each entry that differs from the board.
pub fn typos<'a>(tree: &'a Tree<'a>) -> Vec<Edit> {
    let correct = |Typo { at, right, mend }: Typo| match mend {
        Correction::Replace => Some(Edit::replace(at, &right.to_string())),
        Correction::InsertBefore => {
            Some(inserted_in_list(at, at.span().start, &format!("{right}, ")))
        }
        Correction::Assign(entry) => {
            let outermost_loop = at.ancestors().filter(|it| it.is_loop()).last();
            let code = tree.statement(&format!("{entry} = {right}"));
            Edit::insert_after(outermost_loop.unwrap_or(at.statement()), &code)
        }
    };
    BoardTables::of(tree).typos.into_iter().filter_map(correct).collect()
}
