//! The choices that a library user makes about a book.

use super::{Book, USUAL_TITLE, cleaned};
use crate::choices::PaperColor;
use crate::options::PageOptions;
use crate::puzzle::{Color, Picture};

impl Book {
    /// Sets the title. An empty one gives `Crosswords`.
    #[must_use]
    pub fn with_title(mut self, title: &str) -> Self {
        let title = Some(cleaned(title)).filter(|title| !title.is_empty());
        self.title = title.unwrap_or_else(|| USUAL_TITLE.into());
        self
    }

    /// Sets the line under the title.
    #[must_use]
    pub fn with_subtitle(mut self, subtitle: &str) -> Self {
        self.subtitle = cleaned(subtitle);
        self
    }

    /// Sets the byline of the title page and the cover.
    #[must_use]
    pub fn with_author(mut self, author: &str) -> Self {
        self.author = cleaned(author);
        self
    }

    /// Sets the text of the copyright page, whose line ends are kept.
    #[must_use]
    pub fn with_copyright(mut self, text: &str) -> Self {
        self.copyright = text.trim().into();
        self
    }

    /// Sets the introduction, as plain text or Markdown.
    #[must_use]
    pub fn with_introduction(mut self, text: &str) -> Self {
        self.introduction = text.trim().into();
        self
    }

    /// Sets the picture of the title page and the cover.
    #[must_use]
    pub fn with_picture(mut self, picture: Picture) -> Self {
        self.picture = Some(("the book's picture".into(), picture));
        self
    }

    /// Sets the layout, the trim size and the other choices for its pages. A title, author or
    /// picture among them is the book's.
    #[must_use]
    pub fn with_options(mut self, mut options: PageOptions) -> Self {
        if let Some(title) = options.title.take() {
            self = self.with_title(&title);
        }
        if let Some(picture) = options.picture.take() {
            self = self.with_picture(picture);
        }
        self.author = options.author.take().unwrap_or(self.author);
        for entry in &mut self.entries {
            entry.puzzle = options.edited(&entry.puzzle).into_owned();
        }
        options.is_for_print |= self.options.is_for_print;
        self.options = options;
        self
    }

    /// Sets the inside margin in points. The default grows with the count of pages.
    #[must_use]
    pub fn with_gutter(mut self, gutter: f64) -> Self {
        self.gutter = Some(gutter);
        self
    }

    /// Sets how many solutions share a page: 1, 2, 4, 6 or 9.
    #[must_use]
    pub fn with_solutions_per_page(mut self, count: usize) -> Self {
        self.solutions_per_page = Some(count);
        self
    }

    /// Sets whether pages are put two to a side of a sheet, in the order for folding.
    #[must_use]
    pub fn with_booklet(mut self, booklet: bool) -> Self {
        self.booklet = booklet;
        self
    }

    /// Sets whether it keeps a print-on-demand press's rules: type of 7 pt or more, lines of
    /// 0.75 pt or more, black ink only, no links, outline or metadata, and an allowed count of pages.
    #[must_use]
    pub fn with_for_print(mut self, for_print: bool) -> Self {
        self.options.is_for_print = for_print;
        self
    }

    /// Sets the paper that it is printed on, whose thickness gives the width of the spine.
    #[must_use]
    pub fn with_paper_color(mut self, color: PaperColor) -> Self {
        self.paper_color = color;
        self
    }

    /// Sets the background of the cover. The default is dark blue.
    #[must_use]
    pub fn with_cover_color(mut self, color: Color) -> Self {
        self.cover_color = Some(color);
        self
    }

    /// Sets the publisher's own art, which covers the whole front or the whole cover, by its shape.
    #[must_use]
    pub fn with_cover_image(mut self, picture: Picture) -> Self {
        self.cover_image = Some(("the cover's picture".into(), picture));
        self
    }

    /// Sets the text of the back cover, in which an empty line starts a paragraph.
    #[must_use]
    pub fn with_back_text(mut self, text: &str) -> Self {
        self.back_text = text.trim().into();
        self
    }
}
