//! GDAL's programs for coordinate systems. Each gives `None` if it is missing, or has no answer.
//!
//! They would take a file's name or a URL for a system too. So a `system` here is only ever
//! well-known text that has been parsed, a PROJ string, or an authority's code.

use std::ffi::OsStr;
use std::io::Write;
use std::process::{Command, Stdio};

use super::transform::Coordinates;

/// The well-known text of a system, or of that of a file.
pub fn well_known_text(system: &OsStr) -> Option<String> {
    if system.to_str().is_some_and(|it| it.starts_with('+') && names_a_file(it)) {
        return None;
    }
    let mut command = Command::new("gdalsrsinfo");
    // Or else it would describe the successor of a deprecated code.
    command.env("OSR_USE_NON_DEPRECATED", "NO");
    let text = run(command.args(["--single-line", "-o", "wkt2"]).arg(system), "")?;
    Some(text.trim().to_owned())
}

/// Coordinates of the system `from` in the system `to`.
pub fn transform(from: &str, to: &str, places: &[Coordinates]) -> Option<Vec<Coordinates>> {
    if [from, to].into_iter().any(names_a_file) {
        return None;
    }
    let lines = String::from_iter(places.iter().flatten().map(|[x, y]| format!("{x} {y}\n")));
    let mut command = Command::new("gdaltransform");
    let answer = run(command.args(["-output_xy", "-s_srs", from, "-t_srs", to]), &lines)?;
    // A place that has no image gets a line of words.
    let read = |line: &str| {
        let (x, y) = line.trim().split_once(' ')?;
        Some([x.parse::<f64>().ok()?, y.parse().ok()?])
            .filter(|xy| xy.iter().all(|it| it.is_finite()))
    };
    let mut lines = answer.lines();
    let images = places.iter().map(|place| place.map_or(Some(None), |_| lines.next().map(read)));
    images.collect::<Option<_>>().filter(|_| lines.next().is_none())
}

/// Whether PROJ would open a grid or a model that the text names, which may be any path or URL.
fn names_a_file(system: &str) -> bool {
    let text =
        String::from_iter(system.to_lowercase().split_whitespace()).replace("nadgrids=@null+", "");
    ["grids", "file", "init", "model"].iter().any(|key| {
        text.match_indices(key).any(|(at, _)| text[at + key.len()..].starts_with(['=', '"', '[']))
    })
}

fn run(command: &mut Command, input: &str) -> Option<String> {
    // A file, since a pipe would need a thread to fill it.
    let mut file = tempfile::tempfile().ok()?;
    file.write_all(input.as_bytes()).and_then(|()| std::io::Seek::rewind(&mut file)).ok()?;
    let output =
        command.env("PROJ_NETWORK", "OFF").stdin(file).stderr(Stdio::null()).output().ok()?;
    String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
}

#[test]
fn no_system_that_names_a_file_is_handed_over() {
    let files =
        ["+proj=utm +nadgrids = /a", "+proj=tinshift +file=a", r#"A[PARAMETERFILE["a","b"]]"#];
    assert!(files.into_iter().all(names_a_file));
    assert!(
        !["+proj=merc +nadgrids=@null +wktext", r#"PROJCS["A / B"]"#].into_iter().any(names_a_file)
    );
}
