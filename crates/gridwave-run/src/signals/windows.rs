//! The console's keys, as signals with the interface of `signal_hook`. That crate goes through C's
//! runtime here: it misses Ctrl-Break, and ends a process by `abort`, which is reported as a crash.

#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};

/// It stands for Ctrl-C, Ctrl-Break and a window that is closed.
pub const SIGINT: i32 = 2;
pub const FAILING_SIGNALS: [i32; 0] = [];

pub type SigId = usize;
type Actions = BTreeMap<SigId, Box<dyn Fn() + Send>>;

pub fn stopping_signals() -> impl Iterator<Item = i32> {
    [SIGINT].into_iter()
}

pub fn emulate_default_handler(_signal: i32) -> io::Result<()> {
    std::process::exit(STATUS_CONTROL_C_EXIT)
}

pub fn register(_signal: i32, flag: Arc<AtomicBool>) -> io::Result<SigId> {
    Ok(add(move || flag.store(true, Ordering::SeqCst)))
}

pub fn register_usize(_signal: i32, flag: Arc<AtomicUsize>, value: usize) -> io::Result<SigId> {
    Ok(add(move || flag.store(value, Ordering::SeqCst)))
}

pub fn register_conditional_default(signal: i32, holds: Arc<AtomicBool>) -> io::Result<SigId> {
    Ok(add(move || _ = holds.load(Ordering::SeqCst).then(|| emulate_default_handler(signal))))
}

pub fn unregister(action: SigId) -> bool {
    actions().remove(&action).is_some()
}

fn actions() -> MutexGuard<'static, Actions> {
    static ACTIONS: Mutex<Actions> = Mutex::new(BTreeMap::new());
    ACTIONS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn add(action: impl Fn() + Send + 'static) -> SigId {
    static LISTENING: Once = Once::new();
    // SAFETY: the handler has the type that Windows expects. It gets a thread of its own, so it may
    // take a lock.
    LISTENING.call_once(|| _ = unsafe { SetConsoleCtrlHandler(Some(on_event), 1) });
    let mut actions = actions();
    let id = actions.last_key_value().map_or(0, |(last, _)| last + 1);
    actions.insert(id, Box::new(action));
    id
}

extern "system" fn on_event(event: u32) -> i32 {
    actions().values().for_each(|action| action());
    if event == CTRL_CLOSE_EVENT {
        // The process ends when this returns, so the time for cleaning up must be spent here.
        std::thread::sleep(Duration::from_secs(4));
    }
    1
}
