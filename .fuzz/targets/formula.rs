#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| reckoner_fuzz::formula(bytes));
