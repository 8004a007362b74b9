//! Trying 10,000 keys takes seconds under the fuzzer's instrumentation, so only a few small
//! inputs keep their mark of being scrambled.
#![no_main]

const MAGIC: &[u8] = b"ACROSS&DOWN\0";
/// The header's state, counted from the magic.
const STATE_AT: usize = 0x30;
const SCRAMBLED: u8 = 0x04;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut file, magic_at) = match data.windows(MAGIC.len()).position(|bytes| bytes == MAGIC) {
        Some(at) => (data.to_vec(), at),
        None => ([b"\0\0", MAGIC, data].concat(), 2),
    };
    let may_be_scrambled = file.len() < 256 && file.len().is_multiple_of(16);
    if let Some(state) = file
        .get_mut(magic_at + STATE_AT)
        .filter(|_| !may_be_scrambled)
    {
        *state &= !SCRAMBLED;
    }
    gridpress_fuzz::exercise(&file);
});
