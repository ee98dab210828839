//! Where compilers and commands are, and how they can be told of a folder.

#![allow(unsafe_code)]

use std::ffi::OsString;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::{env, io};

use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;

use crate::launch::{Environment, Launch};

/// What must be set for `tool` to run; `None` if it is not installed. Visual Studio puts its tools
/// on the path only in a prompt of its own.
pub fn environment_of(tool: &str) -> Option<Environment> {
    let Ok(found) = which::which(tool) else {
        let tool = find_msvc_tools::find_tool(env::consts::ARCH, &format!("{tool}.exe"))?;
        return Some(tool.env().into_iter().cloned().collect());
    };
    // Its own folder goes first, or an old `java` earlier on the path would run what `javac` made.
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = found.parent().map(Path::to_owned).into_iter().chain(env::split_paths(&path));
    Some(Vec::from_iter(env::join_paths(folders).ok().map(|it| ("PATH".into(), it))))
}

/// The file that starts `launch`. As in a prompt, `.exe`, `.bat` and `.\` may be left out.
pub fn locate(launch: &Launch) -> io::Result<PathBuf> {
    let own_path = launch.environment.iter().rfind(|(name, _)| name.eq_ignore_ascii_case("PATH"));
    let path = own_path.map(|(_, it)| it.clone()).or_else(|| env::var_os("PATH"));
    let folder = launch.folder.clone().map_or_else(env::current_dir, Ok)?;
    let name = &launch.words[0];
    let found = which::which_in(name, path, &folder).or_else(|_| which::which(folder.join(name)));
    found.or(Err(io::ErrorKind::NotFound.into()))
}

/// GCC and Java open no path with a letter that the system's code page lacks, as Hangul on an
/// English Windows. The folder's short name has none, if the disk keeps short names.
pub fn as_tools_spell(folder: &Path) -> PathBuf {
    if folder.as_os_str().is_ascii() {
        return folder.to_owned();
    }
    let long: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut short = vec![0; 1 << 15];
    // SAFETY: the first ends in a zero, and the second is live and of that length.
    let length =
        unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), short.len() as u32) };
    let short = short.get(..length as usize).filter(|it| !it.is_empty());
    short.map_or_else(|| folder.to_owned(), |it| OsString::from_wide(it).into())
}
