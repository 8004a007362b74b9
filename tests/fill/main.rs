//! Word lists, the filler and the `fill` command.

#[path = "../common/mod.rs"]
mod common;

mod checker;
mod command;
mod lists;
mod refill;
mod search;
mod suggest;
