//! Delivers a report in the forms that were asked for.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use yut_core::{
    report::{self, Report, Row},
    sentences::Class,
    verdict::Verdict,
};

use super::{Console, Status, console::save};
use crate::{
    files::Output,
    formats::{self, github},
};

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

#[derive(clap::Args)]
#[command(next_help_heading = "reports")]
pub(super) struct Reporting {
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Reporting {
    /// The files that it would write.
    pub fn outputs(&self) -> Vec<(Output, &Path)> {
        let asked = [(Output::Junit, &self.junit), (Output::Html, &self.html)];
        asked.into_iter().filter_map(|(output, path)| Some((output, path.as_deref()?))).collect()
    }

    pub fn has_page(&self) -> bool {
        self.html.is_some()
    }

    /// One form that cannot be written does not cost the others.
    pub fn deliver(&self, report: &Report, console: &Console) -> Status {
        let (lang, data_lang) = (console.lang(), console.data_lang());
        let mut results = vec![match self.format {
            Format::Text => console.styled(&report::text::render(report, lang)),
            Format::Json => console.data(&formats::json::render(report, data_lang)),
            Format::Csv => console.data(&formats::csv::render(report, data_lang)),
        }];
        if github::active() && self.format == Format::Text {
            results.push(console.data(&github::render(report, lang)));
        } else if github::active() {
            // The runner reads both streams, and standard output must stay one document.
            std::io::stderr().write_all(github::render(report, lang).as_bytes()).ok();
        }
        if let Some(path) = &self.junit {
            results.push(save(path, &formats::junit::render(report, data_lang)));
        }
        if let Some(path) = &self.html {
            if report.interrupted && report.is_by_student() && path.is_file() {
                console.warn(&Class::PagesKept { pages: 1, path: path.clone() });
            } else {
                results.push(save(path, &report::html::render(report, lang)));
            }
        }
        let failures =
            results.into_iter().filter_map(Result::err).map(|why| console.report(why.into()));
        let interrupted = report.interrupted.then_some(Status::Interrupted);
        let statuses = report.rows.iter().map(status).chain(failures).chain(interrupted);
        statuses.max().unwrap_or(Status::Agreed)
    }
}

/// The date for a page, on this machine's clock.
pub(super) fn now() -> String {
    chrono::Local::now().format("%Y-%m-%d %H:%M").to_string()
}

fn status(row: &Row) -> Status {
    match row.judgement.verdict {
        _ if row.as_expected() => Status::Agreed,
        Verdict::InternalError if !row.judgement.lacks_a_program() => Status::Unable,
        _ => Status::Finding,
    }
}
