//! `yut table`

use std::io::{self, IsTerminal};

use yut_core::{
    faults::{Fault, FaultSet},
    findings::BadInput,
    table::Table,
};

use super::{Error, Status, console::written};

#[derive(clap::Args)]
#[command(after_help = "  yut table > answers.bin\n  yut table --fault shared-30 | sha256sum")]
pub(super) struct Args {
    #[arg(long, value_name = "NAME")]
    fault: Vec<Fault>,
}

pub(super) fn run(args: Args) -> Result<Status, Error> {
    let faults = FaultSet::new(&args.fault)?;
    if !faults.has_table() {
        return Err(BadInput::NoTable { faults: faults.to_string() }.into());
    }
    if io::stdout().is_terminal() {
        return Err(BadInput::TableOnTerminal.into());
    }
    written(Table::new(&faults.rules()).write(&mut io::stdout()))?;
    Ok(Status::Agreed)
}
