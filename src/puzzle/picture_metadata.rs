//! Taking out of a picture's file all that can say who made it, or where.

use super::jpeg::Jpeg;
use super::picture::PictureKind;

/// The file without its metadata, and its EXIF orientation from 1 (upright) to 8. `None` if the file
/// doesn't run whole to its end.
///
/// A picture that isn't upright gets an EXIF block with its orientation and nothing else, since
/// turning its pixels would cost a JPEG some quality.
pub(super) fn stripped(bytes: &[u8], kind: PictureKind) -> Option<(Vec<u8>, u8)> {
    match kind {
        PictureKind::Jpeg => {
            let jpeg = Jpeg::parse(bytes)?;
            let orientation = orientation(jpeg.exif());
            Some((
                jpeg.with_only_exif(exif_of(orientation).as_deref()),
                orientation,
            ))
        }
        PictureKind::Png => png(bytes),
        PictureKind::Gif => Some((gif(bytes)?, 1)),
    }
}

fn orientation(tiff: Option<&[u8]>) -> u8 {
    let read = |tiff: &[u8]| {
        let read = exif::Reader::new()
            .continue_on_error(true)
            .read_raw(tiff.to_vec());
        let fields = read.or_else(|e| e.distill_partial_result(drop)).ok()?;
        let field = fields.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?;
        field.value.get_uint(0).filter(|n| (1..=8).contains(n))
    };
    tiff.and_then(read).unwrap_or(1) as u8
}

/// A TIFF structure whose one field is the orientation.
fn exif_of(orientation: u8) -> Option<Vec<u8>> {
    const START: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
    (orientation != 1).then(|| [START, &[orientation], &[0; 6]].concat())
}

fn png(bytes: &[u8]) -> Option<(Vec<u8>, u8)> {
    const NEEDED: [&[u8]; 11] = [
        b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"sBIT",
        b"pHYs",
    ];
    let (signature, mut rest) = bytes.split_at_checked(8)?;
    let (mut chunks, mut turn) = (Vec::new(), 1);
    while chunks
        .last()
        .is_none_or(|last: &&[u8]| &last[4..8] != b"IEND")
    {
        let length = u32::from_be_bytes(*rest.first_chunk()?) as usize;
        let chunk;
        (chunk, rest) = rest.split_at_checked(length.checked_add(12)?)?;
        match &chunk[4..8] {
            b"eXIf" => turn = orientation(Some(&chunk[8..8 + length])),
            name if NEEDED.contains(&name) => chunks.push(chunk),
            _ => {}
        }
    }
    let exif = exif_of(turn).map(|tiff| png_chunk(b"eXIf", &tiff));
    chunks.insert(1, exif.as_deref().unwrap_or_default());
    Some(([signature, &chunks.concat()].concat(), turn))
}

/// A chunk of a PNG file, with its length and its checksum.
pub fn png_chunk(name: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let (named, mut crc) = ([name, data].concat(), flate2::Crc::new());
    crc.update(&named);
    [
        &(data.len() as u32).to_be_bytes(),
        &*named,
        &crc.sum().to_be_bytes(),
    ]
    .concat()
}

/// Of the extensions only the one that gives a transparent colour stays.
fn gif(bytes: &[u8]) -> Option<Vec<u8>> {
    const GRAPHIC_CONTROL: u8 = 0xF9;
    let palette = |flags: u8| {
        if flags & 0x80 == 0 {
            0
        } else {
            6 << (flags & 7)
        }
    };
    let mut at = 13 + palette(*bytes.get(10)?);
    let mut kept = bytes.get(..at)?.to_vec();
    loop {
        let start = at;
        at += match bytes.get(at)? {
            b';' => return Some([&*kept, b";"].concat()),
            b'!' => 2,
            b',' => 11 + palette(*bytes.get(at + 9)?),
            // Some writers leave a stray byte between blocks.
            _ => {
                at += 1;
                continue;
            }
        };
        while let size @ 1.. = *bytes.get(at)? {
            at += 1 + usize::from(size);
        }
        at += 1;
        if bytes[start] == b',' || bytes[start + 1] == GRAPHIC_CONTROL {
            kept.extend_from_slice(&bytes[start..at]);
        }
    }
}
