//! Exit statuses, and the errors that lead to them.

use yut_core::findings::{BadInput, Unable};

/// When several apply, the later one wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Agreed = 0,
    Finding = 1,
    BadInput = 2,
    Unable = 3,
    Interrupted = 130,
}

/// Only these two types convert, so `?` can never blame the user for a failure of ours.
#[derive(Debug)]
pub(super) enum Error {
    BadInput(BadInput),
    Unable(Unable),
}

impl Error {
    pub fn status(&self) -> Status {
        match self {
            Error::BadInput(_) => Status::BadInput,
            Error::Unable(_) => Status::Unable,
        }
    }
}

impl From<BadInput> for Error {
    fn from(why: BadInput) -> Self {
        Error::BadInput(why)
    }
}

impl From<Unable> for Error {
    fn from(why: Unable) -> Self {
        Error::Unable(why)
    }
}
