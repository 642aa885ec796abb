//! What a search changes before its recursive call, and puts back after it.

use crate::syntax::{Kind, Node, Role};

/// A change to something that outlives one round of the search.
#[derive(Clone, Copy)]
pub struct Store<'a> {
    pub setter: Node<'a>,
    pub target: Node<'a>,
    /// `++` and `--` have none.
    pub value: Option<Node<'a>>,
}

pub struct Undo<'a> {
    /// The statement that makes the recursive call.
    pub call: Node<'a>,
    pub before: Vec<Store<'a>>,
    pub after: Vec<Store<'a>>,
}

pub fn stores(within: Node) -> Vec<Store> {
    let mut stores = Vec::new();
    for setter in within.descendants().filter(|it| it.role() != Role::Step) {
        match setter.kind() {
            Kind::Update => {
                stores.extend(setter.children().map(|target| Store { setter, target, value: None }))
            }
            Kind::Assignment => {
                let bindings = setter.bindings().into_iter();
                stores.extend(bindings.map(|(target, value)| Store {
                    setter,
                    target,
                    value: Some(value),
                }));
            }
            _ => {}
        }
    }
    stores
}

impl<'a> Undo<'a> {
    pub fn around(call: Node<'a>, head: Node<'a>) -> Undo<'a> {
        let call = call.statement();
        // A variable that each round sets afresh needs no undo.
        let is_fresh = |name: Node| {
            let mut setters = head.descendants().filter(|it| it.operator() == "=");
            setters.any(|it| it.bindings().iter().any(|(target, _)| target.reads_like(name)))
        };
        let on_another_branch = |node: Node| {
            let mut forks = call.ancestors().filter(|it| it.is(Kind::If));
            forks.any(|fork| fork.children().any(|arm| arm.contains(node) && !arm.contains(call)))
        };
        let mut all = stores(head);
        all.retain(|it| {
            let needs_no_undo = it.target.is(Kind::Name) && is_fresh(it.target);
            !needs_no_undo && !on_another_branch(it.setter)
        });
        let before = all.iter().copied().filter(|it| it.setter.is_before(call)).collect();
        let after = all.into_iter().filter(|it| call.is_before(it.setter)).collect();
        Undo { call, before, after }
    }

    pub fn never_undone(&self) -> Vec<Store<'a>> {
        lacking_in(&self.before, &self.after)
    }

    /// The undo of the change next to this one. In whichever order they come, its own is beside that.
    pub fn undo_beside(&self, store: &Store) -> Option<Node<'a>> {
        let at = self.before.iter().position(|it| it.setter == store.setter)?;
        let mut neighbours = self.before[at + 1..].iter().chain(self.before[..at].iter().rev());
        neighbours
            .find_map(|change| self.after.iter().find(|it| it.target.reads_like(change.target)))
            .map(|it| it.setter)
    }

    /// A call that should take back an earlier one, and is the same.
    pub fn called_twice(&self) -> Vec<Node<'a>> {
        let is_call = |it: &Node| {
            it.is(Kind::Statement)
                && it.children().all(|it| it.is(Kind::Call) && it.arguments().count() > 1)
        };
        let calls: Vec<Node> =
            self.call.parent().into_iter().flat_map(Node::children).filter(is_call).collect();
        let is_repeat = |a: Node, b: Node| {
            a.children().count() > 0
                && a.reads_like(b)
                && a.is_before(self.call) != b.is_before(self.call)
        };
        calls.iter().rev().copied().filter(|&a| calls.iter().any(|&b| is_repeat(a, b))).collect()
    }

    /// What is put back although it was never changed.
    pub fn never_done(&self) -> Vec<Store<'a>> {
        lacking_in(&self.after, &self.before)
    }

    /// What is set to the same before the call and after it.
    pub fn done_twice(&self) -> Vec<Store<'a>> {
        let is_repeat = |a: &Store, b: &Store| {
            let same_value = a.value.zip(b.value).is_none_or(|(a, b)| a.reads_like(b));
            a.target.reads_like(b.target)
                && a.setter.operator() == b.setter.operator()
                && same_value
        };
        let repeated = |one: &Store, others: &[Store]| others.iter().any(|it| is_repeat(one, it));
        let after = self.after.iter().filter(|it| repeated(it, &self.before));
        after.chain(self.before.iter().filter(|it| repeated(it, &self.after))).copied().collect()
    }
}

fn lacking_in<'a>(stores: &[Store<'a>], others: &[Store<'a>]) -> Vec<Store<'a>> {
    // Putting back `horse[i]` puts back `horse[i].route` too.
    let covers = |whole: Node, part: Node| {
        part.descendants().any(|it| it.span().start == part.span().start && it.reads_like(whole))
    };
    let has_mirror = |store: &Store| {
        others
            .iter()
            .any(|other| covers(other.target, store.target) || covers(store.target, other.target))
    };
    stores.iter().copied().filter(|store| !has_mirror(store)).collect()
}
