//! Every output has the same fonts, whatever rules the user has given fontconfig.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use gridpress::{PageOptions, Puzzle, typeset};

use crate::common::cups::Cups;
use crate::common::pages::{assert_same_pages, tool};
use crate::common::{Run, Scratch};

const REPLACING: &str = "<fontconfig><match>
  <test name='family'><string>Liberation Serif</string></test>
  <edit name='family' mode='assign_replace' binding='strong'><string>DejaVu Serif</string></edit>
</match></fontconfig>";
const MIXED: &str =
    "Title: Pets\n\n\nCAT\n#B#\n\n\nA1. It purrs ~ CAT\n\nD2. Two letters, not ★ ~ AB\n";

/// The name of each font in a PDF, as often as it is embedded with a simple encoding.
fn fonts(pdf: &Path) -> Vec<String> {
    let listed = tool("pdffonts", &["{}"], pdf).stdout;
    let simple = listed.lines().filter(|line| line.contains("WinAnsi"));
    Vec::from_iter(simple.map(|line| line.split(['+', ' ']).nth(1).unwrap().into()))
}

fn with_rule(scratch: &Scratch, mut command: Command) -> Command {
    scratch.write("config/fontconfig/fonts.conf", REPLACING);
    command.env("XDG_CONFIG_HOME", scratch.path("config"));
    command
}

#[test]
fn a_rule_that_replaces_the_usual_font_reaches_no_output() {
    let (scratch, cups) = (Scratch::new(), Cups::start());
    let run = |command| Run::of(cups.serve(&mut with_rule(&scratch, command)), b"").succeeds();
    let mut other_program = Command::new("fc-match");
    other_program.arg("Liberation Serif");
    assert!(run(other_program).stdout.contains("DejaVu"));

    scratch.write("a.xd", MIXED);
    scratch
        .run(&["render", "a.xd", "-o", "plain.pdf"])
        .succeeds();
    run(scratch.command(&["render", "a.xd"]));
    run(scratch.command(&["print", "a.xd", "--no-dialog"]));
    for pdf in [scratch.path("a.pdf"), cups.spooled(1)] {
        assert_same_pages(&pdf, &scratch.path("plain.pdf"));
    }
}

#[test]
fn the_library_ignores_the_rule_and_leaves_it_to_the_host() {
    use pangocairo::pango::prelude::*;

    // Fontconfig reads its rules once, so the test runs again in a process that has this one.
    if std::env::var_os("HAS_FONT_RULE").is_none() {
        let scratch = Scratch::new();
        let mut again = with_rule(&scratch, Command::new(std::env::current_exe().unwrap()));
        again
            .arg("the_library_ignores_the_rule")
            .env("HAS_FONT_RULE", "1");
        let run = Run::of(&mut again, b"");
        assert!(run.stdout.contains("ok. 1 passed"), "{}", run.stdout);
        return;
    }
    let scratch = Scratch::new();
    let document = typeset(
        &Puzzle::from_bytes(MIXED.as_bytes()).unwrap(),
        &PageOptions::new(),
    );
    document.unwrap().save(scratch.path("a.pdf")).unwrap();
    let fonts = fonts(&scratch.path("a.pdf"));
    assert!(
        fonts.iter().all(|name| name.starts_with("Liberation")),
        "{fonts:?}"
    );
    assert_eq!(BTreeSet::from_iter(&fonts).len(), fonts.len(), "{fonts:?}");

    let wanted = pango::FontDescription::from_string("Liberation Serif 10");
    let found = pangocairo::FontMap::new()
        .create_context()
        .load_font(&wanted);
    assert_eq!(found.unwrap().describe().family().unwrap(), "DejaVu Serif");
}

#[test]
fn starting_with_only_the_usual_fonts_changes_no_page() {
    let scratch = Scratch::new();
    let clues = [
        "Café “œuf” – Łódź €5",
        "Ελληνικά and 日本語 and Latin",
        "שלום ♥ 😀",
    ];
    for clue in clues {
        scratch.write(
            "a.xd",
            format!("Title: {clue}\n\n\nCAT\n\n\nA1. {{/{clue}/}} {clue} ~ CAT\n"),
        );
        let render = |own_rules: &[(&str, &str)]| {
            let mut command = scratch.command(&["render", "a.xd", "--format", "png", "-o", "-"]);
            command.args(["--solution", "none", "--dpi", "72"]);
            Run::of(command.envs(own_rules.iter().copied()), b"").succeeds()
        };
        let (quick, whole) = (render(&[]), render(&[("FONTCONFIG_PATH", "/etc/fonts")]));
        assert!(quick.bytes == whole.bytes, "{clue}");
        assert_eq!(quick.stderr, "");
    }
}
