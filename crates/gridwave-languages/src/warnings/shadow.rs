//! Telling the local variable that hides a global by mistake from the many that do no harm.
//!
//! ```text
//! int rows;                                 never set, so always 0
//! bool inside(int r) { return r < rows; }   but read
//! int main() { int rows; cin >> rows; }     because this sets another
//! ```

use crate::tokens::{is_in_word, tokens};

/// Whether `line` names a global that is read outside the rest of that line's block, and that
/// nothing there can set.
pub fn leaves_global_unset(source: &str, line: usize) -> bool {
    let start: usize =
        source.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let (before, rest) = (tokens(&source[..start]), tokens(&source[start..]));
    let declared = tokens(source[start..].lines().next().unwrap_or_default());
    let block_end = depths(&rest).position(|depth| depth < 0).unwrap_or(rest.len());
    let outside = [&before, &rest[block_end..]].concat();
    let depths: Vec<i32> = depths(&outside).collect();
    declared.iter().filter(|it| it.starts_with(is_in_word)).any(|name| {
        let mut mentions = (0..outside.len()).filter(|&at| outside[at] == *name);
        let has_no_value = |at: usize| matches!(outside.get(at + 1), Some(&("," | ";")));
        let is_global = mentions.next().is_some_and(|at| depths[at] == 0 && has_no_value(at));
        let uses: Vec<usize> = mentions.collect();
        is_global && !uses.is_empty() && uses.iter().all(|&at| only_reads(&outside, at))
    })
}

/// How many brackets are open after each token.
fn depths(tokens: &[&str]) -> impl Iterator<Item = i32> {
    tokens.iter().scan(0, |depth, &token| {
        *depth += i32::from(matches!(token, "{" | "(")) - i32::from(matches!(token, "}" | ")"));
        Some(*depth)
    })
}

fn only_reads(tokens: &[&str], at: usize) -> bool {
    match (&tokens[..at], &tokens[at + 1..]) {
        ([.., "&", "&"], _) | (_, ["=", "=", ..]) => true,
        (_, ["=", ..] | ["+" | "-" | "*" | "/" | "%" | "|" | "&" | "^", "=", ..]) => false,
        (_, ["+", "+", ..] | ["-", "-", ..] | ["." | "[", ..]) => false,
        ([.., "&"] | [.., ">", ">"] | [.., "+", "+"] | [.., "-", "-"], _) => false,
        // An argument may be passed by reference.
        ([.., "(" | ","], [")" | "," | ";", ..]) => false,
        ([.., word], _) => *word == "return" || !word.starts_with(is_in_word),
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    fn is_bug(globals: &str) -> bool {
        super::leaves_global_unset(&format!("{globals}\nint main() {{\nint n, m;\ncin >> n; }}"), 3)
    }

    #[test]
    fn a_hidden_global_is_a_bug_only_if_it_is_read_and_never_set() {
        assert!(is_bug("int k, n; bool f(int r) { return r >= 0 && r < n; }"));
        assert!(!is_bug("int n;"));
        assert!(!is_bug("int n = 5; int f() { return n; }"));
        assert!(!is_bug("int n; int f(int n) { return n; }"));
        for sets in ["n = 1", "n += 2", "++n", "cin >> n", "scanf(\"%d\", &n)", "read(n)"] {
            assert!(!is_bug(&format!("int n; int f() {{ {sets}; return n; }}")), "{sets}");
        }
    }
}
