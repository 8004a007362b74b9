//! Where word lists come from: files, the web and the built-in list.
