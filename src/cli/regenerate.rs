//! `yut regenerate`, for maintainers.

use std::path::PathBuf;

use super::{Outcome, Status, output};
use crate::faults;

/// Rebuild the targeted suite and the census of faults
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo run --release -- regenerate")]
pub(super) struct Args {
    /// The root of a checkout
    #[arg(default_value = ".")]
    root: PathBuf,
}

pub(super) fn run(args: Args) -> Outcome {
    let [suite, census] =
        ["src/cases/targeted.txt", "src/faults/census.tsv"].map(|path| args.root.join(path));
    output::ensure_writable(&suite)?;
    output::ensure_writable(&census)?;
    let generated = faults::regenerate(|stage| output::remark("stage", stage));
    output::file(&suite, &generated.suite)?;
    output::file(&census, &generated.census)?;
    Ok(Status::Agreed)
}
