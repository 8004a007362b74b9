#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gridpress_fuzz::exercise_marked(b"exolve-begin", b"exolve-begin\nexolve-grid:\n", data);
});
