//! Java, which no browser here can run. The student runs one test file, and pastes back one block.

mod block;

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
    time::Duration,
};

use yut_core::{
    language::{Languages, Source, causes, java, pattern},
    sentences::Web,
    words::{Lang, Message},
};

use super::judging::scope;
pub(super) use block::Block;

pub(super) const FILE_NAME: &str = "YutCheck.java";
const RUNNER: &str = include_str!("YutRunner.java");
/// The judge's, for Java. The file waits twice as long, since a laptop is slower.
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// What would end the test file, or go past its streams, and what stands in for it.
const STAND_INS: [(&str, &str); 3] = [
    (r"\b(java\.lang\.)?System\s*\.\s*exit\b", "YutRunner.exit"),
    (r"new (java\.io\.)?FileInputStream\((java\.io\.)?FileDescriptor\.in\)", "System.in"),
    (r"new (java\.io\.)?FileOutputStream\((java\.io\.)?FileDescriptor\.out\)", "System.out"),
];

pub(super) fn source_of(text: &str) -> Source {
    Source::new(Path::new(""), Languages::built_in().named("java").expect("it is built in"), text)
}

/// Tells a block of this source, and of these inputs, from any other.
fn fingerprint(text: &str) -> String {
    let mut hasher = DefaultHasher::new();
    (text.trim_end(), RUNNER, inputs()).hash(&mut hasher);
    format!("{:x}", hasher.finish())
}

/// Ten digits for each input of the check.
fn inputs() -> String {
    let scope = scope();
    let all = (0..scope.inputs().len()).map(|at| scope.inputs().get(at).to_string());
    all.collect::<String>().replace(' ', "")
}

/// The student's classes, on their own lines, inside a class that plays the inputs to them.
pub(super) fn test_file(text: &str, lang: Lang) -> Result<String, Web> {
    let mut text = text.to_string();
    let id = fingerprint(&text);
    for (old, new) in STAND_INS {
        text = pattern(old).replace_all(&text, new).into();
    }
    let java::Nestable { imports, classes, main_class } =
        java::nestable(&text).ok_or(Web::NoJavaMain)?;
    let [counted, counted_too] = causes::inputs_to_count().map(causes::counted);
    let (inputs, limit_ms) = (inputs(), 2 * TIME_LIMIT.as_millis());
    let (started, ended) = (Web::FileStarted.say(lang), Web::FileEnded.say(lang));
    Ok(in_ascii(&format!(
        r#"{imports} public class YutCheck {{ static class YutProgram {{ {classes}
}}
    public static void main(String[] arguments) throws Exception {{
        System.out.println("{started}");
        new YutRunner(YutProgram.class.getName() + "${main_class}", {limit_ms})
            .check("{id}", "{inputs}", new String[] {{{counted:?}, {counted_too:?}}}, "{ended}");
    }}
}}
{}"#,
        with_whole_names(RUNNER)
    )))
}

/// Its imports could clash with the student's, or make up for one that they forgot.
fn with_whole_names(code: &str) -> String {
    let import = pattern(r"(?m)^import ([\w.]+\.(\w+));\r?\n");
    let mut rest = import.replace_all(code, "").into_owned();
    for found in import.captures_iter(code) {
        rest = pattern(&format!(r"\b{}\b", &found[2])).replace_all(&rest, &found[1]).into();
    }
    rest
}

/// So that it compiles in whichever encoding the student's tools expect.
fn in_ascii(code: &str) -> String {
    let spelled = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    code.encode_utf16().map(spelled).collect()
}
