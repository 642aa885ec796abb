//! Exit statuses, and the errors that lead to them.

use super::output;

/// When several apply, the later one wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Agreed = 0,
    Finding = 1,
    BadInput = 2,
    Unable = 3,
    Interrupted = 130,
}

pub(super) type Outcome = Result<Status, Error>;

/// Unless it is made by [`Error::unable`], an error is about the user's input.
pub(super) struct Error(Status, anyhow::Error);

impl Error {
    pub fn unable(cause: impl Into<anyhow::Error>) -> Error {
        Error(Status::Unable, cause.into())
    }

    pub fn report(self) -> Status {
        output::remark("error", &format!("{:#}", self.1));
        self.0
    }
}

impl<E: Into<anyhow::Error>> From<E> for Error {
    fn from(cause: E) -> Self {
        Error(Status::BadInput, cause.into())
    }
}
