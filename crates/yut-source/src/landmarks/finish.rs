//! The test that refuses a piece on FINISH.

use super::{Landmarks, Turn};
use crate::syntax::{Kind, Node, Role};

impl<'a> Landmarks<'a> {
    /// A test that the turn makes of the piece's position before it moves it.
    pub fn finish_test(&self) -> Option<Node<'a>> {
        let turn = self.turns.first()?;
        let copies = turn.copies().map(|(names, _)| names).unwrap_or_default();
        let is_of_position = |term: &Node| {
            copies.iter().any(|name| term.mentions(name))
                || turn.positions.iter().any(|position| term.text().contains(position))
        };
        let terms =
            |test: Node<'a>| test.child(Role::Condition).map(Node::terms).unwrap_or_default();
        // Many skip a piece that stands where an earlier one does, since the two are alike.
        let only_prunes = |test: Node<'a>| {
            let own: Vec<Node> = terms(test).into_iter().filter(is_of_position).collect();
            !own.is_empty() && own.iter().all(|&term| self.looks_at_other_pieces(term, turn))
        };
        let mut rest = turn.statements[turn.lead..].iter().copied();
        let test = rest.find(|&it| it.is_loop() || (it.is(Kind::If) && !only_prunes(it)))?;
        let then = test.child(Role::Then)?;
        // One `if` may refuse both a finished piece and a taken cell.
        let has_own_term = terms(test).iter().any(|term| {
            is_of_position(term)
                && term.is_comparison()
                && term.operands().is_some_and(|(_, with)| with.value().is_some())
        });
        let is_of_position = terms(test).iter().any(is_of_position);
        let decides =
            then.statements().last().is_none_or(|it| it.is_jump() || it.children().count() == 0)
                || turn.calls.iter().any(|&call| then.contains(call));
        let is_of_others = self.collision_tests().contains(&test) && !has_own_term;
        (is_of_position && decides && !is_of_others).then_some(test)
    }

    fn looks_at_other_pieces(&self, term: Node, turn: &Turn) -> bool {
        let arrays = turn.positions.iter().filter_map(|position| position.split('[').next());
        let mut arrays = arrays.filter(|name| self.piece_arrays.contains(name)).peekable();
        let walked = turn
            .head
            .child(Role::Right)
            .and_then(Node::root_name)
            .filter(|_| arrays.peek().is_none());
        let is_own = |name: Node| {
            name.ancestors().any(|it| turn.positions.iter().any(|own| own == it.text()))
        };
        let helpers = term.all(Kind::Call).filter_map(|call| self.tree.function(call.name()?));
        let helpers: Vec<Node> = helpers.filter(|it| it.descendants().any(Node::is_loop)).collect();
        arrays.chain(walked).any(|array| {
            term.all(Kind::Name).any(|name| name.text() == array && !is_own(name))
                || helpers.iter().any(|helper| helper.mentions(array))
        })
    }
}
