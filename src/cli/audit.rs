//! `yut audit`

use std::path::PathBuf;

use yut_core::{faults::Audit, report, sentences::Remark, words::Message};

use super::{Console, Error, Status, console::TextOrJson, progress::Bar};
use crate::{formats, session};

#[derive(clap::Args)]
#[command(after_help = "  yut audit my-cases.txt data/")]
pub(super) struct Args {
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[arg(long)]
    all: bool,

    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
}

pub(super) fn run(args: Args, console: &Console) -> Result<Status, Error> {
    let tests = session::load_all(&args.paths)?;
    let bar = Bar::new(console);
    let audit = Audit::of(tests, &|settled, faults| {
        bar.update(settled as f64 / faults as f64, || {
            Remark::Faults { settled, faults }.say(console.lang())
        });
    });
    bar.clear();
    match args.format {
        TextOrJson::Text => {
            console.styled(&report::audit::text(&audit, args.all, console.lang()))?
        }
        TextOrJson::Json => console.data(&formats::json::audit(&audit))?,
    }
    Ok(if audit.missed.is_empty() { Status::Agreed } else { Status::Finding })
}
