//! The runner for a system with none of its own: the piped one, with only the clock.

pub(super) use super::piped::by_the_clock as runner;
use yut_core::findings::Gap;

// The next two are used only where this is the native runner.
#[allow(dead_code)]
pub(super) const CONFINES: bool = false;

#[allow(dead_code)]
pub(crate) fn prepare() {}

pub(super) fn missing_protection() -> Vec<Gap> {
    vec![Gap::Portable]
}
