//! No command destroys a file that it was not told to write.

use std::collections::BTreeMap;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::common::pages::{picture, read_pdf, tool};
use crate::common::{Run, Scratch, wait_for};

const XD: &str = "Title: Pets\n\n\nCAT\nO#E\nWIN\n\n\nA1. Pet ~ CAT\nA3. Beat ~ WIN\n\nD1. Moos ~ COW\nD2. X ~ TEN\n";

/// One input of every kind.
fn desk(photo: &[u8]) -> Scratch {
    let scratch = Scratch::new();
    for (name, text) in [
        ("p.xd", XD),
        ("folder/grid.txt", "CAT\nO#E\nWIN\n"),
        ("folder/clues.txt", "1A\tPet\n"),
        ("words.pdf", "cat\ncow\nten\nwin\n"),
        ("clues.pdf", "cat\tPet\n"),
        ("pattern.txt", "CA.\n.#.\n...\n"),
        ("intro.txt", "Welcome"),
        (
            "book.toml",
            "introduction = \"intro.txt\"\nimage = \"logo.pdf\"\npuzzles = [\"p.xd\", \"folder\"]",
        ),
    ] {
        scratch.write(name, text);
    }
    scratch.write("folder/photo.png", photo);
    scratch.write("logo.pdf", photo);
    symlink("p.xd", scratch.path("link.pdf")).unwrap();
    scratch
}

fn photo() -> Vec<u8> {
    picture(&["-size", "8x8", "xc:red"], "png")
}

fn run(scratch: &Scratch, command: &str) -> Run {
    scratch.run(&command.split(' ').collect::<Vec<_>>())
}

/// Every file under `folder`, by its path from `root`, with its contents.
fn snapshot(root: &Path, folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            files.extend(snapshot(root, &path));
        } else if !path.is_symlink() {
            files.insert(
                path.strip_prefix(root).unwrap().into(),
                fs::read(&path).unwrap(),
            );
        }
    }
    files
}

#[test]
fn every_file_that_is_read_is_refused_as_an_output() {
    let scratch = desk(&photo());
    let before = snapshot(scratch.root(), scratch.root());
    for command in [
        "render folder --solution none -o folder/photo.png",
        "convert folder folder/clues.txt --format xd",
        "render p.xd -o link.pdf",
        "render p.xd --image logo.pdf -o logo.pdf",
        "fill pattern.txt --words words.pdf -o words.pdf",
        "generate --rows 1 --cols 3 --words words.pdf --clue-file clues.pdf -o clues.pdf",
        "book book.toml -o logo.pdf",
        "book book.toml -o link.pdf",
    ] {
        run(&scratch, command).fails(1, &["never overwritten"]);
    }
    for command in [
        "render folder -o folder/ --format png",
        "render p.xd folder -o folder/ --format png",
    ] {
        run(&scratch, command).fails(1, &["part of the puzzle"]);
    }
    let mut piped = scratch.command(&["convert", "-", "p.xd"]);
    let piped = piped
        .stdin(File::open(scratch.path("p.xd")).unwrap())
        .output();
    Run::from(piped.unwrap()).fails(1, &["never overwritten"]);
    assert_eq!(snapshot(scratch.root(), scratch.root()), before);
    for _ in 0..2 {
        run(&scratch, "render folder -o folder/").succeeds();
        read_pdf(&scratch.path("folder/folder.pdf"))[0].find("Pet");
    }
}

#[test]
fn standard_output_by_name_is_added_to() {
    let scratch = desk(&photo());
    let log = scratch.write("log", "earlier\n");
    for name in ["/dev/stdout", "/dev/fd/1", "/dev/stderr"] {
        let appending = || File::options().append(true).open(&log).unwrap();
        let mut command = scratch.command(&["convert", "p.xd", name, "--format", "xd"]);
        assert!(
            command
                .stdout(appending())
                .stderr(appending())
                .status()
                .unwrap()
                .success()
        );
    }
    let text = fs::read_to_string(log).unwrap();
    assert!(text.starts_with("earlier\n"), "{text}");
    assert_eq!(text.matches("Title: Pets").count(), 3);
}

#[test]
fn a_protected_file_stops_its_whole_set_and_a_link_stays_a_link() {
    let scratch = desk(&photo());
    fs::set_permissions(
        scratch.write("a-2.png", "mine"),
        Permissions::from_mode(0o444),
    )
    .unwrap();
    run(&scratch, "render p.xd -o a.png").fails(1, &["a-2.png", "write-protected"]);
    assert_eq!(scratch.read("a-2.png"), b"mine");
    assert!(!scratch.path("a-1.png").exists());

    symlink("new.pdf", scratch.path("dangling.pdf")).unwrap();
    run(&scratch, "render p.xd -o dangling.pdf").succeeds();
    assert!(
        scratch.path("dangling.pdf").is_symlink() && scratch.read("new.pdf").starts_with(b"%PDF")
    );
}

#[test]
fn files_are_written_though_nobody_reads_the_output() {
    let scratch = desk(&photo());
    scratch.write("menu", "1 3\ns last.ipuz\n");
    for command in [
        "generate --rows 1 --cols 3 --count 3 --seed 1 --json -o many/",
        "interactive",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = scratch.command(&command.split(' ').collect::<Vec<_>>());
        command
            .args(["--words", "words.pdf"])
            .stdout(writer)
            .stderr(Stdio::piped());
        let output = command
            .stdin(File::open(scratch.path("menu")).unwrap())
            .output();
        Run::from(output.unwrap()).succeeds();
    }
    assert_eq!(scratch.list("many").len(), 3);
    assert!(scratch.path("last.ipuz").exists());
}

