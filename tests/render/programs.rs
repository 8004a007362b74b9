//! The command links no GTK, and hands windows to the app beside it.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use crate::common::{Run, Scratch};

const COMMAND: &str = env!("CARGO_BIN_EXE_gridpress");
const NEEDING_GTK: [&[&str]; 4] = [
    &["view", "-"],
    &["print", "-", "--paper", "a4"],
    &["quilt", "--view"],
    &["quilt", "--print"],
];

/// The command in a folder of its own. A copy could still be open for writing in another test's child.
fn alone() -> (tempfile::TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let command = folder.path().join("gridpress");
    std::fs::hard_link(COMMAND, &command).unwrap();
    (folder, command)
}

fn run(command: &Path, args: &[&str]) -> Run {
    Run::of(Command::new(command).args(args), b"typed")
}

#[test]
fn the_command_links_no_gtk() {
    let libraries = run(Path::new("ldd"), &[COMMAND]).succeeds().stdout;
    assert!(
        libraries.contains("libcairo") && !libraries.contains("libgtk"),
        "{libraries}"
    );
}

#[test]
fn a_missing_app_is_named() {
    let (_folder, command) = alone();
    for args in NEEDING_GTK {
        run(&command, args).fails(1, &["gridpress-app is missing"]);
    }
}

#[test]
fn the_app_gets_the_arguments_and_the_input_and_gives_the_exit_code() {
    let ((folder, command), scratch) = (alone(), Scratch::new());
    // Written by another process, for the same reason.
    let app = folder.path().join("gridpress-app");
    let script = b"#!/bin/sh\necho \"$@\"; cat; exit 7\n";
    Run::of(Command::new("tee").arg(&app), script).succeeds();
    std::fs::set_permissions(&app, PermissionsExt::from_mode(0o755)).unwrap();
    symlink(&command, scratch.path("link")).unwrap();
    for args in NEEDING_GTK {
        let run = run(&scratch.path("link"), args);
        assert_eq!(
            (run.code, run.stdout),
            (Some(7), args.join(" ") + "\ntyped")
        );
    }
}
