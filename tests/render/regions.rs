//! Finding squares and clues on a page, marks and palettes over it, and a page in a box.

use gridpress::{
    ClueId, Color, Document, ErrorKind, Layout, Marks, PageOptions, Palette, Picture, Puzzle,
    PuzzleBuilder, Solution, Square, cairo, draw, typeset, typeset_in,
};
use serde_json::json;

use crate::common::pages::{PdfPage, Pixels, read_pdf};
use crate::common::{Scratch, repository};
use crate::fixtures::random_puzzle;

type Bounds = (f64, f64, f64, f64);

fn pages(document: &Document) -> Vec<PdfPage> {
    let scratch = Scratch::new();
    document.save(scratch.path("out.pdf")).unwrap();
    read_pdf(&scratch.path("out.pdf"))
}

/// Two pixels to the point.
fn pixels(document: &Document, page: usize) -> Pixels {
    let mut png = Vec::new();
    document.write_png(page, 144.0, &mut png).unwrap();
    Pixels::of_picture(&Scratch::new().write("page.png", png))
}

fn text_in(page: &PdfPage, (x, y, width, height): Bounds) -> Vec<&str> {
    let inside = page.words.iter().filter(|word| {
        (x..x + width).contains(&word.left.midpoint(word.right))
            && (y..y + height).contains(&word.top.midpoint(word.bottom))
    });
    inside.map(|word| word.text.as_str()).collect()
}

fn small(more: serde_json::Value) -> Puzzle {
    let mut file = json!({
        "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
        "solution": [["C", "A", "T"], ["A", "#", "O"], ["B", "O", "W"]],
        "clues": {"Across": [[1, "Mouser"], [3, "Prow"]], "Down": [[1, "Taxi"], [2, "Pull"]]},
    });
    file.as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    Puzzle::from_bytes(file.to_string().as_bytes()).unwrap()
}

#[test]
fn every_square_and_clue_is_found_where_another_program_reads_it_in_every_layout() {
    let hebrew = json!({"solution": [["א", "ב", "ג"], ["ד", "#", "ה"], ["ו", "ז", "ח"]],
        "clues": {"Across": [[1, "חתול"], [3, "חרטום"]], "Down": [[1, "מונית"], [2, "למשוך"]]}});
    let diagramless = json!({"kind": ["http://ipuz.org/crossword/diagramless#1"]});
    let puzzles = [
        small(json!({})),
        small(hebrew),
        small(diagramless),
        random_puzzle(3, 7, 11, 6).build().unwrap(),
    ];
    for (puzzle, &layout) in puzzles
        .iter()
        .flat_map(|p| Layout::ALL.iter().map(move |l| (p, l)))
    {
        let mut document = typeset(puzzle, &PageOptions::new().with_layout(layout)).unwrap();
        let (rows, cols) = (puzzle.rows(), puzzle.cols());
        for (row, col) in (0..rows * cols).map(|index| (index / cols, index % cols)) {
            let Some((x, y, width, height)) = document.square_bounds(0, row, col) else {
                // A worksheet leaves its blocks out.
                assert!(!puzzle.square(row, col).unwrap().is_light(), "{layout:?}");
                continue;
            };
            for (x, y) in [(x + 0.1, y + 0.1), (x + width - 0.1, y + height - 0.1)] {
                assert_eq!(document.square_at(0, x, y), Some((row, col)), "{layout:?}");
            }
        }
        assert_eq!(document.square_bounds(0, rows, 0), None);
        assert_eq!(document.square_at(0, f64::NAN, 1.0), None);

        let last = puzzle.clue_ids().last().unwrap();
        let (row, col) = puzzle.clue(last).unwrap().squares().last().unwrap();
        let mut marks = Marks::new();
        marks.set_letter(row, col, "þ");
        document.set_marks(marks);
        let read = pages(&document);
        let mut bounds = document.square_bounds(0, row, col).unwrap();
        if layout == Layout::Grid {
            // Its file is cropped to the grid.
            let (left, top, ..) = document.square_bounds(0, 0, 0).unwrap();
            (bounds.0, bounds.1) = (bounds.0 - left, bounds.1 - top);
        }
        assert_eq!(
            text_in(&read[0], bounds).concat().contains('Þ'),
            !matches!(layout, Layout::Manuscript | Layout::Answers),
            "{layout:?}"
        );
        for id in puzzle.clue_ids().filter(|_| layout != Layout::Grid) {
            let place = |page| Some((page, document.clue_bounds(page, id)?));
            let (page, bounds) = (0..read.len()).find_map(place).unwrap();
            let label = puzzle.clue(id).unwrap().label().unwrap();
            assert!(
                text_in(&read[page], bounds).concat().contains(label),
                "{layout:?}"
            );
            assert_eq!(
                document.clue_at(page, bounds.0 + 1.0, bounds.1 + 1.0),
                Some(id)
            );
        }
    }
}

