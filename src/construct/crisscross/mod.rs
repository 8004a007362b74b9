//! Weaving a short list of words into a criss-cross.
