#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| flagstone_fuzz::mines(bytes, "game.avf"));
