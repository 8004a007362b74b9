//! Whether two pictures differ by more than antialiasing.
//!
//! Each pixel is judged with its eight neighbours, in each channel, in levels from 0 to 255.

use crate::common::pages::Pixels;
use crate::png::pixels_from;

/// Antialiasing changes nothing inside an area of one colour, so this allows only for rounding.
const FLAT_TOLERANCE: u8 = 2;
/// At an edge the means of the nine are compared. This lets an edge move a quarter of a pixel.
const EDGE_TOLERANCE: usize = 24;

const RED: [u8; 3] = [255, 0, 0];

pub struct Difference {
    pub summary: String,
    /// The stored picture, faded, with the pixels that differ in red.
    pub picture: Pixels,
}

pub fn difference(stored: &Pixels, new: &Pixels) -> Option<Difference> {
    if stored == new {
        return None;
    }
    let (width, height) = (stored.width.max(new.width), stored.height.max(new.height));
    let picture = pixels_from(width, height, |x, y| {
        let is_inside = |pixels: &Pixels| x < pixels.width && y < pixels.height;
        if is_inside(stored) && is_inside(new) && agree(around(stored, x, y), around(new, x, y)) {
            stored.at(x, y).map(|level| 192 + level / 4)
        } else {
            RED
        }
    });
    let [left, top, right, bottom] = picture.bounds(|pixel| pixel == RED)?;
    let summary = if (stored.width, stored.height) == (new.width, new.height) {
        format!("differs between pixels ({left}, {top}) and ({right}, {bottom})")
    } else {
        format!(
            "is {} x {} pixels, and was {} x {}",
            new.width, new.height, stored.width, stored.height
        )
    };
    Some(Difference { summary, picture })
}

/// A pixel and its neighbours, row by row. The border is repeated outwards.
fn around(pixels: &Pixels, x: usize, y: usize) -> [[u8; 3]; 9] {
    std::array::from_fn(|n| {
        pixels.at(
            (x + n % 3).clamp(1, pixels.width) - 1,
            (y + n / 3).clamp(1, pixels.height) - 1,
        )
    })
}

fn agree(one: [[u8; 3]; 9], other: [[u8; 3]; 9]) -> bool {
    let is_flat = |nine: [[u8; 3]; 9]| nine == [nine[0]; 9];
    let sum = |nine: [[u8; 3]; 9], channel: usize| -> usize {
        nine.iter().map(|pixel| usize::from(pixel[channel])).sum()
    };
    if is_flat(one) || is_flat(other) {
        (0..3).all(|channel| one[4][channel].abs_diff(other[4][channel]) <= FLAT_TOLERANCE)
    } else {
        (0..3).all(|channel| sum(one, channel).abs_diff(sum(other, channel)) <= 9 * EDGE_TOLERANCE)
    }
}
