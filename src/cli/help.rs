//! Gives the commands and their arguments their words.
//!
//! That is done only when help is to be shown, so that `yut solve` starts as fast as it can.

use clap::{Arg, Command};
use yut_core::words::Lang;

/// Where the options of every command stand among its own. Only `--help` comes later.
const LAST: usize = 900;

pub(super) fn worded(mut yut: Command, lang: Lang) -> Command {
    // Only a built command has `--help`, `--version` and the `help` subcommand.
    yut.build();
    let statuses = lang.word("help-statuses", &[]);
    let yut = describe(yut.after_help("  yut check Main.java"), lang);
    let after_help = format!("{}\n\n{statuses}", yut.get_after_help().expect("it was just set"));
    yut.after_help(after_help).mut_subcommands(|command| describe(command, lang))
}

fn heading(name: &str, lang: Lang) -> String {
    lang.word(&format!("help-heading-{name}"), &[])
}

/// In the derived commands, `after_help` holds the examples and `help_heading` a heading's name.
fn describe(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_string();
    let style = *command.get_styles().get_header();
    let title = |name| format!("{style}{}:{style:#}", heading(name, lang));
    let examples = command.get_after_help().map(|lines| format!("{}\n{lines}", title("examples")));
    let template = format!(
        "{{about-with-newline}}\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
        title("usage")
    );
    command
        .about(lang.word(&format!("help-{name}"), &[]))
        .help_template(template)
        .after_help(examples.unwrap_or_default())
        .subcommand_help_heading(heading("commands", lang))
        .mut_args(|argument| describe_argument(argument, &name, lang))
}

fn describe_argument(argument: Arg, command: &str, lang: Lang) -> Arg {
    let entry = |command: &str| {
        let name = format!("help-{command}-{}", argument.get_id());
        Some(lang.word(&name, &[])).filter(|words| *words != name)
    };
    let help = entry(command).or_else(|| entry("any")).unwrap_or_default();
    let group = match argument.get_help_heading() {
        _ if argument.is_positional() => "arguments",
        Some(group) if !argument.is_global_set() => group,
        _ => "options",
    };
    let group = heading(group, lang);
    // The help itself names the choices and the default, in its own language.
    let takes_values = argument.get_action().takes_values();
    let argument = argument.hide_possible_values(takes_values).hide_default_value(takes_values);
    let argument = if argument.is_global_set() { argument.display_order(LAST) } else { argument };
    argument.help(help).long_help(None).help_heading(group)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_and_argument_has_help_in_every_language() {
        for lang in Lang::ALL {
            let yut = worded(crate::cli::Cli::command(), lang);
            for command in yut.get_subcommands().chain([&yut]) {
                let about = command.get_about().unwrap().to_string();
                assert!(!about.starts_with("help-"), "{about} in {lang:?}");
                for argument in command.get_arguments() {
                    let help = argument.get_help().unwrap().to_string();
                    assert!(!help.is_empty(), "{argument} of {command} in {lang:?}");
                    assert!(!argument.get_help_heading().unwrap().starts_with("help-"));
                }
            }
        }
    }
}
