//! The pages that a printer gets, whether through a dialog or straight.

use crate::document::{Document, Size};
use crate::error::{Result, Warning};
use crate::layouts::USUAL_MARGIN;
use crate::options::{PageOptions, Paper};

/// Lays out what is to be printed. It is called again if the printer needs other options.
type LayOut<'a> = dyn Fn(&PageOptions) -> Result<Document> + 'a;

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
    let mut for_printer = options.clone();
    for_printer.unprintable = match paper == paper.portrait() {
        true => unprintable,
        false => Size::new(unprintable.height, unprintable.width),
    };
    let is_same_paper = options.paper().0.is_near(paper.0);
    if !is_same_paper {
        for_printer = for_printer.with_paper(paper);
    }
    let suits_printer = is_same_paper && for_printer.widened_margins(USUAL_MARGIN).is_none();
    // What can't be laid out for this printer is shrunk instead.
    let again = (!suits_printer).then(|| lay_out(&for_printer).ok());
    let (mut document, options) = (
        again.flatten().unwrap_or_else(|| first.clone()),
        for_printer,
    );
    // A printer gets the whole sheet.
    document.pages.iter_mut().for_each(|page| page.crop = None);
    document
        .warnings
        .retain(|warning| !first.warnings.contains(warning));
    let percent =
        (100.0 * document.keep_printable(options.paper().0, options.unprintable)?).floor();
    if percent < 99.0 {
        let cause = format!("pages are shrunk to {percent}% to fit where the printer can print");
        document.warnings.push(Warning::new(cause));
    }
    Ok(document)
}
