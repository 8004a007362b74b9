//! Real windows under Xvfb, driven by keyboard.

#[path = "../common/mod.rs"]
mod common;

mod dialog;
mod screen;
mod view;
mod window;
