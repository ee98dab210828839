//! A comment at the top of a Python file may name its encoding (PEP 263). Python then decodes the
//! file itself, so the copy must keep its bytes.

use crate::layout::{Layout, Source};

pub fn layout(source: &Source) -> Layout {
    let names_encoding =
        |line: &[u8]| line.starts_with(b"#") && line.windows(6).any(|it| it == b"coding");
    match source.bytes.split(|&byte| byte == b'\n').take(2).any(names_encoding) {
        true => Layout { contents: source.bytes.to_vec(), ..Layout::as_utf8(source) },
        false => Layout::as_utf8(source),
    }
}
