//! The outlines that shapes are made of.

use std::sync::Arc;

use super::{Point, Rect};

#[derive(Debug, Clone, PartialEq)]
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
    /// Straight lines from each point to the next.
    Path {
        points: Arc<[Point]>,
        is_closed: bool,
    },
}

impl Figure {
    pub fn polygon(corners: &[Point]) -> Self {
        Self::Path {
            points: corners.into(),
            is_closed: true,
        }
    }
}
