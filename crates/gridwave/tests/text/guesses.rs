//! A guess that may be the true cause of a refusal or a warning is named with it.

use gridwave::text::ErrorKind::*;
use gridwave::{Garden, Lake};

use crate::{Problem, cp949, utf16};

const ADVICE: &str = "the text is not Unicode, and was read as EUC-KR, a guess; save it as UTF-8";

#[test]
fn a_refusal_of_text_that_is_not_unicode_advises_utf8() {
    let errors = [
        // No-break spaces and ellipses in Windows-1252, which could as well be Korean.
        Lake::refuses(b"1 3\nL\xA0X\xA0L\n", StrayCharacter, (2, 2)),
        Lake::refuses(b"3\xA04\nL\x85\nXXX.\xA0\n.XXL\n", BadHeader, (1, 1)),
        Garden::refuses(b"2 2 1 1\n2 1\xA0\n1 2\n", StrayCharacter, (2, 4)),
        Garden::refuses(cp949("예제\n1 2 1 1\n2 1").unwrap(), TooFewSites, (2, 5)),
    ];
    for error in errors {
        assert!(error.help().unwrap().ends_with(ADVICE), "{:?}", error.help());
    }
}

#[test]
fn a_warning_on_text_that_is_not_unicode_advises_utf8() {
    let text = cp949("1 2\nLL\n예제 출력 1\n0").unwrap();
    let warnings = ["ignored the text below the grid, from line 3", ADVICE];
    assert_eq!(Lake::warnings(text, "1 2\nLL\n"), warnings);
}

#[test]
fn a_bad_byte_far_along_a_row_of_utf8_gets_the_advice_too() {
    let text = [format!("1 102\nL{}", "\u{A0}X".repeat(100)).as_bytes(), b"\xFFL\n"].concat();
    let error = Lake::refuses(text, StrayCharacter, (2, 2));
    assert!(error.help().unwrap().ends_with("save it as UTF-8"), "{:?}", error.help());
}

#[test]
fn unicode_gets_no_such_advice() {
    let text = "예제\n1 3\nL?L";
    for bytes in [text.into(), format!("\u{FEFF}{text}").into(), utf16(text, u16::to_le_bytes)] {
        let error = Lake::refuses(bytes, StrayCharacter, (3, 2));
        assert!(!error.help().unwrap().contains("UTF-8"));
    }
}

#[test]
fn only_the_first_bytes_are_a_byte_order_mark() {
    crate::refusal(Lake::strict("1 2\n\u{FEFF}LL\n"), NotContestFormat, (2, 1));
}

#[test]
fn a_mistyped_header_is_not_taken_for_a_title() {
    for header in ["3 4 2 l", "3 4 I I", "3 4 2l", "1O 4 2 1", "3,4,2,ㅣ", "3 4 2 1!"] {
        for rest in ["2 4 1 1\n2 1 1 2\n1 1 1 1\n", "2 1 1\n1 1 2\n"] {
            Garden::refuses(format!("{header}\n{rest}"), BadHeader, (1, 1));
        }
    }
    for title in ["N M G R", "# 1 2 3", "Sample 1 2 3"] {
        Garden::same(format!("{title}\n1 2 1 1\n2 2\n"), "1 2 1 1\n2 2\n");
    }
}
