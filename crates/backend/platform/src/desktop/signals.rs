//! Catches Ctrl+C and shutdown signals, so that the app can save before it exits. It also
//! catches SIGUSR1, which loses the graphics device as a driver's reset would.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

static STOP_SIGNAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static RESET_SIGNAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Ctrl+C and a system shutdown close the arcade as its window's button does, so it saves first.
/// A second Ctrl+C ends it at once. A second SIGTERM does not, as `timeout` sends two.
pub fn catch_stop_signals() {
    // Where a signal cannot be caught, it ends the program as it would any other.
    let _ = flag::register_conditional_shutdown(SIGINT, 1, Arc::clone(&STOP_SIGNAL));
    for signal in [SIGINT, SIGTERM] {
        let _ = flag::register(signal, Arc::clone(&STOP_SIGNAL));
    }
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGUSR1, Arc::clone(&RESET_SIGNAL));
}

pub fn take_graphics_reset_request() -> bool {
    RESET_SIGNAL.swap(false, Ordering::Relaxed)
}

pub fn is_asked_to_stop() -> bool {
    STOP_SIGNAL.load(Ordering::Relaxed)
}