#[test]
fn clues_are_found_from_a_square_and_from_each_other() {
    let puzzle = small(json!({}));
    let (first, last) = (ClueId::new(0, 0), ClueId::new(1, 1));
    assert_eq!(puzzle.clues_at(0, 2), [first, last]);
    assert_eq!(puzzle.clues_at(1, 1), []);
    assert_eq!(puzzle.next_clue(ClueId::new(0, 1)), Some(ClueId::new(1, 0)));
    assert_eq!(
        (puzzle.next_clue(last), puzzle.previous_clue(first)),
        (Some(first), Some(last))
    );
}

#[test]
fn marks_change_only_their_own_squares_and_never_the_solution() {
    let puzzle = Puzzle::sample();
    let mut document = typeset(&puzzle, &PageOptions::new()).unwrap();
    let before = [0, 1].map(|page| pixels(&document, page));
    let mut marks = Marks::new();
    marks.set_letter(0, 1, "overlong rebus");
    marks.set_letter(900, 900, "x");
    marks.set_cursor(Some((0, 1)));
    assert_eq!(marks.check(&puzzle), 1);
    document.set_marks(marks);
    let after = [0, 1].map(|page| pixels(&document, page));
    let all = (0..before[0].width).flat_map(|x| (0..before[0].height).map(move |y| (x, y)));
    let changed: Vec<_> = all
        .filter(|&(x, y)| before[0].at(x, y) != after[0].at(x, y))
        .collect();
    let (left, top, side, _) = document.square_bounds(0, 0, 1).unwrap();
    let is_within =
        |pixel: usize, from: f64| (from - 0.5..from + side + 0.5).contains(&(pixel as f64 / 2.0));
    assert!(
        changed.len() > 1000
            && changed
                .iter()
                .all(|&(x, y)| is_within(x, left) && is_within(y, top))
    );
    assert!(before[1] == after[1]);
}

#[test]
fn a_puzzle_is_solved_when_every_answer_is_right() {
    let (puzzle, mut marks) = (small(json!({})), Marks::new());
    marks.reveal(&puzzle, (0..9).map(|index| (index / 3, index % 3)));
    assert!(marks.is_solved(&puzzle) && marks.letters().count() == 8);
    marks.set_letter(2, 2, "x");
    assert!(!marks.is_solved(&puzzle) && marks.check(&puzzle) == 1 && marks.is_wrong(2, 2));
    marks.set_letter(2, 2, "w");
    assert!(marks.is_solved(&puzzle) && !marks.is_wrong(2, 2));
}

#[test]
fn letters_stand_out_from_any_square_in_either_palette() {
    let grounds = [
        None,
        Some("#ffffff"),
        Some("#ffff80"),
        Some("#000060"),
        Some("#303030"),
    ];
    let square = |ground: Option<&str>| match ground {
        Some(color) => Square::light("M").with_color(color.parse::<Color>().unwrap()),
        None => Square::light("M"),
    };
    let builder = PuzzleBuilder::new(1, grounds.len()).unwrap();
    let builder = (grounds.into_iter().enumerate()).fold(builder, |b, (col, ground)| {
        b.with_square(0, col, square(ground))
    });
    let puzzle = builder.build().unwrap();
    let options = PageOptions::new().with_layout(Layout::Grid);
    let mut document = typeset_in(&puzzle, 200.0, 60.0, &options).unwrap();
    let mut marks = Marks::new();
    marks.reveal(&puzzle, (0..grounds.len()).map(|col| (0, col)));
    document.set_marks(marks);
    for palette in [Palette::light(), Palette::dark()] {
        document.set_palette(palette);
        let page = pixels(&document, 0);
        assert_eq!(
            Some(page.at(0, page.height - 1)),
            palette.paper().map(Color::to_rgb)
        );
        for (col, ground) in grounds.iter().enumerate() {
            let (x, y, side, _) = document.square_bounds(0, 0, col).unwrap();
            let row = (2.0 * (y + 0.6 * side)) as usize;
            let across = (2.0 * (x + 0.15 * side)) as usize..(2.0 * (x + 0.85 * side)) as usize;
            let greens: Vec<u8> = across.map(|x| page.at(x, row)[1]).collect();
            let contrast = greens.iter().max().unwrap() - greens.iter().min().unwrap();
            assert!(contrast > 150, "{ground:?}: {contrast}");
        }
    }
}

/// The colours in a square, short of its lines.
fn colors_in(document: &Document, row: usize, col: usize) -> Vec<[u8; 3]> {
    let (page, (x, y, side, _)) = (
        pixels(document, 0),
        document.square_bounds(0, row, col).unwrap(),
    );
    let inner =
        |from: f64| (2.0 * (from + 0.1 * side)) as usize..(2.0 * (from + 0.9 * side)) as usize;
    let all = inner(x).flat_map(|x| inner(y).map(move |y| (x, y)));
    all.map(|(x, y)| page.at(x, y)).collect()
}

