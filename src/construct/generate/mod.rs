//! Building a whole puzzle from a word list.
