//! The warnings of GCC and Clang. On a Mac, `gcc` is Clang, so both get the same flags.

use gridwave_judge::Cause;

use super::{Warning, shadow};

/// Clang passes over those that it doesn't know. The rest of `-Wextra` is read and dropped.
pub const FLAGS: &str = "-Wall -Wextra -Wshadow -Wlogical-op -Wduplicated-cond -Wtype-limits \
                         -Wlarger-than=2147483647 -Wno-sign-compare -Wno-unused-result \
                         -Wno-unused-variable";

/// The warnings that point at a bug, by the start of the name in their brackets.
const SUSPICIOUS: &[&str] = &[
    "address",
    "aggressive-loop-optimizations",
    "array-bounds",
    "array-compare",
    "bool-compare",
    "bool-operation",
    "constant-conversion",
    "constant-logical-operand",
    "dangling",
    "div-by-zero",
    "division-by-zero",
    "duplicated-cond",
    "empty-body",
    "for-loop-analysis",
    "format",
    "fortify-source",
    "infinite-recursion",
    "init-self",
    "int-conversion",
    "int-in-bool-context",
    "integer-overflow",
    "larger-than",
    "logical-not-parentheses",
    "logical-op",
    "maybe-uninitialized",
    "memset-",
    "misleading-indentation",
    "multichar",
    "multistatement-macros",
    "overflow",
    "parentheses",
    "pointer-integer-compare",
    "return-local-addr",
    "return-stack-address",
    "return-type",
    "self-assign",
    "sequence-point",
    "shift-count",
    "shift-op-parentheses",
    "sizeof-array-argument",
    "sizeof-pointer-memaccess",
    "sometimes-uninitialized",
    "string-compare",
    "stringop-overflow",
    "suspicious-memaccess",
    "tautological-",
    "type-limits",
    "uninitialized",
    "unsequenced",
    "unused-comparison",
    "unused-value",
];

/// Words of those among them that are habits, and do no harm.
const HABITS: &[&str] = &[
    // `scanf("%s", &row)`
    "char (*)[",
    // `printf("%d", v.size())`
    "size_type",
    "size_t",
    // `a && b || c && d`, and `lo + hi >> 1`
    "'&&' within '||'",
    "'+' inside '>>'",
    "'>>' has lower precedence than '+'",
    // `void main`, and a function of old C that is meant to return nothing.
    "return type defaults",
];

pub fn read<'a>(messages: &'a str, source: &str) -> Vec<Warning<'a>> {
    let mut warnings = Vec::from_iter(messages.lines().filter_map(|line| warning(line, source)));
    // Old MinGW doesn't know `%lld`, and then miscounts the arguments too.
    if messages.contains("unknown conversion type character 'l'") {
        warnings.retain(|it| !it.message.contains("format"));
    }
    warnings
}

fn warning<'a>(line: &'a str, source: &str) -> Option<Warning<'a>> {
    let (place, rest) = line.split_once(": warning: ")?;
    let (message, name) = rest.strip_suffix(']')?.rsplit_once(" [-W")?;
    let plain = message.replace(['‘', '’'], "'");
    let points_at_bug = match name {
        "shadow" => {
            let line = place.rsplit(':').nth(1)?.parse().ok()?;
            message.contains("global") && shadow::leaves_global_unset(source, line)
        }
        _ => SUSPICIOUS.iter().any(|it| name.starts_with(it)),
    };
    let is_habit = HABITS.iter().any(|it| plain.contains(it)) && !name.starts_with("array-bounds");
    let cause = match name.trim_end_matches('=') {
        "array-bounds" | "stringop-overflow" => Cause::OutOfBounds,
        "overflow" | "integer-overflow" | "constant-conversion" => Cause::IntegerOverflow,
        "init-self" => Cause::Uninitialised,
        name if name.ends_with("uninitialized") => Cause::Uninitialised,
        _ => Cause::Other,
    };
    let is_certain = matches!(name, "uninitialized" | "aggressive-loop-optimizations");
    (points_at_bug && !is_habit).then_some(Warning { place, message, cause, is_certain })
}
