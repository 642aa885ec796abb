//! Stands in for a contestant's program in the tests, the same on every system.
//!
//! Each argument is a step, `verb` or `verb=value`. A copy that `save` made has its steps within it.

mod input;
mod saved;

use std::{
    env,
    fs::{self, File},
    hint::black_box,
    io::{self, Write},
    path::Path,
    process::{self, Command, Stdio},
    thread,
    time::{Duration, SystemTime},
};

use input::Input;
use yut_judge::{GraphWalk, Solver};

fn main() -> io::Result<()> {
    let steps = saved::steps()?.unwrap_or_else(|| env::args().skip(1).collect());
    let (mut steps, mut input) = (steps.iter(), Input::default());
    while let Some(step) = steps.next() {
        let (verb, value) = step.split_once('=').unwrap_or((step, ""));
        // A condition that fails skips the next step.
        let holds = match verb {
            "if-dice" => input.begins_with_any(value),
            "if-file" => Path::new(value).exists(),
            "unless-file" => !Path::new(value).exists(),
            "save" => return saved::write(Path::new(value), steps.as_slice()),
            _ => act(verb, value, &mut input).map(|()| true)?,
        };
        if !holds {
            steps.next();
        }
    }
    Ok(())
}

fn act(verb: &str, value: &str, input: &mut Input) -> io::Result<()> {
    let number = || -> usize { value.parse().expect("a number") };
    match verb {
        "print" => println!("{value}"),
        "warn" => eprintln!("{value}"),
        "print-hex" => io::stdout().write_all(&bytes_of(value))?,
        "warn-hex" => io::stderr().write_all(&bytes_of(value))?,
        "warn-zeros" => io::stderr().write_all(&vec![0; number()])?,
        "print-clock" => println!("{}", microseconds() % 1_000_000_000 + 1000),
        "print-first-die-plus" => println!("{}", usize::from(input.all()[0].faces()[0]) + number()),
        "answer" => {
            println!("{value}");
            process::exit(0);
        }
        "flood" => loop {
            io::stdout().write_all(&b"y\n".repeat(4096))?;
        },

        "solve" if value.is_empty() => input.all().iter().for_each(|&dice| {
            println!("{}", GraphWalk.solve(dice));
        }),
        "solve" => solve_with_fault(value, input.text())?,
        "solve-slowly" => io::stdin().lines().map_while(Result::ok).for_each(|line| {
            sleep(value);
            println!("{}", GraphWalk.solve(line.parse().expect("ten dice")));
        }),
        "solve-first" => println!("{}", GraphWalk.solve(input.all()[0])),
        "solve-all-but" => input.all().iter().zip(1..).for_each(|(&dice, nth)| {
            println!("{}", if nth == number() { 7 } else { GraphWalk.solve(dice) });
        }),
        "refuse-batches" if input.all().len() > 1 => process::exit(2),
        "refuse-batches" => {}

        "log" => append(value, input.text())?,
        "mark" => append(value, "\n")?,
        "sleep" => sleep(value),
        "work" => (0..value.parse().unwrap_or(0_u64)).for_each(|step| _ = black_box(step)),
        "spin" => loop {
            black_box(());
        },
        "hold-mb" => {
            let held = black_box(vec![1_u8; number() << 20]);
            // Some systems show a peak only while the process lives.
            sleep("0.1");
            drop(held);
        }
        "exit" => process::exit(value.parse().expect("a status")),
        "abort" => process::abort(),

        // The lock lasts exactly as long as the process, which is how a test tells that it lives.
        "live" => {
            let lock = File::options().create(true).append(true).read(true).open("alive")?;
            lock.lock_shared()?;
            append("lives", "\n")?;
            std::mem::forget(lock);
        }
        "leave-child" => leave_child()?,
        _ => panic!("no such step: {verb}"),
    }
    io::stdout().flush()
}

fn bytes_of(hex: &str) -> Vec<u8> {
    let byte = |at: usize| u8::from_str_radix(&hex[at..at + 2], 16).expect("hexadecimal");
    (0..hex.len()).step_by(2).map(byte).collect()
}

fn microseconds() -> u128 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros()
}

fn sleep(seconds: &str) {
    thread::sleep(Duration::from_secs_f64(seconds.parse().expect("seconds")));
}

fn append(path: &str, text: &str) -> io::Result<()> {
    File::options().create(true).append(true).open(path)?.write_all(text.as_bytes())
}

fn solve_with_fault(fault: &str, input: &str) -> io::Result<()> {
    let mut yut =
        Command::new("yut").args(["solve", "--fault", fault]).stdin(Stdio::piped()).spawn()?;
    yut.stdin.take().expect("it was piped").write_all(input.as_bytes())?;
    yut.wait().map(drop)
}

/// Starts a child that would live for 30 s, and returns once it runs.
fn leave_child() -> io::Result<()> {
    let lives = || fs::read("lives").unwrap_or_default().len();
    let before = lives();
    Command::new("actor").args(["live", "sleep=30"]).spawn()?;
    while lives() == before {
        sleep("0.005");
    }
    Ok(())
}
