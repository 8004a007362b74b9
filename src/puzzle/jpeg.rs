//! The structure of a JPEG file, read without decoding it.

use std::ops::Range;

const START_OF_SCAN: u8 = 0xDA;
const END_OF_IMAGE: u8 = 0xD9;
const JFIF: u8 = 0xE0;
const EXIF_OR_XMP: u8 = 0xE1;
const PROFILE: u8 = 0xE2;
const ADOBE: u8 = 0xEE;
const COMMENT: u8 = 0xFE;
const EXIF: &[u8] = b"Exif\0\0";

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
        matches!(self.plain_channels(), Some(1 | 3))
    }

    /// Whether it is the same in four inks, which a PDF can hold only once it is rewritten for a press.
    pub fn is_cmyk(&self) -> bool {
        self.plain_channels() == Some(4)
    }

    fn plain_channels(&self) -> Option<u8> {
        match *self.payloads(|kind| matches!(kind, 0xC0..=0xC2)).next()? {
            [8, _, _, _, _, channels, ..] => Some(channels),
            _ => None,
        }
    }

    /// Adobe's programs store no ink as 255, and those that write its marker follow them.
    #[cfg(feature = "press")]
    pub fn has_inverted_inks(&self) -> bool {
        self.payloads(|kind| kind == ADOBE)
            .any(|payload| payload.starts_with(b"Adobe"))
    }

    /// The TIFF structure of its EXIF block.
    pub fn exif(&self) -> Option<&'a [u8]> {
        (self.payloads(|kind| kind == EXIF_OR_XMP)).find_map(|payload| payload.strip_prefix(EXIF))
    }

    /// The same picture without EXIF, XMP, comments or trailing data, which can hold a location. It
    /// keeps its colour profile, and gets `exif` as its only EXIF block.
    pub fn with_only_exif(&self, exif: Option<&[u8]>) -> Vec<u8> {
        let is_kept = |kind: u8, payload: &[u8]| match kind {
            ADOBE => true,
            JFIF => payload.starts_with(b"JFIF\0"),
            PROFILE => payload.starts_with(b"ICC_PROFILE\0"),
            _ => !matches!(kind, JFIF..=0xEF | COMMENT),
        };
        let (mut kept, mut exif) = (vec![0xFF, 0xD8], exif);
        for (kind, range) in &self.segments {
            if let Some(tiff) = exif.take_if(|_| *kind != JFIF) {
                let length = (2 + EXIF.len() + tiff.len()) as u16;
                kept.extend([&[0xFF, EXIF_OR_XMP], &length.to_be_bytes(), EXIF, tiff].concat());
            }
            let segment = &self.bytes[range.clone()];
            if is_kept(*kind, segment.get(4..).unwrap_or_default()) {
                kept.extend_from_slice(segment);
            }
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
