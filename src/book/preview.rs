//! A book as its reader would open it, for a window.

use super::plan::BookPlan;
use super::write::PageMaker;
use super::{booklet, summary};
use crate::document::{Document, Frame, Page};
use crate::error::{Result, Warning};

/// Unlike a file's, these pages are all kept in memory.
const MOST_PAGES: usize = 299;

impl BookPlan<'_> {
    /// The cover, if it can have one, and then each pair of facing pages.
    pub fn spreads(&self) -> Result<Document> {
        let (mut maker, count) = (
            PageMaker::new(self, &|| {}),
            self.page_count().min(MOST_PAGES),
        );
        let mut document = Document::default();
        match (!self.book.booklet).then(|| self.cover()) {
            Some(Ok(cover)) => {
                (document.pages, document.warnings) = (vec![cover.page], cover.warnings)
            }
            Some(Err(error)) => document
                .warnings
                .push(Warning::new(format!("there is no cover: {error}"))),
            None => {}
        }
        let mut page = |index: usize| {
            if index < count {
                maker.page(index)
            } else {
                Ok(Page::new(self.margins.page, Frame::default()))
            }
        };
        for right in (0..=count).step_by(2) {
            document.pages.push(booklet::impose([
                page(right.wrapping_sub(1))?,
                page(right)?,
            ]));
        }
        if count < self.page_count() {
            document.warnings.push(Warning::new(format!(
                "only the first {count} pages are shown"
            )));
        }
        document.warnings.extend(summary::merged(maker.warnings));
        Ok(document)
    }
}
