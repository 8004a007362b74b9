//! The wrap-around cover.

use gridpress::{Book, PageOptions, PaperColor};

use crate::common::Scratch;
use crate::common::pages::Pixels;
use crate::made::{self, MINI, of_kinds};
use crate::pdf::Pdf;

fn cover(book: &Book) -> (Pdf, Pixels) {
    let (scratch, mut bytes) = (Scratch::new(), Vec::new());
    book.write_cover(&mut bytes).unwrap();
    let path = scratch.write("cover.pdf", bytes);
    (Pdf::open(path.clone()), Pixels::of_pdf(&path, 1, 72))
}

fn book(puzzles: usize) -> Book {
    made::book(of_kinds(&vec![MINI; puzzles]), PageOptions::new())
        .with_title("Rainy")
        .with_author("Ann")
}

#[test]
fn the_spine_follows_the_pages_and_the_paper_and_is_lettered_if_it_can_be() {
    for (puzzles, color, thickness, bylines) in [
        (2, PaperColor::White, 0.002252, 1),
        (90, PaperColor::Cream, 0.0025, 2),
    ] {
        let book = book(puzzles).with_paper_color(color);
        let (pdf, _) = cover(&book);
        let inches = 12.25 + book.page_count().unwrap() as f64 * thickness;
        assert!(
            (pdf.size.0 - 72.0 * inches).abs() < 0.01 && pdf.size.1 == 666.0,
            "{:?}",
            pdf.size
        );
        assert_eq!(
            (pdf.count(), pdf.text(1).matches("Ann").count()),
            (1, bylines)
        );
    }
}

#[test]
fn colour_bleeds_off_the_edges_and_words_keep_clear_of_them_and_of_the_barcode() {
    let long = "Wordy ".repeat(25);
    let book = book(2)
        .with_title(&long)
        .with_subtitle(&long)
        .with_author(&long);
    let (pdf, pixels) = cover(
        &book
            .with_back_text(&"blurb ".repeat(400))
            .with_cover_color("#400".parse().unwrap()),
    );
    assert_eq!([pixels.at(0, 665), pixels.at(882, 300)], [[0x44, 0, 0]; 2]);
    assert_eq!(pixels.cropped([280, 554, 422, 638]).ink_bounds(), None);
    assert_eq!(pdf.text(1).matches("blurb").count(), 400);
    for word in pdf.words(1) {
        let is_inside = word.left > 27.0
            && word.right < pdf.size.0 - 27.0
            && word.top > 27.0
            && word.bottom < 639.0;
        assert!(
            is_inside && (word.right < 423.0 || word.left > 460.0),
            "{word:?}"
        );
    }
}

#[test]
fn a_book_file_gives_the_same_through_the_command_and_the_library() {
    let scratch = made::folder_of(&[MINI]);
    scratch.write("back.txt", "Put the kettle on.");
    let keys = "puzzles = ['puzzles']\npaper = '6x9in'\nfor-print = true\ncover = 'wrap.pdf'\n\
                paper-color = 'cream'\ncover-color = 'teal'\nback-text = 'back.txt'\n";
    let path = scratch.write("book.toml", keys);
    made::run(&scratch, &["book.toml"])
        .succeeds()
        .says(&["24 pages", "spine of 0.06in"]);
    let (written, (own, _)) = (
        Pdf::open(scratch.path("wrap.pdf")),
        cover(&Book::open(path).unwrap()),
    );
    assert_eq!((written.size, written.text(1)), (own.size, own.text(1)));
    assert!(own.text(1).contains("Put the kettle on."));
}

#[test]
fn a_cover_that_cannot_be_made_leaves_no_book() {
    let (scratch, long) = (made::folder_of(&[MINI]), "word ".repeat(5000));
    for (args, code, words) in [
        (&["--cover", "./book.pdf"][..], 2, "same file"),
        (&["--cover", "c.png"], 2, "PDF"),
        (&["--cover", "c.pdf", "--booklet"], 2, "no spine"),
        (
            &["--cover", "c.pdf", "--back-text", &long],
            1,
            "doesn't fit",
        ),
        (&["--cover", "missing/c.pdf"], 1, "missing/c.pdf"),
    ] {
        made::run(&scratch, &[&["puzzles"], args].concat()).fails(code, &[words]);
        assert_eq!(scratch.list(""), ["puzzles"]);
    }
}
