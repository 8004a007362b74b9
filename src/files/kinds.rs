//! The kinds of file that people give by mistake for a puzzle or a list.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum OtherKind {
    WebPage,
    Xml,
    Pdf,
    RichText,
    OldOffice,
    Gzip,
}

impl OtherKind {
    /// Told by how the file starts.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        const WEB_TAGS: [&str; 4] = ["<!doctype html", "<html", "<head>", "<body"];
        let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
        let bytes = bytes.trim_ascii_start();
        let start = bytes[..bytes.len().min(1024)].to_ascii_lowercase();
        let holds = |mark: &str| memchr::memmem::find(&start, mark.as_bytes()).is_some();
        Some(match start[..] {
            [b'<', ..] if WEB_TAGS.into_iter().any(holds) => Self::WebPage,
            [b'<', ..] if holds("<?xml") || holds("<!doctype") || holds("</") => Self::Xml,
            _ if start.starts_with(b"%pdf-") => Self::Pdf,
            _ if start.starts_with(b"{\\rtf") => Self::RichText,
            _ if start.starts_with(b"\xD0\xCF\x11\xE0") => Self::OldOffice,
            _ if start.starts_with(b"\x1F\x8B") => Self::Gzip,
            _ => return None,
        })
    }

    /// To follow "it is".
    pub fn name(self) -> &'static str {
        match self {
            Self::WebPage => "a web page",
            Self::Xml => "XML or HTML",
            Self::Pdf => "a PDF",
            Self::Gzip => "compressed with gzip",
            Self::RichText => "rich text",
            Self::OldOffice => "an old Office file, or one with a password",
        }
    }
}
