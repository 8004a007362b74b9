//! The figures of the classic layout, measured on real PDFs.

use crate::common::pages::{PdfPage, Word};
use crate::fixtures::*;

const PITCH: f64 = 93.6;

fn column_of(word: &Word) -> usize {
    ((word.left - 71.5) / PITCH) as usize
}

/// The words of page 1 from the first heading on.
fn clue_words(page: &PdfPage) -> &[Word] {
    &page.words[page
        .words
        .iter()
        .position(|word| word.text == "ACROSS")
        .unwrap()..]
}

fn column_top(page: &PdfPage, column: usize) -> f64 {
    clue_words(page)
        .iter()
        .find(|word| column_of(word) == column)
        .unwrap()
        .top
}

fn sample_with(suffix: &str, picture: &str, options: &[&str]) -> Rendered {
    let clues = CLUES.replace('\n', &format!("{suffix}\n"));
    Rendered::of(&archive(GRID, clues, &jpeg(picture)), options)
}

#[test]
fn picture_and_squares_stand_where_the_layout_says() {
    let rendered = sample_with("", "300x400", &[]);
    assert_eq!(rendered.run.stderr, "");
    let pixels = rendered.pixels(1, 288);
    let picture = pixels
        .bounds(|[red, green, _]| red < 30 && green > 100)
        .unwrap();
    for (found, wanted) in picture.into_iter().zip([72.0, 72.0, 180.0, 216.0]) {
        assert_near(found as f64 / 4.0, wanted, 0.3);
    }
    for (pixels, left) in [(pixels, 216), (rendered.pixels(2, 288), 72)] {
        for (row, line) in GRID.lines().enumerate() {
            for (col, letter) in format!("{line:15}").chars().enumerate() {
                let at = |x: usize, y: usize| {
                    pixels.at(4 * (left + 20 * col + x), 4 * (72 + 20 * row + y))
                };
                assert_eq!(at(18, 18), if letter == ' ' { [0; 3] } else { [255; 3] });
                assert_eq!([at(0, 16), at(20, 16), at(16, 0), at(16, 20)], [[0; 3]; 4]);
            }
        }
    }
}

#[test]
fn numbers_and_letters_have_their_sizes_and_places() {
    let pages = sample_with("", "300x400", &[]).pages();
    assert_eq!(
        (pages.len(), pages[0].width, pages[0].height),
        (2, 612.0, 792.0)
    );
    let numbers = &pages[0].words[..69];
    for (wanted, number) in (1..).zip(numbers) {
        assert_eq!((number.text.parse(), number.size()), (Ok(wanted), 5.0));
        assert!((number.left - 216.0) % 20.0 < 3.0 && (number.bottom - 72.0) % 20.0 < 8.0);
    }
    assert_eq!(letters(&pages[1].text()), letters(GRID));
    for letter in &pages[1].words {
        assert_eq!(letter.size(), 10.0);
        assert_near(
            (f64::midpoint(letter.left, letter.right) - 72.0) % 20.0,
            10.0,
            0.15,
        );
    }
}

#[test]
fn clues_run_in_order_down_five_columns() {
    let page = sample_with("", "300x400", &[]).pages().remove(0);
    let mut wanted = String::new();
    for (heading, way) in [("ACROSS", "A\t"), ("DOWN", "D\t")] {
        let mut group: Vec<_> = CLUES
            .lines()
            .filter_map(|line| line.split_once(way))
            .collect();
        group.sort_by_key(|(number, _)| number.parse::<u32>().unwrap());
        wanted += heading;
        wanted.extend(group.iter().flat_map(|&(number, text)| [number, text]));
    }
    let words = clue_words(&page);
    let found: String = words.iter().map(|word| word.text.as_str()).collect();
    assert_eq!(found, wanted.replace(' ', ""));
    assert!(words.is_sorted_by_key(column_of));
    for word in words {
        assert_eq!(word.size(), 10.0);
        assert!(
            word.right <= 72.0 + (column_of(word) + 1) as f64 * PITCH - 4.0 && word.bottom <= 720.0
        );
    }
    assert_near(column_top(&page, 0), 216.0 + 7.0, 3.0);
    (1..5).for_each(|column| assert_near(column_top(&page, column), 372.0 + 7.0, 3.0));
    assert_near(page.find("Art").left, page.find("mustache").left, 0.01);
    let number = |text: &str| words.iter().find(|word| word.text == text).unwrap().right;
    assert_near(number("9"), number("13"), 0.01);
    let down = words.iter().position(|word| word.text == "DOWN").unwrap();
    assert_near(words[down].bottom - words[down - 1].bottom, 23.0, 0.1);
}

#[test]
fn a_column_starts_under_the_lower_of_picture_and_grid_or_at_the_margin() {
    let clues = MINI_CLUES.replace('\n', &format!("{}\n", " and more words".repeat(48)));
    let page = Rendered::of(&archive(MINI_GRID, clues, &jpeg("100x300")), &[])
        .pages()
        .remove(0);
    for (column, top) in [396.0 + 7.0, 396.0 + 7.0, 132.0 + 7.0, 72.0, 72.0]
        .into_iter()
        .enumerate()
    {
        assert_near(column_top(&page, column), top, 3.0);
    }
}

