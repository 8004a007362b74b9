//! `generate`, `interactive` and the `Constructor`. These need Debian's scowl and wordnet-base.

#[path = "../common/mod.rs"]
mod common;

mod cancel;
mod checker;
mod clues;
mod command;
mod dense;
mod download;
mod interactive;
mod lists;
mod quality;
mod styles;
mod themes;
mod variety;
