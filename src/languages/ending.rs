//! What the way that a process ended says of the program.

use std::path::Path;

use super::{Program, Submission};
use crate::{
    messages::{FileProblem, Summary, Unable},
    process::{End, Finished, Limit, Limits, MOST_THREADS, signal_name},
    run::{Run, Trouble},
    sources::crash::{self, crashed},
    verdict::Verdict,
};

/// An error means that the program never started, which is no verdict on it.
pub(super) fn run_of(finished: Finished, program: &Program) -> Result<Run, Unable> {
    let Finished { end, usage, stdout, stderr, read_input } = finished;
    let trouble = match end {
        End::Exited(0) => None,
        End::Exceeded(limit) => Some(exceeded(limit, program.job.limits)),
        End::Exited(status) => {
            let said = last_words(&stderr, program);
            if never_started(status, &said, &program.submission) {
                return Err(Unable::CannotRun { problem: FileProblem::Other { said } });
            }
            Some(crashed(Summary::Exited { status }, said))
        }
        End::Signalled(signal) => {
            let what = Summary::Signalled { signal: signal_name(signal) };
            Some(crashed(what, last_words(&stderr, program)))
        }
    };
    Ok(Run { output: stdout, trouble, usage, read_input })
}

fn exceeded(limit: Limit, limits: Limits) -> Trouble {
    let (verdict, what) = match limit {
        Limit::Cpu => (Verdict::TimeLimitExceeded, Summary::OverTime { limit: limits.cpu }),
        Limit::Wall => (Verdict::TimeLimitExceeded, Summary::Unfinished { limit: limits.cpu }),
        Limit::Memory => {
            let mb = limits.memory.unwrap_or(0) >> 20;
            (Verdict::MemoryLimitExceeded, Summary::OverMemory { mb })
        }
        Limit::Output => (Verdict::OutputLimitExceeded, Summary::OverOutput),
        Limit::Threads => (Verdict::RuntimeError, Summary::OverThreads { most: MOST_THREADS }),
    };
    Trouble { verdict, what, last_words: String::new() }
}

fn never_started(status: i32, said: &str, submission: &Submission) -> bool {
    let signs =
        ["not found", "No such file", "Permission denied", "error while loading shared libraries"];
    let by_unix = matches!(status, 126 | 127) && signs.iter().any(|sign| said.contains(sign));
    let by_windows =
        status == 9009 || said.contains("is not recognized as an internal or external command");
    !matches!(submission, Submission::Source(..)) && (by_unix || by_windows)
}

fn last_words(stderr: &[u8], program: &Program) -> String {
    let mut said = String::from_utf8_lossy(stderr).into_owned();
    if let (Some(compiled), Some(folder), Some(path)) =
        (&program.compiled, &program.job.folder, program.submission.path())
    {
        said = compiled.source.in_users_terms(&said, Path::new(folder), path);
    }
    crash::last_words(&said)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_that_the_shell_cannot_find_never_started() {
        let command = Submission::Command("pyhton solve.py".into());
        assert!(never_started(127, "sh: 1: pyhton: not found", &command));
        assert!(never_started(
            1,
            "'pyhton' is not recognized as an internal or external command,",
            &command
        ));
        assert!(never_started(9009, "", &command));
        assert!(!never_started(1, "FileNotFoundError: No such file: 'input.txt'", &command));
    }
}
