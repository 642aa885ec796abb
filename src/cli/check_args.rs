//! The arguments of `yut check`.

use std::{path::PathBuf, str::FromStr, time::Duration};

use clap::builder::NonEmptyStringValueParser;

use super::reporting::Reporting;
use crate::{
    cases::Shard,
    files,
    game::Dice,
    languages::{Choice, Entry, Settings},
    messages::BadInput,
    sources::Languages,
    verdict::Verdict,
};

pub(super) const DEFAULT_TIME_LIMIT: &str = "2";

const EXAMPLES: &str = "  yut check Main.java
  yut check solve.py --watch
  yut check - --language cpp < pasted.txt
  yut check class.zip --by-student --html report.html --feedback pages
  yut check --cmd 'python3 solve.py' --time-limit 8
  yut check solver.cpp --exhaustive --batch --state run.json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[arg(value_name = "PROGRAM")]
    pub programs: Vec<PathBuf>,

    #[arg(long = "cmd", value_name = "COMMAND", value_parser = NonEmptyStringValueParser::new())]
    pub commands: Vec<String>,

    #[arg(long)]
    pub builtins: bool,

    #[arg(long)]
    pub pypy: bool,

    #[arg(long)]
    pub batch: bool,

    #[arg(long, value_name = "NAME")]
    pub language: Option<String>,

    #[arg(long, value_name = "FILE")]
    pub languages: Option<PathBuf>,

    #[arg(long, conflicts_with = "exhaustive")]
    pub watch: bool,

    #[arg(long)]
    pub fresh: bool,

    #[arg(long, value_name = "VERDICT|folder")]
    pub expect: Option<Expectation>,

    #[arg(long, short, value_name = "N", value_parser = whole::<1, 1024>)]
    pub jobs: Option<u64>,

    #[arg(long, value_name = "N", help_heading = "inputs")]
    pub random: Option<usize>,

    #[arg(long, value_name = "N", help_heading = "inputs")]
    pub seed: Option<u64>,

    #[arg(long, value_name = "PATH", help_heading = "inputs")]
    pub cases: Vec<PathBuf>,

    #[arg(long, value_name = "DICE", help_heading = "inputs", conflicts_with_all = ["random", "cases", "quick", "exhaustive"])]
    pub input: Option<Dice>,

    #[arg(long, value_name = "FILE", help_heading = "inputs")]
    pub regressions: Option<PathBuf>,

    #[arg(long, help_heading = "inputs")]
    pub quick: bool,

    #[arg(long, value_name = "SECS", help_heading = "limits", value_parser = seconds)]
    pub budget: Option<Duration>,

    #[arg(long, value_name = "SECS", help_heading = "limits", value_parser = seconds, default_value = DEFAULT_TIME_LIMIT)]
    pub time_limit: Duration,

    #[arg(long, value_name = "MB", help_heading = "limits", value_parser = whole::<8, 1_048_576>)]
    pub memory_limit: Option<u64>,

    #[arg(long, value_name = "SECS", help_heading = "limits", value_parser = seconds)]
    pub shrink_time: Option<Duration>,

    #[arg(long, help_heading = "limits")]
    pub no_sandbox: bool,

    #[arg(long, help_heading = "limits", conflicts_with = "no_sandbox")]
    pub require_sandbox: bool,

    #[arg(long, help_heading = "exhaustive", conflicts_with_all = ["random", "cases", "quick"])]
    pub exhaustive: bool,

    #[arg(long, value_name = "I/N", help_heading = "exhaustive", requires = "exhaustive")]
    pub shard: Option<Shard>,

    #[arg(long, value_name = "FILE", help_heading = "exhaustive", requires = "exhaustive")]
    pub state: Option<PathBuf>,

    #[arg(long, help_heading = "class", requires = "programs", conflicts_with_all = ["commands", "builtins", "language", "watch", "state", "expect"])]
    pub by_student: bool,

    #[arg(long, value_name = "FILE", help_heading = "class", requires = "by_student")]
    pub roster: Option<PathBuf>,

    #[arg(long, value_name = "DIR", help_heading = "class", requires = "by_student")]
    pub feedback: Option<PathBuf>,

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
            warm: !self.fresh && !self.batch && self.input.is_none(),
        }
    }

    pub fn choice(&self) -> Result<Choice, BadInput> {
        let mut known = Languages::built_in().clone();
        if let Some(path) = &self.languages {
            let misread =
                |(line, problem)| BadInput::LanguageFile { path: path.clone(), line, problem };
            known = known.with(&files::read_text(path, 1)?).map_err(misread)?;
        }
        Choice::new(&known, self.language.as_deref(), self.pypy)
    }

    pub fn shows_sources(&self) -> bool {
        self.reporting.has_page() || self.feedback.is_some()
    }
}

pub(super) fn seconds(text: &str) -> Result<Duration, BadInput> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(BadInput::Seconds)
}

pub(super) fn whole<const LEAST: u64, const MOST: u64>(text: &str) -> Result<u64, BadInput> {
    let number = text.parse().ok().filter(|number| (LEAST..=MOST).contains(number));
    number.ok_or(BadInput::Range { least: LEAST, most: MOST })
}

#[derive(Clone, Copy)]
pub(super) enum Expectation {
    Always(Verdict),
    ByFolder,
}

impl FromStr for Expectation {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        match text {
            "folder" => Ok(Expectation::ByFolder),
            _ => text.parse().map(Expectation::Always).map_err(|_| BadInput::Expectation),
        }
    }
}

impl Expectation {
    pub fn of(self, entry: &Entry) -> Result<Verdict, BadInput> {
        if let Expectation::Always(verdict) = self {
            return Ok(verdict);
        }
        let path = entry.submission.path().and_then(|_| std::path::absolute(&entry.name).ok());
        let mut folders = path.iter().flat_map(|path| path.ancestors().skip(1));
        let verdict = folders.find_map(|folder| folder.file_name()?.to_str()?.parse().ok());
        verdict.ok_or_else(|| BadInput::NoVerdictFolder { name: entry.name.clone() })
    }
}
