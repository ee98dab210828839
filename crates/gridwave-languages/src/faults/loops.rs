//! Whether a line is inside a loop, going by indentation, which all our languages share.

use crate::tokens::{is_in_word, tokens};

/// `line` counts from 1.
pub fn is_in_loop(source: &str, line: usize) -> bool {
    let lines: Vec<&str> = source.lines().take(line).collect();
    let mut depth = usize::MAX;
    // A brace on a line of its own would hide the statement that it belongs to.
    let statements = lines.iter().rev().filter(|it| it.contains(is_in_word));
    let enclosing = statements.filter(|it| {
        let indent = it.len() - it.trim_start().len();
        let is_outer = indent < depth;
        depth = depth.min(indent);
        is_outer
    });
    let code = enclosing.filter_map(|it| it.split('#').next());
    code.flat_map(tokens).any(|it| matches!(it, "for" | "while" | "do" | "loop"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_line_is_in_a_loop_if_it_or_a_statement_round_it_starts_one() {
        let source = "main() {
            for (;;) read();
            solve();
            while (true)
            {
                if (can())
                    melt();
            }
            print(); // for a while
        }";
        let inside: Vec<_> = [1, 2, 3, 6, 7, 9].map(|it| super::is_in_loop(source, it)).into();
        assert_eq!(inside, [false, true, false, true, true, false]);
    }
}
