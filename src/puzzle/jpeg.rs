//! The structure of a JPEG file, read without decoding it.

use std::ops::Range;

const START_OF_SCAN: u8 = 0xDA;
const END_OF_IMAGE: u8 = 0xD9;
const EXIF_OR_XMP: u8 = 0xE1;
const ADOBE: u8 = 0xEE;
const COMMENT: u8 = 0xFE;

/// A JPEG file cut into its segments.
pub(crate) struct Jpeg<'a> {
    bytes: &'a [u8],
    /// Each marker with its bytes, including a scan's coded data.
    segments: Vec<(u8, Range<usize>)>,
}

impl<'a> Jpeg<'a> {
    /// `None` unless the segments run whole to the end marker.
    pub fn parse(bytes: &'a [u8]) -> Option<Self> {
        let mut segments = Vec::new();
        let mut at = bytes.starts_with(&[0xFF, 0xD8]).then_some(2)?;
        loop {
            let start = next_marker(bytes, at)?;
            let marker = bytes[start + 1];
            if marker == END_OF_IMAGE {
                segments.push((marker, start..start + 2));
                let scanned = segments.iter().any(|(kind, _)| *kind == START_OF_SCAN);
                return scanned.then_some(Self { bytes, segments });
            }
            let length = u16::from_be_bytes(*bytes.get(start + 2..)?.first_chunk()?);
            at = start + 2 + usize::from(length.max(2));
            if marker == START_OF_SCAN {
                at = next_marker(bytes, at)?;
            }
            segments.push((marker, start..at));
        }
    }

    fn payloads(&self, wanted: impl Fn(u8) -> bool) -> impl Iterator<Item = &'a [u8]> {
        let matching = self.segments.iter().filter(move |(kind, _)| wanted(*kind));
        matching.filter_map(|(_, range)| self.bytes.get(range.start + 4..range.end))
    }

    /// Whether every PDF reader shows it as it is: 8-bit Huffman-coded, grey or three colours.
    pub fn suits_pdf(&self) -> bool {
        let frame = self.payloads(|kind| matches!(kind, 0xC0..=0xC2)).next();
        matches!(frame, Some([8, _, _, _, _, 1 | 3, ..]))
    }

    /// The EXIF orientation, from 1 (upright) to 8.
    pub fn orientation(&self) -> u32 {
        self.payloads(|kind| kind == EXIF_OR_XMP)
            .find_map(|payload| {
                let tiff = payload.strip_prefix(b"Exif\0\0")?.to_vec();
                let mut reader = exif::Reader::new();
                let read = reader.continue_on_error(true).read_raw(tiff);
                let fields = read.or_else(|e| e.distill_partial_result(drop)).ok()?;
                let field = fields.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?;
                field.value.get_uint(0).filter(|n| (1..=8).contains(n))
            })
            .unwrap_or(1)
    }

    /// The same picture without EXIF, XMP, comments or trailing data, which can hold a location.
    pub fn without_metadata(&self) -> Vec<u8> {
        let is_metadata = |kind| matches!(kind, EXIF_OR_XMP..=0xEF | COMMENT) && kind != ADOBE;
        let mut kept = vec![0xFF, 0xD8];
        for (_, range) in self.segments.iter().filter(|(kind, _)| !is_metadata(*kind)) {
            kept.extend_from_slice(&self.bytes[range.clone()]);
        }
        kept
    }
}

/// The next marker, passing over coded data, restart markers and padding.
fn next_marker(bytes: &[u8], from: usize) -> Option<usize> {
    memchr::memchr_iter(0xFF, bytes.get(from..)?)
        .map(|offset| from + offset)
        .find(|at| !matches!(bytes.get(at + 1), None | Some(0 | 1 | 0xD0..=0xD8 | 0xFF)))
}
