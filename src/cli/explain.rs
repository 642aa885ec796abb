//! `yut explain`

use std::path::PathBuf;

use super::{Outcome, Status, output};
use crate::{
    faults::{self, Fault, FaultSet},
    game::{Dice, Explanation, Search},
    report::board::{svg, terminal},
};

/// Draw the board and a best play, and show where a fault departs from it
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  yut explain 1 1 1 1 2 5 1 5 4 5 --fault shared-35 --svg board.svg\n  yut explain 5 5 1 1 1 1 1 4 4 3 --got 192"
)]
pub(super) struct Args {
    /// Ten dice, each 1 to 5
    #[arg(required = true, allow_negative_numbers = true)]
    dice: Vec<String>,

    /// Set the best play under this fault beside the right one
    #[arg(long, value_name = "NAME")]
    fault: Vec<Fault>,

    /// List the faults that would give this score
    #[arg(long, value_name = "SCORE")]
    got: Option<u32>,

    /// Also draw it as a picture
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> Outcome {
    let dice: Dice = args.dice.join(" ").parse()?;
    let faults = FaultSet::new(&args.fault)?;
    let explanation = Explanation::new(dice, faults.faulty_rules().as_ref());
    if let Some(path) = &args.svg {
        output::ensure_writable(path)?;
        output::file(path, &svg::render(&explanation, &faults))?;
    }
    let mut text = terminal::render(&explanation, &faults);
    if let Some(got) = args.got {
        let right = explanation.right.total();
        let mut fitting =
            if got == right { Vec::new() } else { faults::fitting(dice, got.try_into().ok()) };
        // A fault with no complete game fits anything, which is not to give this score.
        fitting.retain(|faults| u32::from(Search::new(&faults.rules()).best(dice)) == got);
        text += &format!(
            "\n{}",
            terminal::candidates(got, right, &faults::without_bystanders(fitting))
        );
    }
    output::styled(&text)?;
    Ok(Status::Agreed)
}
