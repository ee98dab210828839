//! Running a program under limits. `native` is the part that each system needs its own of.

mod host;

#[cfg(any(target_os = "linux", target_os = "macos", windows))]
mod capture;
#[cfg(any(target_os = "linux", target_os = "macos", windows))]
mod disk;
#[cfg(any(target_os = "linux", target_os = "macos", windows))]
mod family;
#[cfg(any(target_os = "linux", target_os = "macos", windows))]
mod watch;

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
mod unavailable;
#[cfg(any(target_os = "linux", target_os = "macos"))]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
use self::unavailable as native;
#[cfg(any(target_os = "linux", target_os = "macos"))]
use self::unix as native;
#[cfg(windows)]
use self::windows as native;

pub use host::Host;
pub use native::{as_tools_spell, environment_of, serve_as_helper, stack_cap};
