//! The command, environment, limits and confinement that a program runs under.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
};

use super::{DEFAULT_MEMORY_MB, Settings, command_line};
use crate::process::{self, Confinement, Job, Limits};

/// An answer takes four bytes.
const OUTPUT_LIMIT: usize = 1 << 20;
/// Room for the answers to the largest batch.
const BATCH_OUTPUT_LIMIT: usize = 8 << 20;

impl Settings {
    pub(super) fn is_confined(&self) -> bool {
        self.sandbox && process::can_confine()
    }

    /// The user's own command line, in their folder and environment.
    pub(super) fn trusted_job(&self, line: &str) -> Job {
        Job {
            command: command_line::without_shell(line)
                .unwrap_or_else(|| process::shell_command(line).map(OsString::from).into()),
            environment: Vec::new(),
            folder: None,
            limits: self.limits(self.memory_limit_mb),
            limit_per_line: self.batch,
            resident: false,
            confinement: None,
        }
    }

    pub(super) fn untrusted_job(
        &self,
        command: Vec<OsString>,
        folder: &Path,
        readable: &[PathBuf],
        search_path: &[PathBuf],
    ) -> Job {
        let confined = self.is_confined();
        // The JVM takes the encoding of class file names from the locale.
        let mut environment =
            vec![("LC_ALL".into(), "C.UTF-8".into()), ("TMPDIR".into(), folder.into())];
        #[cfg(windows)]
        {
            // MinGW's tools stumble over Hangul in a path, and the usual one holds the user's name.
            let short = process::short_path(folder);
            environment.extend(["TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), short.clone())));
        }
        if confined {
            let system = ["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from);
            let path = env::join_paths(search_path.iter().chain(&system)).unwrap_or_default();
            environment.extend([("PATH".into(), path), ("HOME".into(), folder.into())]);
        }
        let readable = readable.iter().map(OsString::from).collect();
        Job {
            command,
            environment,
            folder: Some(folder.into()),
            limits: self.limits(self.memory_limit_mb.or(Some(DEFAULT_MEMORY_MB))),
            limit_per_line: self.batch,
            resident: false,
            confinement: confined.then_some(Confinement { readable, compiling: false }),
        }
    }

    fn limits(&self, memory_mb: Option<u64>) -> Limits {
        let output = if self.batch { BATCH_OUTPUT_LIMIT } else { OUTPUT_LIMIT };
        Limits { cpu: self.time_limit, memory: memory_mb.map(|mb| mb << 20), output }
    }
}
