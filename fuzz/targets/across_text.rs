#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gridpress_fuzz::exercise_marked(b"<ACROSS PUZZLE", b"<ACROSS PUZZLE V2>\n", data);
});
