//! Any bytes are refused with placed problems, or give queries in the order of their lines.
#![no_main]

use grid_core::format::read_scenario;

libfuzzer_sys::fuzz_target!(|file: &[u8]| match read_scenario(file) {
    Ok(queries) => assert!(queries.is_sorted_by(|a, b| a.line() < b.line())),
    Err(problems) => grid_core_fuzz::assert_well_told(&problems, file),
});
