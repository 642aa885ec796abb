//! Arguments in, exit status out: one file for each subcommand.

mod audit;
mod check;
mod check_args;
mod console;
mod explain;
mod export;
mod faults;
mod feedback;
mod fix;
mod grades;
mod help;
mod merge;
mod programs;
mod progress;
mod quoting;
mod regenerate;
mod reporting;
mod retry;
mod rows;
mod run_args;
mod solve;
mod status;
mod table;
mod usage;
mod watch;

use std::{env, io, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};
use console::Console;
use status::{Error, Status};

// What each argument means is in the files of sentences, where `help` finds it.
#[derive(Parser)]
#[command(name = "yut", bin_name = "yut", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    #[arg(long, global = true, value_name = "en|ko", value_parser = ["en", "ko"])]
    lang: Option<String>,

    #[arg(long, global = true)]
    debug: bool,
}

#[derive(Subcommand)]
enum Command {
    Check(Box<check_args::Args>),
    Fix(fix::Args),
    Solve(solve::Args),
    Table(table::Args),
    Explain(explain::Args),
    Faults(faults::Args),
    Audit(audit::Args),
    Export(export::Args),
    Merge(merge::Args),
    #[command(
        after_help = "  yut completions bash > ~/.local/share/bash-completion/completions/yut"
    )]
    Completions {
        shell: clap_complete::Shell,
    },
    #[command(hide = true)]
    Regenerate(regenerate::Args),
}

/// Runs the `yut` command on this process's arguments.
pub fn run() -> ExitCode {
    crate::process::prepare();
    crate::program::precompile_if_asked();
    let mut arguments: Vec<_> = env::args_os().collect();
    if arguments.get(1).is_some_and(|first| first == quoting::VERBATIM) {
        arguments.remove(1);
    }
    let status = match Cli::try_parse_from(&arguments) {
        Ok(cli) => run_parsed(cli),
        Err(_) => usage::explain(&arguments),
    };
    ExitCode::from(status as u8)
}

fn run_parsed(cli: Cli) -> Status {
    if cli.debug {
        start_log();
    }
    let console = &Console::new(cli.lang.as_deref());
    let result = match cli.command {
        Command::Check(args) => check::run(*args, console),
        Command::Fix(args) => fix::run(args, console),
        Command::Solve(args) => solve::run(args, console),
        Command::Table(args) => table::run(args),
        Command::Explain(args) => explain::run(args, console),
        Command::Faults(args) => faults::run(args, console),
        Command::Audit(args) => audit::run(args, console),
        Command::Export(args) => export::run(args, console),
        Command::Merge(args) => merge::run(args, console),
        Command::Completions { shell } => completions(shell, console),
        Command::Regenerate(args) => regenerate::run(args, console),
    };
    result.unwrap_or_else(|error| console.report(error))
}

fn start_log() {
    let log = tracing_subscriber::fmt().with_max_level(tracing::Level::DEBUG);
    log.with_timer(tracing_subscriber::fmt::time::uptime()).with_writer(io::stderr).init();
    tracing::debug!(
        version = env!("CARGO_PKG_VERSION"),
        system = env::consts::OS,
        architecture = env::consts::ARCH,
        arguments = ?env::args_os().collect::<Vec<_>>(),
        "yut started"
    );
}

fn completions(shell: clap_complete::Shell, console: &Console) -> Result<Status, Error> {
    let mut script = Vec::new();
    let mut command = help::worded(Cli::command(), console.lang());
    clap_complete::generate(shell, &mut command, "yut", &mut script);
    console.data(&String::from_utf8_lossy(&script))?;
    Ok(Status::Agreed)
}
