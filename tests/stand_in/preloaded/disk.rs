//! Kills the process just before the change to a file that `KILL_AT_STEP` numbers. With `SYNC_MILLIS`, each sync takes
//! that much longer and adds a byte to the file `syncs`.
//!
//! Each function here is as safe as the C library's own, to which it passes its arguments.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::io::Write;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use crate::original;

const SIGKILL: c_int = 9;

unsafe extern "C" {
    safe fn raise(signal: c_int) -> c_int;
}

static KILL_AT_STEP: LazyLock<Option<u64>> = LazyLock::new(|| number("KILL_AT_STEP"));
static SYNC_MILLIS: LazyLock<Option<u64>> = LazyLock::new(|| number("SYNC_MILLIS"));

struct Steps {
    taken: u64,
    last_call: &'static CStr,
    repeats: u32,
}

static STEPS: Mutex<Steps> = Mutex::new(Steps { taken: 0, last_call: c"", repeats: 0 });

fn number(variable: &str) -> Option<u64> {
    std::env::var(variable).ok()?.parse().ok()
}

/// Of a long run of pages that are written, only the first few and then every sixteenth is a step.
fn step(call: &'static CStr) {
    let mut steps = STEPS.lock().unwrap();
    steps.repeats = if call == steps.last_call { steps.repeats + 1 } else { 0 };
    steps.last_call = call;
    if call != c"pwrite64" || steps.repeats < 3 || steps.repeats.is_multiple_of(16) {
        steps.taken += 1;
        if Some(steps.taken) == *KILL_AT_STEP {
            raise(SIGKILL);
        }
    }
}

fn slow_down_sync() {
    if let Some(millis) = *SYNC_MILLIS {
        std::fs::File::options().create(true).append(true).open("syncs").unwrap().write_all(b".").unwrap();
        std::thread::sleep(Duration::from_millis(millis));
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn pwrite64(file: c_int, bytes: *const c_void, size: usize, at: i64) -> isize {
    step(c"pwrite64");
    unsafe { original::<extern "C" fn(c_int, *const c_void, usize, i64) -> isize>(c"pwrite64")(file, bytes, size, at) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ftruncate64(file: c_int, size: i64) -> c_int {
    step(c"ftruncate64");
    unsafe { original::<extern "C" fn(c_int, i64) -> c_int>(c"ftruncate64")(file, size) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fsync(file: c_int) -> c_int {
    step(c"fsync");
    slow_down_sync();
    unsafe { original::<extern "C" fn(c_int) -> c_int>(c"fsync")(file) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fdatasync(file: c_int) -> c_int {
    unsafe { fsync(file) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rename(from: *const c_char, to: *const c_char) -> c_int {
    step(c"rename");
    unsafe { original::<extern "C" fn(*const c_char, *const c_char) -> c_int>(c"rename")(from, to) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn unlink(path: *const c_char) -> c_int {
    step(c"unlink");
    unsafe { original::<extern "C" fn(*const c_char) -> c_int>(c"unlink")(path) }
}
