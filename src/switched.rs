//! One source that holds many edits, so that they share a compilation.
//!
//! A run makes the edit whose number leads its input. The number is written in spaces and tabs, so a
//! program that opens its input again sees nothing but white space.

use std::{cmp::Reverse, iter::Peekable, ops::Range};

use yut_core::language::Grammar;
use yut_source::{
    edits::{Edit, Form},
    syntax::{Kind, Tree},
};

const BITS: usize = 16;

/// What goes before the dice to choose an edit. 0 chooses none.
pub(crate) fn choosing(number: usize) -> Vec<u8> {
    (0..BITS).rev().map(|bit| if number >> bit & 1 == 1 { b'\t' } else { b' ' }).collect()
}

const C_CHOICE: &str = include_str!("switched/choice.h");
const JAVA_CHOICE: &str = "static final int yut_choice = yut_choose();
static int yut_choose() {
    int choice = 0;
    try {
        for (int bit = 0; bit < 16; bit++) choice = 2 * choice + (System.in.read() == 9 ? 1 : 0);
    } catch (java.io.IOException unread) {
        return 0;
    }
    return choice;
}
";
const PYTHON_LOADER: &str = include_str!("switched/loader.py");

pub(crate) struct Switched {
    pub text: String,
    /// Each edit's number, unless it cannot share this build.
    pub numbers: Vec<Option<usize>>,
    /// Which numbers each stretch of the text is there for.
    owners: Vec<(Range<usize>, Range<usize>)>,
}

/// The edits of one node.
struct Site<'a> {
    span: Range<usize>,
    form: Form,
    first: usize,
    texts: Vec<&'a str>,
}

impl Switched {
    pub fn of(tree: &Tree, edits: &[&Edit]) -> Switched {
        if tree.is_python() {
            return Switched::loaded(tree.source, edits);
        }
        let (at, declaration, choice) = declaration(tree);
        let mut order: Vec<usize> =
            (0..edits.len()).filter(|&nth| edits[nth].form != Form::Alone).collect();
        order.sort_by_key(|&nth| {
            let (span, form) = (&edits[nth].splices[0].span, edits[nth].form);
            (span.start, form != Form::Insertion, Reverse(span.end), form)
        });
        let (mut sites, mut numbers) = (Vec::<Site>::new(), vec![None; edits.len()]);
        for nth in order {
            let (splice, form) = (&edits[nth].splices[0], edits[nth].form);
            let straddles =
                |site: &Site| splice.span.start < site.span.end && site.span.end < splice.span.end;
            if splice.span.start < at || sites.iter().any(straddles) {
                continue;
            }
            let number = sites.last().map_or(1, |last| last.first + last.texts.len());
            match sites.last_mut().filter(|last| (&last.span, last.form) == (&splice.span, form)) {
                Some(site) => site.texts.push(&splice.text),
                None => sites.push(Site {
                    span: splice.span.clone(),
                    form,
                    first: number,
                    texts: vec![&splice.text],
                }),
            }
            numbers[nth] = Some(number);
        }
        let text = format!("{}\n{declaration}", &tree.source[..at]);
        let mut switched = Switched { text, numbers, owners: Vec::new() };
        switched.write(
            tree.source,
            at..tree.source.len(),
            &mut sites.into_iter().peekable(),
            &choice,
        );
        switched
    }

    /// Python compiles as it starts, so it needs only a loader that makes the edit first.
    fn loaded(source: &str, edits: &[&Edit]) -> Switched {
        let splices = |edit: &&Edit| -> Vec<(usize, usize, String)> {
            edit.splices.iter().map(|it| (it.span.start, it.span.end, it.text.clone())).collect()
        };
        let all: Vec<_> = [Vec::new()].into_iter().chain(edits.iter().map(splices)).collect();
        let data = serde_json::to_vec(&(source, all)).expect("plain data");
        let hex: String = data.iter().map(|byte| format!("{byte:02x}")).collect();
        let numbers = (1..=edits.len()).map(Some).collect();
        Switched {
            text: format!("{PYTHON_LOADER}\n\nrun(\"{hex}\")\n"),
            numbers,
            owners: Vec::new(),
        }
    }

    fn write<'a>(
        &mut self,
        source: &str,
        span: Range<usize>,
        sites: &mut Peekable<impl Iterator<Item = Site<'a>>>,
        choice: &str,
    ) {
        let mut written = span.start;
        while let Some(site) = sites.next_if(|site| site.span.start < span.end) {
            self.text += &source[written..site.span.start];
            self.text += "\n";
            let (start, numbers) = (self.text.len(), site.first..site.first + site.texts.len());
            let is_none = format!("{choice} < {} || {choice} >= {}", numbers.start, numbers.end);
            let is_value = site.form == Form::Expression;
            self.text +=
                &if is_value { format!("({is_none} ? (") } else { format!("{{ if ({is_none}) {{") };
            self.write(source, site.span.clone(), sites, choice);
            self.text += if is_value { ")\n" } else { "}\n" };
            for (number, text) in numbers.clone().zip(site.texts) {
                let own_start = self.text.len();
                self.text += &match (is_value, number + 1 == numbers.end) {
                    (true, false) => format!(": {choice} == {number} ? ({text})\n"),
                    (true, true) => format!(": ({text}))\n"),
                    (false, false) => format!("else if ({choice} == {number}) {{ {text} }}\n"),
                    (false, true) => format!("else {{ {text} }} }}\n"),
                };
                self.owners.push((own_start..self.text.len(), number..number + 1));
            }
            self.owners.push((start..self.text.len(), numbers));
            written = site.span.end;
        }
        self.text += &source[written..span.end];
    }

    /// The numbers of the edits that an error on this line, from 1, is due to.
    pub fn blamed_for(&self, line: usize) -> Range<usize> {
        let at: usize =
            self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        let around = self.owners.iter().filter(|(span, _)| span.contains(&at));
        around.min_by_key(|(span, _)| span.len()).map_or(0..0, |(_, numbers)| numbers.clone())
    }
}

/// Where the chosen number is declared, how, and by what name.
fn declaration(tree: &Tree) -> (usize, &'static str, String) {
    if tree.grammar != Grammar::Java {
        return (tree.start_of_own_code(), C_CHOICE, "yut_choice".into());
    }
    // The main class is initialised before anything can read the input.
    let class = tree.function("main").and_then(|main| main.enclosing(Kind::Class));
    let name = class.and_then(|body| body.parent()?.children().find(|it| it.is(Kind::Name)));
    let choice = format!("{}.yut_choice", name.map_or("", |it| it.text()));
    (class.map_or(0, |body| body.span().start + 1), JAVA_CHOICE, choice)
}
