//! `yut table`

use std::io::{self, IsTerminal};

use anyhow::anyhow;

use super::{Outcome, Status, output};
use crate::{
    faults::{Fault, FaultSet},
    table::Table,
};

/// Write all 9,765,625 answers to a file or a pipe
///
/// Each is a little-endian u16, and the inputs are in lexicographic order.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  yut table > answers.bin\n  yut table --fault shared-30 | sha256sum"
)]
pub(super) struct Args {
    /// Play by faulty rules; named faults may be combined (see `yut faults`)
    #[arg(long, value_name = "NAME")]
    fault: Vec<Fault>,
}

pub(super) fn run(args: Args) -> Outcome {
    let rules = FaultSet::new(&args.fault)?.rules();
    if io::stdout().is_terminal() {
        return Err(
            anyhow!("the table is 19.5 MB of binary data: send it to a file or a pipe").into()
        );
    }
    output::written(Table::new(&rules).write(&mut io::stdout()))?;
    Ok(Status::Agreed)
}
