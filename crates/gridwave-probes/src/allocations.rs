//! Tells the runtime of C and C++ which memory is allocated, since it follows no other pointer.

use std::ops::Range;

use crate::language::Language;
use crate::scanner::Scanner;

impl Scanner<'_> {
    /// If memory is allocated or freed at the start of `range`, returns where that ends.
    pub fn allocation(&mut self, range: Range<usize>) -> Option<usize> {
        let (at, code) = (range.start, &self.code);
        let is_cpp = self.language == Language::Cpp;
        if is_cpp && code.text(at) == "new" && code.is_word(at + 1) {
            let is_in_type = |&it: &usize| code.is_word(it) || code.is(it, "* ::");
            let open = code.outer(at + 1..range.end).find(|it| !is_in_type(it))?;
            (code.text(open) == "[" && !code.inside(open).is_empty()).then_some(())?;
            let end =
                code.outer(open..range.end).find(|&it| !code.is(it, "[ ( {")).unwrap_or(range.end);
            self.code.before(at, "gw_new(");
            self.wrap("gw_times", self.code.inside(open));
            self.code.after(end, ")");
            return Some(end);
        }
        if is_cpp && code.text(at) == "delete" && code.previous(at) != "=" {
            let start = if code.text(at + 1) == "[" { at + 3 } else { at + 1 };
            let end = code.find(start..range.end, ", ; ) : }").unwrap_or(range.end);
            self.wrap("gw_gone", start..end);
            return Some(end);
        }
        let calls: &[&str] = match code.text(at) {
            "malloc" => &["gw_times"],
            "calloc" => &["gw_times", "gw_times"],
            "realloc" => &["gw_gone", "gw_times"],
            "free" => &["gw_gone"],
            _ => return None,
        };
        let (arguments, end) = (code.split(code.inside(at + 1), ","), code.next(at + 1));
        let is_own =
            code.is(at.wrapping_sub(1), ". -> void") || arguments.iter().any(Range::is_empty);
        (code.text(at + 1) == "(" && arguments.len() == calls.len() && !is_own).then_some(())?;
        let allocates = code.text(at) != "free";
        if allocates {
            let path = if code.previous(at) == "::" {
                1 + usize::from(code.is(at.wrapping_sub(2), "std"))
            } else {
                0
            };
            self.code.before(at - path, "gw_made(");
        }
        calls.iter().zip(arguments).for_each(|(call, argument)| self.wrap(call, argument));
        self.code.after(end, if allocates { ")" } else { "" });
        Some(end)
    }

    fn wrap(&mut self, call: &str, range: Range<usize>) {
        self.code.before(range.start, &format!("{call}("));
        self.code.after(range.end, ")");
    }
}
