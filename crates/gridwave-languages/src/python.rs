//! What lies in the folder of a Python program.

use crate::layout::{Layout, Source};

macro_rules! support {
    ($($name:literal),+) => { &[$(($name, include_str!(concat!("support/", $name)))),+] };
}

pub const SUPPORT: &[(&str, &str)] = support![
    "watch.py",
    "probed.py",
    "gridwave_probes/__init__.py",
    "gridwave_probes/conditions.py",
    "gridwave_probes/output.py",
    "gridwave_probes/recorder.py",
    "gridwave_probes/rewriter.py",
    "gridwave_probes/values.py",
    "gridwave_probes/variables.py"
];

/// A comment at the top of a file may name its encoding (PEP 263). Python then decodes the file
/// itself, so the copy must keep its bytes.
pub fn layout(sources: &[Source]) -> Layout {
    let names_encoding =
        |line: &[u8]| line.starts_with(b"#") && line.windows(6).any(|it| it == b"coding");
    let mut layout = Layout::as_given(sources, &sources[0].plain_file_name());
    for (source, (_, contents)) in sources.iter().zip(&mut layout.copies) {
        if source.bytes.split(|&byte| byte == b'\n').take(2).any(names_encoding) {
            *contents = source.bytes.to_vec();
        }
    }
    layout
}
