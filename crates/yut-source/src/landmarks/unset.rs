//! A variable that is read before it has a value.

use yut_core::language::Grammar;

use crate::syntax::{Kind, Node, Role, Tree, Variable};

/// A local variable of C or C++ that is read before anything sets it.
pub fn never_set<'a>(tree: &'a Tree<'a>) -> Option<Variable<'a>> {
    let may_be_garbage = |it: &Variable| {
        let is_plain = it.holds_integers() || it.type_name == "bool";
        is_plain
            && it.is_local()
            && !it.has_value()
            && !it.declaration.text().starts_with("static")
            && !it.declarator.is(Kind::Declarator)
            && it.name.is(Kind::Name)
    };
    let is_read_first = |variable: &Variable| {
        let mut uses = variable.reach().all(Kind::Name).filter(|it| it.reads_like(variable.name));
        let first = uses.find(|it| variable.declarator.is_before(*it));
        first.is_some_and(|name| is_read(name, variable.dimensions()))
    };
    let is_native = matches!(tree.grammar, Grammar::C | Grammar::Cpp);
    tree.variables().into_iter().filter(|_| is_native).filter(may_be_garbage).find(is_read_first)
}

/// Only uses that are sure to read it count. A call may take it by reference.
fn is_read(name: Node, dimensions: usize) -> bool {
    let Some(value) = std::iter::successors(Some(name), |it| it.parent()).nth(dimensions) else {
        return false;
    };
    let is_element =
        dimensions == 0 || (value.is(Kind::Index) && value.root_name() == Some(name.text()));
    let Some(user) = value.parent().filter(|_| is_element) else { return false };
    match user.kind() {
        Kind::Update => true,
        Kind::Assignment if value.role() == Role::Left && user.operator() == "=" => {
            dimensions == 0 && user.child(Role::Right).is_some_and(|it| it.mentions(name.text()))
        }
        Kind::Assignment => value.role() == Role::Left,
        _ => false,
    }
}
