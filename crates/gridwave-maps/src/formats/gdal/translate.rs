//! One run of `gdal_translate`.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};

use gridwave_base::text::{Origin, decode, printable};

use crate::error::{GdalError, ReadError};

const PROGRAM: &str = "gdal_translate";
/// Having written a VRT's copy whole, GDAL tries to open it, which no pipe allows.
const CANT_REOPEN: &str = "mode not supported on /vsistdout";
const MAX_MESSAGE_BYTES: u64 = 1 << 16;

/// What a run wrote, from its start, and its warnings.
pub fn translate(map: &Path, options: &[String]) -> Result<(File, Vec<String>), ReadError> {
    let temporary =
        |error| io::Error::other(format!("can't keep GDAL's copy in a temporary file: {error}"));
    let (mut copy, mut said) =
        (tempfile::tempfile().map_err(temporary)?, tempfile::tempfile().map_err(temporary)?);
    let mut command = Command::new(PROGRAM);
    command.arg("-q").args(options).arg(as_file(map)).arg("/vsistdout/");
    // Without these, GDAL fills up a damaged JPEG, or a raw file that is far too short.
    command.env("GDAL_ERROR_ON_LIBJPEG_WARNING", "TRUE").env("RAW_CHECK_FILE_SIZE", "TRUE");
    // Or else it passes over the coordinates of axes that lack the attributes that it expects.
    command.env("GDAL_NETCDF_IGNORE_XY_AXIS_NAME_CHECKS", "YES");
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(said.try_clone()?);
    let mut child = command.spawn().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => GdalError::Missing,
        _ => GdalError::Failed(format!("{PROGRAM} did not start: {error}")),
    })?;
    // The pipe is closed before the wait, so that a failure here ends the child too.
    let copied = child.stdout.take().map(|mut pipe| io::copy(&mut pipe, &mut copy));
    let status = child.wait()?;
    copied.transpose().map_err(temporary)?;

    let mut bytes = Vec::new();
    said.rewind()?;
    said.take(MAX_MESSAGE_BYTES).read_to_end(&mut bytes)?;
    let said = decode(&bytes, Origin::Anywhere).text;
    if status.success() || said.contains(CANT_REOPEN) && copy.stream_position()? > 0 {
        copy.rewind()?;
        let warnings = messages(&said, &["Warning ", "ERROR "]);
        return Ok((copy, warnings.filter(|it| !it.contains(CANT_REOPEN)).collect()));
    }
    Err(ReadError::from(if said.contains("contains subdatasets") {
        GdalError::SeveralMaps
    } else if said.contains("not recognized as") {
        GdalError::UnknownFormat
    } else {
        let first = messages(&said, &["ERROR "]).next();
        GdalError::Failed(first.unwrap_or_else(|| format!("{PROGRAM} ended with {status}")))
    }))
}

/// The text of each line such as `ERROR 4: text`.
pub fn messages(said: &str, kinds: &[&str]) -> impl Iterator<Item = String> {
    let lines = said.lines().filter(|line| kinds.iter().any(|kind| line.starts_with(kind)));
    lines.filter_map(|line| Some(printable(line.split_once(": ")?.1.trim_end_matches('.'))))
}

/// The path in a form that GDAL can take for nothing but a file. As it is, it might be an option
/// (`-of`), a URL, a driver's prefix (`NETCDF:`) or a virtual file system (`/vsicurl/`).
pub fn as_file(path: &Path) -> PathBuf {
    match path.components().next() {
        Some(Component::Prefix(_)) => path.to_owned(),
        Some(Component::RootDir) => {
            Path::new("/.").join(path.components().skip(1).collect::<PathBuf>())
        }
        _ => Path::new(".").join(path),
    }
}

#[cfg(unix)]
#[test]
fn a_path_never_starts_as_anything_but_a_file_does() {
    for (path, given) in
        [("-of", "./-of"), ("NETCDF:a:b", "./NETCDF:a:b"), ("//vsimem/a", "/./vsimem/a")]
    {
        assert_eq!(as_file(Path::new(path)).to_str(), Some(given));
    }
}
