//! `yut solve`

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use anyhow::{Context, anyhow};
use clap::builder::PossibleValuesParser;

use super::{Outcome, Status, output};
use crate::{
    faults::{Fault, FaultSet},
    game::{Dice, Search},
    solvers::BUILT_IN,
    text,
};

/// Ten dice take 20 bytes.
const LONGEST_LINE: u64 = 1 << 16;

/// Print the best score for ten dice
///
/// Without dice it answers each line of standard input, so it also serves as a --batch program.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  yut solve 1 2 3 4 1 2 3 4 1 2\n  echo 1 1 1 1 2 1 3 4 5 5 | yut solve --fault shared-30"
)]
pub(super) struct Args {
    /// Ten dice, each 1 to 5
    #[arg(allow_negative_numbers = true)]
    dice: Vec<String>,

    /// The solver to ask
    #[arg(long, value_parser = PossibleValuesParser::new(BUILT_IN.map(|solver| solver.name())), conflicts_with = "fault")]
    solver: Option<String>,

    /// Play by faulty rules; named faults may be combined (see `yut faults`)
    #[arg(long, value_name = "NAME")]
    fault: Vec<Fault>,
}

pub(super) fn run(args: Args) -> Outcome {
    let faulty = FaultSet::new(&args.fault)?.faulty_rules().as_ref().map(Search::new);
    let solver = BUILT_IN
        .into_iter()
        .find(|solver| Some(solver.name()) == args.solver.as_deref())
        .unwrap_or(BUILT_IN[0]);
    let solve = |dice| {
        faulty.as_ref().map_or_else(|| solver.solve(dice), |search| search.best(dice).into())
    };
    if args.dice.is_empty() {
        return answer_lines(solve);
    }
    output::data(&format!("{}\n", solve(args.dice.join(" ").parse()?)))?;
    Ok(Status::Agreed)
}

fn answer_lines(solve: impl Fn(Dice) -> u32) -> Outcome {
    let (mut input, mut answers) = (BufReader::new(io::stdin()), BufWriter::new(io::stdout()));
    let (mut line, mut answered) = (Vec::new(), false);
    for number in 1.. {
        line.clear();
        if input
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
            .context("standard input")?
            == 0
        {
            break;
        }
        // UTF-16 has newline bytes in odd places, so it is decoded as a whole.
        if number == 1 && line.contains(&0) {
            input.by_ref().take(LONGEST_LINE).read_to_end(&mut line).context("standard input")?;
        }
        let mut pending = String::new();
        for (text, number) in
            text::decode(&line).lines().zip(number..).filter(|(text, _)| !text.trim().is_empty())
        {
            let dice = text.parse().with_context(|| format!("standard input, line {number}"))?;
            answered = true;
            pending += &format!("{}\n", solve(dice));
        }
        // The caller may be waiting for these answers before it sends more.
        let would_wait = !input.buffer().contains(&b'\n');
        let sent = answers
            .write_all(pending.as_bytes())
            .and_then(|()| if would_wait { answers.flush() } else { Ok(()) });
        if sent.is_err() {
            return output::written(sent).map(|()| Status::Agreed);
        }
    }
    output::written(answers.flush())?;
    if answered {
        Ok(Status::Agreed)
    } else {
        Err(anyhow!("no dice: give ten, as arguments or on standard input").into())
    }
}
