//! Feeds libFuzzer's inputs to the target that `FUZZ_TARGET` names.

#![no_main]

use std::sync::LazyLock;

use chess_tutor::bench_support::fuzz::{self, Target};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let name = std::env::var("FUZZ_TARGET").unwrap_or_default();
    let names = fuzz::TARGETS.map(|(name, _)| name).join(", ");
    fuzz::target(&name).unwrap_or_else(|| panic!("FUZZ_TARGET must be one of: {names}"))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
