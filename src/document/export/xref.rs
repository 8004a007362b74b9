//! Cairo 1.18 numbers an object for each artifact and lists it in the file's cross-reference
//! stream, but never writes it, so strict readers call the file damaged. Here it is marked free.

use std::collections::HashSet;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use memchr::memmem;

/// The first byte of an entry in the stream.
const FREE: u8 = 0;
const AT_OFFSET: u8 = 1;

/// The numbers of the objects that have been written so far.
#[derive(Default)]
pub(super) struct WrittenObjects(HashSet<usize>);

impl WrittenObjects {
    /// Takes the next part of the file, and mends the stream if it ends with one.
    pub fn pass(&mut self, pdf: &mut Vec<u8>) {
        for end in memmem::find_iter(pdf, b" 0 obj") {
            let digits = pdf[..end]
                .iter()
                .rev()
                .take_while(|b| b.is_ascii_digit())
                .count();
            self.0.extend(number(&pdf[end - digits..end]));
        }
        if let Some(start) = memmem::rfind(pdf, b"<< /Type /XRef")
            && let Some(mended) = self.mended(&pdf[start..])
        {
            // It is the last object, so its length may change.
            pdf.splice(start.., mended);
        }
    }

    /// `None` if the stream isn't as Cairo 1.18 writes it.
    fn mended(&self, object: &[u8]) -> Option<Vec<u8>> {
        let (head, rest) = object.split_at(memmem::find(object, b"stream\n")? + b"stream\n".len());
        let head = std::str::from_utf8(head).ok()?;
        let value = |key: &str| number(head.split_once(key)?.1.lines().next()?.as_bytes());
        let (length, count) = (value("/Length ")?, value("/Size ")?);
        let (packed, tail) = rest.split_at_checked(length)?;
        let mut entries = Vec::new();
        ZlibDecoder::new(packed).read_to_end(&mut entries).ok()?;
        let width = entries
            .len()
            .checked_div(count)
            .filter(|&width| width > 0 && width * count == entries.len())?;
        for (id, entry) in entries.chunks_mut(width).enumerate() {
            if entry[0] == AT_OFFSET && !self.0.contains(&id) {
                entry.fill(FREE);
            }
        }
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&entries).ok()?;
        let packed = encoder.finish().ok()?;
        let head = head.replacen(
            &format!("/Length {length}"),
            &format!("/Length {}", packed.len()),
            1,
        );
        Some([head.as_bytes(), &packed, tail].concat())
    }
}

fn number(digits: &[u8]) -> Option<usize> {
    std::str::from_utf8(digits).ok()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_object_that_was_never_written_is_freed() {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&[0, 0, 1, 9, 1, 20, 2, 1]).unwrap();
        let packed = encoder.finish().unwrap();
        let head = format!(
            "<< /Type /XRef\n/Length {}\n/Size 4\n>>\nstream\n",
            packed.len()
        );
        let (mut written, mut end) = (
            WrittenObjects::default(),
            [head.as_bytes(), &packed, b"\nendstream"].concat(),
        );
        written.pass(&mut b"%PDF\n1 0 obj\n".to_vec());
        written.pass(&mut end);

        let (start, mut entries) = (memmem::find(&end, b"stream\n").unwrap() + 7, Vec::new());
        ZlibDecoder::new(&end[start..])
            .read_to_end(&mut entries)
            .unwrap();
        assert_eq!(entries, [0, 0, 1, 9, 0, 0, 2, 1]);
        assert!(end.ends_with(b"\nendstream"));
    }
}
