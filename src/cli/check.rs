//! `yut check`

use std::io::{self, IsTerminal};

use super::{Console, Error, Status, check_args::Args, progress::Progress, retry, watch};
use crate::{
    cases::{self, Regressions, Shard},
    exhaustive::StateFile,
    files::{Inputs, Output},
    game::Dice,
    judge::{DEFAULT_SHRINK_TIME, Judgement, Scope, Selection, Tables, Workers},
    languages::{self, Builder, PASTED, Submission},
    messages::{BadInput, Message, Remark, Unable},
    process::{self, Interrupt},
    report::{Report, Row},
    run::Stop,
    session::Session,
    solvers::BUILT_IN,
    sources::Language,
    verdict::Verdict,
};

const PASSED_OVER_SHOWN: usize = 5;

/// One `yut check`, which `--watch` runs again and again.
pub(super) struct Check<'a> {
    pub args: &'a Args,
    console: &'a Console,
    builder: Builder,
}

pub(super) struct Judged {
    pub report: Report,
    /// What makes the run a failure although its verdicts stand.
    trouble: Option<Unable>,
}

pub(super) fn run(args: Args, console: &Console) -> Result<Status, Error> {
    let check = Check { args: &args, console, builder: Builder::new(args.settings()) };
    let is_pasted = args.programs.iter().any(|path| path.as_os_str() == PASTED);
    if args.watch && is_pasted {
        return Err(BadInput::NothingToWatch.into());
    }
    if is_pasted && io::stdin().is_terminal() {
        console.aside(
            &if cfg!(windows) { Remark::PasteOnWindows } else { Remark::Paste }.say(console.lang()),
        );
    }
    // Before Ctrl-C is caught, since pasting may take any time.
    let submissions = submissions(&args, console)?;
    let interrupt =
        Interrupt::listen().map_err(|error| Unable::Signals { problem: error.into() })?;
    let interrupted = &|| interrupt.has_come();
    let status = match args.watch {
        true => watch::run(&check, console, interrupted),
        false => check.judge(&submissions, &[], interrupted).map(|judged| check.deliver(judged)),
    };
    check.builder.finish(interrupted);
    status
}

