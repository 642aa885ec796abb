//! The variables that a C, C++ or Java source declares.

use super::{Kind, Node, Role, Tree};

const INTEGERS: [&str; 9] =
    ["int", "long", "short", "unsigned", "ll", "size_t", "Integer", "int32_t", "int64_t"];

#[derive(Clone, Copy)]
pub struct Variable<'a> {
    pub name: Node<'a>,
    /// The name with its stars, brackets and first value.
    pub declarator: Node<'a>,
    /// The whole declaration, or the parameter.
    pub declaration: Node<'a>,
    pub type_name: &'a str,
}

impl<'a> Tree<'a> {
    pub fn variables(&'a self) -> Vec<Variable<'a>> {
        let mut variables = Vec::new();
        for declaration in self.root().descendants() {
            let declares = declaration.is(Kind::Declaration) || declaration.is_in(Kind::Parameters);
            let Some(kind) = declaration.child(Role::Type).filter(|_| declares) else { continue };
            for declarator in declaration.children().filter(|it| it.role() == Role::Left) {
                let is_name = |it: &Node| matches!(it.kind(), Kind::Name | Kind::Field);
                let is_function = declarator.children().any(|it| it.is(Kind::Parameters));
                if let Some(name) = declarator.descendants().find(is_name).filter(|_| !is_function)
                {
                    let type_name = kind.text().trim_start_matches("struct ");
                    variables.push(Variable { name, declarator, declaration, type_name });
                }
            }
        }
        variables
    }
}

impl<'a> Variable<'a> {
    fn without_value(&self) -> &'a str {
        let value = self.declarator.child(Role::Right);
        let end = value.map_or(self.declarator.span().end, |it| it.span().start);
        &self.name.tree().source[self.declarator.span().start..end]
    }

    pub fn dimensions(&self) -> usize {
        self.without_value().matches('[').count()
    }

    pub fn is_pointer(&self) -> bool {
        self.without_value().contains('*')
    }

    /// Whether it is one value of its type.
    pub fn is_single(&self) -> bool {
        self.dimensions() == 0 && !self.is_pointer()
    }

    pub fn holds_integers(&self) -> bool {
        self.type_name.split_whitespace().all(|word| INTEGERS.contains(&word))
    }

    pub fn is_parameter(&self) -> bool {
        self.declaration.is_in(Kind::Parameters)
    }

    pub fn is_local(&self) -> bool {
        self.declaration.enclosing(Kind::Function).is_some()
    }

    pub fn has_value(&self) -> bool {
        self.is_parameter() || self.declarator.child(Role::Right).is_some()
    }

    /// The code that can see it.
    pub fn reach(&self) -> Node<'a> {
        let function = self.declaration.ancestors().find(|it| it.child(Role::Body).is_some());
        let owner = if self.is_parameter() { function } else { self.declaration.parent() };
        let is_prototype = self.is_parameter()
            && self.declaration.ancestors().take(4).any(|it| it.is(Kind::Declaration));
        owner.filter(|_| !is_prototype).unwrap_or(self.declaration)
    }

    pub fn is_seen_from(&self, node: Node) -> bool {
        let reach = self.reach();
        reach.contains(node) && (self.declaration.is_before(node) || reach.is(Kind::Class))
    }
}