#[test]
fn type_shrinks_by_half_points_to_the_largest_that_fits() {
    let suffix = " and a good few more words to say";
    let pages = sample_with(suffix, "300x400", &[]).pages();
    let size = pages[0].find("mustache").size();
    assert!(
        pages.len() == 2 && size < 8.0 && size * 2.0 % 1.0 == 0.0,
        "{size}"
    );
    let larger = sample_with(
        suffix,
        "300x400",
        &["--clue-size", &(size + 0.5).to_string()],
    )
    .pages();
    assert_eq!(larger.len(), 3);
    assert_near(larger[1].words[0].top, 72.0, 1.0);
}

#[test]
fn clues_that_fit_at_no_size_go_on_before_the_solution() {
    let rendered = sample_with(&" padding".repeat(60), "300x400", &[]);
    rendered.warns(&["4 pt", "newspaper"]);
    let pages = rendered.pages();
    let padding = pages
        .iter()
        .flat_map(|page| &page.words)
        .filter(|word| word.text == "padding");
    assert_eq!(padding.count(), 78 * 60);
    assert!(pages.len() > 2);
    assert_eq!(letters(&pages[pages.len() - 1].text()), letters(GRID));
}

#[test]
fn a_long_word_shrinks_the_type_but_an_address_is_broken() {
    let with = |word: &str| {
        let clues = MINI_CLUES.replace("purrs", word);
        Rendered::of(&archive(MINI_GRID, clues, &jpeg("40x30")), &[])
            .pages()
            .remove(0)
    };
    let word = "Antidisestablishmentarian";
    assert_eq!(with(word).find(word).size(), 7.5);
    let address = "www.examplecrosswordsforeveryone.example";
    let page = with(address);
    assert_eq!(page.find("Pet").size(), 10.0);
    assert!(page.text().replace(' ', "").contains(address) && !page.text().contains(address));
}

#[test]
fn a_wide_grid_shrinks_on_each_page_just_enough() {
    let rendered = Rendered::of(&archive("A".repeat(21), "1A\tLong", &jpeg("40x30")), &[]);
    rendered.warns(&["15.4 pt"]);
    assert_near(
        rendered.pixels(1, 72).ink_bounds().unwrap()[2] as f64,
        540.0,
        1.0,
    );
    assert_near(
        rendered.pixels(2, 72).ink_bounds().unwrap()[2] as f64,
        72.0 + 420.0,
        1.0,
    );
    rendered.pages()[0].find("DOWN");
}

#[test]
fn a_tall_picture_stops_at_the_bottom_margin() {
    let rendered = Rendered::of(&archive(MINI_GRID, MINI_CLUES, &jpeg("50x600")), &[]);
    let picture = rendered
        .pixels(1, 72)
        .bounds(|[red, green, _]| red < 30 && green > 100)
        .unwrap();
    assert_near(picture[2] as f64, 72.0 + 54.0, 1.0);
    assert_near(picture[3] as f64, 720.0, 1.0);
    assert_eq!(column_of(rendered.pages()[0].find("ACROSS")), 1);
}

#[test]
fn without_a_picture_the_grid_keeps_its_place() {
    let files = [
        ("grid.txt", GRID.as_bytes()),
        ("clues.txt", CLUES.as_bytes()),
    ];
    let rendered = Rendered::of(&crate::common::zip_of(&files), &[]);
    rendered.warns(&["no picture"]);
    let page = rendered.pages().remove(0);
    assert_near(column_top(&page, 0), 72.0, 1.0);
    assert_near(page.words[0].left, 217.5, 1.0);
}

#[test]
fn numbering_follows_the_clues_unless_a_rule_is_given() {
    let numbers = |clues: &str, options: &[&str]| {
        let page = Rendered::of(&archive(MINI_GRID, clues, &jpeg("40x30")), options)
            .pages()
            .remove(0);
        page.words.len() - clue_words(&page).len()
    };
    assert_eq!(numbers(MINI_CLUES, &[]), 3);
    assert_eq!(numbers("1A\ta\n6A\tb\n1D\tc\n3D\td\n", &[]), 7);
    assert_eq!(numbers("1A\ta tie\n", &[]), 7);
    assert_eq!(numbers(MINI_CLUES, &["--numbering", "edge"]), 7);
    assert_eq!(numbers("1A\ta tie\n", &["--numbering", "standard"]), 3);
}

#[test]
fn mismatched_clues_all_print_and_are_named_with_their_lines() {
    let clues = "1A\tFirst\n3A\t<b>x</b> &amp; *y*\n1D\tThird\n1A\tAgain\n123456789012345678901234567890D\tStray\n";
    let rendered = Rendered::of(&archive(MINI_GRID, clues, &jpeg("40x30")), &[]);
    rendered.warns(&["1 Across (line 4)", "(line 1)"]);
    rendered.warns(&["7890 Down (line 5)", "no word"]);
    rendered.warns(&["2 Down", "no clue"]);
    let text = rendered.pages()[0].text().replace(' ', "");
    assert!(
        text.contains("1First1Again3<b>x</b>&amp;*y*DOWN1Third123456789012345678901234567890Stray"),
        "{text}"
    );
}
