//! Searching for the largest size, the least height or the most text that fits.

use unicode_segmentation::UnicodeSegmentation;

use super::Shaped;

/// The largest of `least`, `least + step` and so on up to `most` that `fits`. `least` is taken to.
pub(crate) fn largest_size(least: f64, most: f64, step: f64, fits: impl Fn(f64) -> bool) -> f64 {
    let size = |steps: usize| least + steps as f64 * step;
    let (mut low, mut high) = (0, ((most - least) / step) as usize + 1);
    while high - low > 1 {
        let middle = low.midpoint(high);
        if fits(size(middle)) {
            low = middle
        } else {
            high = middle
        }
    }
    size(low)
}

/// The least height of a body, up to `most`, for which `fits` holds.
pub(crate) fn least_height(most: f64, fits: impl Fn(f64) -> bool) -> f64 {
    let (mut low, mut high) = (0.0, most);
    while high - low > 1.0 {
        let middle = f64::midpoint(low, high);
        if fits(middle) {
            high = middle
        } else {
            low = middle
        }
    }
    high
}

/// As much of `text` as fits on a line of `width` ems, with an ellipsis for the rest.
pub(crate) fn cut_to(width: f64, text: &str, shape: impl Fn(&str) -> Shaped) -> Shaped {
    cut_until(text, shape, |shaped| shaped.width() <= width)
}

/// As much of `text` as `fits`, with an ellipsis for the rest.
pub(crate) fn cut_until(
    text: &str,
    shape: impl Fn(&str) -> Shaped,
    fits: impl Fn(&Shaped) -> bool,
) -> Shaped {
    /// No label has room for more letters than this.
    const LONGEST: usize = 400;
    let text = text.replace('\n', " ");
    let whole = shape(&text);
    if fits(&whole) {
        return whole;
    }
    let starts = text.grapheme_indices(true).map(|(at, _)| at);
    let ends: Vec<usize> = starts.take(LONGEST).collect();
    let cut = |end: usize| shape(&format!("{}…", text[..end].trim_end()));
    let fitting = ends.partition_point(|&end| fits(&cut(end)));
    cut(fitting.checked_sub(1).map_or(0, |last| ends[last]))
}
