//! The test file: a small Java class that unpacks the student's code and our runner, and starts them.
//!
//! The code is packed so that it cannot be edited there, and so a block is always of the code that
//! its fingerprint names.

use base64::{Engine, prelude::BASE64_STANDARD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use yut_core::{
    language::{Source, causes, pattern},
    sentences::Web,
    words::{Lang, Message},
};
use yut_source::probes::{JAVA_MAIN_CLASS, batch};

use super::{EXIT, RUNNER, TIME_LIMIT, fingerprint, inputs, probed, source_of};

/// A string in a class file has at most 65,535 bytes. Base64 makes four of three.
const BYTES_A_STRING: usize = 3 * 4000;
/// What would end the runner, or go past its streams, and what stands in for it.
const STAND_INS: [(&str, &str); 3] = [
    (r"\b(java\.lang\.)?System\s*\.\s*exit\b", "YutExit.exit"),
    (r"new (java\.io\.)?FileInputStream\((java\.io\.)?FileDescriptor\.in\)", "System.in"),
    (r"new (java\.io\.)?FileOutputStream\((java\.io\.)?FileDescriptor\.out\)", "System.out"),
];

pub(in crate::page) fn test_file(text: &str, lang: Lang) -> Result<String, Web> {
    require_main(text)?;
    let source = source_of(text);
    let strings: Vec<String> = packed(&contents(text, &source))
        .chunks(BYTES_A_STRING)
        .map(|it| BASE64_STANDARD.encode(it))
        .collect();
    let mut file =
        include_str!("YutCheck.java").replace("YUT_PACKED", &strings.join("\",\n        \""));
    for (place, sentence) in [
        ("YUT_NEEDS_JDK", Web::FileNeedsJdk),
        ("YUT_STARTED", Web::FileStarted),
        ("YUT_ENDED", Web::FileEnded),
    ] {
        file = file.replace(place, &sentence.say(lang).replace('"', "\\\""));
    }
    // The file goes beside the student's own.
    if let Some((package, _)) = source.main_class.rsplit_once('.') {
        file.insert_str(0, &format!("package {package};\n\n"));
    }
    Ok(in_ascii(&file))
}

/// By its words alone, since a source that does not compile is to get the compiler's message.
pub(in crate::page) fn require_main(text: &str) -> Result<(), Web> {
    let main = pattern(r"\bstatic\s[\w\s]*?\bvoid\s+main\s*\([^)]*\bString\b");
    main.is_match(text).then_some(()).ok_or(Web::NoJavaMain)
}

/// The files that `YutRunner` finds around it, by their paths.
pub(super) fn contents(text: &str, source: &Source) -> Vec<(String, String)> {
    let Source { file_name, main_class, .. } = source;
    let mut files: Vec<(String, String)> =
        RUNNER.iter().map(|&(name, code)| (name.into(), code.into())).collect();
    let mut add = |path: &str, text: String| files.push((path.into(), text));
    add("check/id", fingerprint(text));
    add("check/inputs", inputs());
    add("check/counted", causes::inputs_to_count().map(causes::counted).join(";"));
    // A laptop is slower than the judge.
    add("check/limit", (2 * TIME_LIMIT.as_millis()).to_string());
    add("check/file", file_name.clone());
    add("check/class", main_class.clone());
    add(&format!("untouched/{file_name}"), source.text.clone());
    add(&format!("program/{file_name}"), with_stand_ins(&source.text));
    if let Some((probed, asked)) = probed(text) {
        let drills: Vec<String> = asked.drills.iter().map(|it| batch::of_requests(it)).collect();
        add(&format!("probed/{file_name}"), with_stand_ins(&probed));
        add("probed/class", pattern(r"[^.]*$").replace(main_class, JAVA_MAIN_CLASS).into());
        add("probed/searches", asked.searches.join(";"));
        add("probed/drills", drills.join(";"));
    }
    files
}

fn with_stand_ins(text: &str) -> String {
    let mut text = text.to_string();
    for (old, new) in STAND_INS {
        text = pattern(old).replace_all(&text, new).into();
    }
    format!("{text}\n{EXIT}")
}

/// The number of files, and then each path and text after its length, all compressed.
fn packed(files: &[(String, String)]) -> Vec<u8> {
    let mut bytes = Vec::from((files.len() as u32).to_be_bytes());
    for part in files.iter().flat_map(|(path, text)| [path, text]) {
        bytes.extend((part.len() as u32).to_be_bytes());
        bytes.extend(part.bytes());
    }
    compress_to_vec_zlib(&bytes, 6)
}

/// So that it compiles in whichever encoding the student's tools expect.
fn in_ascii(code: &str) -> String {
    let spelled = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    code.encode_utf16().map(spelled).collect()
}