fn grid_of(squares: [Square; 2]) -> Document {
    let builder = PuzzleBuilder::new(1, 2).unwrap();
    let builder =
        (squares.into_iter().enumerate()).fold(builder, |b, (col, s)| b.with_square(0, col, s));
    let options = PageOptions::new().with_layout(Layout::Grid);
    typeset_in(&builder.build().unwrap(), 200.0, 100.0, &options).unwrap()
}

#[test]
fn pencilled_and_wrong_letters_are_told_from_ink_on_a_shaded_square() {
    let shaded = Square::light("M").with_color(Color::from_rgb(220, 220, 220));
    let (mut document, mut marks) = (grid_of([shaded.clone(), shaded]), Marks::new());
    (0..2).for_each(|col| marks.set_letter(0, col, "M"));
    marks.set_wrong(0, 0, true);
    marks.set_pencilled(0, 1, true);
    document.set_marks(marks);
    for palette in [Palette::light(), Palette::dark()] {
        document.set_palette(palette);
        assert!(colors_in(&document, 0, 0).contains(&[0xc0, 0x1c, 0x28]));
        assert_eq!(colors_in(&document, 0, 1).into_iter().min(), Some([99; 3]));
    }
}

#[test]
fn letters_over_a_picture_are_black_in_the_dark_palette_too() {
    let picture = Picture::open(repository("tests/reference/inputs/arrow.png")).unwrap();
    let pictured = Square::light("M")
        .with_picture(picture)
        .with_picture_span(1, 2);
    let (mut document, mut marks) = (grid_of([pictured, Square::light("M")]), Marks::new());
    (0..2).for_each(|col| marks.set_letter(0, col, "M"));
    document.set_marks(marks);
    let [light, dark] = [Palette::light(), Palette::dark()].map(|palette| {
        document.set_palette(palette);
        [0, 1].map(|col| colors_in(&document, 0, col))
    });
    assert!(light == dark);
}

#[test]
fn a_rows_garden_s_blooms_keep_their_shades_in_the_dark_palette() {
    let puzzle = Puzzle::open(repository("tests/variety/inputs/garden.rg")).unwrap();
    let mut document = typeset(&puzzle, &PageOptions::new()).unwrap();
    let [light, dark] = [Palette::light(), Palette::dark()].map(|palette| {
        document.set_palette(palette);
        let page = pixels(&document, 0);
        let middle = |(x, y, width, height): Bounds| {
            page.at((2.0 * x + width) as usize, (2.0 * y + height) as usize)
        };
        let squares =
            (0..puzzle.rows()).flat_map(|row| (0..puzzle.cols()).map(move |col| (row, col)));
        Vec::from_iter(
            squares.filter_map(|(row, col)| document.square_bounds(0, row, col).map(middle)),
        )
    });
    assert!(light.contains(&[255; 3]));
    assert_eq!(light, dark);
}

#[test]
fn transparent_paper_is_left_unpainted() {
    let mut document = typeset(&Puzzle::sample(), &PageOptions::new()).unwrap();
    let mut corner = |palette| {
        document.set_palette(palette);
        let surface = cairo::ImageSurface::create(cairo::Format::ARgb32, 1, 1).unwrap();
        draw(&document, 0, &cairo::Context::new(&surface).unwrap()).unwrap();
        surface.take_data().unwrap().to_vec()
    };
    assert_eq!(corner(Palette::dark().with_transparent_paper(true)), [0; 4]);
    assert_eq!(corner(Palette::light()), [255; 4]);
}

#[test]
fn a_box_holds_exactly_one_page_or_says_what_room_it_needs() {
    let puzzle = Puzzle::sample();
    for &layout in Layout::ALL {
        let options = PageOptions::new().with_layout(layout);
        let set = |width, height| typeset_in(&puzzle, width, height, &options);
        if layout == Layout::Manuscript {
            // Its clues always start a page.
            let error = set(600.0, 800.0).unwrap_err();
            assert!(error.message().contains("nor on any one page"));
            continue;
        }
        let (size, document) = match set(200.0, 150.0) {
            Ok(document) => ((200.0, 150.0), document),
            Err(error) => {
                let needed = error.message().split("it needs ").nth(1);
                let needed = needed.unwrap_or_else(|| panic!("{layout:?}: {error}"));
                let sides: Vec<f64> = needed
                    .split(' ')
                    .filter_map(|word| word.parse().ok())
                    .collect();
                ((sides[0], sides[1]), set(sides[0], sides[1]).unwrap())
            }
        };
        assert_eq!(
            (document.page_count(), document.page_size(0)),
            (1, Some(size))
        );
        let (x, y, width, height) = document
            .square_bounds(0, puzzle.rows() - 1, puzzle.cols() - 1)
            .unwrap();
        assert!(
            x + width <= size.0 + 0.01 && y + height <= size.1 + 0.01,
            "{layout:?}"
        );
        for side in [0.0, -1.0, f64::NAN, f64::INFINITY] {
            assert_eq!(set(side, 100.0).unwrap_err().kind(), ErrorKind::Usage);
            assert_eq!(set(100.0, side).unwrap_err().kind(), ErrorKind::Usage);
        }
    }
}

