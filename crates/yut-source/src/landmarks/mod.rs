//! The parts that nearly every solution has, found by their shapes.

mod finish;
mod totals;
mod turn;
mod undo;
mod unset;

use std::collections::BTreeSet;

use crate::syntax::{Kind, Node, Role, Tree};

pub(super) use totals::{additions, keepers};
pub(super) use turn::{Turn, counts_pieces, parameters, recursive_calls};
pub(super) use undo::{Store, Undo, stores};
pub(super) use unset::never_set;

pub(super) struct Landmarks<'a> {
    pub tree: &'a Tree<'a>,
    pub piece_arrays: BTreeSet<&'a str>,
    /// Likeliest first.
    pub turns: Vec<Turn<'a>>,
}

fn has_number(node: Node, wanted: impl Fn(i64) -> bool) -> bool {
    node.descendants().any(|it| it.value().is_some_and(&wanted))
}

impl<'a> Landmarks<'a> {
    pub fn of(tree: &'a Tree<'a>) -> Self {
        let piece_arrays = turn::piece_arrays(tree);
        Landmarks { tree, turns: turn::turns(tree, &piece_arrays), piece_arrays }
    }

    /// The turn, and the functions that it calls, and those that they call.
    pub fn moving_code(&self) -> Vec<Node<'a>> {
        let mut code: Vec<Node> = self.turns.first().map(|turn| turn.head).into_iter().collect();
        let mut next = 0;
        while let Some(&caller) = code.get(next) {
            for callee in caller.all(Kind::Call).filter_map(|call| self.tree.function(call.name()?))
            {
                if !code.iter().any(|&known| callee.contains(known)) {
                    code.push(callee);
                }
            }
            next += 1;
        }
        code
    }

    fn in_moving_code(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.moving_code().into_iter().flat_map(Node::descendants)
    }

    pub fn undos(&self) -> Vec<Undo<'a>> {
        let around = |turn: &Turn<'a>| {
            turn.calls.iter().map(|&call| Undo::around(call, turn.head)).collect()
        };
        self.turns.first().map(around).unwrap_or_default()
    }

    /// Where the moving code marks a cell as taken or free.
    pub fn marks(&self) -> Vec<Store<'a>> {
        let is_mark = |store: &Store| {
            let is_flag = |value: Node| {
                let declared = format!("bool {}", value.text());
                let is_parameter = self.tree.source[value.scope().head()]
                    .replace("boolean", "bool")
                    .contains(&declared);
                value.is(Kind::Boolean)
                    || matches!(value.value(), Some(0 | 1))
                    || (value.is(Kind::Name) && is_parameter)
            };
            let is_of_piece =
                store.target.root_name().is_some_and(|it| self.piece_arrays.contains(it));
            !store.target.is(Kind::Name) && !is_of_piece && store.value.is_none_or(is_flag)
        };
        self.moving_code().into_iter().flat_map(stores).filter(is_mark).collect()
    }

    /// The loops in which the moving code goes through the other pieces.
    pub fn loops_over_others(&self) -> Vec<Node<'a>> {
        let is_over_pieces = |node: &Node| {
            let walked = node.child(Role::Right).and_then(Node::root_name);
            node.is_loop()
                && (counts_pieces(*node) || walked.is_some_and(|it| self.piece_arrays.contains(it)))
        };
        let head = self.turns.first().map(|turn| turn.head);
        self.in_moving_code().filter(is_over_pieces).filter(|&it| Some(it) != head).collect()
    }

    /// The `if`s and `return`s that decide whether a cell is taken.
    pub fn collision_tests(&self) -> Vec<Node<'a>> {
        let name_of = |store: &Store<'a>| match store.target.kind() {
            Kind::Member => store.target.children().last().map(Node::text),
            _ => store.target.root_name(),
        };
        let (marks, loops): (Vec<&str>, _) =
            (self.marks().iter().filter_map(name_of).collect(), self.loops_over_others());
        let searches_pieces = |node: Node| {
            let searched = node.operands().filter(|_| matches!(node.operator(), "in" | "not in"));
            searched.is_some_and(|(_, among)| self.piece_arrays.iter().any(|it| among.mentions(it)))
        };
        let is_test = |node: &Node| {
            decided_by(*node).is_some_and(|condition| {
                marks.iter().any(|mark| condition.mentions(mark))
                    || loops.iter().any(|others| others.contains(condition))
                    || condition.all(Kind::Binary).any(searches_pieces)
            })
        };
        let mut tests: Vec<Node> = self.in_moving_code().filter(is_test).collect();
        let calls =
            tests.iter().filter_map(|&test| decided_by(test)).flat_map(|it| it.all(Kind::Call));
        let helpers: Vec<Node> =
            calls.filter_map(|call| self.tree.function(call.name()?)).collect();
        for node in helpers.into_iter().flat_map(Node::descendants) {
            if decided_by(node).is_some() && !tests.contains(&node) {
                tests.push(node);
            }
        }
        // A function that marks a cell may decide on which routes to mark it.
        let turn = self.turns.first().map(|turn| turn.head);
        for mark in
            self.marks().iter().filter(|it| !turn.is_some_and(|turn| turn.contains(it.setter)))
        {
            tests.extend(mark.setter.enclosing(Kind::If).filter(|it| !tests.contains(it)));
        }
        tests
    }

    /// The `if`s that act on what a function says of a cell being taken.
    pub fn calls_of_collision_tests(&self) -> Vec<Node<'a>> {
        let tests = self.collision_tests();
        let asks = |node: &Node| {
            let calls = decided_by(*node).into_iter().flat_map(|it| it.all(Kind::Call));
            let mut helpers = calls.filter_map(|call| self.tree.function(call.name()?));
            helpers.any(|helper| {
                !helper.contains(*node) && tests.iter().any(|&it| helper.contains(it))
            })
        };
        self.in_moving_code().filter(asks).collect()
    }

    /// The tests of the moving code that name one of these numbers.
    pub fn tests_of(&self, numbers: &[i64]) -> Vec<Node<'a>> {
        let names_one = |condition: Node| has_number(condition, |it| numbers.contains(&it));
        self.in_moving_code().filter(|&it| decided_by(it).is_some_and(names_one)).collect()
    }

    /// The loops that make a move's steps, and what else in the moving code uses their count.
    pub fn stepping(&self) -> Vec<Node<'a>> {
        let (others, head) = (self.loops_over_others(), self.turns.first().map(|turn| turn.head));
        let steps = |node: &Node| node.is_loop() && Some(*node) != head && !others.contains(node);
        let loops: Vec<Node> = self.in_moving_code().filter(steps).collect();
        let tests =
            loops.iter().filter_map(|it| it.child(Role::Condition).or(it.child(Role::Right)));
        let counters: Vec<Node> = tests.flat_map(|test| test.all(Kind::Name)).collect();
        let counts = |store: &Store| {
            counters.iter().any(|it| it.reads_like(store.target))
                && store.setter.is_in(Kind::Statement)
        };
        let changes =
            self.moving_code().into_iter().flat_map(stores).filter(counts).map(|it| it.setter);
        let first_steps = loops.iter().flat_map(|it| it.all(Kind::If)).take(1);
        loops.iter().copied().chain(changes).chain(first_steps).collect()
    }

    /// What a move does last as it turns onto a shortcut, just before its other steps.
    pub fn turning(&self) -> Option<Node<'a>> {
        let steps = self.stepping().into_iter().find(|it| it.is_loop())?;
        let before = steps.parent()?.children().take_while(|&it| it != steps).last()?;
        let mut statements = before.child(Role::Then)?.statements();
        statements.retain(|it| it.children().count() > 0);
        statements.pop().filter(|it| !it.is_jump())
    }

    /// The tests and loops that count to about ten. Those that read the input come apart.
    pub fn counting_to_ten(&self, reading: bool) -> Vec<Node<'a>> {
        let reads = |node: Node| {
            let signs = [
                "cin",
                "scanf",
                "scanf_s",
                "nextInt",
                "parseInt",
                "nextToken",
                "input",
                "readline",
            ];
            signs.iter().any(|sign| node.mentions(sign))
        };
        let is_about_ten = |number: i64| (9..=11).contains(&number);
        let counts = |node: &Node| match node.kind() {
            Kind::If => {
                let is_first = node.parent().is_some_and(|block| block.is_in(Kind::Function));
                is_first
                    && node.child(Role::Condition).is_some_and(|it| {
                        has_number(it, is_about_ten)
                            && parameters(node.scope())
                                .first()
                                .is_some_and(|_| it.terms().len() == 1)
                    })
                    && node.scope().all(Kind::Call).any(|call| call.name() == node.scope().name())
            }
            _ => node.loop_values().is_some_and(|it| is_about_ten(it.len() as i64)),
        };
        let all = self.tree.root().descendants().filter(counts);
        all.filter(|&node| (node.is_loop() && reads(node)) == reading).collect()
    }

    /// The calls that set off a recursive function.
    pub fn first_calls(&self) -> Vec<Node<'a>> {
        let sets_off = |call: &Node| {
            let callee = call.name().and_then(|name| self.tree.function(name));
            callee.is_some_and(|it| {
                !it.contains(*call) && it.all(Kind::Call).any(|inner| inner.name() == it.name())
            })
        };
        self.tree.all(Kind::Call).filter(sets_off).collect()
    }
}

/// The condition of an `if`, or the comparison that a `return` gives.
pub(super) fn decided_by(node: Node) -> Option<Node> {
    match node.kind() {
        Kind::If => node.child(Role::Condition),
        Kind::Return => {
            node.children().next().filter(|it| it.bare().is_comparison() || it.bare().is_logic())
        }
        _ => None,
    }
}
