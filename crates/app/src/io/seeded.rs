//! The settings of this crate's property tests.

use proptest::test_runner::{Config, RngSeed};

/// The same cases every time, unless `PROPTEST_RNG_SEED` asks for others.
pub fn config() -> Config {
    let config = Config::default();
    match config.rng_seed {
        RngSeed::Random => Config { rng_seed: RngSeed::Fixed(1), ..config },
        RngSeed::Fixed(_) => config,
    }
}
