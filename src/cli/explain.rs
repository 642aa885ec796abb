//! `yut explain`

use std::path::PathBuf;

use yut_core::{
    diagnosis,
    faults::{Fault, FaultSet},
    findings::BadInput,
    game::{Dice, Explanation},
    language::Languages,
    picture::{svg, terminal},
    report,
};

use super::{Console, Error, Status, console::save};
use crate::files::{Inputs, Output};

#[derive(clap::Args)]
#[command(
    after_help = "  yut explain 1 1 1 1 2 5 1 5 4 5 --fault shared-35 --svg board.svg\n  yut explain 5 5 1 1 1 1 1 4 4 3 --got 192"
)]
pub(super) struct Args {
    #[arg(required = true, allow_negative_numbers = true)]
    dice: Vec<String>,

    #[arg(long, value_name = "NAME")]
    fault: Vec<Fault>,

    #[arg(long, value_name = "SCORE")]
    got: Option<u32>,

    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub(super) fn run(args: Args, console: &Console) -> Result<Status, Error> {
    let dice: Dice = args.dice.join(" ").parse().map_err(BadInput::from)?;
    let lang = console.lang();
    let faults = FaultSet::new(&args.fault)?;
    let explanation = match args.got {
        Some(got) if faults.is_empty() => Explanation::of_score(dice, got),
        _ => faults.explanation(dice),
    };
    if let Some(path) = &args.svg {
        let inputs = Inputs {
            source_extensions: Languages::built_in().all_extensions(),
            ..Inputs::default()
        };
        inputs.allow(&[(Output::Svg, path)])?;
        save(path, &svg::render(&explanation, &faults, lang))?;
    }
    let mut text = terminal::render(&explanation, &faults, lang);
    if let Some(got) = args.got {
        let wrong = u16::try_from(got).ok().filter(|_| got != explanation.right.total());
        let fitting = wrong.map(|score| diagnosis::giving(dice, score)).unwrap_or_default();
        text += &format!("\n{}", report::candidates::text(got, &explanation, &fitting, lang));
    }
    console.styled(&text)?;
    Ok(Status::Agreed)
}
