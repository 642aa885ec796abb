//! The arguments of `yut check`.

use std::{path::PathBuf, str::FromStr, time::Duration};

use anyhow::{Context, Result};
use clap::builder::{NonEmptyStringValueParser, RangedU64ValueParser};

use super::reporting::Reporting;
use crate::{
    cases::Shard,
    game::Dice,
    program::{Settings, Submission},
    verdict::Verdict,
};

pub(super) const DEFAULT_TIME_LIMIT: &str = "2";

const EXAMPLES: &str = "\
Examples:
  yut check Main.java
  yut check submissions/ --html report.html
  yut check --cmd 'python3 solve.py' --time-limit 8
  yut check solver.cpp --exhaustive --batch --state run.json";

/// Judge programs, minimise each failure and name its cause
///
/// With no program, it runs the three built-in solvers against each other.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A source file (C, C++, Java, Python, Rust, JavaScript), an executable, or a folder of them
    #[arg(value_name = "PROGRAM")]
    pub programs: Vec<PathBuf>,

    /// A command line of your own, as a program; it is not sandboxed (repeatable)
    #[arg(long = "cmd", value_name = "COMMAND", value_parser = NonEmptyStringValueParser::new())]
    pub commands: Vec<String>,

    /// Also run the three solvers on every input
    #[arg(long)]
    pub builtins: bool,

    /// Run Python with PyPy
    #[arg(long)]
    pub pypy: bool,

    /// Exit 0 only if every program gets this verdict; `folder` takes it from each one's folder name
    #[arg(long, value_name = "VERDICT|folder")]
    pub expect: Option<Expectation>,

    /// How many programs run at once [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1024))]
    pub jobs: Option<usize>,

    /// How many random inputs follow the others [default: 100, or none with --quick]
    #[arg(long, value_name = "N", help_heading = "Inputs")]
    pub random: Option<usize>,

    /// The seed of the random inputs [default: a fresh one]
    #[arg(long, value_name = "N", help_heading = "Inputs")]
    pub seed: Option<u64>,

    /// A case file of yours, or a folder of .in files (repeatable)
    #[arg(long, value_name = "PATH", help_heading = "Inputs")]
    pub cases: Vec<PathBuf>,

    /// Run just this input, such as '1 2 3 4 1 2 3 4 1 2'
    #[arg(long, value_name = "DICE", help_heading = "Inputs", conflicts_with_all = ["random", "cases", "quick", "exhaustive"])]
    pub input: Option<Dice>,

    /// Replay this file's cases first, and add each new failure to it
    #[arg(long, value_name = "FILE", help_heading = "Inputs")]
    pub regressions: Option<PathBuf>,

    /// Stop after the first 50 targeted inputs
    #[arg(long, help_heading = "Inputs")]
    pub quick: bool,

    /// Stop each program after this long
    #[arg(long, value_name = "SECS", help_heading = "Limits", value_parser = seconds)]
    pub budget: Option<Duration>,

    /// CPU time for one input, before a language's allowance
    #[arg(long, value_name = "SECS", help_heading = "Limits", value_parser = seconds, default_value = DEFAULT_TIME_LIMIT)]
    pub time_limit: Duration,

    /// Memory for one input, before a language's allowance [default: 512, or none for --cmd]
    #[arg(long, value_name = "MB", help_heading = "Limits", value_parser = clap::value_parser!(u64).range(8..=1 << 20))]
    pub memory_limit: Option<u64>,

    /// How long to spend minimising one failure [default: 10]
    #[arg(long, value_name = "SECS", help_heading = "Limits", value_parser = seconds)]
    pub shrink_time: Option<Duration>,

    /// Compile and run programs with all your rights
    #[arg(long, help_heading = "Limits")]
    pub no_sandbox: bool,

    /// Refuse to run where part of the sandbox is missing
    #[arg(long, help_heading = "Limits", conflicts_with = "no_sandbox")]
    pub require_sandbox: bool,

    /// Check all 9,765,625 inputs
    #[arg(long, help_heading = "Exhaustive runs", conflicts_with_all = ["random", "cases", "quick"])]
    pub exhaustive: bool,

    /// Run only part I of N, counted from 1
    #[arg(long, value_name = "I/N", help_heading = "Exhaustive runs", requires = "exhaustive")]
    pub shard: Option<Shard>,

    /// Save progress here, and resume from it
    #[arg(long, value_name = "FILE", help_heading = "Exhaustive runs", requires = "exhaustive")]
    pub state: Option<PathBuf>,

    /// The program answers line after line in one process
    #[arg(long, help_heading = "Exhaustive runs")]
    pub batch: bool,

    #[command(flatten)]
    pub reporting: Reporting,
}

impl Args {
    pub fn settings(&self) -> Settings {
        Settings {
            time_limit: self.time_limit,
            memory_limit_mb: self.memory_limit,
            sandbox: !self.no_sandbox,
            batch: self.batch,
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a number of seconds from 0.001 to 10000000, such as 2 or 0.5")
}

#[derive(Clone, Copy)]
pub(super) enum Expectation {
    Always(Verdict),
    ByFolder,
}

impl FromStr for Expectation {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text {
            "folder" => Ok(Expectation::ByFolder),
            _ => text
                .parse()
                .map(Expectation::Always)
                .map_err(|verdicts| format!("{verdicts}; or say folder")),
        }
    }
}

impl Expectation {
    pub fn of(self, submission: &Submission) -> Result<Verdict> {
        let Expectation::Always(verdict) = self else {
            let path = submission.path().and_then(|path| std::path::absolute(path).ok());
            let folders = path.iter().flat_map(|path| path.ancestors().skip(1));
            return folders.filter_map(|folder| folder.file_name()?.to_str()?.parse().ok()).next().with_context(|| {
                format!("--expect folder: {} is in no folder named for a verdict, such as accepted or wrong_answer", submission.name())
            });
        };
        Ok(verdict)
    }
}
