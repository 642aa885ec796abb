//! What the browser's workers say of a build or of a run, in the judge's terms.

use std::time::Duration;

use serde::Deserialize;
use yut_core::{
    findings::{Note, Signal, Summary, Unable},
    judge::Judgement,
    language::{Grammar, Source, causes, crash, diagnostics},
    run::{Run, Usage},
    verdict::Verdict,
};

#[derive(Deserialize)]
pub(super) struct Built {
    end: BuildEnd,
    pub said: String,
    #[serde(default)]
    pub needs_cpp20: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum BuildEnd {
    Taken,
    Rejected,
    Unsupported,
}

impl Built {
    /// The judgement of a source that cannot be run.
    pub fn refusal(&self, source: &Source) -> Option<Judgement> {
        let quoted = diagnostics::errors(&self.said);
        let judgement = match self.end {
            BuildEnd::Taken => return None,
            BuildEnd::Unsupported => Judgement::unable(Unable::NotInBrowser),
            BuildEnd::Rejected => {
                let plain_cause = causes::of_rejection(source, &quoted);
                let by_clang = matches!(source.language.grammar, Some(Grammar::C | Grammar::Cpp));
                let notes = Vec::from_iter(
                    (by_clang && plain_cause.is_none()).then_some(Note::OtherCompiler),
                );
                Judgement {
                    plain_cause,
                    notes,
                    ..Judgement::new(Verdict::CompileError, Summary::DoesNotCompile)
                }
            }
        };
        Some(Judgement { quoted, ..judgement })
    }
}

#[derive(Deserialize)]
pub(super) struct Ran {
    end: End,
    status: i32,
    stdout: String,
    stderr: String,
    read_input: bool,
    ms: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum End {
    Exited,
    BadAddress,
    Abort,
    Division,
    Trap,
    OverTime,
    OverOutput,
    Unsupported,
}

impl Ran {
    /// An error has what the browser lacks, which is no verdict on the program.
    pub fn into_run(self, limit: Duration) -> Result<Run, String> {
        let said = crash::last_words(&self.stderr);
        let mut time = Duration::try_from_secs_f64(self.ms / 1e3).unwrap_or_default().min(limit);
        let signalled = |signal| Some((Summary::Signalled { signal }, said.clone()));
        let ending = match self.end {
            End::Exited if self.status == 0 => None,
            End::Exited => Some((Summary::Exited { status: self.status }, said)),
            End::BadAddress => signalled(Signal::BadAddress),
            End::Abort => signalled(Signal::Abort),
            End::Division => signalled(Signal::Division),
            End::Trap => signalled(Signal::BadInstruction),
            End::OverTime => {
                time = limit;
                Some((Summary::OverTimeInBrowser { limit }, String::new()))
            }
            End::OverOutput => Some((Summary::OverOutput, String::new())),
            End::Unsupported => return Err(said),
        };
        let trouble = ending.map(|(what, said)| crash::trouble(what, said, None));
        Ok(Run {
            output: self.stdout.into(),
            trouble,
            usage: Usage { time, memory: None },
            read_input: self.read_input,
        })
    }
}
