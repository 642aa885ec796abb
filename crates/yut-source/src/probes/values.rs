//! Code for the integers that can be read at a place in a source, safely and with no effect.

use yut_core::language::Grammar;

use crate::{
    landmarks::{Store, additions, parameters, stores},
    syntax::{Kind, Node, Role, Tree, Variable},
};

/// Each pair of them is tried as the turn and the score.
const MOST_VALUES: usize = 12;

pub(super) struct Values<'a> {
    tree: &'a Tree<'a>,
    variables: Vec<Variable<'a>>,
    additions: Vec<Store<'a>>,
}

impl<'a> Values<'a> {
    pub fn of(tree: &'a Tree<'a>) -> Self {
        Values { tree, variables: tree.variables(), additions: additions(tree.root()) }
    }

    /// The parameters and locals that are set before this node, and the globals that are added to.
    pub fn at(&self, node: Node<'a>) -> Vec<String> {
        let mut values = Vec::new();
        if self.tree.is_python() {
            let earlier = stores(node.scope()).into_iter().filter(|it| it.setter.is_before(node));
            let nearest = earlier.rev().filter(|it| it.setter.scope() == node.scope());
            let own = node.enclosing(Kind::Function).map(parameters).unwrap_or_default();
            values.extend(own.into_iter().map(String::from));
            values.extend(
                nearest.filter(|it| it.target.is(Kind::Name)).map(|it| it.target.text().into()),
            );
        } else {
            for variable in self.seen_from(node).into_iter().filter(Variable::is_local) {
                values.extend(self.integers_of(variable));
            }
        }
        values.extend(self.additions.iter().filter_map(|it| self.total(it.target, node)));
        distinct(values)
    }

    /// What a loop adds to, by itself or through a function, and is there before it.
    pub fn totals_of(&self, head: Node<'a>) -> Vec<String> {
        let calls = |function: Node| head.all(Kind::Call).any(|it| it.name() == function.name());
        let is_by_loop = |it: &&Store| {
            let adds_points = it.value.is_some_and(|value| value.value().is_none());
            adds_points
                && (head.contains(it.setter)
                    || it.setter.enclosing(Kind::Function).is_some_and(calls))
        };
        let own = self.additions.iter().filter(is_by_loop);
        distinct(own.filter_map(|it| self.total(it.target, head)).collect())
    }

    /// What is added to the result of a call, unless reading that could have an effect.
    pub fn added_to(&self, call: Node<'a>) -> Option<String> {
        let sum = call.parent().filter(|it| it.is(Kind::Binary) && it.operator() == "+");
        let Some((left, right)) = sum.and_then(Node::operands) else { return Some("0".into()) };
        let points = if left == call { right } else { left };
        let has_effects =
            |it: Node| it.is(Kind::Update) || it.name().is_some_and(|it| Some(it) == call.name());
        (!points.descendants().any(has_effects)).then(|| points.text().into())
    }

    pub fn is_integer(&self, target: Node) -> bool {
        let variable = self.named(target.text(), target);
        target.is(Kind::Name)
            && (self.tree.is_python() || variable.is_some_and(|it| is_integer(&it)))
    }

