//! What the process asks of the operating system.

/// How many files and connections the process may have open. It first raises the soft limit, which
/// is often 1,024, as far as the hard one allows.
pub fn open_files() -> usize {
    const WANTED: u16 = u16::MAX;
    let allowed = rlimit::increase_nofile_limit(WANTED.into()).unwrap_or(1024);
    u16::try_from(allowed).unwrap_or(WANTED).into()
}

/// Makes glibc hand every buffer of a megabyte or more back to the system when it is freed, and keep
/// one heap for each core and not one for each thread.
///
/// Left alone, it raises that threshold after the first screenshot, and then keeps such buffers for
/// each thread: see `docs/performance.md`. The smaller ones that draw a picture are worth keeping,
/// since asking the system for them each time adds a quarter to a solve.
pub fn limit_idle_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "mallopt takes two integers, and is safe to call at any time")]
    unsafe {
        const LARGE: i32 = 1 << 20;
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE);
        // Setting one threshold stops glibc from adjusting the other.
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * LARGE);
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        libc::mallopt(libc::M_ARENA_MAX, cores.try_into().unwrap_or(i32::MAX));
    }
}
