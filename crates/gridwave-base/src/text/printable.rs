//! Text from a file or a program, on its way to a terminal.

/// `text` with an escape, such as `\u{1b}` or `\n`, for each character that a terminal would act
/// on: the controls, and the marks that turn the direction of writing.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        let turns_text = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match letter.is_control() || turns_text {
            true => shown.extend(letter.escape_debug()),
            false => shown.push(letter),
        }
    }
    shown
}

#[test]
fn only_what_a_terminal_would_act_on_is_escaped() {
    let shown = printable("서울 \"a\\b\"\x1b]0;title\x07\u{9b}\u{202e}\r\n");
    assert_eq!(shown, r#"서울 "a\b"\u{1b}]0;title\u{7}\u{9b}\u{202e}\r\n"#);
}
