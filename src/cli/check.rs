//! `yut check`

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use anyhow::{Result, anyhow, ensure};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::{Outcome, Status, check_args::Args, output, retry, status::Error};
use crate::{
    cases::{self, Regressions, Shard},
    harness::{DEFAULT_SHRINK_TIME, Judgement, Machine, Scope, Selection, Session, StateFile},
    program::{self, Builder, Submission},
    report::{Progress, Report, Row},
    text::counted,
    verdict::Verdict,
};

const PASSED_OVER_SHOWN: usize = 5;

pub(super) fn run(args: Args) -> Outcome {
    let submissions = submissions(&args)?;
    let expect = |submission| {
        args.expect.map_or(Ok(Verdict::Accepted), |expectation| expectation.of(submission))
    };
    let expected = submissions.iter().map(expect).collect::<Result<Vec<_>>>()?;
    let paths = submissions.iter().filter_map(Submission::path);
    args.reporting
        .ensure_writable(paths.chain(&args.cases).chain(&args.regressions).chain(&args.state))?;
    check_sandbox(&args, &submissions)?;

    let seed = args.seed.unwrap_or_else(cases::fresh_seed);
    let (regressions, saved) =
        args.regressions.as_deref().map(Regressions::open).transpose()?.unzip();
    let (saved, shard) = (saved.unwrap_or_default(), args.shard.unwrap_or(Shard::WHOLE));
    let open = |path| StateFile::open(path, &submissions[0], &args.settings(), shard);
    let state = args.state.as_deref().map(open).transpose()?;
    let prelude = (args.exhaustive && !saved.is_empty()).then(|| Scope::regressions(saved.clone()));
    let scope = match (args.input, &state) {
        (Some(dice), _) => Scope::single(dice),
        (_, Some(state)) => state.scope(),
        _ if args.exhaustive => Scope::exhaustive(&cases::default_sequence(), shard),
        _ => {
            let own = cases::load_all(&args.cases)?;
            Scope::selected(Selection {
                regressions: saved,
                own,
                quick: args.quick,
                random: args.random,
                seed,
            })
        }
    };

    let interrupted = Arc::new(AtomicBool::new(false));
    // Not SIGHUP: a long run may be under nohup.
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, interrupted.clone()).map_err(Error::unable)?;
    }
    let built_ins = args.builtins || submissions.is_empty();
    let may_suggest_quick =
        !args.quick && !args.exhaustive && args.random.is_none() && args.cases.is_empty();
    let progress = Progress::new(submissions.len().max(1), scope.inputs().len(), may_suggest_quick);
    let session = Session {
        machine: Machine::new(args.jobs),
        builder: Builder::new(args.settings()),
        scope,
        prelude,
        batch: args.batch,
        budget: args.budget,
        shrink_time: args.shrink_time.unwrap_or(DEFAULT_SHRINK_TIME),
        regressions,
        state,
        interrupted: &|| interrupted.load(Relaxed),
        observer: &progress,
    };
    let solvers: Vec<Judgement> =
        if built_ins { session.judge_built_ins(seed).into() } else { Vec::new() };
    let solvers_disagree =
        !submissions.is_empty() && solvers.iter().any(|solver| solver.failure.is_some());
    let judged = session.judge_all(&submissions);
    let unsaved = progress.finish();

    let row = |(judgement, expected)| Row {
        retry: retry::command(&args, &judgement),
        judgement,
        expected,
    };
    let solvers = solvers.into_iter().map(|solver| (solver, Verdict::Accepted));
    let status = args.reporting.deliver(&Report {
        seed: Some(seed),
        rows: judged.into_iter().zip(expected).chain(solvers).map(row).collect(),
        tabular: submissions.len() > 1 || args.programs.iter().any(|path| path.is_dir()),
        interrupted: interrupted.load(Relaxed),
    })?;
    let trouble = unsaved
        .or(solvers_disagree
            .then(|| anyhow!("the built-in solvers disagree, so no verdict is safe")));
    Ok(status.max(trouble.map_or(Status::Agreed, |trouble| Error::unable(trouble).report())))
}

fn submissions(args: &Args) -> Result<Vec<Submission>> {
    let mut found = program::discover(&args.programs, args.pypy)?;
    let passed_over = found.passed_over.len();
    if passed_over > 0 {
        let shown = found.passed_over[..passed_over.min(PASSED_OVER_SHOWN)].join(", ");
        let more = if passed_over > PASSED_OVER_SHOWN { ", ..." } else { "" };
        output::remark(
            "warning",
            &format!(
                "passed over {} that yut cannot judge: {shown}{more}",
                counted(passed_over, "file")
            ),
        );
    }
    found.submissions.extend(args.commands.iter().cloned().map(Submission::Command));
    let programs = found.submissions.len();
    ensure!(
        args.state.is_none() || programs == 1,
        "--state follows one program, but {programs} were given"
    );
    let flags = [
        (args.shard.is_some(), "--shard"),
        (args.batch, "--batch"),
        (args.expect.is_some(), "--expect"),
    ];
    for (given, flag) in flags {
        ensure!(!given || programs > 0, "{flag} needs a program");
    }
    Ok(found.submissions)
}

fn check_sandbox(args: &Args, submissions: &[Submission]) -> Result<(), Error> {
    let wanted =
        !args.no_sandbox && submissions.iter().any(|submission| submission.path().is_some());
    match program::missing_protection().filter(|_| wanted) {
        Some(gap) if args.require_sandbox => {
            return Err(Error::unable(anyhow!("--require-sandbox: {gap}")));
        }
        Some(gap) => output::remark("warning", &gap),
        None => {}
    }
    Ok(())
}
