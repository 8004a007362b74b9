//! Checks for the system libraries, and makes the man pages and shell completions.
//!
//! They are written to `man/` and `completions/` in `OUT_DIR`, and to `GRIDPRESS_ASSETS_DIR` too
//! if that is set, which is how a packager gets them.

#[allow(
    dead_code,
    reason = "only the definition of the command line is used here"
)]
#[path = "src/cli/args/mod.rs"]
mod args;

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

use clap::CommandFactory;
use clap_complete::Shell;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/cli/args");
    println!("cargo::rerun-if-changed=src/layouts/list.rs");
    println!("cargo::rerun-if-env-changed=GRIDPRESS_ASSETS_DIR");
    check_libraries();
    link_gtk_first();
    for folder in ["OUT_DIR", "GRIDPRESS_ASSETS_DIR"]
        .into_iter()
        .filter_map(env::var_os)
    {
        write_assets(Path::new(&folder))?;
    }
    Ok(())
}

/// The bindings' own checks name a `.pc` file. This one names the packages.
fn check_libraries() {
    let wants_gtk = env::var_os("CARGO_FEATURE_GUI").is_some();
    let libraries = ["cairo", "pangocairo", "gdk-pixbuf-2.0"]
        .into_iter()
        .chain(wants_gtk.then_some("gtk4"));
    let is_missing = |library: &&str| {
        let status = Command::new("pkg-config")
            .args(["--exists", library])
            .status();
        !status.is_ok_and(|status| status.success())
    };
    let is_native =
        env::var_os("HOST") == env::var_os("TARGET") && env::var_os("DOCS_RS").is_none();
    let missing: Vec<&str> = libraries.filter(is_missing).collect();
    if is_native && !missing.is_empty() {
        println!(
            "cargo::warning=pkg-config can't find {}",
            missing.join(", ")
        );
        for line in include_str!("data/install-hint.txt").lines() {
            println!("cargo::warning={line}");
        }
    }
}

/// The dynamic loader searches libraries in the order linked, and most of its lookups are for GTK's
/// own dependencies. Putting GTK first shortens every start.
fn link_gtk_first() {
    let is_linux = env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux");
    if is_linux && env::var_os("CARGO_FEATURE_GUI").is_some() {
        println!("cargo::rustc-link-lib=gtk-4");
    }
}

fn write_assets(folder: &Path) -> io::Result<()> {
    let (man, completions) = (folder.join("man"), folder.join("completions"));
    fs::create_dir_all(&man)?;
    fs::create_dir_all(&completions)?;
    clap_mangen::generate_to(args::Cli::command(), &man)?;
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        clap_complete::generate_to(shell, &mut args::Cli::command(), "gridpress", &completions)?;
    }
    Ok(())
}
