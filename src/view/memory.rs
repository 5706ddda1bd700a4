//! Keeping the heap from growing over a long sitting.

/// Gives freed pictures and search tables back to the system, which glibc seldom does unasked.
pub fn release_unused() {
    #[cfg(target_env = "gnu")]
    // SAFETY: this only touches memory that has been freed, and takes the allocator's own locks.
    gtk::gio::spawn_blocking(|| unsafe { libc::malloc_trim(0) });
}

/// glibc gives busy threads heaps of their own, and never trims the end of one. Each would keep
/// the size of the largest search table or picture that it ever held.
pub fn share_heaps() {
    #[cfg(target_env = "gnu")]
    // SAFETY: this sets a number in the allocator.
    let _ = unsafe { libc::mallopt(libc::M_ARENA_MAX, 2) };
}
