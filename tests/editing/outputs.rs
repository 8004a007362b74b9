//! Whatever is set on a document, it can be written in every format.

use gridpress::{Color, Document, Layout, Marks, PageOptions, Palette, Puzzle, typeset};

use crate::common::Scratch;
use crate::common::pages::read_pdf;

#[test]
fn every_setter_works_with_every_output() {
    let setters: [fn(&mut Document); 7] = [
        |document| document.set_palette(Palette::light()),
        |document| document.set_palette(Palette::dark()),
        |document| document.set_palette(Palette::dark().with_transparent_paper(true)),
        |document| {
            document.set_palette(Palette::light().with_paper(Color::from_rgb(255, 250, 230)))
        },
        |document| {
            let mut marks = Marks::new();
            marks.reveal(&Puzzle::sample(), [(0, 0)]);
            marks.set_cursor(Some((0, 1)));
            document.set_marks(marks);
        },
        |document| *document = document.clone().with_title("Other"),
        |document| document.append(document.clone()),
    ];
    let mut options = PageOptions::new().with_layout(Layout::Newspaper);
    options.set("dpi", "20").unwrap();
    let (scratch, plain) = (
        Scratch::new(),
        typeset(&crate::common::keys::puzzle("mini"), &options).unwrap(),
    );
    for set in setters {
        let mut document = plain.clone();
        set(&mut document);
        for name in ["o.pdf", "o.svg", "o.png", "o.html"] {
            document.save(scratch.path(name)).unwrap();
        }
        assert!(
            read_pdf(&scratch.path("o.pdf"))[0]
                .text()
                .contains("Mouser")
        );
    }
}
