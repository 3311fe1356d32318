//! Adds the seconds in the file `clock-shift` to the wall clock, and those in `clock-skip` to every clock.

use std::ffi::{c_int, c_long};
use std::sync::LazyLock;

const CLOCK_REALTIME: c_int = 0;

/// The first field of a `timespec` is its seconds.
type GetTime = unsafe extern "C" fn(c_int, *mut c_long) -> c_int;

// SAFETY: the C library has this function, with this signature.
static TRUE_CLOCK: LazyLock<GetTime> = LazyLock::new(|| unsafe { crate::original(c"clock_gettime") });

/// # Safety
///
/// `time` must point to a `timespec`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clock_gettime(clock: c_int, time: *mut c_long) -> c_int {
    let seconds = |file| std::fs::read_to_string(file).ok().and_then(|text| text.parse::<c_long>().ok()).unwrap_or(0);
    let shift = seconds("clock-skip") + if clock == CLOCK_REALTIME { seconds("clock-shift") } else { 0 };
    // SAFETY: the caller vouches for the pointer.
    unsafe {
        let result = TRUE_CLOCK(clock, time);
        *time += shift;
        result
    }
}