#[test]
fn a_signal_leaves_what_was_there() {
    let program = env!("CARGO_BIN_EXE_gridpress");
    // Under nohup, the hang-up is ignored and it is the next signal that ends it.
    for (launcher, signals, code) in [
        ("env", "INT", 130),
        ("env", "TERM", 143),
        ("env", "HUP", 129),
        ("nohup", "HUP TERM", 143),
    ] {
        let scratch = Scratch::new();
        scratch.write("a.xd", XD);
        scratch.write("out.pdf", "earlier");
        // It waits for the second puzzle on standard input, with the PDF half written.
        let mut command = Command::new(launcher);
        command.args((launcher == "env").then_some("--default-signal"));
        command
            .args([program, "render", "a.xd", "-", "-o", "out.pdf"])
            .current_dir(scratch.root());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let _held_open = child.stdin.take();
        wait_for("the temporary file", || {
            (scratch.list(".").len() == 3).then_some(())
        });
        for signal in signals.split(' ') {
            tool(
                "sh",
                &["-c", &format!("kill -{signal} {}", child.id())],
                scratch.root(),
            );
        }
        assert_eq!(child.wait().unwrap().code(), Some(code));
        assert_eq!(scratch.list("."), ["a.xd", "out.pdf"]);
        assert_eq!(scratch.read("out.pdf"), b"earlier");
    }
}

/// Each command, the files that it reads, and the stems of the puzzles that it writes.
const COMMANDS: [(&str, &str, &[&str]); 8] = [
    ("render p.xd -o", "p.xd", &["p"]),
    (
        "render folder -o",
        "folder/photo.png folder/grid.txt folder/clues.txt",
        &["folder"],
    ),
    (
        "render p.xd folder -o",
        "p.xd folder/photo.png folder/grid.txt folder/clues.txt",
        &["p", "folder"],
    ),
    ("render p.xd --image logo.pdf -o", "p.xd logo.pdf", &["p"]),
    ("convert p.xd", "p.xd", &["p"]),
    (
        "fill pattern.txt --words words.pdf -o",
        "pattern.txt words.pdf",
        &["pattern-filled"],
    ),
    (
        "generate --rows 1 --cols 3 --words words.pdf --clue-file clues.pdf -o",
        "words.pdf clues.pdf",
        &["crossword"],
    ),
    (
        "book book.toml -o",
        "book.toml intro.txt logo.pdf p.xd folder/photo.png",
        &["book"],
    ),
];
const OUTPUTS: &str = "out.pdf out.svg out.xd out.ipuz new/ folder/ ./ p.xd link.pdf logo.pdf words.pdf \
    clues.pdf folder/photo.png folder/out.pdf missing/out.pdf";
const BYSTANDERS: &str =
    "out out.pdf out.svg out-1.svg out-2.svg out-9.svg out.xd out-1.xd p.pdf book.pdf folder/notes";

#[test]
fn no_input_changes_nothing_unnamed_is_replaced_and_success_means_all_is_written() {
    let (photo, mut successes) = (photo(), 0);
    for seed in 0..80 {
        let mut random = rand_pcg::Pcg64::seed_from_u64(seed);
        let (command, inputs, stems) = COMMANDS.choose(&mut random).unwrap();
        let output = *OUTPUTS
            .split(' ')
            .collect::<Vec<_>>()
            .choose(&mut random)
            .unwrap();
        let scratch = desk(&photo);
        let mut protected = Vec::new();
        for name in BYSTANDERS.split(' ') {
            match random.random_range(0..4) {
                0 | 1 => drop(scratch.write(name, "mine")),
                2 => {
                    fs::set_permissions(scratch.write(name, "mine"), Permissions::from_mode(0o444))
                        .unwrap();
                    protected.push(name);
                }
                _ => {}
            }
        }
        let before = snapshot(scratch.root(), scratch.root());
        let run = run(&scratch, &format!("{command} {output}"));
        let after = snapshot(scratch.root(), scratch.root());
        let what = format!("seed {seed}: {command} {output}: {}", run.stderr);

        // The names that the manual gives for what this command writes.
        let is_pages = output.ends_with(".svg") || output.ends_with(".png");
        let is_puzzle = output.ends_with("xd") || output.ends_with(".ipuz");
        let named: Vec<String> = match output.rsplit_once('.').filter(|_| !output.ends_with('/')) {
            None => {
                let usual = if command.starts_with(['r', 'b']) {
                    "pdf"
                } else {
                    "ipuz"
                };
                let folder = output.trim_start_matches("./");
                stems
                    .iter()
                    .map(|stem| format!("{folder}{stem}.{usual}"))
                    .collect()
            }
            Some(_) if output == "link.pdf" => vec!["p.xd".into()],
            Some((stem, extension)) if is_pages || (is_puzzle && stems.len() > 1) => {
                let count = stems.len() * if is_pages { 2 } else { 1 };
                (1..=count)
                    .map(|n| format!("{stem}-{n}.{extension}"))
                    .collect()
            }
            Some(_) => vec![output.into()],
        };
        let changed = |name: &str| before.get(Path::new(name)) != after.get(Path::new(name));
        for name in before
            .keys()
            .chain(after.keys())
            .map(|path| path.to_str().unwrap())
        {
            let is_kept = inputs.split(' ').any(|input| input == name) || protected.contains(&name);
            assert!(
                !changed(name) || (!is_kept && named.iter().any(|n| n == name)),
                "{name}, {what}"
            );
        }
        assert!(matches!(run.code, Some(0..=2)), "{what}");
        if run.code == Some(0) {
            assert!(named.iter().all(|name| changed(name)), "{what}");
            successes += 1;
        }
    }
    assert!(
        (20..70).contains(&successes),
        "{successes} of the commands succeeded"
    );
}
