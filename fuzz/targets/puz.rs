#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gridpress_fuzz::exercise_marked(b"ACROSS&DOWN\0", b"\0\0ACROSS&DOWN\0", data);
});
