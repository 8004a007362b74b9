//! Checksums would turn away nearly every changed ZIP, so an input that is no ZIP is cut at its
//! form feeds into the archive's three files.
#![no_main]

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if data.starts_with(b"PK") {
        return gridpress_fuzz::exercise(data);
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let names = ["grid.txt", "clues.txt", "spirit.jpg"];
    for (name, contents) in names.iter().zip(data.splitn(3, |&byte| byte == b'\x0c')) {
        zip.start_file(name, stored).unwrap();
        zip.write_all(contents).unwrap();
    }
    gridpress_fuzz::exercise(&zip.finish().unwrap().into_inner());
});