impl Check<'_> {
    pub fn deliver(&self, Judged { report, trouble }: Judged) -> Status {
        let status = self.args.reporting.deliver(&report, self.console);
        status.max(trouble.map_or(Status::Agreed, |why| self.console.report(why.into())))
    }

    pub fn judge(
        &self,
        submissions: &[Submission],
        failed_last: &[Dice],
        interrupted: Stop,
    ) -> Result<Judged, Error> {
        let Check { args, console, builder } = self;
        allow_outputs(args, submissions)?;
        let is_untrusted = |submission: &Submission| !matches!(submission, Submission::Command(_));
        let wants_sandbox = !args.no_sandbox && submissions.iter().any(is_untrusted);
        check_sandbox(wants_sandbox, args.require_sandbox, console)?;
        let expect = |submission| args.expect.map_or(Ok(Verdict::Accepted), |it| it.of(submission));
        let expected = submissions.iter().map(expect).collect::<Result<Vec<_>, _>>()?;
        let seed = args.seed.unwrap_or_else(cases::fresh_seed);
        let regressions = args.regressions.as_deref().map(Regressions::open).transpose()?;
        if let Some(warning) = regressions.as_ref().and_then(|file| file.warning.as_ref()) {
            console.warn(warning);
        }
        let saved: Vec<Dice> = regressions.iter().flat_map(|file| &file.cases).copied().collect();
        let shard = args.shard.unwrap_or(Shard::WHOLE);
        let open = |path| StateFile::open(path, &submissions[0], &args.settings(), shard);
        let state = args.state.as_deref().map(open).transpose()?;
        let prelude = (args.exhaustive && !saved.is_empty()).then(|| Scope::saved(saved.clone()));
        let scope = match (args.input, &state) {
            (Some(dice), _) => Scope::single(dice),
            (_, Some(state)) => state.scope(),
            _ if args.exhaustive => Scope::exhaustive(&cases::default_sequence(), shard),
            _ => Scope::selected(Selection {
                failed_last: failed_last.into(),
                regressions: saved,
                own: cases::load_all(&args.cases)?,
                quick: args.quick,
                random: args.random,
                seed,
            }),
        };

        let may_suggest_quick =
            !args.quick && !args.exhaustive && args.random.is_none() && args.cases.is_empty();
        let names = submissions.iter().map(Submission::name).collect();
        let progress = Progress::new(console, names, &scope, may_suggest_quick);
        let session = Session {
            workers: Workers::new(args.jobs.map(|jobs| jobs as usize)),
            tables: Tables::default(),
            builder,
            scope: &scope,
            prelude,
            batch: args.batch,
            budget: args.budget,
            shrink_time: args.shrink_time.unwrap_or(DEFAULT_SHRINK_TIME),
            regressions,
            state,
            interrupted,
            observer: &progress,
        };
        let built_ins = args.builtins || submissions.is_empty();
        let solvers: Vec<Judgement> =
            if built_ins { session.judge_built_ins(seed).into() } else { vec![] };
        let solvers_disagree =
            !submissions.is_empty() && solvers.iter().any(|it| it.failure.is_some());
        let judged = session.judge_all(submissions);
        let trouble = progress.finish().or(solvers_disagree.then_some(Unable::NoVerdictIsSafe));

        let mut rows = Vec::new();
        for ((submission, judgement), expected) in submissions.iter().zip(judged).zip(expected) {
            let retry = retry::command(args, Some(submission), &judgement);
            let (language, path) = (Some(submission.language()), submission.path().cloned());
            let fix = retry::fix_command(args, submission, &judgement);
            rows.push(Row {
                name: submission.name(),
                language,
                path,
                judgement,
                expected,
                retry,
                fix,
            });
        }
        for (solver, judgement) in BUILT_IN.iter().zip(solvers) {
            let retry = retry::command(args, None, &judgement);
            rows.push(Row { retry, ..Row::new(solver.name().into(), judgement) });
        }
        let tabular = submissions.len() > 1 || args.programs.iter().any(|path| path.is_dir());
        let report = Report { seed: Some(seed), rows, tabular, interrupted: interrupted() };
        Ok(Judged { report, trouble })
    }
}

pub(super) fn submissions(args: &Args, console: &Console) -> Result<Vec<Submission>, BadInput> {
    let found = languages::discover(&args.programs, args.choice())?;
    let (mut submissions, mut files) = (found.submissions, found.passed_over);
    let count = files.len();
    files.truncate(PASSED_OVER_SHOWN);
    if count > files.len() {
        console.warn(&Remark::PassedOverMore { count, files });
    } else if count > 0 {
        console.warn(&Remark::PassedOver { count, files });
    }
    submissions.extend(args.commands.iter().cloned().map(Submission::Command));
    if args.state.is_some() && submissions.len() != 1 {
        return Err(BadInput::StateFollowsOne { programs: submissions.len() });
    }
    let flags = [
        (args.shard.is_some(), "--shard"),
        (args.batch, "--batch"),
        (args.watch, "--watch"),
        (args.expect.is_some(), "--expect"),
    ];
    match flags.into_iter().find(|&(given, _)| given && submissions.is_empty()) {
        Some((_, flag)) => Err(BadInput::NeedsProgram { flag: flag.into() }),
        None => Ok(submissions),
    }
}

fn allow_outputs(args: &Args, submissions: &[Submission]) -> Result<(), BadInput> {
    let mut outputs = args.reporting.outputs();
    outputs.extend(args.regressions.as_deref().map(|path| (Output::Regressions, path)));
    outputs.extend(args.state.as_deref().map(|path| (Output::State, path)));
    let inputs = Inputs {
        files: submissions.iter().flat_map(Submission::files).collect(),
        cases: args.cases.clone(),
        source_extensions: Language::all_extensions(),
    };
    inputs.allow(&outputs)
}

pub(super) fn check_sandbox(wanted: bool, required: bool, console: &Console) -> Result<(), Unable> {
    let gaps = if wanted { process::missing_protection() } else { Vec::new() };
    if !gaps.is_empty() {
        if required {
            return Err(Unable::NoSandbox { gaps });
        }
        console.warn(&Remark::SandboxGaps { gaps });
    }
    Ok(())
}
