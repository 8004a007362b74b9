//! Measures that several benchmarks take.
#![allow(dead_code, reason = "each benchmark uses its own part of this")]

/// A short job can slip between a busy machine's interruptions, so it is run for as long as the
/// job ten times its size.
pub fn mean_of_ten(mut measure: impl FnMut() -> f64) -> f64 {
    (0..10).map(|_| measure()).sum::<f64>() / 10.0
}

/// The most memory that a running process has held, from Linux's `/proc`.
pub fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? * 1024.0 / 1e6)
}
