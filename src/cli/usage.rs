//! What to say when the arguments ask for help, or cannot be read.

use std::{error::Error as _, ffi::OsString};

use clap::{
    CommandFactory,
    error::{ContextKind, ErrorKind},
};
use yut_core::{
    findings::BadInput,
    game::DiceError,
    sentences::Usage,
    text::printable,
    words::{Lang, Message},
};

use super::{Cli, Console, Status, help};

pub(super) fn explain(arguments: &[OsString]) -> Status {
    let console = Console::new(lang_among(arguments));
    let lang = console.lang();
    let mut command = help::worded(Cli::command(), lang);
    let Err(error) = command.try_get_matches_from_mut(arguments) else { return Status::BadInput };
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            error.print().ok();
            return Status::Agreed;
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            console.aside(command.render_help().ansi().to_string().trim_end());
            return Status::BadInput;
        }
        _ => console.error(&mistake(&error, lang)),
    }
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    for suggestion in suggestions.iter().filter_map(|&kind| error.get(kind)) {
        console.aside(&printable(&Usage::Similar { suggestion: suggestion.to_string() }.say(lang)));
    }
    console.aside(&format!("\n{}", Usage::TryHelp.say(lang)));
    Status::BadInput
}

/// The value of `--lang`, in arguments that could not be parsed.
fn lang_among(arguments: &[OsString]) -> Option<&str> {
    let mut words =
        arguments.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    match words.find(|word| word.split('=').next() == Some("--lang"))?.split_once('=') {
        Some((_, value)) => Some(value),
        None => words.next(),
    }
}

fn mistake(error: &clap::Error, lang: Lang) -> Usage {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let (others, choices) = (context(ContextKind::PriorArg), context(ContextKind::ValidValue));
    match error.kind() {
        ErrorKind::UnknownArgument => Usage::Unknown { word: argument },
        ErrorKind::InvalidSubcommand => {
            Usage::Unknown { word: context(ContextKind::InvalidSubcommand) }
        }
        ErrorKind::MissingRequiredArgument => Usage::Missing { arguments: argument },
        ErrorKind::ArgumentConflict if others == argument => Usage::Repeated { argument },
        ErrorKind::ArgumentConflict => Usage::Conflict { argument, others },
        ErrorKind::InvalidValue if value.is_empty() => Usage::NoValue { argument },
        ErrorKind::InvalidValue => Usage::BadChoice { argument, value, choices },
        ErrorKind::ValueValidation | ErrorKind::TooManyValues => match cause_of(error) {
            Some(why) => Usage::BadValueBecause { argument, value, why: why.say(lang) },
            None => Usage::BadValue { argument, value },
        },
        _ => Usage::Other,
    }
}

fn cause_of(error: &clap::Error) -> Option<BadInput> {
    let source = error.source()?;
    let of_dice = source.downcast_ref::<DiceError>().cloned().map(BadInput::from);
    of_dice.or(source.downcast_ref::<BadInput>().cloned())
}
