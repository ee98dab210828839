//! The names that a declaration of C, C++ or Java declares.

use std::ops::Range;

use crate::code::Code;
use crate::language::Language;
use crate::tokens::{Kind, among};

const MODIFIERS: &str = "const static final volatile constexpr inline register mutable extern \
                         typedef thread_local public private protected transient typename \
                         struct class union enum";
pub const NUMBERS: &str = "int long short char signed unsigned float double bool _Bool";
const NO_TYPES: &str = "return delete throw goto new using else assert yield case break continue \
                        friend namespace import package sizeof not operator";

pub struct Declaration<'a> {
    pub modifiers: Range<usize>,
    /// The last word of the type's name, without its arguments.
    pub base: &'a str,
    pub declarators: Vec<Declarator>,
}

pub struct Declarator {
    pub name: usize,
    /// From the outside in, `[` for an array and `*` for a pointer.
    pub shape: String,
    /// Where its value would begin.
    pub end: usize,
}

impl<'a> Code<'a> {
    pub fn declaration(&self, range: Range<usize>) -> Option<Declaration<'a>> {
        let mut at = range.start;
        while self.is(at, MODIFIERS) {
            at += 1;
        }
        let modifiers = range.start..at;
        at += usize::from(self.text(at) == "::");
        if !self.is_word(at) || self.is(at, NO_TYPES) {
            return None;
        }
        let mut base;
        loop {
            base = self.text(at);
            at = self.after_type_arguments(at + 1).unwrap_or(at + 1);
            if self.is(at, if self.language == Language::Java { "." } else { "::" }) {
                at += 1;
            } else if !(among(base, NUMBERS) && self.is(at, NUMBERS)) {
                break;
            }
        }
        let mut shape = String::new();
        while self.language == Language::Java
            && (self.is(at, "...") || self.is(at + 1, "]") && self.is(at, "["))
        {
            (at, shape) = (self.next(at), shape + "[");
        }
        let mut declarators = self.declarators(at..range.end, base);
        declarators.iter_mut().for_each(|it| it.shape += &shape);
        (!declarators.is_empty()).then_some(Declaration { modifiers, base, declarators })
    }

    /// Those that follow the type `base`.
    pub fn declarators(&self, range: Range<usize>, base: &str) -> Vec<Declarator> {
        let mut found = Vec::new();
        for (index, part) in self.split(range, ",").into_iter().enumerate() {
            let (mut at, mut stars) = (part.start, String::new());
            while self.is(at, "* & && const") {
                stars += if self.text(at) == "*" { "*" } else { "" };
                at += 1;
            }
            if base == "auto" && self.text(at) == "[" {
                let names = self.inside(at).step_by(2);
                found.extend(names.map(|name| Declarator {
                    name,
                    shape: "".into(),
                    end: name + 1,
                }));
                continue;
            }
            // As in `int (*rows)[9]`. A call may look so too, but not of a number's type.
            let is_bracketed = among(base, NUMBERS)
                && self.is(at, "(")
                && self.is(at + 1, "* &")
                && self.is(at + 4, "[");
            let name = if is_bracketed { at + 2 } else { at };
            let mut shape =
                String::from(if is_bracketed && self.is(at + 1, "*") { "*" } else { "" });
            let mut end = self.next(at);
            while self.text(end) == "[" {
                (end, shape) = (self.next(end), shape + "[");
            }
            let is_ended = end == part.end || self.is(end, "= ( { :");
            if name < part.end && self.is_word(name) && is_ended && self.text(name) != "operator" {
                found.push(Declarator { name, shape: shape + &stars, end });
            } else if index == 0 {
                break;
            }
        }
        found
    }

    /// Whether the brackets at `at` hold a constructor's arguments, and not a function's parameters.
    pub fn has_arguments(&self, at: usize, is_value: impl Fn(&str) -> bool) -> bool {
        self.language == Language::Cpp
            && !self.inside(at).is_empty()
            && !self.is(at + 1, NUMBERS)
            && !self.is(at + 1, "void const")
            && !(self.is_word(at + 1) && (self.is_word(at + 2) || self.is(at + 2, "&")))
            && (self.kind(at + 1) != Kind::Word || is_value(self.text(at + 1)))
    }
}
