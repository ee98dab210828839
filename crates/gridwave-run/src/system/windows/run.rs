//! One run of a program.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use gridwave_base::text::{Origin, decode};
use gridwave_judge::{Limits, message};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW, CREATE_SUSPENDED,
};

use super::family::Members;
use super::job::Job;
use super::stack::with_stack;
use super::tools::locate;
use crate::launch::{Finished, Launch};
use crate::system::watch::follow;
use crate::words::WORDS;

pub fn run(
    launch: &Launch,
    input: &[u8],
    limits: Limits,
    temporary: &Path,
    is_called_off: &dyn Fn() -> bool,
) -> Result<Finished> {
    Job::enclose_this_process();
    // A file, unlike a pipe, doesn't care whether the program reads it.
    let mut input_file = tempfile::tempfile_in(temporary)?;
    input_file.write_all(input).context(message!(WORDS, "input-not-written"))?;
    input_file.rewind()?;

    let mut program = start(launch, input_file, limits, temporary).context(launch.refusal())?;
    let family = Members::starting(&program, limits).inspect_err(|_| _ = program.kill());
    let family = family.context(message!(WORDS, "no-process"))?;
    let folder = launch.folder.as_deref().unwrap_or(".".as_ref());
    let mut finished = follow(program, family, (limits, launch.handling), folder, is_called_off)?;
    [&mut finished.stdout, &mut finished.stderr].into_iter().for_each(as_on_linux);
    Ok(finished)
}

/// Starts it suspended, so that it can start nothing before it is in its job.
fn start(launch: &Launch, input: File, limits: Limits, temporary: &Path) -> io::Result<Child> {
    let mut file = locate(launch)?;
    if file.starts_with(temporary) {
        file = with_stack(&file, limits.stack)?;
    }
    let mut command = Command::new(file);
    launch.place(command.args(&launch.words[1..]));
    command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
    // Either way, the user's Ctrl-C goes to the judge alone.
    let apart = launch.handling.alarm.map_or(CREATE_NEW_PROCESS_GROUP, |_| CREATE_NO_WINDOW);
    command.creation_flags(CREATE_SUSPENDED | apart).spawn()
}

/// Runtimes write CR LF and the system's code page here, where the same program writes LF and UTF-8
/// on the contest's machine. Sound UTF-8 stays as it is, so a byte order mark is still wrong.
fn as_on_linux(output: &mut Vec<u8>) {
    let lines = output.split_inclusive(|&it| it == b'\n').map(|line| {
        str::from_utf8(line).map_or_else(|_| decode(line, Origin::Korea).text, Into::into)
    });
    *output = String::from_iter(lines).replace("\r\n", "\n").into_bytes();
}
