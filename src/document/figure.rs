//! The outlines that shapes are made of.

use super::Rect;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Figure {
    Rect(Rect),
    Line {
        from: (f64, f64),
        to: (f64, f64),
    },
    Circle {
        center: (f64, f64),
        radius: f64,
    },
    /// Clockwise between two angles, in radians from three o'clock.
    Arc {
        center: (f64, f64),
        radius: f64,
        angles: (f32, f32),
    },
}
