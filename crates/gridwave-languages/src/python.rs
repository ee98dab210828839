//! A comment at the top of a Python file may name its encoding (PEP 263). Python then decodes the
//! file itself, so the copy must keep its bytes.

use crate::layout::{Layout, Source};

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
