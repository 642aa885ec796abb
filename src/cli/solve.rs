//! `yut solve`

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use clap::builder::PossibleValuesParser;
use yut_core::{
    faults::{Fault, FaultSet, Predictor},
    findings::BadInput,
    game::{Dice, NO_GAME},
    solvers::BUILT_IN,
    text,
};

use super::{Console, Error, Status, console::written};

/// Ten dice take 20 bytes.
const LONGEST_LINE: u64 = 1 << 16;

#[derive(clap::Args)]
#[command(
    after_help = "  yut solve 1 2 3 4 1 2 3 4 1 2\n  echo 1 1 1 1 2 1 3 4 5 5 | yut solve --fault shared-30"
)]
pub(super) struct Args {
    #[arg(allow_negative_numbers = true)]
    dice: Vec<String>,

    #[arg(long, value_parser = PossibleValuesParser::new(BUILT_IN.map(|solver| solver.name())), conflicts_with = "fault")]
    solver: Option<String>,

    #[arg(long, value_name = "NAME")]
    fault: Vec<Fault>,
}

pub(super) fn run(args: Args, console: &Console) -> Result<Status, Error> {
    let faulty =
        Some(FaultSet::new(&args.fault)?).filter(|it| !it.is_empty()).map(|it| Predictor::of(&it));
    let solver = BUILT_IN
        .into_iter()
        .find(|solver| Some(solver.name()) == args.solver.as_deref())
        .unwrap_or(BUILT_IN[0]);
    let solve = |dice| {
        faulty
            .as_ref()
            .map_or_else(|| solver.solve(dice), |it| it.predict(dice).unwrap_or(NO_GAME).into())
    };
    if args.dice.is_empty() {
        return answer_lines(solve);
    }
    console.data(&format!("{}\n", solve(args.dice.join(" ").parse().map_err(BadInput::from)?)))?;
    Ok(Status::Agreed)
}

fn answer_lines(solve: impl Fn(Dice) -> u32) -> Result<Status, Error> {
    let (mut input, mut answers) = (BufReader::new(io::stdin()), BufWriter::new(io::stdout()));
    let (mut line, mut answered) = (Vec::new(), false);
    let unreadable = |error: io::Error| BadInput::InputUnreadable { problem: error.into() };
    for number in 1.. {
        line.clear();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(unreadable)? == 0
        {
            break;
        }
        // UTF-16 has newline bytes in odd places, so it is decoded as a whole.
        if number == 1 && line.contains(&0) {
            input.by_ref().take(LONGEST_LINE).read_to_end(&mut line).map_err(unreadable)?;
        }
        let mut pending = String::new();
        for (text, number) in
            text::decode(&line).lines().zip(number..).filter(|(text, _)| !text.trim().is_empty())
        {
            let dice = text
                .parse::<Dice>()
                .map_err(|error| BadInput::InputLine { line: number, problem: error.into() })?;
            answered = true;
            pending += &format!("{}\n", solve(dice));
        }
        // The caller may be waiting for these answers before it sends more.
        let would_wait = !input.buffer().contains(&b'\n');
        let sent = answers
            .write_all(pending.as_bytes())
            .and_then(|()| if would_wait { answers.flush() } else { Ok(()) });
        if sent.is_err() {
            written(sent)?;
            return Ok(Status::Agreed);
        }
    }
    written(answers.flush())?;
    if answered { Ok(Status::Agreed) } else { Err(BadInput::NoDice.into()) }
}
