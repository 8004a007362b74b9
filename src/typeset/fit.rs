//! Searching for the largest size, or the least height, at which something fits.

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
