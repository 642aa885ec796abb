//! Which lines of a C or C++ source its `#if`s leave for the judge's compiler.

use std::collections::HashMap;

use regex_lite::Captures;

use super::pattern;

const DEFINED_ON_THE_JUDGE: [&str; 4] = ["ONLINE_JUDGE", "BOJ", "__linux__", "__GNUC__"];

/// Each defined macro's number. One that is no plain number counts as 1.
type Macros = HashMap<String, i64>;

/// An `#if` whose `#endif` has not come yet.
#[derive(Clone, Copy, PartialEq)]
enum Branch {
    Compiled,
    NoneTakenYet,
    OneWasTaken,
}

/// The lines of a text without comments, with those that are not compiled made empty.
pub(super) fn compiled_lines(text: &str) -> Vec<String> {
    let directive = pattern(r"^\s*#\s*(\w+)\s*((\w*)(.*))");
    let mut macros: Macros = DEFINED_ON_THE_JUDGE.map(|name| (name.into(), 1)).into();
    let mut open: Vec<Branch> = Vec::new();
    let is_compiled = |open: &[Branch]| open.iter().all(|&branch| branch == Branch::Compiled);
    let taken_if = |holds| if holds { Branch::Compiled } else { Branch::NoneTakenYet };
    let mut lines = Vec::new();
    for line in text.lines() {
        if let Some(found) = directive.captures(line) {
            let (_, [keyword, condition, name, value]) = found.extract();
            match keyword {
                "if" => open.push(taken_if(holds(condition, &macros))),
                "ifdef" => open.push(taken_if(macros.contains_key(name))),
                "ifndef" => open.push(taken_if(!macros.contains_key(name))),
                "else" | "elif" => match open.last_mut() {
                    Some(branch @ Branch::NoneTakenYet) => {
                        *branch = taken_if(keyword == "else" || holds(condition, &macros));
                    }
                    Some(branch) => *branch = Branch::OneWasTaken,
                    None => {}
                },
                "endif" => drop(open.pop()),
                "define" if is_compiled(&open) => {
                    macros.insert(name.into(), number(value.trim()).unwrap_or(1));
                }
                "undef" if is_compiled(&open) => drop(macros.remove(name)),
                _ => {}
            }
        }
        lines.push(if is_compiled(&open) { line.into() } else { String::new() });
    }
    lines
}

/// Knows `defined`, brackets, `||`, `&&`, `!`, `==` and `!=`. Any other term is false.
fn holds(condition: &str, macros: &Macros) -> bool {
    /// Deeper brackets than anybody writes, so that a generated line takes no long time.
    const MOST_NESTED: usize = 8;
    let digit = |holds: bool| u8::from(holds).to_string();
    let mut condition = pattern(r"\bdefined\s*(?:\(\s*(\w+)\s*\)|(\w+))")
        .replace_all(condition, |found: &Captures| {
            let name = found.get(1).or(found.get(2));
            digit(name.is_some_and(|name| macros.contains_key(name.as_str())))
        })
        .into_owned();
    let innermost = pattern(r"\(([^()]*)\)");
    for _ in 0..MOST_NESTED {
        let replacement = |found: &Captures| digit(holds_without_brackets(&found[1], macros));
        condition = innermost.replace_all(&condition, replacement).into_owned();
    }
    holds_without_brackets(&condition, macros)
}

fn holds_without_brackets(condition: &str, macros: &Macros) -> bool {
    let value = |word: &str| number(word.trim()).or(macros.get(word.trim()).copied()).unwrap_or(0);
    let term_holds = |term: &str| {
        if let Some((left, right)) = term.split_once("==") {
            value(left) == value(right)
        } else if let Some((left, right)) = term.split_once("!=") {
            value(left) != value(right)
        } else if let Some(negated) = term.trim().strip_prefix('!') {
            value(negated) == 0
        } else {
            value(term) != 0
        }
    };
    condition.split("||").any(|alternative| alternative.split("&&").all(term_holds))
}

fn number(word: &str) -> Option<i64> {
    match word {
        "true" => Some(1),
        "false" => Some(0),
        _ => word.parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_kept_where_the_judge_would_compile_it() {
        for (before, is_kept) in [
            ("#if defined(LOCAL) || defined(ONLINE_JUDGE)", true),
            ("#if defined ONLINE_JUDGE && defined LOCAL", false),
            ("#if !(defined(BOJ) && (LOCAL || 1))", false),
            ("#if !defined(LOCAL)", true),
            ("#ifndef ONLINE_JUDGE", false),
            ("#if 0\n#elif LOCAL", false),
            ("#if 0\n#elif BOJ", true),
            ("#if 1\n#elif BOJ\n#else", false),
            ("#if 0\n#if 1\n#endif\n#else", true),
            ("#define DEBUG 0\n#if DEBUG", false),
            ("#define DEBUG 0\n#ifdef DEBUG", true),
            ("#define MODE 2\n#if MODE == 1", false),
            ("#define LOCAL\n#undef LOCAL\n#ifdef LOCAL", false),
        ] {
            let lines = compiled_lines(&format!("{before}\nfreopen"));
            assert_eq!(lines.last().unwrap() == "freopen", is_kept, "{before}");
        }
    }
}
