//! `yut export`

use std::path::PathBuf;

use anyhow::anyhow;

use super::{Outcome, Status, output, status::Error};
use crate::{
    export,
    text::{counted, printable},
};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// NAME.in and NAME.out, for online-judge-tools and most judges
    Oj,
    /// A legacy-format problem package, for DOMjudge or Kattis
    Kattis,
}

/// Write the known and targeted cases as test data
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  yut export test --format oj\n  yut export diceyut --format kattis"
)]
pub(super) struct Args {
    /// The folder to write in; it is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// What to write
    #[arg(long, value_enum)]
    format: Format,

    /// Replace files that are already there
    #[arg(long)]
    force: bool,
}

pub(super) fn run(Args { folder, format, force }: Args) -> Outcome {
    if folder.exists() && !folder.is_dir() {
        return Err(anyhow!("{} is not a folder", folder.display()).into());
    }
    let files = match format {
        Format::Oj => export::oj(),
        Format::Kattis => export::kattis(),
    };
    if !force {
        export::ensure_vacant(&folder, &files)?;
    }
    export::write(&folder, &files).map_err(Error::unable)?;
    let short_name = folder.file_name().unwrap_or_default().to_string_lossy();
    if matches!(format, Format::Kattis)
        && !short_name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    {
        output::remark(
            "warning",
            "Kattis names a problem after its folder, and takes only a-z and 0-9: rename it",
        );
    }
    let cases = files.iter().filter(|(name, _)| name.ends_with(".in")).count();
    output::styled(&format!(
        "Wrote {} to {}\n",
        counted(cases, "case"),
        printable(&folder.to_string_lossy())
    ))?;
    Ok(Status::Agreed)
}
