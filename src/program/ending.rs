//! What the way that a process ended says of the program.

use std::path::Path;

use yut_core::{
    findings::{FileProblem, Signal, Summary, Unable},
    language::crash,
    run::Run,
    text,
};

use super::{Program, Submission, command_line};
use crate::process::{End, Finished, Limit, Limits, MOST_THREADS, signal_name};

/// An error means that the program never started, which is no verdict on it.
pub(super) fn run_of(finished: Finished, program: &Program) -> Result<Run, Unable> {
    let Finished { end, usage, stdout, stderr, read_input } = finished;
    let language = program.submission.source_language();
    let trouble = match end {
        End::Exited(0) => None,
        End::Exceeded(limit) => {
            Some(crash::trouble(exceeded(limit, program.job.limits), String::new(), language))
        }
        End::Exited(status) => {
            let said = last_words(&stderr, program);
            if never_started(status, &said, &program.submission) {
                return Err(Unable::CannotRun { problem: FileProblem::Other { said } });
            }
            Some(crash::trouble(Summary::Exited { status }, said, language))
        }
        End::Signalled(signal) => match signal_name(signal) {
            Signal::MissingDll => return Err(Unable::MissingDll),
            signal => Some(crash::trouble(
                Summary::Signalled { signal },
                last_words(&stderr, program),
                language,
            )),
        },
    };
    Ok(Run { output: stdout, trouble, usage, read_input })
}

fn exceeded(limit: Limit, limits: Limits) -> Summary {
    match limit {
        Limit::Cpu => Summary::OverTime { limit: limits.cpu },
        Limit::Wall => Summary::Unfinished { limit: limits.cpu },
        Limit::Memory => Summary::OverMemory { mb: limits.memory.unwrap_or(0) >> 20 },
        Limit::Output => Summary::OverOutput,
        Limit::Threads => Summary::OverThreads { most: MOST_THREADS },
    }
}

fn never_started(status: i32, said: &str, submission: &Submission) -> bool {
    match submission {
        _ if submission.source_language().is_some() => false,
        Submission::Command(line) if cfg!(windows) => {
            command_line::cmd_lacked_a_command(line, status, said)
        }
        // A shell begins its complaint with its own name, in any language.
        _ => {
            let signs =
                ["sh: ", "not found", "No such file", "Permission denied", "shared libraries"];
            cfg!(unix)
                && matches!(status, 126 | 127)
                && signs.iter().any(|sign| said.contains(sign))
        }
    }
}

fn last_words(stderr: &[u8], program: &Program) -> String {
    let mut said = text::decode_output(stderr);
    if let (Some(compiled), Some(folder), Some(path)) =
        (&program.compiled, &program.job.folder, program.submission.path())
    {
        said = compiled.source.in_users_terms(&said, Path::new(folder), path);
    }
    crash::last_words(&said)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_command_that_the_shell_cannot_find_never_started() {
        let command = Submission::Command("pyhton solve.py".into());
        assert!(never_started(127, "sh: 1: pyhton: not found", &command));
        assert!(never_started(127, "/bin/sh: 줄 1: pyhton: 명령을 찾을 수 없음", &command));
        assert!(!never_started(1, "FileNotFoundError: No such file: 'input.txt'", &command));
    }
}
