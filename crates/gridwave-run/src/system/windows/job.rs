//! A job object.

#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::ptr::{null, null_mut};
use std::sync::OnceLock;
use std::time::Duration;

use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::Threading::GetCurrentProcess;

/// A program with more processes than this is still ended whole, but not all of it is measured.
const MOST_LISTED: usize = 256;

/// Its members end when it is dropped.
pub struct Job(OwnedHandle);

#[repr(C)]
struct IdList {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_LISTED],
}

impl Job {
    /// Its members are refused memory once they have been promised `commit` bytes.
    pub fn new(commit: Option<u64>) -> io::Result<Self> {
        // SAFETY: both pointers may be null, and the result is null or a handle that is ours alone.
        let handle = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null())) };
        let job = Self(handle.try_into().map_err(|_| io::Error::last_os_error())?);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        let flags = &mut limits.BasicLimitInformation.LimitFlags;
        *flags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        if let Some(Ok(bytes)) = commit.map(usize::try_from) {
            *flags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
            limits.JobMemoryLimit = bytes;
        }
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the handle is open, and the value is of that class and size.
        check(unsafe {
            SetInformationJobObject(job.0.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;
        Ok(job)
    }

    /// Makes all that this process starts end with it, even a program that has no job of its own
    /// yet. None of them will show a box that waits for a click, as for a crash or a missing DLL.
    pub fn enclose_this_process() {
        static OURS: OnceLock<io::Result<Job>> = OnceLock::new();
        OURS.get_or_init(|| {
            // SAFETY: it takes any flags.
            unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
            // SAFETY: without a handler, this only stops Ctrl-C from being ignored, as it is under
            // some editors. A program would inherit that, and miss its alarm.
            unsafe { SetConsoleCtrlHandler(None, 0) };
            let job = Self::new(None)?;
            // SAFETY: this handle is a constant that is never closed.
            job.take_in(unsafe { BorrowedHandle::borrow_raw(GetCurrentProcess()) })?;
            Ok(job)
        });
    }

    pub fn take_in(&self, process: BorrowedHandle<'_>) -> io::Result<()> {
        // SAFETY: both handles are open.
        check(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), process.as_raw_handle()) })
    }

    pub fn has(&self, process: BorrowedHandle<'_>) -> bool {
        let mut is_member = 0;
        // SAFETY: both handles are open, and the pointer is live.
        unsafe { IsProcessInJob(process.as_raw_handle(), self.0.as_raw_handle(), &mut is_member) };
        is_member != 0
    }

    /// Those of the members that are alive.
    pub fn ids(&self) -> Vec<u32> {
        let list = IdList { assigned: 0, listed: 0, ids: [0; MOST_LISTED] };
        // SAFETY: that is this class's layout, with a longer array.
        let IdList { listed, ids, .. } = unsafe { self.ask(JobObjectBasicProcessIdList, list) };
        ids.into_iter().take(listed as usize).map(|id| id as u32).collect()
    }

    /// The CPU time of all members, living or dead. Wine says 0.
    pub fn time(&self) -> Duration {
        let empty = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: that is this class's type.
        let counts = unsafe { self.ask(JobObjectBasicAccountingInformation, empty) };
        Duration::from_nanos((counts.TotalUserTime + counts.TotalKernelTime) as u64 * 100)
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// `answer`, filled in as far as the system will.
    ///
    /// # Safety
    ///
    /// `T` must be plain numbers, laid out as `class` needs.
    unsafe fn ask<T>(&self, class: JOBOBJECTINFOCLASS, mut answer: T) -> T {
        let (buffer, size) = ((&raw mut answer).cast(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and the buffer is live and of that size.
        unsafe {
            QueryInformationJobObject(self.0.as_raw_handle(), class, buffer, size, null_mut())
        };
        answer
    }
}

fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
