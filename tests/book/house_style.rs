//! Plates, boxes, a publisher's own style and art, and Markdown.

use std::process::Command;

use crate::common::pages::{Pixels, picture, read_pdf};
use crate::common::{Run, Scratch, repository};

fn tool(scratch: &Scratch, line: &str) -> String {
    let mut words = line.split(' ');
    Run::of(
        Command::new(words.next().unwrap())
            .args(words)
            .current_dir(scratch.root()),
        b"",
    )
    .succeeds()
    .stdout
}

fn run(scratch: &Scratch, line: &str) -> Run {
    scratch.run(&Vec::from_iter(line.split(' ')))
}

/// With the sample as `a.zip`, a shaded rows garden, and a red picture that is partly transparent.
fn scratch() -> Scratch {
    let scratch = Scratch::new();
    for (name, path) in [
        ("a.zip", "data/crossword.zip"),
        ("garden.rg", "tests/variety/inputs/garden.rg"),
    ] {
        scratch.write(name, std::fs::read(repository(path)).unwrap());
    }
    scratch.write(
        "red.png",
        picture(&["-size", "900x900", "gradient:red-none"], "png"),
    );
    scratch.write("pets.txt", "cat: It purrs 😺\nrat: It gnaws\n");
    scratch
}

/// The cyan, magenta, yellow and black of each page.
fn plates(scratch: &Scratch, name: &str) -> Vec<Vec<f64>> {
    let report = tool(scratch, &format!("gs -q -r36 -o - -sDEVICE=inkcov {name}"));
    report
        .lines()
        .map(|line| {
            line.split_whitespace()
                .take(4)
                .map(|ink| ink.parse().unwrap())
                .collect()
        })
        .collect()
}

fn fonts(scratch: &Scratch, name: &str) -> String {
    tool(scratch, &format!("pdffonts {name}"))
}

#[test]
fn a_press_gets_one_plate_and_no_transparency_and_no_ink_moves() {
    let scratch = scratch();
    for command in [
        "render a.zip",
        "render a.zip garden.rg --layout newspaper",
        "worksheet pets.txt --seed 1",
        "book a.zip garden.rg",
    ] {
        run(
            &scratch,
            &format!("{command} --image red.png --for-print -o press.pdf"),
        )
        .succeeds();
        let pages = plates(&scratch, "press.pdf");
        assert!(
            pages.iter().all(|inks| inks[..3] == [0.0; 3]) && pages[0][3] > 0.0,
            "{command}: {pages:?}"
        );
        tool(&scratch, "qpdf --check press.pdf");
        let keys = tool(&scratch, "qpdf --json press.pdf");
        for key in [
            "/Group",
            "/SMask",
            "/CA",
            "/DeviceRGB",
            "/Producer",
            "/Annots",
        ] {
            assert!(!keys.contains(&format!("\"{key}\"")), "{command}: {key}");
        }
    }
    for (flag, name) in [("--for-print", "press.pdf"), ("--ink-saver", "plain.pdf")] {
        run(
            &scratch,
            &format!("render a.zip --solution none {flag} -o {name}"),
        )
        .succeeds();
    }
    let [press, plain] = ["press.pdf", "plain.pdf"].map(|name| {
        tool(&scratch, &format!("pdftotext -bbox {name} -"))
            .split_once("<body>")
            .unwrap()
            .1
            .to_owned()
    });
    assert_eq!(press, plain);
    run(
        &scratch,
        "render a.zip --for-print --solution none -o press.eps",
    )
    .succeeds();
    assert_eq!(plates(&scratch, "press.eps")[0][..3], [0.0; 3]);
}

#[test]
fn a_grid_alone_is_cropped_in_pdf_and_eps() {
    let scratch = scratch();
    for name in ["g.pdf", "g.eps"] {
        run(
            &scratch,
            &format!("render a.zip --layout grid --square-size 20 --solution none -o {name}"),
        )
        .succeeds();
    }
    assert!(tool(&scratch, "pdfinfo g.pdf").contains("303.2 x 303.2"));
    let eps = String::from_utf8_lossy(&scratch.read("g.eps")).into_owned();
    assert!(
        eps.starts_with("%!PS-Adobe-3.0 EPSF")
            && eps
                .lines()
                .any(|line| line.starts_with("%%BoundingBox") && line.contains(" 303")),
        "{}",
        &eps[..300]
    );
}

