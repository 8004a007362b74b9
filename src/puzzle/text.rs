//! Text with italics, bold and the like.

use std::borrow::Cow;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// How a stretch of text is set. The default is plain.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Style {
    pub(crate) bold: bool,
    pub(crate) italic: bool,
    pub(crate) underline: bool,
    pub(crate) strike: bool,
    pub(crate) subscript: bool,
    pub(crate) superscript: bool,
}

macro_rules! style_methods {
    ($($field:ident, $getter:ident, $setter:ident, $state:literal;)*) => {
        impl Style {$(
            #[doc = concat!("Whether the text is ", $state, ".")]
            pub fn $getter(self) -> bool {
                self.$field
            }

            #[doc = concat!("Sets whether the text is ", $state, ".")]
            #[must_use]
            pub fn $setter(self, $field: bool) -> Self {
                Self { $field, ..self }
            }
        )*}
    };
}

style_methods! {
    bold, is_bold, with_bold, "bold";
    italic, is_italic, with_italic, "italic";
    underline, is_underlined, with_underline, "underlined";
    strike, is_struck, with_strike, "struck through";
    subscript, is_subscript, with_subscript, "a subscript";
    superscript, is_superscript, with_superscript, "a superscript";
}

impl Style {
    /// The fields in their order, for formats that treat them alike.
    pub(crate) fn flags(self) -> [bool; 6] {
        [
            self.bold,
            self.italic,
            self.underline,
            self.strike,
            self.subscript,
            self.superscript,
        ]
    }

    pub(crate) fn from_flags(
        [bold, italic, underline, strike, subscript, superscript]: [bool; 6],
    ) -> Self {
        Self {
            bold,
            italic,
            underline,
            strike,
            subscript,
            superscript,
        }
    }
}

/// Plain text and the styles of its parts. It holds no control character but `\n`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct StyledText {
    text: String,
    /// Byte ranges in order, never overlapping, never in the default style.
    styled: Vec<(Range<usize>, Style)>,
}

impl StyledText {
    /// Adds text in one style at the end.
    #[must_use]
    pub fn with_span(mut self, text: &str, style: Style) -> Self {
        self.push(text, style);
        self
    }

    /// Appends text in one style.
    pub(crate) fn push(&mut self, text: &str, style: Style) {
        let start = self.text.len();
        self.text.push_str(&clean(text));
        let end = self.text.len();
        if style == Style::default() || start == end {
            return;
        }
        match self.styled.last_mut() {
            Some((range, last)) if range.end == start && *last == style => range.end = end,
            _ => self.styled.push((start..end, style)),
        }
    }

    /// Appends other text, keeping its styles.
    pub(crate) fn append(&mut self, other: &Self) {
        for (text, style) in other.spans() {
            self.push(text, style);
        }
    }

    /// The text without its styles.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Whether there is no text.
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Whether no part has a style.
    pub(crate) fn is_plain(&self) -> bool {
        self.styled.is_empty()
    }

    /// The byte ranges that have a style, in order.
    pub(crate) fn styled_ranges(&self) -> &[(Range<usize>, Style)] {
        &self.styled
    }

    /// The whole text in order, cut wherever the style changes.
    pub fn spans(&self) -> Vec<(&str, Style)> {
        let mut spans = Vec::new();
        let mut done = 0;
        for (range, style) in &self.styled {
            spans.push((&self.text[done..range.start], Style::default()));
            spans.push((&self.text[range.clone()], *style));
            done = range.end;
        }
        spans.push((&self.text[done..], Style::default()));
        spans.retain(|(text, _)| !text.is_empty());
        spans
    }

    /// The same text with other text in these ranges, which are in order.
    pub(crate) fn with_replaced<'a>(
        &self,
        replacements: impl Iterator<Item = (Range<usize>, &'a str)>,
    ) -> Self {
        let (mut replacements, mut replaced) = (replacements.peekable(), Self::default());
        let (mut done, mut end) = (0, 0);
        for (span, style) in self.spans() {
            end += span.len();
            while let Some((range, text)) = replacements.next_if(|(range, _)| range.start < end) {
                replaced.push(&self.text[done..range.start], style);
                replaced.push(text, style);
                done = range.end;
            }
            replaced.push(&self.text[done.min(end)..end], style);
            done = done.max(end);
        }
        replaced
    }

