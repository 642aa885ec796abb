//! Cells that are told apart by the numbers on them are told apart by their own names instead.
//!
//! `score[a] == score[b]` becomes `a == b`, and each `taken[score[a]]` becomes `taken[a]`.

use super::Edit;
use crate::{
    landmarks::decided_by,
    syntax::{Kind, Node},
};

/// `tests` were seen to refuse a move.
pub(super) fn by_cell(tests: &[Node]) -> Vec<Edit> {
    let parts = || tests.iter().copied().filter_map(decided_by).flat_map(Node::descendants);
    parts().flat_map(in_a_comparison).chain(parts().flat_map(in_an_array)).collect()
}

/// The part of `other` that stands where `part` does in `whole`, if the two are otherwise alike.
fn counterpart<'a>(whole: Node, part: Node, other: Node<'a>) -> Option<Node<'a>> {
    let around = |outer: Node, inner: Node| {
        let (source, outer, inner) = (outer.tree().source, outer.span(), inner.span());
        [outer.start..inner.start, inner.end..outer.end].map(|it| source[it].replace(' ', ""))
    };
    other.descendants().skip(1).find(|&inner| around(other, inner) == around(whole, part))
}

fn in_a_comparison(term: Node) -> Vec<Edit> {
    let is_equality = term.is(Kind::Binary) && matches!(term.operator(), "==" | "!=");
    let Some((left, right)) = term.operands().filter(|_| is_equality) else { return Vec::new() };
    let comparing = |own: Node| {
        let theirs = counterpart(left, own, right)?;
        Some(Edit::replace(term, &format!("{} {} {}", own.text(), term.operator(), theirs.text())))
    };
    left.descendants().skip(1).filter_map(comparing).collect()
}

fn in_an_array(tested: Node) -> Option<Edit> {
    let (array, number) = tested.operands().filter(|_| tested.is(Kind::Index))?;
    let (_, cell) = number.all(Kind::Index).next()?.operands()?;
    let others = tested.tree().all(Kind::Index).filter(|&other| other != tested);
    let uses = [tested].into_iter().chain(others).filter_map(Node::operands);
    let with_its_cell =
        |(_, index)| Some(Edit::replace_exactly(index, counterpart(number, cell, index)?.text()));
    Edit::together(uses.filter(|(other, _)| other.reads_like(array)).filter_map(with_its_cell))
}
