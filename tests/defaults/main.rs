//! With default settings no work is lost, nothing private gets out, and no page is useless.

#[path = "../common/mod.rs"]
mod common;

mod clues;
mod costs;
mod names;
mod privacy;
mod warnings;

use common::{Run, Scratch, repository};

/// A folder with the files of `inputs/`.
fn with_inputs() -> Scratch {
    let scratch = Scratch::new();
    let archive =
        ["grid.txt", "clues.txt", "spirit.jpg"].map(|name| format!("photo-archive/{name}"));
    for name in archive
        .iter()
        .map(|name| &**name)
        .chain(["named.ipuz", "ring.xd", "pets.txt"])
    {
        let source = repository("tests/defaults/inputs").join(name);
        scratch.write(name, std::fs::read(source).unwrap());
    }
    scratch
}

fn run(scratch: &Scratch, command: &str) -> Run {
    scratch.run(&Vec::from_iter(command.split(' ')))
}

fn holds(bytes: &[u8], text: &str) -> bool {
    memchr::memmem::find(bytes, text.as_bytes()).is_some()
}