    /// Innermost first. Of two with one name, only the inner one.
    fn seen_from(&self, node: Node) -> Vec<Variable<'a>> {
        let is_static = |it: Node| self.tree.source[it.head()].contains("static");
        let mut seen: Vec<Variable> = Vec::new();
        let mut all: Vec<&Variable> =
            self.variables.iter().filter(|it| it.is_seen_from(node)).collect();
        all.sort_by_key(|it| it.is_local());
        for &variable in all.into_iter().rev() {
            let needs_object = variable.reach().is(Kind::Class) && !is_static(variable.declaration);
            let is_hidden = seen.iter().any(|it| it.name.reads_like(variable.name));
            if !(is_hidden || needs_object && is_static(node.scope())) {
                seen.push(variable);
            }
        }
        seen
    }

    fn named(&self, name: &str, node: Node) -> Option<Variable<'a>> {
        self.seen_from(node).into_iter().find(|it| it.name.text() == name)
    }

    /// The target of an addition, as it is read from this node. Something of each piece is summed.
    fn total(&self, target: Node<'a>, node: Node<'a>) -> Option<String> {
        let mut varying =
            target.all(Kind::Index).filter_map(Node::operands).filter(|it| it.1.value().is_none());
        let (lookup, has_more) = (varying.next(), varying.next().is_some());
        if self.tree.is_python() {
            let Some((list, index)) = lookup else { return Some(target.text().into()) };
            let rest = &self.tree.source[index.parent()?.span().end..target.span().end];
            return (!has_more).then(|| format!("sum(it{rest} for it in {})", list.text()));
        }
        let variable = self.named(target.root_name()?, node)?;
        let Some((array, index)) = lookup else {
            return self.integers_of(variable).into_iter().find(|it| it.contains(target.text()));
        };
        let rest = &self.tree.source[index.parent()?.span().end..target.span().end];
        let is_field = self
            .fields(variable.type_name.trim_end_matches("[]"))
            .iter()
            .any(|it| rest == format!(".{it}"));
        let is_of_integers =
            rest.is_empty() && (variable.holds_integers() || variable.type_name == "int[]");
        let name = array.text();
        if !array.is(Kind::Name) || !(is_field || is_of_integers) || !self.is_set(variable) {
            None
        } else if self.tree.grammar == Grammar::Java {
            let each = |nth| {
                let is_there =
                    if is_field { format!(" && {name}[{nth}] != null") } else { String::new() };
                format!(
                    "({name} != null && {name}.length > {nth}{is_there} ? {name}[{nth}]{rest} : 0)"
                )
            };
            Some((0..5).map(each).collect::<Vec<_>>().join(" + "))
        } else {
            let (_, size) = variable.declarator.all(Kind::Sized).next()?.operands()?;
            let size =
                size.value().filter(|it| variable.dimensions() == 1 && (4..=5).contains(it))?;
            Some(
                (0..size).map(|nth| format!("{name}[{nth}]{rest}")).collect::<Vec<_>>().join(" + "),
            )
        }
    }

    /// Java refuses to read a local that may have no value.
    fn is_set(&self, variable: Variable) -> bool {
        self.tree.grammar != Grammar::Java || variable.has_value() || !variable.is_local()
    }

    /// The variable itself, or the integer fields of its class.
    fn integers_of(&self, variable: Variable<'a>) -> Vec<String> {
        let name = variable.name.text();
        if !variable.is_single() || !self.is_set(variable) {
            return Vec::new();
        }
        if is_integer(&variable) {
            return vec![name.into()];
        }
        let read = |field: &&str| match self.tree.grammar {
            Grammar::Java => format!("{name} == null ? 0 : {name}.{field}"),
            _ => format!("{name}.{field}"),
        };
        self.fields(self.class_of(variable)).iter().map(read).collect()
    }

    /// `auto state = states.front()` has the type of the queue's items.
    fn class_of(&self, variable: Variable<'a>) -> &'a str {
        let from = variable.declarator.child(Role::Right).filter(|it| it.is(Kind::Call));
        let queue = from.and_then(|call| self.named(call.children().next()?.root_name()?, call));
        match queue.and_then(|it| it.type_name.split_once('<')) {
            Some((_, item)) if variable.type_name == "auto" => item.trim_end_matches('>').trim(),
            _ => variable.type_name,
        }
    }

    fn fields(&self, class: &str) -> Vec<&'a str> {
        let is_named = |it: Node| it.child(Role::Left).is_some_and(|name| name.text() == class);
        let is_field = |it: &&Variable| {
            let Some(owner) = it.reach().parent().filter(|_| !it.is_local()) else { return false };
            let is_open = match self.tree.grammar {
                Grammar::Java => !it.declaration.text().starts_with("private"),
                _ => owner.text().starts_with("struct"),
            };
            is_open && is_integer(it) && (is_named(owner) || owner.parent().is_some_and(is_named))
        };
        self.variables.iter().filter(is_field).map(|it| it.name.text()).collect()
    }
}

fn is_integer(variable: &Variable) -> bool {
    variable.is_single() && variable.holds_integers() && variable.type_name != "Integer"
}

fn distinct(values: Vec<String>) -> Vec<String> {
    let mut kept: Vec<String> = Vec::new();
    for value in values {
        if !kept.contains(&value) && !value.contains('\n') && kept.len() < MOST_VALUES {
            kept.push(value);
        }
    }
    kept
}
