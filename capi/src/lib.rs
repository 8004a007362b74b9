//! Gridpress for C. `include/gridpress.h` declares and documents each function, and the
//! introspection data is made from it.
//!
//! Pointers arrive as optional references, so a null one is an error and never read. That any other
//! points to what the header says is the caller's promise, as for every C library.

mod boundary;
mod construct;
mod document;
mod draft;
mod errors;
mod marks;
mod options;
mod palette;
mod printing;
mod puzzle;
mod view;
