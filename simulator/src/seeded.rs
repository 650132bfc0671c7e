//! The settings of every property test.

use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same cases every time, unless `PROPTEST_RNG_SEED` or `PROPTEST_CASES`
/// asks for others.
#[must_use]
pub fn seeded(cases: u32) -> Config {
    let mut config = Config { failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1883);
    }
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    config
}
