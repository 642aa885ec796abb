//! `yut export`

use std::path::PathBuf;

use yut_core::{
    sentences::{Listing, Remark},
    text::printable,
    words::Message,
};

use super::{Console, Error, Status};
use crate::formats::export;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Oj,
    Kattis,
}

#[derive(clap::Args)]
#[command(after_help = "  yut export test --format oj\n  yut export diceyut --format kattis")]
pub(super) struct Args {
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    #[arg(long, value_enum)]
    format: Format,

    #[arg(long)]
    force: bool,
}

pub(super) fn run(
    Args { folder, format, force }: Args,
    console: &Console,
) -> Result<Status, Error> {
    let files = match format {
        Format::Oj => export::oj(),
        Format::Kattis => export::kattis(console.lang()),
    };
    export::ensure_room(&folder, &files, force)?;
    export::write(&folder, &files)?;
    let cases = files.iter().filter(|(name, _)| name.ends_with(".in")).count();
    let mut lines = vec![Listing::Exported { cases, folder: folder.clone() }];
    let short_name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_plain = short_name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
    match format {
        Format::Oj => lines.push(Listing::RunWithOj { folder }),
        Format::Kattis if !is_plain => console.warn(&Remark::KattisName),
        Format::Kattis => {}
    }
    for line in lines {
        console.styled(&(printable(&line.say(console.lang())) + "\n"))?;
    }
    Ok(Status::Agreed)
}
