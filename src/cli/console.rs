//! Results to standard output, remarks to standard error, in the user's language.

use std::{
    env,
    io::{self, Write},
    path::Path,
    sync::OnceLock,
};

use yut_core::{
    findings::Unable,
    sentences::Remark,
    text::printable,
    words::{Lang, Message},
};

use super::status::{Error, Status};
use crate::{files, formats::github};

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(super) enum TextOrJson {
    #[default]
    Text,
    Json,
}

pub(super) struct Console {
    /// From `--lang`.
    chosen: Option<Lang>,
    preferred: OnceLock<Lang>,
}

impl Console {
    pub fn new(chosen: Option<&str>) -> Console {
        Console { chosen: chosen.and_then(Lang::of_locale), preferred: OnceLock::new() }
    }

    /// The language of what people read.
    pub fn lang(&self) -> Lang {
        let preferred = || {
            let set = env::var("YUT_LANG").ok().and_then(|name| Lang::of_locale(&name));
            set.or_else(|| Lang::of_locale(&sys_locale::get_locale()?)).unwrap_or(Lang::En)
        };
        self.chosen.unwrap_or_else(|| *self.preferred.get_or_init(preferred))
    }

    /// The language of what scripts read, which must not change with the locale.
    pub fn data_lang(&self) -> Lang {
        self.chosen.unwrap_or(Lang::En)
    }

    /// Text for people, with its colours only where they are wanted.
    pub fn styled(&self, text: &str) -> Result<(), Unable> {
        let mut stdout = anstream::stdout();
        written(stdout.write_all(github::defused(text).as_bytes()).and_then(|()| stdout.flush()))
    }

    /// Text for programs, exactly as it is.
    pub fn data(&self, text: &str) -> Result<(), Unable> {
        let mut stdout = io::stdout();
        written(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()))
    }

    /// Printable text, perhaps with colours, on standard error.
    pub fn aside(&self, line: &str) {
        // With standard error gone there is nobody left to tell.
        writeln!(anstream::stderr(), "{}", github::defused(line)).ok();
    }

    pub fn warning(&self, message: &dyn Message) -> String {
        printable(&Remark::Warning { said: message.say(self.lang()) }.say(self.lang()))
    }

    pub fn warn(&self, message: &dyn Message) {
        self.aside(&self.warning(message));
    }

    pub fn error(&self, message: &dyn Message) {
        self.aside(&printable(&Remark::Error { said: message.say(self.lang()) }.say(self.lang())));
    }

    pub fn report(&self, error: Error) -> Status {
        tracing::debug!(?error);
        match &error {
            Error::BadInput(why) => self.error(why),
            Error::Unable(why) => self.error(why),
        }
        error.status()
    }
}

/// A reader that has seen enough, as `head` does, is no error.
pub(super) fn written(result: io::Result<()>) -> Result<(), Unable> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other.map_err(|error| Unable::Output { problem: error.into() }),
    }
}

pub(super) fn save(path: &Path, contents: &str) -> Result<(), Unable> {
    let saved = files::replace(path, contents.as_bytes());
    saved.map_err(|problem| Unable::Save { path: path.into(), problem })
}
