//! The pages that a printer gets, whether through a dialog or straight.

use crate::document::{Document, Size};
use crate::error::{Result, Warning};
use crate::layouts::{PageOptions, Paper};

/// Lays out what is to be printed. It is called again if the printer needs other options.
pub(super) type LayOut<'a> = dyn Fn(&PageOptions) -> Result<Document> + 'a;

/// The pages for `paper`, on a printer that leaves `unprintable` of an upright sheet bare.
///
/// `first` is what `lay_out` made for `options`. Of the warnings, only those that are new are kept.
pub(crate) fn pages_for(
    first: &Document,
    options: &PageOptions,
    lay_out: &LayOut<'_>,
    paper: Paper,
    unprintable: Size,
) -> Result<Document> {
    let mut options = options.clone();
    options.unprintable = match paper == paper.portrait() {
        true => unprintable,
        false => Size::new(unprintable.height, unprintable.width),
    };
    if !options.paper.0.is_near(paper.0) {
        options.paper = paper;
    }
    // What can't be laid out for this printer is shrunk instead.
    let mut document = lay_out(&options).unwrap_or_else(|_| first.clone());
    document
        .warnings
        .retain(|warning| !first.warnings.contains(warning));
    let percent = (100.0 * document.keep_printable(options.paper.0, options.unprintable)?).floor();
    if percent < 99.0 {
        let cause = format!("pages are shrunk to {percent}% to fit where the printer can print");
        document.warnings.push(Warning::new(cause));
    }
    Ok(document)
}
