//! Where `render` writes, and what the files hold.

use std::process::Stdio;

use crate::common::pages::{Pixels, read_pdf, tool};
use crate::common::{Run, Scratch};
use crate::fixtures::*;

fn with_minis(names: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    let picture = jpeg("40x30");
    for (number, name) in names.iter().enumerate() {
        scratch.write(
            name,
            archive(
                MINI_GRID,
                MINI_CLUES.replace("purrs", &format!("no{number}")),
                &picture,
            ),
        );
    }
    scratch
}

#[test]
fn with_no_puzzle_it_takes_the_sample_and_says_which() {
    let scratch = Scratch::new();
    scratch.run(&["render"]).succeeds().says(&["embedded"]);
    read_pdf(&scratch.path("crossword.pdf"))[0].find("mustache");
    let scratch = with_minis(&["data/crossword.zip"]);
    scratch
        .run(&["render"])
        .succeeds()
        .says(&["data/crossword.zip"]);
    read_pdf(&scratch.path("crossword.pdf"))[0].find("no0");
}

#[test]
fn a_pdf_is_sound_tagged_titled_and_has_its_fonts() {
    let scratch = Scratch::new();
    let mut command = scratch.command(&[
        "render",
        "--layout",
        "newspaper",
        "--title",
        "Zoë's (best) \\ one",
    ]);
    Run::of(command.env("SOURCE_DATE_EPOCH", "86400"), b"").succeeds();
    let pdf = scratch.path("crossword.pdf");
    tool("qpdf", &["--check", "{}"], &pdf);
    let info = tool("pdfinfo", &["-isodates", "{}"], &pdf).stdout;
    assert!(
        info.contains("Zoë's (best) \\ one") && info.contains("1970-01-02T00:00:00"),
        "{info}"
    );
    assert!(
        info.lines()
            .any(|line| line.starts_with("Tagged") && line.ends_with("yes"))
    );
    let structure = tool("pdfinfo", &["-struct", "{}"], &pdf).stdout;
    assert_eq!(
        ["H1", "H2", "LI", "Lbl"].map(|tag| structure.matches(tag).count()),
        [2, 2, 78, 78]
    );
    let fonts = tool("pdffonts", &["{}"], &pdf).stdout;
    assert!(
        fonts.lines().count() > 2
            && fonts
                .lines()
                .skip(2)
                .all(|font| font.contains("yes yes yes")),
        "{fonts}"
    );
}

#[test]
fn png_and_svg_show_what_the_pdf_shows() {
    let scratch = Scratch::new();
    for name in ["a.pdf", "a.png", "a.svg"] {
        scratch
            .run(&["render", "-o", name, "--dpi", "288"])
            .succeeds();
    }
    assert_eq!(
        scratch.list("."),
        ["a-1.png", "a-1.svg", "a-2.png", "a-2.svg", "a.pdf"]
    );
    let svg = tool(
        "rsvg-convert",
        &["-d", "288", "-p", "288", "{}"],
        &scratch.path("a-1.svg"),
    );
    let pdf = Pixels::of_pdf(&scratch.path("a.pdf"), 1, 288);
    for file in [scratch.path("a-1.png"), scratch.write("svg.png", svg.bytes)] {
        let difference = Pixels::of_picture(&file).difference(&pdf);
        assert!(difference < 14.0, "{file:?} differs by {difference}");
    }
    assert!(Pixels::of_picture(&scratch.path("a-2.png")).difference(&pdf) > 100.0);
}

#[test]
fn a_web_page_stands_alone_and_escapes_the_users_text() {
    let scratch = Scratch::new();
    scratch.write(
        "a.zip",
        archive(
            MINI_GRID,
            MINI_CLUES.replace("purrs", "<img>&"),
            &jpeg("40x30"),
        ),
    );
    scratch
        .run(&[
            "render",
            "a.zip",
            "-o",
            "a.html",
            "--title",
            "</title><script>",
        ])
        .succeeds();
    let html = String::from_utf8(scratch.read("a.html")).unwrap();
    assert!(
        html.contains("<title>&lt;/title&gt;&lt;script&gt;</title>")
            && html.contains("&lt;img&gt;&amp;")
    );
    assert_eq!(html.matches("<svg").count(), 2);
    assert!(
        html.split("href=\"")
            .skip(1)
            .all(|link| link.starts_with("#p") || link.starts_with("data:"))
    );
    let mut ids: Vec<_> = html
        .split(" id=\"")
        .skip(1)
        .map(|rest| rest.split('"').next())
        .collect();
    ids.sort();
    assert!(ids.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_batch_keeps_clashing_names_apart_and_goes_on_past_a_bad_file() {
    let scratch = with_minis(&["a.zip", "other/a.zip", "b.zip"]);
    scratch.write("bad.zip", "no puzzle");
    scratch
        .run(&[
            "render",
            "a.zip",
            "bad.zip",
            "other/a.zip",
            "b.zip",
            "-o",
            "new/out/",
        ])
        .fails(1, &["bad.zip"]);
    assert_eq!(scratch.list("new/out"), ["a.pdf", "a_2.pdf", "b.pdf"]);
    read_pdf(&scratch.path("new/out/a_2.pdf"))[0].find("no1");
}

#[test]
fn a_batch_gives_the_same_bytes_on_any_number_of_threads() {
    let names = ["a.zip", "b.zip", "c.zip", "d.zip", "e.zip"];
    let scratch = with_minis(&names);
    for threads in ["1", "4"] {
        let folder = format!("{threads}/");
        let mut command = scratch.command(&["render", "--threads", threads, "-o", &folder]);
        Run::of(command.args(names).env("SOURCE_DATE_EPOCH", "0"), b"").succeeds();
    }
    for name in names.map(|name| name.replace("zip", "pdf")) {
        assert!(
            scratch.read(&format!("1/{name}")) == scratch.read(&format!("4/{name}")),
            "{name}"
        );
    }
}

#[test]
fn joined_puzzles_have_an_outline_and_start_on_fresh_sheets() {
    let scratch = with_minis(&["mon.zip", "tue.zip"]);
    scratch
        .run(&[
            "render",
            "mon.zip",
            "tue.zip",
            "-o",
            "week.pdf",
            "--solution",
            "none",
            "--duplex",
        ])
        .succeeds();
    let pages = read_pdf(&scratch.path("week.pdf"));
    assert!(pages.len() == 4 && pages[1].words.is_empty());
    pages[2].find("no1");
    tool("qpdf", &["--check", "{}"], &scratch.path("week.pdf"));
    let outline = &tool(
        "qpdf",
        &["--json", "--json-key=outlines", "{}"],
        &scratch.path("week.pdf"),
    )
    .json()["outlines"];
    assert_eq!(
        (&outline[1]["title"], &outline[1]["destpageposfrom1"]),
        (&"tue".into(), &3.into())
    );
}

#[test]
fn an_input_is_never_overwritten() {
    let scratch = with_minis(&["a.pdf"]);
    let before = scratch.read("a.pdf");
    scratch
        .run(&["render", "a.pdf"])
        .fails(1, &["never overwritten"]);
    scratch
        .run(&["render", "a.pdf", "-o", "./a.pdf"])
        .fails(1, &["never overwritten"]);
    assert_eq!(scratch.read("a.pdf"), before);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let scratch = with_minis(&["a.zip"]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = scratch.command(&["render", "a.zip", "-o", "-"]);
    let run = Run::from(
        command
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap(),
    );
    assert_eq!(run.succeeds().stderr, "");
}