#[test]
fn a_cover_is_cut_inside_its_bleed_and_takes_the_publisher_s_art() {
    let scratch = scratch();
    let book = |more: &str| {
        run(
            &scratch,
            &format!("book a.zip --paper 6x9in --for-print -o b.pdf --cover c.pdf {more}"),
        )
    };
    book("--cover-color white").succeeds();
    let boxes = tool(&scratch, "pdfinfo -box c.pdf");
    let corners = |name: &str| {
        Vec::from_iter(
            boxes
                .lines()
                .find(|line| line.starts_with(name))
                .unwrap()
                .split_whitespace()
                .skip(1),
        )
    };
    assert_eq!(
        (corners("TrimBox"), corners("BleedBox")),
        (
            vec!["9.00", "9.00", "876.89", "657.00"],
            vec!["0.00", "0.00", "885.89", "666.00"]
        )
    );
    assert!(plates(&scratch, "c.pdf")[0][3] > 0.0);

    book("--cover-image red.png")
        .fails(1, &["red.png", "1838 x 2775 pixels", "3691 x 2775 pixels"]);
    scratch.write("art.png", picture(&["-size", "180x270", "xc:red"], "png"));
    book("--cover-image art.png")
        .succeeds()
        .says(&["no bleed", "1838 x 2775 pixels"]);
    for (size, is_back_red) in [("184x278", false), ("369x278", true)] {
        scratch.write("art.png", picture(&["-size", size, "xc:red"], "png"));
        book("--cover-image art.png").succeeds().says(&["dpi"]);
        tool(&scratch, "pdftoppm -r 10 -png -singlefile c.pdf c");
        let cover = Pixels::of_picture(&scratch.path("c.png"));
        assert_eq!(
            [cover.at(100, 40), cover.at(3, 88)].map(|[red, green, _]| red > 200 && green < 50),
            [true, is_back_red]
        );
    }

    // Through RGB, this mix would come back with some black, or the wrong way round.
    let inks = [
        "-size",
        "369x278",
        "xc:cmyk(100%,0%,100%,0%)",
        "-colorspace",
        "CMYK",
        "-quality",
        "100",
    ];
    scratch.write("art.jpg", picture(&inks, "jpg"));
    book("--cover-image art.jpg").succeeds();
    assert!(tool(&scratch, "pdfimages -list c.pdf").contains("cmyk"));
    let inks = plates(&scratch, "c.pdf").remove(0);
    assert!(
        inks[0] > 0.95 && inks[2] > 0.95 && inks[1] < 0.05 && inks[3] < 0.05,
        "{inks:?}"
    );
}

