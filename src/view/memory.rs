//! Giving large buffers back to the system.

/// Pictures and search tables are at least this large.
#[cfg(target_env = "gnu")]
const LARGE_BYTES: i32 = 512 << 10;

/// Once a large buffer has been freed, glibc keeps the next ones in its heaps, one heap to a
/// thread, and the process never shrinks again. A fixed threshold turns that off.
pub fn return_large_buffers() {
    #[cfg(target_env = "gnu")]
    // SAFETY: this only sets one of the allocator's parameters.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BYTES);
    }
}
