//! The program in a text, Markdown or notebook file, or in what was pasted into a course site.

use std::path::Path;

use serde::Deserialize;

use super::{Code, Language, Languages, Source, pattern};

pub const EXTENSIONS: [&str; 4] = ["txt", "md", "markdown", "ipynb"];
const MOST_BLOCKS: usize = 100;

/// Some code, with the name that the document gives to its language.
struct Block {
    tag: String,
    text: String,
}

/// The longest whole program whose language is plain. In plain text and Markdown, its lines keep their numbers.
pub fn program_in(
    path: &Path,
    text: &str,
    languages: &Languages,
) -> Option<(String, &'static Language)> {
    let is_notebook = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ipynb"));
    let blocks = match typed_in_receipt(text) {
        Some(typed) if typed.starts_with('<') => pasted(typed),
        Some(typed) => fenced(typed),
        None if is_online_text(path) => pasted(text),
        None if is_notebook => vec![cells(text)?],
        None => fenced(text),
    };
    let programs = blocks.into_iter().filter_map(|Block { tag, text }| {
        let tagged =
            languages.named(&tag).or(languages.named(tag.trim_end_matches(char::is_numeric)));
        let language = tagged.ok().or_else(|| languages.recognised_in(&text))?;
        is_whole_program(&text, language).then_some((text, language))
    });
    programs.max_by_key(|(text, _)| text.trim().len())
}

/// Prose can have a line that passes for an import, and a note a snippet.
fn is_whole_program(text: &str, language: &'static Language) -> bool {
    let source = Source::new(Path::new(""), language, text);
    let code = Code::of(&source);
    let needed = [&language.files.entry, &language.signs.prints];
    needed.into_iter().flatten().all(|sign| code.has(sign)) && text.contains(['(', '='])
}

/// The fenced blocks, or else the whole text.
fn fenced(text: &str) -> Vec<Block> {
    let fence = pattern(r"^( *)(```+|~~~+)\s*([^\s`]*)[^`]*$");
    let mut blocks = Vec::new();
    let mut lines = text.lines().enumerate();
    while let Some((above, line)) = lines.next() {
        let Some(opening) = fence.captures(line) else { continue };
        let mut code = "\n".repeat(above + 1);
        for (_, line) in lines.by_ref().take_while(|(_, it)| !it.trim().starts_with(&opening[2])) {
            code += line.strip_prefix(&opening[1]).unwrap_or(line);
            code += "\n";
        }
        blocks.push(Block { tag: opening[3].into(), text: code });
        if blocks.len() == MOST_BLOCKS {
            break;
        }
    }
    if blocks.is_empty() { vec![Block { tag: String::new(), text: text.into() }] } else { blocks }
}

/// Moodle's and Canvas's pages for a text that was typed in. Other pages are reports or manuals.
pub fn is_online_text(path: &Path) -> bool {
    let endings = ["onlinetext.html", "onlinetext_.html", "_text.html"];
    endings.iter().any(|ending| path.to_string_lossy().ends_with(ending))
}

/// What the student typed, in Blackboard's receipt for an attempt.
pub fn typed_in_receipt(text: &str) -> Option<&str> {
    let typed = text.split_once("\nSubmission Field:\n")?.1.rsplit_once("\nComments:")?.0.trim();
    if typed.starts_with("There is no student submission text") { None } else { Some(typed) }
}

/// What a site's editor made of pasted code: all its text, unless a `<pre>` holds several lines.
fn pasted(html: &str) -> Vec<Block> {
    let pre = pattern(r"(?is)<pre\b.*?</pre>");
    let listings: Vec<String> =
        pre.find_iter(html).take(MOST_BLOCKS).map(|it| shown(it.as_str())).collect();
    // Some editors give each line a `<pre>` of its own.
    if listings.iter().any(|text| text.trim().contains('\n')) {
        listings.into_iter().map(|text| Block { tag: String::new(), text }).collect()
    } else {
        fenced(&shown(html))
    }
}

