//! Where a line may break, as Pango sees it.

use std::ffi::c_int;

const LINE_BREAK: u32 = 0;

/// What may happen just before a character.
#[derive(Debug, Clone, Copy)]
pub(super) struct Boundary(u32);

impl Boundary {
    /// One of the flags of a `PangoLogAttr`, which C packs from the low end on most processors.
    fn flag(self, position: u32) -> bool {
        let bit = if cfg!(target_endian = "little") {
            position
        } else {
            31 - position
        };
        self.0 >> bit & 1 == 1
    }

    /// Whether a line may break here, between `before` and `next`.
    pub fn ends_word(self, before: &str, next: char) -> bool {
        // Unicode's rules tie a bracket to a quotation before it, even across a space.
        let opens_bracket = next == '(' && before.ends_with(' ');
        opens_bracket || (self.flag(LINE_BREAK) && is_between_words(before, next))
    }
}

/// One boundary before each character of `text`, and one at its end.
pub(super) fn boundaries(text: &str, language: &pango::Language) -> Vec<Boundary> {
    use pango::glib::translate::ToGlibPtr;

    let mut attributes = vec![0u32; text.chars().count() + 1];
    let (Ok(bytes), Ok(count)) = (
        c_int::try_from(text.len()),
        c_int::try_from(attributes.len()),
    ) else {
        return Vec::new();
    };
    // SAFETY: the bindings lack this function. `text` is valid UTF-8 of `bytes` bytes, and a
    // `PangoLogAttr` is 32 one-bit fields, so `attributes` has room for the `count` it is given.
    unsafe {
        let language: *mut pango::ffi::PangoLanguage = language.to_glib_none().0;
        let (text, out) = (text.as_ptr().cast(), attributes.as_mut_ptr().cast());
        pango::ffi::pango_get_log_attrs(text, bytes, -1, language, out, count);
    }
    attributes.into_iter().map(Boundary).collect()
}

/// Of Pango's opportunities, those that a reader takes for the end of a word.
///
/// Pango would also break `Jeopardy!fan`, before a dash, and after the hyphen of `-ish`.
fn is_between_words(before: &str, next: char) -> bool {
    let mut previous = before.chars().rev();
    match previous.next() {
        Some('-' | '–' | '—' | '/' | '…') => previous
            .next()
            .is_some_and(|c| !c.is_whitespace() && !"\"“‘'(".contains(c)),
        Some(c) => {
            c.is_whitespace()
                || c == '\u{200b}'
                || is_spaceless_script(c)
                || is_spaceless_script(next)
        }
        None => false,
    }
}

/// Thai, Chinese, Japanese, emoji and the like. Korean has spaces, though Pango would ignore them.
fn is_spaceless_script(c: char) -> bool {
    c >= '\u{e00}' && !matches!(c, '\u{1d00}'..='\u{2e7f}' | '\u{ac00}'..='\u{d7a3}')
}
