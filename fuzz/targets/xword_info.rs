#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gridpress_fuzz::exercise_marked(b"\"cols\"", br#"{"size":{"rows":2,"cols":2},"grid":"#, data);
});
