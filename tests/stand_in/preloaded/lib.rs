//! Loaded with `LD_PRELOAD`, this comes between the bot and the C library's clocks and disk.

mod clock;
mod disk;

use std::ffi::{CStr, c_char, c_void};

const RTLD_NEXT: isize = -1;

unsafe extern "C" {
    fn dlsym(library: isize, name: *const c_char) -> *mut c_void;
}

/// # Safety
///
/// The C library must have a function of this name, and `F` must be its type.
unsafe fn original<F>(name: &CStr) -> F {
    // SAFETY: the caller vouches for the type.
    unsafe { std::mem::transmute_copy(&dlsym(RTLD_NEXT, name.as_ptr())) }
}
