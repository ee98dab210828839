//! The warnings of Microsoft's compiler. Its words follow the system's language, so only the numbers
//! are read.

use gridwave_judge::Cause;

use super::{Warning, shadow};

pub const FLAGS: &str = "/W4";

const UNINITIALISED: &str = "C4700";
const HIDES_A_GLOBAL: &str = "C4459";

/// The warnings that point at a bug.
const SUSPICIOUS: [(&str, Cause); 15] = [
    (UNINITIALISED, Cause::Uninitialised),
    ("C4701", Cause::Uninitialised),   // perhaps uninitialised
    ("C4789", Cause::OutOfBounds),     // a buffer is overrun
    ("C4307", Cause::IntegerOverflow), // a constant overflows
    ("C4717", Cause::StackOverflow),   // recursive on every path
    ("C4172", Cause::Other),           // returns a local's address
    ("C4390", Cause::Other),           // an empty body
    ("C4473", Cause::Other),           // too few arguments for a format
    ("C4552", Cause::Other),           // a result is not used
    ("C4553", Cause::Other),           // `==` for `=`
    ("C4554", Cause::Other),           // precedence
    ("C4706", Cause::Other),           // an assignment as a condition
    ("C4715", Cause::Other),           // a missing `return`
    ("C4723", Cause::Other),           // division by zero
    ("C4804", Cause::Other),           // as in `0 <= n < 4`
];

pub fn read<'a>(messages: &'a str, source: &str) -> Vec<Warning<'a>> {
    messages.lines().filter_map(|line| warning(line, source)).collect()
}

/// As in `a.cpp(12): warning C4700: words`. Older compilers put a space before the first colon.
fn warning<'a>(line: &'a str, source: &str) -> Option<Warning<'a>> {
    let (place, message) = line.split_once(": warning ")?;
    let cause = match message.split(':').next()? {
        HIDES_A_GLOBAL => {
            let line = place.rsplit('(').next()?.split([',', ')']).next()?.parse().ok()?;
            shadow::leaves_global_unset(source, line).then_some(Cause::Other)?
        }
        number => SUSPICIOUS.iter().find(|it| it.0 == number)?.1,
    };
    Some(Warning { place, message, cause, is_certain: message.starts_with(UNINITIALISED) })
}

#[test]
fn only_bugs_are_kept_in_any_language() {
    let source = "int n;\nint f() { return n; }\nint main() { int n; read(n); }";
    let messages = "a.cpp
./a.cpp(2): warning C4244: '=': 'double'에서 'int'(으)로 변환합니다.
./a.cpp(3,18): warning C4459: 'n' 선언이 전역 선언을 숨깁니다.
./a.cpp(2): warning C4459: declaration of 'f' hides global declaration
C:\\build (1)\\a.cpp(3) : warning C4700: 초기화되지 않은 'n' 지역 변수를 사용했습니다.";
    let found = read(messages, source).into_iter().map(|it| (it.place, it.cause, it.is_certain));
    let expected = [
        ("./a.cpp(3,18)", Cause::Other, false),
        ("C:\\build (1)\\a.cpp(3) ", Cause::Uninitialised, true),
    ];
    assert_eq!(Vec::from_iter(found), expected);
}
