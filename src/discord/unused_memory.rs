//! Giving memory back to the system after a rush.

/// glibc keeps freed pages for ever if anything in use lies above them, so the bot would stay at its largest size.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub async fn keep_returning() {
    #[expect(unsafe_code, reason = "the standard library has no call for this, and this one takes no pointer")]
    unsafe extern "C" {
        safe fn malloc_trim(pad: usize) -> std::ffi::c_int;
    }

    loop {
        tokio::time::sleep(std::time::Duration::from_secs(10)).await;
        malloc_trim(0);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub async fn keep_returning() {}
