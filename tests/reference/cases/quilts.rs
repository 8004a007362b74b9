//! Quilts.

use crate::case::Case;

#[rustfmt::skip]
pub fn cases() -> Vec<Case> {
    vec![
        Case::new("quilt", "quilt").dpi(24),
        Case::new("quilt-options", "quilt --rows 2 --cols 3 --diameter 1in --circles 4,1 --colors teal,#f4a300 --paper 5x4in"),
        Case::new("quilt-scaled-down", "quilt --rows 1 --cols 4 --paper 5x3in"),
    ]
}
