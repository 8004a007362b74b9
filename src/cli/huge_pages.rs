//! Asks Linux for huge pages, for the commands that read a large word list and end soon after.

/// Has the next 30 MiB of the heap backed by huge pages. A quarter of a million words take about
/// 4,500 ordinary pages, whose faults last as long as a 15 x 15's whole search. It changes how the
/// process allocates, so it is not for the library to call.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn prepare_heap() {
    const BYTES: usize = 30 << 20;
    const HUGE_PAGE: usize = 2 << 20;
    // SAFETY: these calls are advice, which changes no data and may be refused. The range lies
    // within `block`.
    unsafe {
        // The block must come from the heap, and stay part of it once it is freed.
        libc::mallopt(libc::M_MMAP_THRESHOLD, (BYTES + HUGE_PAGE) as i32);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * BYTES as i32);
        let mut block = Vec::<u8>::with_capacity(BYTES);
        let start = block
            .as_mut_ptr()
            .map_addr(|at| at.next_multiple_of(HUGE_PAGE));
        libc::madvise(start.cast(), BYTES - HUGE_PAGE, libc::MADV_HUGEPAGE);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn prepare_heap() {}
