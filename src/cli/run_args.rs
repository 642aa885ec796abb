//! The flags that say how a program is built and run, which `check` and `fix` both take.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    time::Duration,
};

use yut_core::{findings::BadInput, language::Languages};

use crate::{
    files,
    program::{Choice, Settings},
};

const DEFAULT_TIME_LIMIT: &str = "2";

#[derive(clap::Args)]
pub(super) struct RunArgs {
    #[arg(long, value_name = "NAME")]
    pub language: Option<String>,

    #[arg(long, value_name = "FILE")]
    pub languages: Option<PathBuf>,

    #[arg(long)]
    pub pypy: bool,

    #[arg(long, short, value_name = "N", value_parser = whole::<1, 1024>)]
    pub jobs: Option<u64>,

    #[arg(long, value_name = "SECS", help_heading = "limits", value_parser = seconds)]
    pub budget: Option<Duration>,

    #[arg(long, value_name = "SECS", help_heading = "limits", value_parser = seconds, default_value = DEFAULT_TIME_LIMIT)]
    pub time_limit: Duration,

    #[arg(long, value_name = "MB", help_heading = "limits", value_parser = whole::<8, 1_048_576>)]
    pub memory_limit: Option<u64>,

    #[arg(long, help_heading = "limits")]
    pub no_sandbox: bool,

    #[arg(long, help_heading = "limits", conflicts_with = "no_sandbox")]
    pub require_sandbox: bool,
}

impl RunArgs {
    pub fn settings(&self) -> Settings {
        Settings {
            time_limit: self.time_limit,
            memory_limit_mb: self.memory_limit,
            sandbox: !self.no_sandbox,
            batch: false,
            warm: true,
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

    /// The flags for another command that is to build and run the program in the same way.
    pub fn words(&self) -> Vec<OsString> {
        let mut words: Vec<OsString> = Vec::new();
        if let Some(path) = &self.languages {
            words.extend(["--languages".into(), undashed(path)]);
        }
        if let Some(name) = &self.language {
            words.extend(["--language".into(), name.to_lowercase().into()]);
        }
        let time_limit = self.time_limit.as_secs_f64().to_string();
        if time_limit != DEFAULT_TIME_LIMIT {
            words.extend(["--time-limit".into(), time_limit.into()]);
        }
        if let Some(mb) = self.memory_limit {
            words.extend(["--memory-limit".into(), mb.to_string().into()]);
        }
        for (is_given, switch) in [
            (self.pypy, "--pypy"),
            (self.no_sandbox, "--no-sandbox"),
            (self.require_sandbox, "--require-sandbox"),
        ] {
            if is_given {
                words.push(switch.into());
            }
        }
        words
    }
}

/// A path that no command takes for a flag.
pub(super) fn undashed(path: &Path) -> OsString {
    let dashed = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    Path::new(if dashed { "." } else { "" }).join(path).into()
}

pub(super) fn seconds(text: &str) -> Result<Duration, BadInput> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(BadInput::Seconds)
}

fn whole<const LEAST: u64, const MOST: u64>(text: &str) -> Result<u64, BadInput> {
    let number = text.parse().ok().filter(|number| (LEAST..=MOST).contains(number));
    number.ok_or(BadInput::Range { least: LEAST, most: MOST })
}