#[test]
fn a_style_file_serves_every_command_and_flags_beat_it() {
    let scratch = scratch();
    scratch.write("house/style.toml", "version = 1\npaper = \"a4\"\nclue-font = \"DejaVu Serif\"\ngrid-font = \"DejaVu Sans\"\ncover-color = \"teal\"\n\n[words]\nrows-garden = \"Plant the rows.\"\n");
    let garden = std::fs::read_to_string(scratch.path("garden.rg")).unwrap();
    scratch.write(
        "garden.rg",
        Vec::from_iter(garden.lines().filter(|line| !line.starts_with("notes"))).join("\n"),
    );
    for command in [
        "render garden.rg",
        "worksheet pets.txt --seed 1",
        "generate --rows 5 --cols 5 --seed 1",
        "book garden.rg --cover c.pdf",
    ] {
        run(
            &scratch,
            &format!("{command} --options house/style.toml -o o.pdf"),
        )
        .succeeds();
        assert!(
            tool(&scratch, "pdfinfo o.pdf").contains("A4")
                && !fonts(&scratch, "o.pdf").contains("Liberation"),
            "{command}"
        );
        assert_eq!(
            tool(&scratch, "pdftotext o.pdf -").contains("Plant the rows."),
            command.contains("garden")
        );
    }
    run(
        &scratch,
        "render garden.rg --options house/style.toml --paper letter -o o.pdf",
    )
    .succeeds();
    assert!(tool(&scratch, "pdfinfo o.pdf").contains("letter"));
    run(&scratch, "render garden.rg -o o.pdf").succeeds();
    assert!(tool(&scratch, "pdftotext o.pdf -").contains("Each row holds its answers"));
    scratch
        .run(&[
            "render",
            "garden.rg",
            "--heading-font",
            "DejaVu Sans Mono",
            "-o",
            "o.pdf",
        ])
        .succeeds();
    assert!(fonts(&scratch, "o.pdf").contains("DejaVuSansMono-Bold"));

    let piped = [
        "generate",
        "--rows=5",
        "--cols=5",
        "--options=/dev/stdin",
        "-o",
        "o.pdf",
    ];
    let style = format!("paper = 'a5'\nimage = {:?}", scratch.path("red.png"));
    scratch.run_with_input(&piped, style.as_bytes()).succeeds();
    assert!(
        tool(&scratch, "pdfinfo o.pdf").contains("419.528 x 595.276")
            && tool(&scratch, "pdfimages -list o.pdf").contains("900")
    );

    scratch.write("bad.toml", "version = 1\ncolums = 3\n");
    run(&scratch, "render a.zip --options bad.toml").fails(1, &["bad.toml", "line 2", "colums"]);
    scratch.write("new.toml", "version = 2\n");
    run(&scratch, "render a.zip --options new.toml").fails(1, &["version 2"]);
}

#[test]
fn fixed_squares_and_columns_are_kept_or_the_room_is_named() {
    let puzzle = gridpress::Puzzle::sample();
    for layout in [
        "newspaper",
        "large-print",
        "worksheet",
        "answers",
        "manuscript",
    ] {
        let mut options = gridpress::PageOptions::new();
        [("layout", layout), ("square-size", "9mm"), ("columns", "2")]
            .iter()
            .for_each(|(key, text)| options.set(key, text).unwrap());
        let square = gridpress::typeset(&puzzle, &options)
            .unwrap()
            .square_size()
            .unwrap();
        assert!((square - 25.51).abs() < 0.01, "{layout}: {square}");
    }
    let scratch = scratch();
    let arrowword = repository("tests/variety/inputs/arrowword.ipuz");
    scratch
        .run(&[
            "render",
            arrowword.to_str().unwrap(),
            "--layout=variety",
            "--square-size=40",
            "-o",
            "o.pdf",
        ])
        .succeeds();
    let left = read_pdf(&scratch.path("o.pdf"))[0].find("Speed").left;
    assert!(left > 120.0, "a clue stays in its block: {left}");
    run(&scratch, "render a.zip --square-size 2cm").fails(1, &["it needs"]);
    run(&scratch, "render a.zip --columns 16").fails(1, &["it needs"]);
    run(&scratch, "render a.zip --layout classic --square-size 25").fails(2, &["classic"]);
}

#[test]
fn last_week_s_solution_shares_a_strip_with_this_week_s_puzzle() {
    let scratch = scratch();
    for (seed, name) in [(1, "Last"), (2, "This")] {
        run(&scratch, &format!("generate --style american --rows 13 --cols 13 --seed {seed} --title {name} -o {name}.ipuz")).succeeds();
    }
    run(
        &scratch,
        "render This.ipuz --previous Last.ipuz --paper 250x110mm --margin 5mm -o o.pdf",
    )
    .succeeds();
    let pages = read_pdf(&scratch.path("o.pdf"));
    assert!(
        pages.len() == 1 && pages[0].text().contains("Last"),
        "{}",
        pages[0].text()
    );
    // Only the first of several pages has the solution that was named.
    for name in ["Last", "This"] {
        run(
            &scratch,
            &format!("render --solvable This.ipuz garden.rg --previous {name}.ipuz -o {name}/"),
        )
        .succeeds();
    }
    let is_same =
        |page| scratch.read(&format!("Last/{page}")) == scratch.read(&format!("This/{page}"));
    assert_eq!(["This.html", "garden.html"].map(is_same), [false, true]);
    run(
        &scratch,
        "render This.ipuz --previous Last.ipuz -o Last.ipuz",
    )
    .fails(1, &["never overwritten"]);
}