    /// The same text without white space at either end.
    pub(crate) fn trimmed(self) -> Self {
        let end = self.text.trim_end().len();
        let start = end - self.text[..end].trim_start().len();
        if (start, end) == (0, self.text.len()) {
            return self;
        }
        let inside = |at: usize| at.clamp(start, end) - start;
        let shifted = self.styled.iter();
        Self {
            text: self.text[start..end].to_owned(),
            styled: shifted
                .map(|(range, style)| (inside(range.start)..inside(range.end), *style))
                .filter(|(range, _)| !range.is_empty())
                .collect(),
        }
    }
}

impl From<&str> for StyledText {
    fn from(text: &str) -> Self {
        Self {
            text: clean(text).into_owned(),
            styled: Vec::new(),
        }
    }
}

/// Unicode keeps these for programs' own use, and Cairo refuses text that has one.
fn is_noncharacter(c: char) -> bool {
    matches!(c, '\u{fdd0}'..='\u{fdef}') || u32::from(c) & 0xfffe == 0xfffe
}

/// Composes accents, makes every line end `\n` and a tab a space, and drops other controls and
/// noncharacters.
pub(crate) fn clean(text: &str) -> Cow<'_, str> {
    let unwanted = |c: char| {
        (c.is_control() && c != '\n')
            || is_noncharacter(c)
            || matches!(c, '\u{feff}' | '\u{2028}' | '\u{2029}')
    };
    if !text.contains(unwanted) && (text.is_ascii() || is_nfc(text)) {
        return Cow::Borrowed(text);
    }
    let unix = text.replace("\r\n", "\n");
    let kept = unix.chars().filter_map(|c| match c {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' | '\u{b}' | '\u{c}' => Some(' '),
        _ => (!unwanted(c)).then_some(c),
    });
    Cow::Owned(kept.nfc().collect())
}

/// Text for a square or a label: cleaned, on one line, and `None` if nothing is left.
pub(crate) fn clean_label(text: &str) -> Option<String> {
    let label = clean(text).trim().replace('\n', " ");
    (!label.is_empty()).then_some(label)
}

/// What each square holds of `text`: a grapheme with any marks after it. Unicode leaves some out
/// of their graphemes, such as the vowels and tones of Burmese.
pub(crate) fn squares_of(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_mark =
        |grapheme: &&str| grapheme.starts_with(unicode_normalization::char::is_combining_mark);
    let mut graphemes = text.graphemes(true).peekable();
    let mut rest = text;
    std::iter::from_fn(move || {
        let first = graphemes.next()?.len();
        let marks = std::iter::from_fn(|| graphemes.next_if(is_mark));
        let square;
        (square, rest) = rest.split_at(first + marks.map(str::len).sum::<usize>());
        Some(square)
    })
}

/// Capitals for a grid. A letter whose capital is several letters, such as ß, stays one letter.
pub(crate) fn capitals(text: &str) -> String {
    let capital = |c: char| {
        let mut upper = c.to_uppercase();
        match (upper.next(), upper.next()) {
            (Some(single), None) => single,
            _ if c == 'ß' => 'ẞ',
            _ => c,
        }
    };
    text.chars().map(capital).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_go_and_accents_compose() {
        let text = StyledText::from("a\0\u{1b}[1m\tCafe\u{301}\r\nb");
        assert_eq!(text.as_str(), "a[1m Café\nb");
    }

    #[test]
    fn trimming_keeps_styles_on_their_letters() {
        let italic = Style {
            italic: true,
            ..Style::default()
        };
        let mut text = StyledText::from("  see ");
        text.push("Emma ", italic);
        let text = text.trimmed();
        assert_eq!(text.spans(), [("see ", Style::default()), ("Emma", italic)]);
    }

    #[test]
    fn capitals_keep_the_number_of_letters() {
        assert_eq!(capitals("straße ñ"), "STRAẞE Ñ");
    }
}
