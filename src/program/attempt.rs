//! What one run of a program came to, before its output is compared with the answer.

use std::{io, path::Path};

use super::{
    Program, Submission,
    process::{End, Finished, Limit, MOST_THREADS, Usage, signal_name},
};
use crate::{text, verdict::Verdict};

/// What runtimes say when an allocation fails before the memory is ever resident.
const OUT_OF_MEMORY: [&str; 5] = [
    "std::bad_alloc",
    "java.lang.OutOfMemoryError",
    "MemoryError",
    "JavaScript heap out of memory",
    "memory allocation of ",
];
const STDERR_LINES: usize = 8;

/// One run.
#[derive(Debug, Clone, Default)]
pub(crate) struct Attempt {
    pub output: Vec<u8>,
    /// TLE, MLE, OLE or RE, with what happened and then the program's own last words.
    pub trouble: Option<(Verdict, String)>,
    pub usage: Usage,
}

impl Attempt {
    /// An error means that the program never started, which is no verdict on it.
    pub(super) fn of(finished: Finished, program: &Program) -> io::Result<Attempt> {
        let Finished { end, usage, stdout, stderr } = finished;
        let trouble = match end {
            End::Exited(0) => None,
            End::Exceeded(limit) => Some(exceeded(limit, program)),
            End::Exited(status) => {
                let said = last_words(&stderr, program);
                if never_started(status, &said, &program.submission) {
                    return Err(io::Error::other(said));
                }
                Some(crashed(format!("exited with status {status}"), &said))
            }
            End::Signalled(signal) => Some(crashed(
                format!("ended by {}", signal_name(signal)),
                &last_words(&stderr, program),
            )),
        };
        Ok(Attempt { output: stdout, trouble, usage })
    }
}

fn exceeded(limit: Limit, program: &Program) -> (Verdict, String) {
    let limits = program.job.limits;
    let time = text::duration(limits.cpu);
    match limit {
        Limit::Cpu => {
            (Verdict::TimeLimitExceeded, format!("used more than its {time} of CPU time"))
        }
        Limit::Wall => {
            (Verdict::TimeLimitExceeded, format!("had not finished well after its limit of {time}"))
        }
        Limit::Memory => (
            Verdict::MemoryLimitExceeded,
            format!("used more than its {} MB", limits.memory.unwrap_or(0) >> 20),
        ),
        Limit::Output => (Verdict::OutputLimitExceeded, "printed far more than an answer".into()),
        Limit::Threads => {
            (Verdict::RuntimeError, format!("started more than {MOST_THREADS} threads"))
        }
    }
}

fn crashed(how: String, said: &str) -> (Verdict, String) {
    let out_of_memory = OUT_OF_MEMORY.iter().any(|sign| said.contains(sign));
    let (verdict, how) = if out_of_memory {
        (Verdict::MemoryLimitExceeded, "ran out of memory".into())
    } else {
        (Verdict::RuntimeError, how)
    };
    (verdict, format!("{how}\n{said}").trim_end().into())
}

fn never_started(status: i32, said: &str, submission: &Submission) -> bool {
    let signs =
        ["not found", "No such file", "Permission denied", "error while loading shared libraries"];
    let by_unix = matches!(status, 126 | 127) && signs.iter().any(|sign| said.contains(sign));
    let by_windows =
        status == 9009 || said.contains("is not recognized as an internal or external command");
    !matches!(submission, Submission::Source(..)) && (by_unix || by_windows)
}

/// The lines of standard error that name the exception, which Java and Node print first and
/// Python last, with debugging output possibly before either.
fn last_words(stderr: &[u8], program: &Program) -> String {
    let mut said = String::from_utf8_lossy(stderr).into_owned();
    if let (Some(source), Some(folder), Some(path)) =
        (&program.source, &program.job.folder, program.submission.path())
    {
        said = source.in_users_terms(&said, Path::new(folder), path);
    }
    let lines: Vec<&str> = said.lines().filter(|line| !line.trim().is_empty()).collect();
    let names_it = |line: &&str| {
        !line.starts_with(char::is_whitespace)
            && ["Error", "Exception", "panicked", "ERROR"].iter().any(|w| line.contains(w))
    };
    let last_start = lines.len().saturating_sub(STDERR_LINES);
    let start = lines
        .iter()
        .rposition(names_it)
        .map_or(last_start, |at| at.saturating_sub(3).min(last_start));
    let shown = lines[start..].iter().take(STDERR_LINES).map(|line| text::excerpt(line, 200));
    shown.collect::<Vec<_>>().join("\n")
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
