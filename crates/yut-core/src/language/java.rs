//! What a Java source must be called, and which of its classes to run.

use std::sync::LazyLock;

use regex_lite::Regex;

#[derive(Debug, PartialEq, Eq)]
pub struct Names {
    /// javac wants the file named after it.
    pub public_class: Option<String>,
    pub main_class: String,
}

impl Names {
    /// Where javac looks for this file when another one uses its class.
    pub fn path_for(&self, given: &str) -> String {
        let package = self.main_class.rsplit_once('.').map_or("", |(package, _)| package);
        let own = given.rsplit('/').next().unwrap_or(given);
        let name = self.public_class.as_ref().map_or(own.into(), |class| format!("{class}.java"));
        format!("./{}/{name}", package.replace('.', "/")).replace("//", "/")
    }
}

fn tokens(source: &str) -> Vec<&str> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let skipped =
            r#"//[^\n]*|/\*(?s:.*?)\*/|"""(?s:\\.|.)*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
        Regex::new(&format!(r"{skipped}|((?:[\w$]|[^\x00-\x7f])+|[{{}}();.])"))
            .expect("a valid pattern")
    });
    TOKEN.captures_iter(source).filter_map(|found| Some(found.get(1)?.as_str())).collect()
}

fn is_name(token: &str) -> bool {
    !token.starts_with(['{', '}', '(', ')', ';', '.'])
}

pub fn names(source: &str) -> Names {
    let tokens = tokens(source);
    let mut package = String::new();
    let (mut public, mut mains) = (None, Vec::new());
    // One entry for each open brace: the class that it opened, if any.
    let mut open: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut saw_public) = (None, false);
    for (at, &token) in tokens.iter().enumerate() {
        let rest = &tokens[at + 1..];
        match (token, rest) {
            ("package", _) => {
                package = rest.iter().take_while(|&&t| t != ";").copied().chain(["."]).collect()
            }
            ("public", _) => saw_public = open.is_empty(),
            ("class" | "interface" | "enum" | "record", &[name, ..])
                if is_name(name) && (at == 0 || tokens[at - 1] != ".") =>
            {
                declared = Some(name);
                public = public.or(declared.filter(|_| saw_public));
            }
            ("void", ["main", "(", parameters @ ..]) => {
                let mut parameters = parameters.iter().take_while(|&&t| t != ")");
                let owner: Option<Vec<&str>> = open.iter().copied().collect();
                mains.extend(
                    owner.filter(|_| parameters.any(|&t| t == "String")).map(|path| path.join("$")),
                );
            }
            ("{", _) => open.push(declared.take()),
            ("}", _) => (_, saw_public) = (open.pop(), false),
            (";", _) => declared = None,
            _ => {}
        }
    }
    let preferred = [Some("Main"), public]
        .into_iter()
        .flatten()
        .find(|name| mains.iter().any(|main| main == name));
    let main = preferred.or(mains.first().map(String::as_str)).or(public).unwrap_or("Main");
    Names { public_class: public.map(String::from), main_class: format!("{package}{main}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_and_the_main_class_are_found() {
        for (source, file_stem, main_class) in [
            ("class A { MAIN }", "Main", "A"),
            ("package 백준.day1 ; public final class 윷_1{ MAIN }", "윷_1", "백준.day1.윷_1"),
            (
                "/* public class X { */ // class Y {\nclass B { char c = '{'; String s = \"}\\\"\"; MAIN }",
                "Main",
                "B",
            ),
            ("class Node { public int x; } public class P { } class Q { MAIN }", "P", "Q"),
            ("public class O { Object c = O.class; static class I { MAIN } }", "O", "O$I"),
            ("class T { MAIN } class Main { MAIN }", "Main", "Main"),
            ("class U { void main(int x) {} } class V { int record; MAIN }", "Main", "V"),
        ] {
            let found = names(&source.replace("MAIN", "public static void main(String[] a) {}"));
            assert_eq!(
                (found.public_class.as_deref().unwrap_or("Main"), &*found.main_class),
                (file_stem, main_class),
                "{source}"
            );
        }
    }
}
