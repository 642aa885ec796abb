//! `yut faults`

use yut_core::{
    faults::{self, Fault},
    report,
};

use super::{Console, Error, Status, console::TextOrJson};
use crate::formats;

#[derive(clap::Args)]
#[command(after_help = "  yut faults\n  yut faults shared-30\n  yut faults --all | grep jump-c26")]
pub(super) struct Args {
    #[arg(value_name = "NAME", conflicts_with = "all")]
    name: Option<Fault>,

    #[arg(long)]
    all: bool,

    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
}

pub(super) fn run(args: Args, console: &Console) -> Result<Status, Error> {
    let entries = match args.name {
        Some(fault) => vec![faults::entry_of(fault)],
        None => {
            faults::census().iter().filter(|it| args.all || it.fault.is_named()).copied().collect()
        }
    };
    match (args.format, args.name) {
        (TextOrJson::Json, _) => {
            console.data(&formats::json::faults(&entries, console.data_lang()))?
        }
        (_, Some(_)) => console.styled(&report::faults::one(&entries[0], console.lang()))?,
        (_, None) => console.styled(&report::faults::list(&entries, console.lang()))?,
    }
    Ok(Status::Agreed)
}
