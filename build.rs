//! Checks for the system libraries, and with the command makes its man pages and shell completions.
//!
//! They are written to `man/` and `completions/` in `OUT_DIR`, and to `GRIDPRESS_ASSETS_DIR` too
//! if that is set, which is how a packager gets them.

use std::process::Command;
use std::{env, io};

// The command line's definition takes these few things from the library, which isn't built yet.
#[cfg(feature = "cli")]
extern crate self as gridpress;
#[cfg(feature = "cli")]
use {choices::*, internal::args};
#[cfg(feature = "cli")]
#[allow(dead_code, reason = "only the names and the help are used here")]
#[path = "src/choices.rs"]
mod choices;

#[cfg(feature = "cli")]
#[allow(dead_code, reason = "only the names and the help are used here")]
#[path = "src"]
mod internal {
    macro_rules! page_options {
        ($($field:ident: $type:ty = $parse:expr, $row:expr;)*) => {
            impl PageOption {
                pub const ALL: &[Self] = &[$($row),*];
            }
        };
    }
    #[path = "bin/common/args/mod.rs"]
    pub mod args;
    #[path = "options/table.rs"]
    mod table;
    pub use {crate::choices::*, table::*};
}

fn main() -> io::Result<()> {
    for source in [
        "src/bin/common/args",
        "src/choices.rs",
        "src/options/table.rs",
    ] {
        println!("cargo::rerun-if-changed={source}");
    }
    println!("cargo::rerun-if-env-changed=GRIDPRESS_ASSETS_DIR");
    check_libraries();
    #[cfg(feature = "cli")]
    for folder in ["OUT_DIR", "GRIDPRESS_ASSETS_DIR"]
        .into_iter()
        .filter_map(env::var_os)
    {
        write_assets(folder.as_ref())?;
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

#[cfg(feature = "cli")]
fn write_assets(folder: &std::path::Path) -> io::Result<()> {
    use clap::CommandFactory;
    use clap_complete::Shell;

    let (man, completions) = (folder.join("man"), folder.join("completions"));
    std::fs::create_dir_all(&man)?;
    std::fs::create_dir_all(&completions)?;
    clap_mangen::generate_to(args::Cli::command(), &man)?;
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        clap_complete::generate_to(shell, &mut args::Cli::command(), "gridpress", &completions)?;
    }
    Ok(())
}