#[test]
fn a_box_takes_small_squares_rather_than_refuse() {
    let scratch = scratch();
    run(
        &scratch,
        "render a.zip --layout newspaper --paper 250x100mm --one-page --solution none -o o.pdf",
    )
    .succeeds()
    .says(&["hard to write in"]);
    assert_eq!(read_pdf(&scratch.path("o.pdf")).len(), 1);
}

#[test]
fn a_style_reaches_generated_instructions_and_quotations_but_a_book_s_title_stays_its_own() {
    let scratch = scratch();
    scratch.write(
        "book.toml",
        "title = 'Rainy'
puzzles = ['a.zip']
clue-font = 'DejaVu Serif'
grid-font = 'DejaVu Sans'
[words]
codeword = 'Crack it.'
",
    );
    scratch.write(
        "a.apz",
        std::fs::read(repository("tests/variety/inputs/acrostic.apz")).unwrap(),
    );
    run(
        &scratch,
        "generate --style codeword --rows 13 --cols 13 --seed 1 --options book.toml -o o.pdf",
    )
    .succeeds();
    let text = tool(&scratch, "pdftotext o.pdf -");
    assert!(
        text.contains("Crack it.") && !text.contains("Rainy"),
        "{text}"
    );
    run(&scratch, "render a.apz --options book.toml -o o.pdf").succeeds();
    assert!(!fonts(&scratch, "o.pdf").contains("Liberation"));
}

#[test]
fn a_gift_has_no_name_line_and_plain_letters_cross() {
    let scratch = scratch();
    scratch.write(
        "fr.txt",
        "été: Saison\nmer: Eau\nniño: Enfant\nami: Copain\n",
    );
    let grid = run(
        &scratch,
        "worksheet fr.txt --plain-letters --no-name-date --seed 1 --json -o o.pdf",
    )
    .succeeds();
    assert!(
        grid.stdout.contains("NIÑO") && grid.json()["grid"].to_string().matches('E').count() == 2,
        "{}",
        grid.stdout
    );
    assert!(!tool(&scratch, "pdftotext o.pdf -").contains("Name"));
}

#[test]
fn a_small_book_has_room_to_write_and_reads_markdown() {
    let scratch = scratch();
    scratch.write(
        "intro.md",
        "# How to solve\n\nUse a *pencil*.\n\n- Start anywhere\n- Rest\n",
    );
    run(
        &scratch,
        "book a.zip garden.rg --paper 6x9in --introduction intro.md -o b.pdf",
    )
    .succeeds();
    let pages = read_pdf(&scratch.path("b.pdf"));
    let text = String::from_iter(pages.iter().map(|page| page.text() + "\n"));
    assert!(
        text.contains("How to solve")
            && text.contains("• Rest")
            && !text.contains(['#', '*'])
            && !text.contains("1. Puzzle 1"),
        "{text}"
    );
    // The numbers 1 and 2 stand in neighbouring squares.
    let page = pages
        .iter()
        .find(|page| page.text().contains("Solution on page"))
        .unwrap();
    let beside = |one: &crate::common::pages::Word| {
        page.words
            .iter()
            .find(|two| two.text == "2" && two.top == one.top && two.left > one.left)
            .map(|two| two.left - one.left)
    };
    let side = page
        .words
        .iter()
        .filter(|word| word.text == "1")
        .find_map(beside)
        .unwrap();
    assert!(side >= 18.0, "{side}");
}
