//! Sizes and rectangles in points, with the origin at the top left.

pub(crate) type Point = (f64, f64);

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Size {
    pub width: f64,
    pub height: f64,
}

impl Size {
    pub const fn new(width: f64, height: f64) -> Self {
        Self { width, height }
    }

    /// The largest size of the same shape that fits in `room`.
    pub fn fitted_in(self, room: Self) -> Self {
        let scale = (room.width / self.width).min(room.height / self.height);
        Self::new(self.width * scale, self.height * scale)
    }

    /// Whether two papers are the same but for a driver's rounding.
    pub fn is_near(self, other: Self) -> bool {
        (self.width - other.width)
            .abs()
            .max((self.height - other.height).abs())
            <= 1.5
    }

    pub fn centered_in(self, room: Rect) -> Rect {
        self.at(
            room.x + (room.width - self.width) / 2.0,
            room.y + (room.height - self.height) / 2.0,
        )
    }

    pub fn at(self, x: f64, y: f64) -> Rect {
        Rect::new(x, y, self.width, self.height)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The least rectangle that holds these points.
    pub fn around(points: &[Point]) -> Self {
        let range = |of: fn(&Point) -> f64| {
            let values = points.iter().map(of);
            (
                values.clone().fold(f64::INFINITY, f64::min),
                values.fold(f64::NEG_INFINITY, f64::max),
            )
        };
        let ((left, right), (top, bottom)) = (range(|point| point.0), range(|point| point.1));
        Self::new(left, top, right - left, bottom - top)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> Vec<Point> {
        let (right, bottom) = (self.right(), self.bottom());
        vec![
            (self.x, self.y),
            (right, self.y),
            (right, bottom),
            (self.x, bottom),
        ]
    }

    pub fn right(self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// What is left from `top` down.
    pub fn below(self, top: f64) -> Self {
        Self::new(self.x, top, self.width, self.bottom() - top)
    }

    /// What is left above `bottom`, which may be nothing.
    pub fn above(self, bottom: f64) -> Self {
        let height = (bottom - self.y).min(self.height).max(0.0);
        Self { height, ..self }
    }

    /// Larger by `margin` on every side.
    pub fn outset(self, margin: f64) -> Self {
        let size = Size::new(self.width + 2.0 * margin, self.height + 2.0 * margin);
        size.at(self.x - margin, self.y - margin)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// Its mirror image inside `outer`.
    pub fn mirrored_in(self, outer: Self) -> Self {
        Self {
            x: outer.x + outer.right() - self.right(),
            ..self
        }
    }

    /// Divides it into equal columns with `gap` between them.
    pub fn columns(self, count: usize, gap: f64) -> impl Iterator<Item = Self> {
        let pitch = (self.width + gap) / count as f64;
        (0..count).map(move |index| Self {
            x: self.x + index as f64 * pitch,
            width: pitch - gap,
            ..self
        })
    }
}