/// The text as a browser shows it, without the heading that Canvas gives the page.
fn shown(html: &str) -> String {
    let mut text = html.to_string();
    for (markup, plain) in [
        (r"(?is)<head\b.*?</head>(.*?<body>\s*<h1>.*?</h1>)?|<!--.*?-->", ""),
        (r"(?i)\s*(<(p|div)\b)", "$1"),
        (r"(?i)(<br\b[^>]*>|</(p|div|pre|li|h\d)>)\n?", "\n"),
        (r"<[!/]?[a-zA-Z][^<>]*>", ""),
    ] {
        text = pattern(markup).replace_all(&text, plain).into();
    }
    html_escape::decode_html_entities(&text).replace('\u{a0}', " ")
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Lines,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Lines {
    Split(Vec<String>),
    Whole(String),
}

/// The code cells in order, without the lines that only the notebook's kernel understands.
fn cells(text: &str) -> Option<Block> {
    let Notebook { cells, metadata } = serde_json::from_str(text).ok()?;
    let code =
        cells.into_iter().filter(|cell| cell.cell_type == "code").map(|cell| match cell.source {
            Lines::Split(lines) => lines.concat(),
            Lines::Whole(text) => text,
        });
    let joined: String = code.map(|cell| format!("{}\n", cell.trim_end())).collect();
    let text = pattern(r"(?m)^(%%?|!)[a-z].*$").replace_all(&joined, "").into_owned();
    let tag =
        metadata["language_info"]["name"].as_str().or(metadata["kernelspec"]["language"].as_str());
    Some(Block { tag: tag.unwrap_or_default().into(), text })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(name: &str, text: &str) -> Option<(String, &'static str)> {
        let found = program_in(Path::new(name), text, Languages::built_in());
        found.map(|(text, language)| (text, language.name.as_str()))
    }

    #[test]
    fn the_whole_program_is_taken_from_among_snippets_with_its_line_numbers() {
        let notes = "# 풀이\n```cpp\nif (a) continue; // the longer of the two blocks\n```\n  ~~~c++\n  int main() { puts(\"\"); }\n  ~~~\n";
        assert_eq!(
            found("a.md", notes),
            Some(("\n\n\n\n\nint main() { puts(\"\"); }\n".into(), "C++"))
        );
    }

    #[test]
    fn a_notebook_is_its_code_cells() {
        let notebook = r#"{"cells": [{"cell_type": "markdown", "source": "print(0)"},
            {"cell_type": "code", "source": ["%%time\n", "a = 1"]}, {"cell_type": "code", "source": "print(a)"}],
            "metadata": {"kernelspec": {"language": "python3"}}}"#;
        assert_eq!(found("a.ipynb", notebook), Some(("\na = 1\nprint(a)\n".into(), "Python")));
    }

    #[test]
    fn pasted_code_is_read_as_the_site_showed_it() {
        let code = "import sys\nif 1 < 2:\n  print('a & b')";
        for html in [
            "<p>import sys</p>\n<p>if 1 &lt; 2:<br />\n&nbsp;\u{a0}print(&#39;a &amp; b')</p>",
            "<p>My code:</p><pre class=\"x\"><code>import sys\nif 1 &lt; 2:\n  print('a &amp; b')</code></pre>",
        ] {
            let canvas = format!(
                "<!DOCTYPE html>\n<html>\n<head><title>HW</title></head>\n<body>\n<h1>HW: Ann</h1>\n<div>\n  {html}\n</div></body></html>"
            );
            let receipt =
                format!("Name: Ann (1)\n\nSubmission Field:\n{html}\n\nComments:\nHello\n");
            for (name, text) in
                [("onlinetext.html", html), ("ann_12_text.html", &canvas), ("a.txt", &receipt)]
            {
                assert_eq!(found(name, text).unwrap().0.trim(), code, "{text}");
            }
        }
    }

    #[test]
    fn prose_and_data_are_no_program() {
        for text in
            ["from the start I could not print it", "1 2 3 4 1 2 3 4 1 2", "", "```\nls\n```"]
        {
            assert_eq!(found("a.txt", text), None);
        }
        assert_eq!(found("a.ipynb", "print(1)"), None);
    }
}
