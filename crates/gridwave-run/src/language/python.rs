//! A comment in a Python file's first two lines may name its encoding (PEP 263). That would be
//! false of the copy, so the comment is left out, and its line kept.

use super::layout::Layout;

pub fn layout(file_name: &str, source: &str) -> Layout {
    let names_encoding = |line: &str| {
        line.trim_start().starts_with('#')
            && ["coding:", "coding="].iter().any(|it| line.contains(it))
    };
    let lines = source.split_inclusive(['\n', '\r']).scan(0, |seen, line| {
        // The line feed of a CRLF is no line.
        *seen += usize::from(line != "\n");
        let end = &line[line.trim_end_matches(['\n', '\r']).len()..];
        Some(if *seen <= 2 && names_encoding(line) { end } else { line })
    });
    Layout::unchanged(file_name, &lines.collect::<String>())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_comment_at_the_top_that_names_an_encoding_is_left_out() {
        let text = |source| super::layout("a.py", source).text;
        assert_eq!(text("#!python\r\n# -*- coding: cp949 -*-\r\nx"), "#!python\r\n\r\nx");
        let kept = "open(0, encoding='ascii')\nx = '''\n# coding: latin-1\n'''";
        assert_eq!(text(kept), kept);
    }
}
