//! Alarms, which are Ctrl-C and Ctrl-Break here.
//!
//! Those keys reach every process on a console, and only a process on it can press them. So a
//! program that may get an alarm has a hidden console of its own, and a fresh copy of `gridwave`
//! joins that to press the key.

#![allow(unsafe_code)]

use std::os::windows::process::CommandExt;
use std::process::{Command, ExitCode};
use std::thread;
use std::time::Duration;

use gridwave_languages::Alarm;
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::System::Threading::DETACHED_PROCESS;

/// Followed by the key, and the id of a process on the console.
const FLAG: &str = "--alarm-for-judge";

/// Says whether the program has an alarm to answer.
pub fn sound(alarm: Alarm, program: u32) -> bool {
    match alarm {
        Alarm::Abort => false,
        Alarm::Interrupt => press(CTRL_C_EVENT, program),
        // Java goes on after the dump, until Ctrl-C ends it.
        Alarm::ThreadDump => {
            press(CTRL_BREAK_EVENT, program) && {
                thread::sleep(Duration::from_millis(300));
                press(CTRL_C_EVENT, program)
            }
        }
    }
}

fn press(key: u32, program: u32) -> bool {
    let helper = std::env::current_exe().and_then(|gridwave| {
        let mut helper = Command::new(gridwave);
        helper.arg(FLAG).args([key, program].map(|it| it.to_string()));
        helper.creation_flags(DETACHED_PROCESS).output()
    });
    helper.is_ok_and(|it| it.status.success())
}

/// If this process was started to press a key, does that and gives the exit code.
pub fn serve_as_helper() -> Option<ExitCode> {
    let mut args = std::env::args_os();
    if args.nth(1)? != FLAG {
        return None;
    }
    let mut next = || args.next()?.to_str()?.parse().ok();
    let (key, program) = (next()?, next()?);
    extern "system" fn shrug(_key: u32) -> i32 {
        1
    }
    // SAFETY: the handler has the type that Windows expects, and the rest are plain numbers.
    let is_pressed = unsafe {
        FreeConsole();
        AttachConsole(program) != 0
            && SetConsoleCtrlHandler(Some(shrug), 1) != 0
            && GenerateConsoleCtrlEvent(key, 0) != 0
    };
    Some(if is_pressed { ExitCode::SUCCESS } else { ExitCode::from(2) })
}
