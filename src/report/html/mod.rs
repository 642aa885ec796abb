//! The report as one self-contained page. Without its script it still reads as a still report.

use super::{
    COLUMNS, Report, Row,
    board::{self, LEGEND, MOVE_COLUMNS, drawing},
    story::Story,
};
use crate::{
    game::{Explanation, Place, Play, Side},
    text::{counted, markup},
    verdict::Verdict,
};

pub(crate) fn render(report: &Report) -> String {
    let causes = report.causes().into_iter().map(|(count, verdict, cause)| {
        format!(
            "<tr><td class=\"number\">{count}</td><td>{}</td><td>{}</td></tr>\n",
            badge(&verdict),
            markup(&cause)
        )
    });
    let seed = report.seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
    let interrupted = if report.interrupted { ". The run was interrupted" } else { "" };
    let value = |name: &str| match name {
        "style" => [drawing::STYLE, include_str!("page.css")].concat(),
        "script" => include_str!("page.js").into(),
        "board" => drawing::definitions(),
        "summary" => format!("{}{seed}{interrupted}.", counted(report.rows.len(), "program")),
        "columns" => COLUMNS
            .map(|name| format!("<th scope=\"col\"><button type=\"button\">{name}</button></th>"))
            .concat(),
        "rows" => report.rows.iter().enumerate().map(table_row).collect(),
        "causes" => causes.clone().collect(),
        "details" => report.rows.iter().enumerate().map(section).collect(),
        _ => unreachable!("page.html asks for {name}"),
    };
    // One pass over the template, so that nothing which is filled in can be taken for a slot.
    let slot =
        |part: &str| part.split_once("}}").map_or(part.into(), |(name, rest)| value(name) + rest);
    include_str!("page.html").split("{{").map(slot).collect()
}

fn badge(verdict: &str) -> String {
    format!("<span class=\"verdict {verdict}\">{verdict}</span>")
}

fn table_row((nth, row): (usize, &Row)) -> String {
    let [name, language, verdict, time, memory, input, cause] =
        row.cells().map(|cell| markup(&cell));
    let name = name.replace('/', "/<wbr>");
    let key = |amount: Option<u64>| amount.unwrap_or(0);
    format!(
        "<tr><td class=\"name\"><a href=\"#program-{nth}\">{name}</a></td><td>{language}</td><td>{}</td>\
         <td class=\"number\" data-key=\"{}\">{time}</td><td class=\"number\" data-key=\"{}\">{memory}</td>\
         <td><code>{input}</code></td><td>{cause}</td></tr>\n",
        badge(&verdict),
        key(row.time_ms()),
        key(row.memory_mb())
    )
}

fn section((nth, row): (usize, &Row)) -> String {
    let (judgement, story) = (&row.judgement, Story::of(row));
    let mut html = format!(
        "<section class=\"program\" id=\"program-{nth}\"><h3>{} {} <small>{}</small></h3>\n",
        badge(&judgement.verdict.to_string()),
        markup(&judgement.name),
        markup(&story.headline)
    );
    let facts = story.case.iter().map(|fact| {
        let [label, value, remark] = fact.each_ref().map(|part| markup(part));
        format!("<dt>{label}</dt><dd><code>{value}</code> <small>{remark}</small></dd>")
    });
    if !story.case.is_empty() {
        html += &format!("<dl>{}</dl>\n", facts.collect::<String>());
    }
    if !story.quoted.is_empty() {
        html += &format!(
            "<pre>{}</pre>\n",
            story.quoted.iter().map(|line| markup(line) + "\n").collect::<String>()
        );
    }
    html.extend(story.paragraphs.iter().map(|sentence| format!("<p>{}</p>\n", markup(sentence))));
    html.extend(
        story
            .commands
            .iter()
            .map(|(label, command)| format!("<p>{label}: <code>{}</code></p>\n", markup(command))),
    );
    html.extend(
        judgement
            .explanation()
            .map(|explanation| stepper(&explanation, judgement.verdict == Verdict::WrongAnswer)),
    );
    html + "</section>\n"
}

fn stepper(explanation: &Explanation, open: bool) -> String {
    let turn = board::turn_shown(explanation);
    let plays: String =
        explanation.plays().map(|(side, play)| figure(explanation, side, play)).collect();
    let parting = explanation
        .parting
        .as_ref()
        .map(|parting| format!("<p class=\"parting\">* {}</p>", markup(&parting.sentence)));
    format!(
        "<details{}><summary>On the board</summary>\
         <div class=\"stepper\" tabindex=\"0\" role=\"group\" aria-label=\"Best plays; the arrow keys step through the turns\" data-turn=\"{turn}\">\
         <div class=\"controls\"><button type=\"button\" data-step=\"-1\">← Back</button>\
         <output aria-live=\"polite\">After turn {turn}</output><button type=\"button\" data-step=\"1\">Next →</button></div>\
         {}<div class=\"plays\">{plays}</div><p><small>{LEGEND}</small></p></div></details>\n",
        if open { " open" } else { "" },
        parting.unwrap_or_default()
    )
}

/// Each row of the list carries the position after its turn; the heading carries the first.
fn figure(explanation: &Explanation, side: Side, play: &Play) -> String {
    let (shown, marked) = (board::turn_shown(explanation), explanation.marked_turn(side));
    let row = |turn: usize, focus: Place, cells: String| {
        format!(
            "<tr{} data-pieces=\"{}\" data-focus=\"{}\">{cells}</tr>",
            if marked == Some(turn) { " class=\"marked\"" } else { "" },
            drawing::piece_transforms(play.places_after(turn)).join(";"),
            drawing::focus_transform(focus)
        )
    };
    let mut rows = row(
        0,
        Place::START,
        MOVE_COLUMNS.map(|name| format!("<th scope=\"col\">{name}</th>")).concat(),
    );
    for (played, turn) in play.moves.iter().zip(1..) {
        rows += &row(
            turn,
            played.destination(),
            board::move_cells(turn, played).map(|cell| format!("<td>{cell}</td>")).concat(),
        );
    }
    let (width, height) = drawing::SIZE;
    format!(
        "<figure><figcaption>{}</figcaption><svg viewBox=\"0 -22 {width} {}\" role=\"img\" aria-label=\"The board\">{}</svg>\
         <table class=\"moves\">{rows}</table></figure>",
        board::title(side, play),
        height + 22,
        drawing::position(play.places_after(shown), play.moves.get(shown - 1), marked.is_some())
    )
}
