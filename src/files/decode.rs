//! Bytes to text. Every reader of plain text calls [`decode`].

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::error::{Error, Remedy, Result, Warning, excerpt};

/// Enough text to tell its encoding by. The detector is too slow for the largest files.
const SAMPLE_BYTES: usize = 1 << 20;

/// How to read text that is not Unicode. The default is to guess, with a warning.
#[derive(Debug, Clone, Copy, Default)]
pub struct Decoding {
    pub(crate) encoding: Option<&'static Encoding>,
    /// A country's domain, such as `ru`, which tilts the guess towards its encodings.
    pub(crate) country: Option<&'static str>,
}

impl Decoding {
    /// For a name that browsers know, such as `windows-1251`, `latin2` or `shift_jis`.
    ///
    /// # Errors
    /// If no encoding has that name.
    pub fn named(name: &str) -> Result<Self> {
        let plain = name.to_ascii_lowercase().replace(['-', '_', ' '], "");
        // Browsers lack these spellings, which Python and iconv have made usual.
        let label = match &*plain {
            "macroman" => "macintosh",
            "cp932" => "shift_jis",
            "cp936" => "gbk",
            "cp949" => "euc-kr",
            "cp950" => "big5",
            "latin1" => "latin1",
            "utf16le" => "utf-16le",
            "utf16be" => "utf-16be",
            _ => name,
        };
        match Encoding::for_label_no_replacement(label.as_bytes()) {
            Some(encoding) => Ok(Self::of(encoding)),
            None => Err(
                Error::usage(format!("{} is not an encoding", excerpt(name)))
                    .with_hint("use a name such as windows-1251, macintosh, shift_jis or utf-16le"),
            ),
        }
    }

    pub(crate) fn of(encoding: &'static Encoding) -> Self {
        Self {
            encoding: Some(encoding),
            country: None,
        }
    }
}

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// Names the encoding if it was guessed, or if some bytes are not in it.
    pub warning: Option<Warning>,
}

/// Believes a byte-order mark, then valid UTF-8, then the user, and otherwise guesses.
pub fn decode(bytes: &[u8], decoding: Decoding) -> Result<Decoded<'_>> {
    // UTF-16 can be valid UTF-8 too, but then it is full of control characters.
    let may_be_utf8 = decoding.encoding.is_none_or(Encoding::is_ascii_compatible)
        || !(bytes.iter()).any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    let utf8 = str::from_utf8(bytes).ok().filter(|_| may_be_utf8);
    let (text, warning) = match (Encoding::for_bom(bytes), utf8, decoding.encoding) {
        (Some((encoding, mark)), ..) => decode_as(encoding, &bytes[mark..]),
        (None, Some(text), _) => (text.into(), None),
        (None, None, Some(encoding)) => decode_as(encoding, bytes),
        (None, None, None) => {
            let encoding = guess(bytes, decoding.country);
            (decode_as(encoding, bytes).0, Some(guessed(encoding)))
        }
    };
    // Some programs pad a file with NULs, and DOS ended one with Ctrl-Z.
    let end = text.trim_end_matches(['\0', '\u{1a}']).len();
    let text = match text {
        Cow::Borrowed(text) => Cow::Borrowed(&text[..end]),
        Cow::Owned(mut text) => {
            text.truncate(end);
            Cow::Owned(text)
        }
    };
    refuse_nuls(&text)?;
    Ok(Decoded { text, warning })
}

fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> (Cow<'a, str>, Option<Warning>) {
    let (text, has_errors) = encoding.decode_without_bom_handling(bytes);
    let warning = has_errors.then(|| {
        let name = encoding.name();
        Warning::new(format!(
            "some bytes are not {name}, and are read as \u{fffd}"
        ))
    });
    (text, warning)
}

/// A stray NUL is dropped later, like any control character. One on most lines is no accident.
fn refuse_nuls(text: &str) -> Result<()> {
    let count = |byte| memchr::memchr_iter(byte, text.as_bytes()).count();
    match count(0) {
        nuls @ 1.. if 2 * nuls > count(b'\n').max(count(b'\r')) => Err(not_text()),
        _ => Ok(()),
    }
}

fn not_text() -> Error {
    Error::input("this is not a text file: it has NUL bytes")
        .with_hint("if it is text in UTF-16, save it as UTF-8")
        .with_remedy(Remedy::Utf16)
}

fn guessed(encoding: &'static Encoding) -> Warning {
    let name = encoding.name();
    Warning::new(format!("the text is not Unicode, so it is read as {name}"))
        .with_hint("if letters come out wrong, save it as UTF-8")
        .with_remedy(Remedy::Encoding)
}

fn guess(bytes: &[u8], country: Option<&str>) -> &'static Encoding {
    let end = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(country.map(str::as_bytes), Utf8Detection::Deny)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{
        EUC_KR, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1255,
    };

    use super::*;

    const CLUE: &str = "1A\tCafé’s\n";

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn unicode_is_read_with_no_warning_whatever_was_chosen() {
        let marked = format!("\u{feff}{CLUE}");
        for bytes in [
            CLUE.into(),
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ] {
            for name in ["windows-1251", "utf-16le"] {
                let decoded = decode(&bytes, Decoding::named(name).unwrap()).unwrap();
                assert_eq!((&*decoded.text, decoded.warning), (CLUE, None));
            }
        }
    }

    #[test]
    fn each_guess_is_right_and_named() {
        let western = "niño\tUn chico pequeño\ncafé\tBebida de la mañana\nárbol\tTiene hojas\n";
        for (encoding, text) in [
            (WINDOWS_1252, CLUE),
            (WINDOWS_1252, western),
            (
                WINDOWS_1250,
                "żółw\tMa skorupę\nłódź\tPływa po wodzie\nśnieg\tPada zimą\n",
            ),
            (WINDOWS_1251, "кошка\nсобака\nлошадь\nкорова\n"),
            (
                WINDOWS_1251,
                "КОШКА\tA pet that purrs\nСОБАКА\tA pet that barks\n",
            ),
            (WINDOWS_1255, "שלום\tברכה נפוצה\nכלב\tחיה שנובחת\n"),
            (
                SHIFT_JIS,
                "ネコ\tA small pet that purrs\nいぬ\tA pet that barks a lot\n",
            ),
            (GBK, "学校\t学生学习的地方\n老师\t教书的人\n"),
            (EUC_KR, "학교\t공부하는 곳\n선생님\t가르치는 사람\n"),
        ] {
            let bytes = encoding.encode(text).0;
            let decoded = decode(&bytes, Decoding::default()).unwrap();
            assert_eq!(decoded.text, text, "{}", encoding.name());
            let warning = decoded.warning.unwrap().to_string();
            assert!(warning.contains(encoding.name()), "{warning}");
        }
    }

    #[test]
    fn utf16_with_no_mark_is_refused_until_it_is_named() {
        for text in [CLUE, "кот\nпёс\nмышь\n"] {
            let bytes = utf16(text, u16::to_le_bytes);
            let refused = decode(&bytes, Decoding::default()).err().unwrap();
            assert_eq!(refused.remedy(), Some(Remedy::Utf16));
            let named = Decoding::named("UTF-16LE").unwrap();
            assert_eq!(decode(&bytes, named).unwrap().text, text);
        }
    }
}
