//! Compiles one source text in a temporary folder.

use std::{env, ffi::OsString, fs, path::Path, time::Duration};

use super::{
    DEFAULT_MEMORY_MB, Language, NotBuilt, Program, Settings, Submission, notes,
    process::{self, End, Job, Limit, Limits, Stop},
    source::Source,
    toolchain::Toolchain,
};
use crate::text;

pub(super) const COMPILER_LIMITS: Limits =
    Limits { cpu: Duration::from_secs(30), memory: Some(2 << 30), output: 1 << 20 };
const COMPILER_LINES: usize = 12;
/// What a JVM or Node needs beside its heap.
const RUNTIME_MB: u64 = 128;

pub(super) fn compile(
    settings: &Settings,
    toolchain: &Toolchain,
    path: &Path,
    language: &'static Language,
    text: &str,
    stop: Stop,
) -> Result<Program, NotBuilt> {
    let (source, folder) = (Source::new(path, language, text), process::private_folder()?);
    fs::write(folder.path().join(&source.file_name), &source.text)?;
    let executable = folder.path().join(format!("program{}", env::consts::EXE_SUFFIX));
    let base_mb = settings.memory_limit_mb.unwrap_or(DEFAULT_MEMORY_MB);
    let memory_mb = base_mb * u64::from(language.memory.times) + language.memory.plus;
    let values: [(&str, OsString); 6] = [
        ("{tool}", toolchain.tool.clone().into()),
        ("{bin}", toolchain.tool.parent().unwrap_or(&toolchain.tool).into()),
        ("{source}", source.file_name.clone().into()),
        ("{exe}", executable.clone().into()),
        ("{class}", source.main_class.clone().into()),
        ("{heap}", base_mb.max(memory_mb.saturating_sub(RUNTIME_MB)).to_string().into()),
    ];
    let job = |template| {
        settings.untrusted_job(
            fill(template, &values),
            folder.path(),
            &toolchain.readable,
            &toolchain.search_path,
        )
    };

    let mut compiler =
        Job { limits: COMPILER_LIMITS, limit_per_line: false, ..job(language.build) };
    if let Some(confinement) = &mut compiler.confinement {
        confinement.compiling = true;
    }
    let finished = process::runner(compiler).run(b"", stop)?.ok_or(NotBuilt::Stopped)?;
    if finished.end != End::Exited(0) {
        let said =
            String::from_utf8_lossy(&[finished.stderr, finished.stdout].concat()).into_owned();
        return Err(rejection(finished.end, &source.in_users_terms(&said, folder.path(), path)));
    }
    if executable.exists() {
        process::make_executable(&executable)?;
    }

    let mut run = job(language.run);
    run.limits.cpu =
        settings.time_limit * language.time.times + Duration::from_secs(language.time.plus);
    run.limits.memory = Some(memory_mb << 20);
    Ok(Program::new(&Submission::Source(path.into(), language), run, Some(source), Some(folder)))
}

/// Splits before it substitutes, so that a value is always exactly one argument.
fn fill(template: &str, values: &[(&str, OsString)]) -> Vec<OsString> {
    // macOS has no static C library.
    let words =
        template.split_whitespace().filter(|&word| word != "-static" || !cfg!(target_os = "macos"));
    let filled = |word: &str| {
        values.iter().find_map(|(name, value)| {
            let (before, after) = word.split_once(name)?;
            Some([before.into(), value.clone(), after.into()].join("".as_ref()))
        })
    };
    words.map(|word| filled(word).unwrap_or(word.into())).collect()
}

fn rejection(end: End, said: &str) -> NotBuilt {
    if said.contains("fatal error: 'bits/stdc++.h' file not found") {
        return NotBuilt::Unable(
            "this compiler lacks <bits/stdc++.h>, which the judge has: install GNU g++".into(),
        );
    }
    let mut lines: Vec<String> =
        said.lines().take(COMPILER_LINES).map(|line| text::excerpt(line, 200)).collect();
    if let End::Exceeded(limit) = end {
        let what = match limit {
            Limit::Cpu | Limit::Wall => "time",
            Limit::Memory => "memory",
            Limit::Output => "output",
            Limit::Threads => "threads",
        };
        lines.insert(0, format!("the compiler passed its limit on {what}"));
    }
    NotBuilt::Rejected { message: lines.join("\n"), notes: notes::on_rejection(said) }
}
