//! `yut audit`

use std::path::PathBuf;

use super::{
    Outcome, Status,
    output::{self, Listing},
};
use crate::{cases, faults::Audit, report};

/// Say which faults a set of tests would let through
#[derive(clap::Args)]
#[command(after_help = "Example:\n  yut audit my-cases.txt data/")]
pub(super) struct Args {
    /// Case files, or folders of .in files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// List every missed fault, and every input needed to close the gap
    #[arg(long)]
    all: bool,

    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Listing,
}

pub(super) fn run(args: Args) -> Outcome {
    let audit = Audit::of(cases::load_all(&args.paths)?);
    match args.format {
        Listing::Text => output::styled(&report::audit::text(&audit, args.all))?,
        Listing::Json => output::data(&report::audit::json(&audit))?,
    }
    Ok(if audit.missed.is_empty() { Status::Agreed } else { Status::Finding })
}
