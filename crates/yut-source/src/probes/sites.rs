//! The places at which a program may have just made a move. Which one is right is found by fit.

use yut_core::trace::Shape;

use super::{
    Writer,
    guards::{counter, loops, with_label},
    may_probe,
    values::Values,
};
use crate::{
    landmarks::{keepers, recursive_calls},
    syntax::{Kind, Node, Role},
};

/// The runtimes have room for this many.
const MOST_SITES: usize = 64;
const POPS: [&str; 9] = [
    "pop",
    "pop_front",
    "pop_back",
    "poll",
    "pollFirst",
    "remove",
    "removeFirst",
    "popleft",
    "get",
];
const PUSHES: [&str; 9] =
    ["push", "push_back", "emplace", "emplace_back", "add", "addLast", "offer", "append", "put"];

struct Sites<'a, 'w> {
    writer: &'w mut Writer<'a>,
    values: Values<'a>,
    shapes: Vec<Shape>,
}

pub(super) fn probe(writer: &mut Writer) -> Vec<Shape> {
    let tree = writer.tree;
    let mut sites = Sites { writer, values: Values::of(tree), shapes: Vec::new() };
    for function in tree.all(Kind::Function) {
        sites.in_recursion(function);
    }
    for head in loops(tree) {
        sites.in_game_loop(head);
        sites.in_queue_loop(head);
    }
    for (keeper, best) in keepers(tree.root()) {
        if may_probe(keeper) && sites.values.is_integer(best) {
            let keep = sites.writer.call(&format!("keep({})", best.text()));
            sites.writer.surround(outermost_if(keeper.statement()), &[], &[keep]);
        }
    }
    sites.shapes
}

/// Nothing can stand between an `if` and its `elif`.
fn outermost_if(mut statement: Node) -> Node {
    while let Some(parent) = statement.parent().filter(|_| statement.role() == Role::Else) {
        statement = parent;
    }
    statement
}

impl<'a> Sites<'a, '_> {
    /// A new site's number, while there is room.
    fn site(&mut self, shape: Shape) -> Option<usize> {
        (self.shapes.len() < MOST_SITES).then(|| {
            self.shapes.push(shape);
            self.shapes.len() - 1
        })
    }

    fn probe(&mut self, shape: Shape, values: &[String]) -> Vec<String> {
        self.site(shape).map(|site| self.writer.probe(site, values)).into_iter().collect()
    }

    /// Tells the runtime that a piece is about to be tried after this play.
    fn trying(&mut self, head: Node, play: &str) {
        let code = self.writer.call(&format!("attempt({play})"));
        self.writer.surround_body(head, &[code], &[]);
    }

    fn in_recursion(&mut self, function: Node<'a>) {
        let calls = recursive_calls(function);
        let Some(body) = function.child(Role::Body).filter(|_| !calls.is_empty()) else { return };
        if !body.children().all(may_probe) {
            return;
        }
        let values = self.values.at(body);
        let mut entry = self.probe(Shape::Recursion, &values);
        let enter = format!("{}enter({})", self.writer.runtime(), function.line());
        entry.push(self.writer.local("yut_play", &enter));
        self.writer.surround_body(function, &entry, &[]);

        let chooses = |head: &Node| calls.iter().any(|&call| head.contains(call));
        if let Some(head) = body.descendants().find(|it| it.is_loop() && chooses(it)) {
            self.trying(head, "yut_play");
        }
        let added: Vec<_> =
            calls.iter().filter_map(|&call| Some((call, self.values.added_to(call)?))).collect();
        if added.iter().any(|(_, points)| points != "0")
            && let Some(site) = self.site(Shape::Points)
        {
            for (call, points) in added {
                let probe = self.writer.probe(site, &[&[points], &values[..]].concat());
                self.writer.surround(outermost_if(call.statement()), &[probe], &[]);
            }
        }
    }

    /// A loop that may play one game, a turn in each round.
    fn in_game_loop(&mut self, head: Node<'a>) {
        let totals = self.values.totals_of(head);
        let has_ten_rounds = head.loop_values().is_none_or(|it| (9..=11).contains(&it.len()));
        if totals.is_empty() || !has_ten_rounds || !recursive_calls(head).is_empty() {
            return;
        }
        let probe = self.probe(Shape::Rounds, &[vec![counter(head)], totals].concat());
        self.writer.surround(with_label(head), &probe, &[]);
        if let Some(site) = self.shapes.len().checked_sub(1) {
            let attempt = self.writer.call(&format!("attempt_at({site})"));
            self.writer.surround_body(head, &[attempt], &probe);
        }
        let is_own = |jump: &Node| match jump.children().next() {
            Some(label) => {
                with_label(head).children().next().is_some_and(|it| it.reads_like(label))
            }
            None => jump.ancestors().find(|it| it.is_loop()) == Some(head),
        };
        for jump in head.all(Kind::Continue).filter(is_own) {
            self.writer.surround(jump, &probe, &[]);
        }
    }

    /// A loop that takes a state from a queue or a stack, and puts the next ones there.
    fn in_queue_loop(&mut self, head: Node<'a>) {
        let statements = head.child(Role::Body).map(Node::statements).unwrap_or_default();
        let is_simple = |it: &&Node| {
            matches!(it.kind(), Kind::Declaration | Kind::Statement | Kind::Assignment)
        };
        let opening: Vec<Node> = statements.iter().take_while(is_simple).copied().collect();
        let calls_of = |within: Node<'a>, names: &'static [&str]| {
            within.all(Kind::Call).filter(|call| call.name().is_some_and(|it| names.contains(&it)))
        };
        let pop = opening.iter().flat_map(|&it| calls_of(it, &POPS)).next();
        let (Some(queue), Some(&next)) = (pop.and_then(receiver), statements.get(opening.len()))
        else {
            return;
        };
        let pushes: Vec<Node> = calls_of(head.tree().root(), &PUSHES)
            .filter(|&it| receiver(it) == Some(queue))
            .collect();
        if !pushes.iter().any(|&push| head.contains(push)) {
            return;
        }
        let values = self.values.at(next);
        let probes = [self.probe(Shape::Queue, &values), self.probe(Shape::Recursion, &values)];
        self.writer.surround(opening[opening.len() - 1], &[], &probes.concat());
        let chooses = |it: &Node| it.is_loop() && pushes.iter().any(|&push| it.contains(push));
        if let Some(inner) = head.descendants().skip(1).find(chooses) {
            self.trying(inner, &format!("{}latest", self.writer.runtime()));
        }
        for push in pushes.into_iter().filter(|&it| may_probe(it)) {
            self.writer.surround(push.statement(), &[self.writer.call("push()")], &[]);
        }
    }
}

/// What a method is called on.
fn receiver(call: Node<'_>) -> Option<&str> {
    let first = call.children().next()?;
    first.root_name().filter(|&name| Some(name) != call.name())
}