#[test]
fn a_box_that_is_refused_is_refused_for_the_true_reason() {
    let puzzle = small(json!({}));
    let refusal = |puzzle, width, options: PageOptions| {
        typeset_in(puzzle, width, 500.0, &options)
            .unwrap_err()
            .to_string()
    };
    let with = |layout| PageOptions::new().with_layout(layout);
    assert!(refusal(&puzzle, f64::from_bits(1), with(Layout::Grid)).contains("it needs 36 x"));
    assert!(refusal(&puzzle, 1.0, with(Layout::Manuscript)).ends_with("choose another layout"));
    // The classic grid has only what is left beside the picture's 144 pt.
    assert!(refusal(&puzzle, 150.0, with(Layout::Classic)).contains("it needs 159 x"));
    let unsolved = small(json!({"solution": null}));
    assert!(refusal(&unsolved, 1.0, with(Layout::Answers)).contains("no answers"));
    for margin in [-1.0, f64::NAN] {
        assert!(
            refusal(&puzzle, 500.0, PageOptions::new().with_margin(margin))
                .contains("0 pt or more")
        );
    }
}

#[test]
fn documents_are_joined_and_drawn_on_other_threads_after_their_own_has_ended() {
    let lay_out = || {
        let mut document = typeset(&small(json!({})), &PageOptions::new()).unwrap();
        let mut marks = Marks::new();
        marks.set_letter(0, 1, "þ");
        document.set_marks(marks);
        (pixels(&document, 0), document)
    };
    let (wanted, part) = std::thread::spawn(lay_out).join().unwrap();
    let mut joined = Document::default();
    joined.append(part.clone());
    assert_eq!(
        (joined.square_size(), joined.clue_size()),
        (part.square_size(), part.clue_size())
    );
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| assert!(pixels(&joined, 0) == wanted));
        }
    });
}

#[test]
fn a_box_has_no_margin_unless_asked_and_can_hold_the_solution() {
    let (puzzle, options) = (
        Puzzle::sample(),
        PageOptions::new().with_layout(Layout::Grid),
    );
    let set = |side, options: &PageOptions| typeset_in(&puzzle, side, side, options).unwrap();
    for side in [300.0, 2000.0] {
        let (x, y, ..) = set(side, &options).square_bounds(0, 0, 0).unwrap();
        assert!(x < 0.01 * side && y < 0.01 * side, "{x} {y}");
    }
    assert!(
        set(300.0, &options.clone().with_margin(30.0))
            .square_bounds(0, 0, 0)
            .unwrap()
            .0
            >= 30.0
    );
    let solution = set(300.0, &options.with_solution(Solution::Only));
    let answer = puzzle.square(0, 1).unwrap().answer().unwrap();
    let bounds = solution.square_bounds(0, 0, 1).unwrap();
    assert!(
        text_in(&pages(&solution)[0], bounds)
            .concat()
            .contains(answer)
    );
}

#[test]
fn errors_and_warnings_give_their_file_and_line_and_name_no_flag() {
    let scratch = Scratch::new();
    let path = scratch.write("broken.ipuz", "{\n\"version\": \"http://ipuz.org/v2\",\n]");
    let error = Puzzle::open(&path).unwrap_err();
    assert_eq!((error.file(), error.line()), (path.to_str(), Some(3)));

    let path = repository("data/crossword.zip");
    let (puzzle, options) = (Puzzle::open(&path).unwrap(), PageOptions::new());
    let tiny = options
        .clone()
        .with_paper("2x2in".parse().unwrap())
        .with_one_page(true);
    for failed in [
        typeset_in(&puzzle, 50.0, 50.0, &options),
        typeset(&puzzle, &tiny),
    ] {
        assert_eq!(failed.unwrap_err().file(), path.to_str());
    }
    let error = typeset(&puzzle, &options.with_clue_size(0.0)).unwrap_err();
    assert_eq!(error.file(), None);

    let path = scratch.write("old.txt", b"caf\xe9\nth\xe9\n");
    let warning = &gridpress::WordList::open(&path).unwrap().warnings()[0];
    assert_eq!(warning.file(), path.to_str());
    assert!(warning.hint().is_some() && !warning.to_string().contains("--"));
}
