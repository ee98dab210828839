//! One process, and its threads.

#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::ptr::null_mut;
use std::time::Duration;

use windows_sys::Win32::Foundation::{FILETIME, HANDLE, NTSTATUS, WAIT_TIMEOUT};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::*;

// The other way to a process's threads lists those of the whole machine, which takes longer than a
// small test does.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtGetNextThread(
        process: HANDLE,
        previous: HANDLE,
        access: u32,
        attributes: u32,
        flags: u32,
        next: *mut HANDLE,
    ) -> NTSTATUS;
}

/// While this is kept, the process's id goes to no other.
pub struct Process(OwnedHandle);

pub struct Thread(OwnedHandle);

impl Process {
    pub fn open(id: u32) -> io::Result<Self> {
        let access = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | PROCESS_SYNCHRONIZE;
        // SAFETY: the result is null or a handle that is ours alone.
        let handle = unsafe { HandleOrNull::from_raw_handle(OpenProcess(access, 0, id)) };
        handle.try_into().map(Self).map_err(|_| io::Error::last_os_error())
    }

    pub fn handle(&self) -> BorrowedHandle<'_> {
        self.0.as_handle()
    }

    /// The bytes that are resident now, and the most that ever were.
    pub fn memory(&self) -> (u64, u64) {
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        let size = size_of_val(&counters) as u32;
        // SAFETY: the handle is open, and the buffer is live and of that size.
        unsafe { K32GetProcessMemoryInfo(self.0.as_raw_handle(), &mut counters, size) };
        (counters.WorkingSetSize as u64, counters.PeakWorkingSetSize as u64)
    }

    pub fn ends_within(&self, time: Duration) -> bool {
        // SAFETY: the handle is open.
        unsafe {
            WaitForSingleObject(self.0.as_raw_handle(), time.as_millis() as u32) != WAIT_TIMEOUT
        }
    }

    pub fn threads(&self) -> Vec<Thread> {
        let mut threads = Vec::new();
        while let Some(next) = self.thread_after(threads.last()) {
            threads.push(next);
        }
        threads
    }

    fn thread_after(&self, previous: Option<&Thread>) -> Option<Thread> {
        let previous = previous.map_or(null_mut(), |it| it.0.as_raw_handle());
        let (access, mut next) = (THREAD_QUERY_INFORMATION | THREAD_SUSPEND_RESUME, null_mut());
        // SAFETY: the handles are open or null, and the pointer is live.
        let status =
            unsafe { NtGetNextThread(self.0.as_raw_handle(), previous, access, 0, 0, &mut next) };
        // SAFETY: after a success it is a handle that is ours alone.
        let handle = (status >= 0).then(|| unsafe { HandleOrNull::from_raw_handle(next) })?;
        handle.try_into().ok().map(Thread)
    }
}

impl Thread {
    pub fn id(&self) -> u32 {
        // SAFETY: the handle is open.
        unsafe { GetThreadId(self.0.as_raw_handle()) }
    }

    pub fn resume(&self) -> bool {
        // SAFETY: the handle is open.
        unsafe { ResumeThread(self.0.as_raw_handle()) != u32::MAX }
    }

    /// Its CPU time.
    pub fn time(&self) -> Duration {
        let mut times = [FILETIME::default(); 4];
        let [start, end, kernel, user] = &mut times;
        // SAFETY: the handle is open, and the pointers are live.
        unsafe { GetThreadTimes(self.0.as_raw_handle(), start, end, kernel, user) };
        let ticks =
            |it: &FILETIME| u64::from(it.dwHighDateTime) << 32 | u64::from(it.dwLowDateTime);
        Duration::from_nanos((ticks(kernel) + ticks(user)) * 100)
    }
}
