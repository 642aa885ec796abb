//! `yut faults`

use super::{
    Outcome, Status,
    output::{self, Listing},
};
use crate::{faults, report};

/// List the faults that yut can name
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  yut faults\n  yut faults --all | grep jump-c26")]
pub(super) struct Args {
    /// Add the generated faults: missed collisions, false collisions and wrong jumps
    #[arg(long)]
    all: bool,

    /// How to print them
    #[arg(long, value_enum, default_value_t)]
    format: Listing,
}

pub(super) fn run(args: Args) -> Outcome {
    let entries = if args.all {
        faults::census().to_vec()
    } else {
        faults::measure(faults::Fault::named(), &[])
    };
    match args.format {
        Listing::Text => output::styled(&report::faults::text(&entries))?,
        Listing::Json => output::data(&report::faults::json(&entries))?,
    }
    Ok(Status::Agreed)
}
