//! Puzzles bound into a book.
