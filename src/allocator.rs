//! Keeps the bot's memory level.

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
