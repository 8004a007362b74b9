//! The page that can be solved, in Chromium. `scripts/check-web` installs what these need, and runs them.

#[path = "../common/mod.rs"]
mod common;

use std::process::Command;

use common::keys::{self, dice};
use common::pages::read_pdf;
use common::{Run, Scratch, repository};
use gridpress::{
    Clue, Format, Layout, PageOptions, Puzzle, Solution, SolvablePage, Solver, typeset,
};
use serde_json::{Value, json};

const KINDS: [&str; 9] = [
    "data/crossword.zip",
    "tests/variety/inputs/acrostic.apz",
    "tests/variety/inputs/arrowword.ipuz",
    "tests/variety/inputs/codeword.ipuz",
    "tests/variety/inputs/garden.rg",
    "tests/variety/inputs/spiral.ipuz",
    "tests/reference/inputs/hebrew.ipuz",
    "tests/reference/inputs/fill-in.ipuz",
    "diagramless",
];

fn write(scratch: &Scratch, name: &str, puzzle: &Puzzle) -> String {
    let name = format!("{}.html", name.replace('/', "-"));
    scratch.write(
        &name,
        SolvablePage::new(puzzle, &PageOptions::new())
            .unwrap()
            .html(),
    );
    name
}

/// Runs one of the functions of `browser.js`.
fn in_browser(scratch: &Scratch, name: &str, input: Value) {
    let mut node = Command::new("node");
    node.arg(repository("tests/web/browser.js"))
        .arg(name)
        .current_dir(scratch.root());
    Run::of(&mut node, input.to_string().as_bytes()).succeeds();
}

/// A sequence of keys with the solver's state after each, as `state` in `browser.js` gives it.
fn case(scratch: &Scratch, name: &str, keys: &str) -> Value {
    let puzzle = keys::puzzle(name);
    let (mut solver, mut states) = (Solver::new(puzzle.clone()), Vec::new());
    solver.follow_page(
        &typeset(&puzzle, &PageOptions::new().with_layout(Layout::Grid)).unwrap(),
        0,
    );
    keys::press(&mut solver, keys, |solver| {
        let squares =
            (0..puzzle.rows()).flat_map(|row| (0..puzzle.cols()).map(move |col| (row, col)));
        let marked = squares
            .map(|(row, col)| format!("{row},{col}={}", keys::square(solver, row, col)))
            .filter(|text| !text.ends_with("=."));
        let word = solver
            .marks()
            .highlighted_squares()
            .map(|(row, col)| format!("{row},{col}"));
        states.push(json!([Value::from_iter(marked), Value::from_iter(word)]));
    });
    json!({"page": write(scratch, name, &puzzle), "keys": keys, "states": states})
}

#[test]
fn the_script_takes_the_table_of_keys_as_the_library_does() {
    let scratch = Scratch::new();
    in_browser(
        &scratch,
        "keys",
        keys::table()
            .iter()
            .map(|[name, keys, _]| case(&scratch, name, keys))
            .collect(),
    );
}

#[test]
fn the_script_takes_random_keys_in_every_kind_as_the_library_does() {
    let all = "a e s t a e s t a e s t Left Right Up Down Left Right Up Down Turn Next Previous Home End Backspace Backspace Delete undo redo pencil check:word reveal:letter";
    let (scratch, all, mut roll) = (Scratch::new(), Vec::from_iter(all.split(' ')), dice(1));
    let cases = KINDS.map(|name| {
        case(
            &scratch,
            name,
            &Vec::from_iter((0..90).map(|_| all[roll(all.len())])).join(" "),
        )
    });
    in_browser(&scratch, "keys", json!(cases));
}

#[test]
fn every_kind_fits_a_phone_and_a_desktop_and_passes_axe() {
    let scratch = Scratch::new();
    in_browser(
        &scratch,
        "looks",
        json!(KINDS.map(|name| write(&scratch, name, &keys::puzzle(name)))),
    );
}

#[test]
fn a_phone_keeps_the_clue_in_view_and_takes_input_methods() {
    let scratch = Scratch::new();
    scratch
        .run(&["render", "--solvable", "-o", "sample.html"])
        .succeeds();
    scratch
        .run(&[
            "generate",
            "--rows=21",
            "--cols=21",
            "--seed=1",
            "--solvable",
            "-o",
            "large.html",
        ])
        .succeeds();
    in_browser(&scratch, "phone", json!(null));
}

#[test]
fn letters_are_kept_for_each_puzzle_and_it_works_framed_without_storage() {
    let scratch = Scratch::new();
    write(&scratch, "mini", &keys::puzzle("mini"));
    write(&scratch, "other", &keys::puzzle("mini").with_title("Other"));
    scratch.write(
        "host.html",
        r#"<iframe src="mini.html" sandbox="allow-scripts" width="700" height="700"></iframe>"#,
    );
    in_browser(&scratch, "storage", json!(null));
}

#[test]
fn text_stays_text_and_printing_gives_the_proper_page() {
    const HOSTILE: &str = r#"</script><!--<img src="x" onerror="document.title=1">&amp;"#;
    let scratch = Scratch::new();
    let puzzle = keys::mini()
        .with_clue(
            HOSTILE,
            Clue::new(HOSTILE, HOSTILE).with_word([(0, 0), (0, 1)]),
        )
        .build()
        .unwrap();
    write(
        &scratch,
        "hostile",
        &puzzle.with_title(HOSTILE).with_author(HOSTILE),
    );
    scratch
        .run(&[
            "render",
            "--solvable",
            "--layout=newspaper",
            "--paper=a4",
            "-o",
            "sample.html",
        ])
        .succeeds();
    in_browser(&scratch, "textAndPrint", json!(HOSTILE));
    assert_eq!(read_pdf(&scratch.path("printed.pdf")).len(), 1);
    scratch
        .run(&[
            "render",
            "--solution=none",
            "--layout=newspaper",
            "--paper=a4",
            "-o",
            "wanted.pdf",
        ])
        .succeeds();
    let [printed, wanted] = ["printed", "wanted"].map(|name| {
        Run::of(
            Command::new("pdftoppm")
                .args([
                    "-r",
                    "40",
                    "-png",
                    "-singlefile",
                    &format!("{name}.pdf"),
                    name,
                ])
                .current_dir(scratch.root()),
            b"",
        )
        .succeeds();
        common::pages::Pixels::of_picture(&scratch.path(&format!("{name}.png")))
    });
    assert!(
        printed.difference(&wanted) < 30.0,
        "{}",
        printed.difference(&wanted)
    );
}

