#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gridpress_fuzz::exercise_marked(b"<apzversion", b"<puzzle><apzversion/>", data);
});
