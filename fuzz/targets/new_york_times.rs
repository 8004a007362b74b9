#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gridpress_fuzz::exercise_marked(b"\"clueLists\"", br#"{"clueLists":"#, data);
});
