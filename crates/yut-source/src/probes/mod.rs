//! A copy of a source that logs how it plays.
//!
//! The copy first reads one line, which says whether to sample every site or to follow one. Its
//! log is what `yut_core::trace::Log` reads. The three runtimes beside this file do the same job.

mod guards;
mod sites;
mod values;
mod writer;

use yut_core::{
    game::Dice,
    language::Grammar,
    trace::{Fit, Shape},
};

use crate::syntax::{Kind, Node, Role, Tree};
use writer::Writer;

pub(crate) use guards::tests;

const SAMPLE_ALL: i64 = -1;
const FOLLOW_NONE: i64 = -2;

pub struct Probed {
    pub text: String,
    /// The shape of each site.
    pub shapes: Vec<Shape>,
}

impl Probed {
    pub fn of(source: &str, grammar: Grammar) -> Option<Probed> {
        let tree = Tree::parse(source, grammar)?;
        let mut writer = Writer::new(&tree);
        guards::mark_lines(&mut writer);
        guards::count_rounds(&mut writer);
        let shapes = sites::probe(&mut writer);
        guards::record_tests(&mut writer);
        guards::check_indices(&mut writer);
        Some(Probed { text: with_runtime(writer)?, shapes })
    }

    pub(crate) fn sampling(&self, dice: Dice) -> Vec<u8> {
        request([SAMPLE_ALL, 0, 0, 0, 0, 0], dice)
    }

    pub(crate) fn following(&self, fit: Option<Fit>, dice: Dice) -> Vec<u8> {
        let Some(Fit { site, score, turn, at_start, direction }) = fit else {
            return request([FOLLOW_NONE, 0, 0, 0, 0, 0], dice);
        };
        let shape = self.shapes[site] as i64;
        request([site as i64, shape, score as i64, turn as i64, at_start, direction], dice)
    }
}

fn request(numbers: [i64; 6], dice: Dice) -> Vec<u8> {
    format!("{}\n{dice}\n", numbers.map(|it| it.to_string()).join(" ")).into()
}

fn with_runtime(mut writer: Writer) -> Option<String> {
    let tree = writer.tree;
    Some(match tree.grammar {
        Grammar::C | Grammar::Cpp => {
            let at = tree.start_of_own_code();
            writer.insert(at, &format!("\n{}\n", include_str!("runtime.h")));
            writer.finish().0
        }
        Grammar::Java => {
            // The main class is initialised before anything can read the input.
            let class = tree.function("main")?.enclosing(Kind::Class)?;
            writer.insert(class.span().start + 1, " static { YutProbe.start(); }");
            format!("{}\n{}", writer.finish().0, include_str!("YutProbe.java"))
        }
        Grammar::Python => {
            let (text, lines) = writer.finish();
            let hex: String = text.bytes().map(|byte| format!("{byte:02x}")).collect();
            format!("{}\n\nrun(\"{hex}\", {lines:?})\n", include_str!("runtime.py"))
        }
    })
}

/// Whether a probe can stand here: in code that runs, and not while compiling.
fn may_probe(node: Node) -> bool {
    let function = node.enclosing(Kind::Function);
    let head = function.map_or("", |it| &node.tree().source[it.head()]);
    let is_in_body = node.ancestors().any(|it| it.is(Kind::Block));
    let is_in_type = node.ancestors().any(|it| it.is(Kind::Sized) || it.role() == Role::Type);
    is_in_body && !is_in_type && !head.contains("constexpr")
}
