//! Not a public API: how much memory this process can still have. The libraries open no file, so the
//! command and the Python module tell them through this crate.
//!
//! Only Linux is asked, since it grants memory that it doesn't have, and then kills. Windows refuses
//! what it can't give, and macOS adds swap as it goes.

#[cfg(target_os = "linux")]
mod cgroup;
#[cfg(target_os = "linux")]
mod files;
#[cfg(target_os = "linux")]
mod linux;

use gridwave_base::foresight::{self, Gauge};

/// The most that the whole process may hold. It stands in place of what the system says.
const ALLOWANCE: &str = "GRIDWAVE_MEMORY_MB";

/// From now on, the libraries refuse work that would not fit.
///
/// # Errors
/// If `GRIDWAVE_MEMORY_MB` is no number.
pub fn watch() -> Result<(), String> {
    let allowance = std::env::var_os(ALLOWANCE).filter(|it| !it.is_empty()).map(|text| {
        let megabytes = text.to_str().and_then(|it| it.trim().parse::<u64>().ok());
        let fault = || format!("{ALLOWANCE} is {text:?}; give whole megabytes, as in 4000");
        megabytes.map(|it| it.saturating_mul(1_000_000)).ok_or_else(fault)
    });
    foresight::heed(Machine { allowance: allowance.transpose()? });
    Ok(())
}

struct Machine {
    allowance: Option<u64>,
}

#[cfg(target_os = "linux")]
impl Gauge for Machine {
    fn free(&self) -> Option<u64> {
        match self.allowance {
            Some(bytes) => Some(bytes.saturating_sub(linux::held().unwrap_or(0))),
            None => linux::free("/proc".as_ref()),
        }
    }

    fn address_space(&self) -> Option<u64> {
        linux::address_space()
    }
}

#[cfg(not(target_os = "linux"))]
impl Gauge for Machine {
    fn free(&self) -> Option<u64> {
        self.allowance
    }

    fn address_space(&self) -> Option<u64> {
        None
    }
}
