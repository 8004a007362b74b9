#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gridpress_fuzz::exercise_marked(
        b"\"entries\"",
        br#"{"position":0,"direction":0,"entries":"#,
        data,
    );
});
