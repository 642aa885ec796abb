//! Delivers a report in the forms that were asked for.

use std::{io::Write, path::PathBuf};

use anyhow::{Result, ensure};

use super::{Outcome, Status, output, status::Error};
use crate::{
    report::{self, Report, Row, github},
    verdict::Verdict,
};

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reports")]
pub(super) struct Reporting {
    /// What goes to standard output
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Also write a JUnit report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    /// Also write a page that steps through each failure on the board
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Reporting {
    /// `inputs` are the files that the run uses, which a slip must not overwrite.
    pub fn ensure_writable<'a>(&'a self, inputs: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
        let mut taken: Vec<&PathBuf> = inputs.collect();
        for path in [&self.junit, &self.html].into_iter().flatten() {
            output::ensure_writable(path)?;
            let in_use = taken.iter().any(|&other| {
                other == path || same_file::is_same_file(other, path).unwrap_or(false)
            });
            let is_source = crate::program::Language::of(path, false).is_some() && path.exists();
            ensure!(
                !in_use && !is_source,
                "a report would overwrite {}: give it a file of its own",
                path.display()
            );
            taken.push(path);
        }
        Ok(())
    }

    /// One form that cannot be written does not cost the others.
    pub fn deliver(&self, report: &Report) -> Outcome {
        let mut results = vec![match self.format {
            Format::Text => output::styled(&report::text::render(report)),
            Format::Json => output::data(&report::json::render(report)),
            Format::Csv => output::data(&report::csv::render(report)),
        }];
        if github::active() && self.format == Format::Text {
            results.push(output::data(&github::render(report)));
        } else if github::active() {
            // The runner reads both streams, and standard output must stay one document.
            std::io::stderr().write_all(github::render(report).as_bytes()).ok();
        }
        results.extend(
            self.junit.as_ref().map(|path| output::file(path, &report::junit::render(report))),
        );
        results.extend(
            self.html.as_ref().map(|path| output::file(path, &report::html::render(report))),
        );
        let failures = results.into_iter().filter_map(Result::err).map(Error::report);
        let interrupted = report.interrupted.then_some(Status::Interrupted);
        Ok(report
            .rows
            .iter()
            .map(status)
            .chain(failures)
            .chain(interrupted)
            .max()
            .unwrap_or(Status::Agreed))
    }
}

fn status(row: &Row) -> Status {
    match row.judgement.verdict {
        _ if row.as_expected() => Status::Agreed,
        Verdict::InternalError => Status::Unable,
        _ => Status::Finding,
    }
}
