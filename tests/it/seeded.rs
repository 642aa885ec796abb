//! Settings for every property test, the unit tests' included.

use proptest::test_runner::{Config as ProptestConfig, RngSeed};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(17825),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
