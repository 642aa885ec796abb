//! Arguments in, exit status out: one file for each subcommand.

mod audit;
mod check;
mod check_args;
mod explain;
mod export;
mod faults;
mod merge;
mod output;
mod regenerate;
mod reporting;
mod retry;
mod solve;
mod status;
mod table;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use status::{Outcome, Status};

/// Finds the bug in a solution of dice yut (Baekjoon 17825), minimises it and names it.
#[derive(Parser)]
#[command(name = "yut", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Example:
  yut check Main.java

Exit status: 0 all agreed, 1 a finding, 2 bad arguments or input, 3 unable to judge, 130 interrupted.";

#[derive(Subcommand)]
enum Command {
    Check(Box<check_args::Args>),
    Solve(solve::Args),
    Table(table::Args),
    Explain(explain::Args),
    Faults(faults::Args),
    Audit(audit::Args),
    Export(export::Args),
    Merge(merge::Args),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  yut completions bash > ~/.local/share/bash-completion/completions/yut"
    )]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    #[command(hide = true)]
    Regenerate(regenerate::Args),
}

/// Runs the `yut` command on this process's arguments.
pub fn run() -> ExitCode {
    crate::program::supervise_if_asked();
    let outcome = match Cli::parse().command {
        Command::Check(args) => check::run(*args),
        Command::Solve(args) => solve::run(args),
        Command::Table(args) => table::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Faults(args) => faults::run(args),
        Command::Audit(args) => audit::run(args),
        Command::Export(args) => export::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Completions { shell } => completions(shell),
        Command::Regenerate(args) => regenerate::run(args),
    };
    ExitCode::from(outcome.unwrap_or_else(status::Error::report) as u8)
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "yut", &mut script);
    output::data(&String::from_utf8_lossy(&script))?;
    Ok(Status::Agreed)
}
