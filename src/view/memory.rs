//! Keeping the heap from growing over a long sitting.

/// Gives freed pictures and search tables back to the system, which glibc seldom does unasked.
pub fn release_unused() {
    #[cfg(target_env = "gnu")]
    // SAFETY: this only touches memory that has been freed, and takes the allocator's own locks.
    gtk::gio::spawn_blocking(|| unsafe { libc::malloc_trim(0) });
}
