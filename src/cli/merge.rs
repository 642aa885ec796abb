//! `yut merge`

use std::path::PathBuf;

use yut_core::{
    language::Languages,
    report::{Report, Row},
};

use super::{Console, Error, Status, reporting::Reporting};
use crate::{exhaustive, files::Inputs};

#[derive(clap::Args)]
#[command(after_help = "  yut merge shard-*.json")]
pub(super) struct Args {
    #[arg(required = true, value_name = "STATE")]
    states: Vec<PathBuf>,

    #[command(flatten)]
    reporting: Reporting,
}

pub(super) fn run(args: Args, console: &Console) -> Result<Status, Error> {
    let source_extensions = Languages::built_in().all_extensions();
    let inputs = Inputs { files: args.states.clone(), source_extensions, ..Inputs::default() };
    inputs.allow(&args.reporting.outputs())?;
    let (name, judgement) = exhaustive::merge(&args.states)?;
    let rows = vec![Row::new(name, judgement)];
    let report = Report { rows, date: super::reporting::now(), ..Report::default() };
    Ok(args.reporting.deliver(&report, console))
}