#[test]
fn homework_is_the_same_file_whatever_its_answers() {
    let (bytes, _) = keys::puzzle("mini").to_bytes(Format::Ipuz).unwrap();
    let other = Puzzle::from_bytes(
        String::from_utf8(bytes)
            .unwrap()
            .replace("\"W\"", "\"Q\"")
            .as_bytes(),
    )
    .unwrap();
    let scratch = Scratch::new();
    let page = |puzzle: &Puzzle, solution| {
        puzzle.save(scratch.path("in.ipuz")).unwrap();
        scratch
            .run(&[
                "render",
                "in.ipuz",
                "--solvable",
                "--layout=answers",
                "--solution",
                solution,
                "-o",
                "-",
            ])
            .succeeds()
            .stdout
    };
    let (homework, whole) = (page(&other, "none"), page(&other, "page"));
    assert!(
        homework == page(&keys::puzzle("mini"), "none")
            && whole != page(&keys::puzzle("mini"), "page")
    );
    assert!(
        !homework.contains("data-do=\"check")
            && whole.contains("data-do=\"check")
            && !whole.contains("BOQ")
    );
}

#[test]
fn a_worksheet_keeps_its_bank_starter_letters_and_language() {
    let scratch = Scratch::new();
    scratch.write("pets.txt", "gato: Maúlla\nrata: Roe");
    let page = scratch
        .run(&[
            "worksheet",
            "pets.txt",
            "--solvable",
            "--word-bank",
            "--given=1",
            "--language=es",
            "-o",
            "-",
        ])
        .succeeds()
        .stdout;
    for wanted in [
        "lang=\"es\"",
        "Banco de palabras",
        "<li>GATO</li>",
        ">Comprobar<",
    ] {
        assert!(page.contains(wanted), "{wanted}");
    }
    let squares = page
        .split("\"squares\":")
        .nth(1)
        .and_then(|rest| rest.split("]]").next());
    assert!(
        squares.is_some_and(|squares| squares.contains('"')),
        "{squares:?}"
    );
}

#[test]
fn a_pupil_types_whole_words_with_their_accents_and_sees_nothing_of_the_teacher_s_copy() {
    let scratch = Scratch::new();
    scratch.write("fr.txt", "chèvre: Du lait\nbœuf: La charrue");
    for (name, solution) in [("teacher.html", "page"), ("pupil.html", "none")] {
        let flags = "worksheet fr.txt --solvable --plain-letters --given=first --seed=1 -o";
        let flags = Vec::from_iter(flags.split(' ').chain([name, "--solution", solution]));
        scratch.run(&flags).succeeds();
    }
    write(&scratch, "codeword", &keys::puzzle("codeword"));
    in_browser(
        &scratch,
        "worksheet",
        json!({"Du lait": "chèvre", "La charrue": "bœuf"}),
    );
}

#[test]
fn a_folder_gets_a_small_page_for_each_puzzle_and_an_index_that_spares_the_user_s_own() {
    let scratch = Scratch::new();
    let generate = |folder| {
        scratch
            .run(&[
                "generate",
                "--rows=15",
                "--cols=15",
                "--seed=1",
                "--count=2",
                "--solvable",
                "-o",
                folder,
            ])
            .succeeds()
    };
    scratch.write("own/index.html", "Mine");
    generate("own/").says(&["is kept"]);
    assert_eq!(scratch.read("own/index.html"), b"Mine");
    generate("site/");
    generate("site/");
    let index = String::from_utf8(scratch.read("site/index.html")).unwrap();
    let pages = Vec::from_iter(
        scratch
            .list("site")
            .into_iter()
            .filter(|name| name != "index.html"),
    );
    assert_eq!(pages.len(), 4);
    for name in pages {
        let size = scratch.read(&format!("site/{name}")).len();
        assert!(
            index.contains(&format!("href=\"{name}\""))
                && index.contains(&format!("({})", name.trim_end_matches(".html")))
                && size <= 150_000,
            "{name}: {size}"
        );
    }
    scratch
        .run(&["render", "--solvable", "-o", "x.pdf"])
        .fails(2, &[".html"]);
}

#[test]
fn every_language_has_every_word() {
    let all: toml::Table = include_str!("../../data/web/phrases.toml").parse().unwrap();
    let names =
        |language: &toml::Value| Vec::from_iter(language.as_table().unwrap().keys().cloned());
    assert!(
        all.values()
            .all(|language| names(language) == names(&all["en"]))
    );
    let options = PageOptions::new().with_solution(Solution::None);
    assert!(
        SolvablePage::new(&keys::puzzle(KINDS[6]), &options)
            .unwrap()
            .html()
            .contains("dir=\"rtl\"")
    );
}

#[test]
fn no_variety_page_lists_its_answers() {
    for name in &KINDS[1..6] {
        let page = SolvablePage::new(&keys::puzzle(name), &PageOptions::new()).unwrap();
        assert!(!page.html().contains("class=\"bank\""), "{name}");
    }
}
