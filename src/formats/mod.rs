//! What other programs read: reports for scripts and servers, and test data for other judges.

pub(crate) mod csv;
pub(crate) mod export;
pub(crate) mod github;
pub(crate) mod json;
pub(crate) mod junit;
