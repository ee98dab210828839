//! The signals that would end a process before it has cleaned up.

#[cfg(windows)]
mod windows;

#[cfg(not(windows))]
pub use signal_hook::{
    SigId,
    consts::SIGINT,
    flag::{register, register_conditional_default, register_usize},
    low_level::{emulate_default_handler, unregister},
};

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
pub use self::other::*;
#[cfg(any(target_os = "linux", target_os = "macos"))]
pub use self::unix::*;
#[cfg(windows)]
pub use self::windows::*;

#[cfg(any(target_os = "linux", target_os = "macos"))]
#[allow(unsafe_code)]
mod unix {
    use nix::libc;

    /// If these are caught, the call that caused them fails, and the process goes on.
    pub const FAILING_SIGNALS: [i32; 1] = [libc::SIGXFSZ];

    /// Those that ask a process to stop. What is ignored, as under `nohup`, stays so.
    pub fn stopping_signals() -> impl Iterator<Item = i32> {
        let signals = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];
        signals.into_iter().filter(|&signal| !is_ignored(signal))
    }

    /// `nix` can ask this only by setting another action.
    fn is_ignored(signal: libc::c_int) -> bool {
        // SAFETY: zeros are a valid `sigaction`, the pointer is live, and a null action sets none.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action) == 0
                && action.sa_sigaction == libc::SIG_IGN
        }
    }
}

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
mod other {
    pub const FAILING_SIGNALS: [i32; 0] = [];

    pub fn stopping_signals() -> impl Iterator<Item = i32> {
        signal_hook::consts::TERM_SIGNALS.iter().copied()
    }
}
