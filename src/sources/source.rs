//! A source file as a compiler should see it: UTF-8, under a name that causes no trouble.

use std::path::Path;

use regex_lite::Regex;

use super::{
    java,
    language::{JAVA, Language, Syntax},
};

/// Room for a program that embeds every answer.
pub(crate) const LIMIT_MIB: u64 = 64;

#[derive(Debug, Clone)]
pub(crate) struct Source {
    pub language: &'static Language,
    pub text: String,
    /// Its name in the build folder.
    pub file_name: String,
    pub main_class: String,
}

impl Source {
    pub fn new(path: &Path, language: &'static Language, text: &str) -> Source {
        if language.name == JAVA.name {
            let text = java::without_reserved_package(text);
            let java::Names { file_stem, main_class } = java::names(&text);
            return Source { language, text, file_name: format!("{file_stem}.java"), main_class };
        }
        let extension =
            path.extension().map(|extension| extension.to_string_lossy().to_lowercase());
        let file_name = format!("main.{}", extension.as_deref().unwrap_or(language.extensions[0]));
        let text =
            if language.syntax == Syntax::Python { declared_as_utf8(text) } else { text.into() };
        Source { language, text, file_name, main_class: String::new() }
    }

    /// Makes a compiler's or a runtime's message speak of the user's file, not of our copy.
    pub fn in_users_terms(&self, message: &str, folder: &Path, original: &Path) -> String {
        let ours = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
        let theirs = original.file_name().unwrap_or_default().to_string_lossy();
        message.replace(&ours, "").replace(&self.file_name, &theirs)
    }
}

/// Python believes a `coding:` comment, which is no longer true of our copy.
fn declared_as_utf8(text: &str) -> String {
    let cookie = Regex::new(r"\A((?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*)[-\w.]+");
    cookie.expect("a valid pattern").replace(text, "${1}utf-8").into_owned()
}
