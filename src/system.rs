//! Hints to the operating system. Outside Linux with glibc they do nothing.

/// Makes glibc hand every large buffer back to the system when it is freed.
///
/// Left alone, it learns from the first picture or search that such buffers are common, and then
/// keeps some for each thread that has ever had one.
pub fn return_large_buffers() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "mallopt takes two integers, and is safe to call at any time")]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
    }
}

/// Lets the other threads go ahead of this one. It cannot be undone.
pub fn lower_thread_priority() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "nice takes an integer, and on Linux it acts on one thread")]
    unsafe {
        libc::nice(10);
    }
}
