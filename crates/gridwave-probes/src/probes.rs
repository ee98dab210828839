//! The text of each call to the runtime.

use std::fmt::Write;
use std::ops::Range;

use crate::language::Language;
use crate::scanner::{Scanner, Variable};

const PRINTS: &str = "cout printf puts putchar print println log write";

/// As it stands between the quotes of a JSON string, and in ASCII.
pub fn escaped(text: &str) -> String {
    let mut json = String::new();
    for unit in text.encode_utf16() {
        let _ = match u8::try_from(unit) {
            Ok(byte @ (b'"' | b'\\')) => write!(json, "\\{}", char::from(byte)),
            Ok(byte @ b' '..=b'~') => write!(json, "{}", char::from(byte)),
            _ => write!(json, "\\u{unit:04x}"),
        };
    }
    json
}

/// A string of any of the languages.
pub fn literal(ascii: &str) -> String {
    format!("\"{}\"", ascii.replace('\\', "\\\\").replace('"', "\\\""))
}

/// The part of a record that has a line, and a function or a condition.
pub fn at_line(line: usize, text: &str) -> String {
    literal(&format!("{line},\"{}\"", escaped(text)))
}

/// Its last quote is left open, for the name of a field.
fn label(function: &str, name: &str) -> String {
    literal(&format!("\"{}\",\"{}", escaped(function), escaped(name)))
}

impl<'a> Scanner<'a> {
    /// An expression that tells of a step. `tokens` are what the step will run.
    pub fn step(&mut self, line: usize, tokens: Range<usize>) -> String {
        self.has_probes = true;
        let (gw, prints) = (self.language.prefix(), u8::from(self.code.has(tokens, PRINTS)));
        let told = self.tell(&at_line(line, self.scope.function), self.visible());
        format!("{gw}step({line},{prints})&&{told}")
    }

    /// An expression that tells of these variables, and begins no step.
    pub fn look(&mut self, variables: Vec<Variable<'a>>) -> String {
        format!("{}on&&{}", self.language.prefix(), self.tell("\"\"", variables))
    }

    pub fn step_before(&mut self, at: usize, line: usize, tokens: Range<usize>) {
        let step = self.step(line, tokens);
        self.code.before(at, &format!("if({step}){{}}"));
    }

    fn tell(&mut self, step: &str, mut variables: Vec<Variable<'a>>) -> String {
        variables.extend(self.scope.has_this.then(|| self.named("this")));
        let each = String::from_iter(variables.iter().map(|it| self.see(it)));
        if self.language.is_c_family() {
            format!("({each}gw_tell({step}))")
        } else {
            format!("Gridwave$.tell({step}{each})")
        }
    }

    /// With a comma after it in C and C++, and otherwise before it.
    pub fn see(&mut self, variable: &Variable<'a>) -> String {
        let Variable { name, function, path, .. } = variable;
        let (label, count) = (label(function, name), self.numbers.len() + 1);
        let number = *self.numbers.entry((function, name)).or_insert(count);
        match self.language {
            Language::Java => format!(",{label},{name}"),
            Language::JavaScript => format!(",{label},()=>{name}"),
            Language::Cpp if *name == "this" => {
                format!("gw_this({number},{label},this,gw_of(*this)),")
            }
            _ => format!("gw_see({number},{label},{}),", self.described(path, variable)),
        }
    }

    /// Its address and its type, for `gw_see` and `gw_field`.
    pub fn described(&self, path: &str, variable: &Variable) -> String {
        let mut shape = variable.layout.shape.as_str();
        if self.language == Language::Cpp {
            // Templates find out the rest, but can't take an array whose length is a variable.
            shape = shape.split('*').next().unwrap_or_default();
        }
        let whole = format!("{path}{}", variable.name);
        let (mut item, mut sizes) = (whole.clone(), String::new());
        for _ in shape.chars() {
            sizes += &format!(",sizeof({item})");
            item += "[0]";
        }
        let record = variable.layout.record.map(|it| format!("&gw_struct{it}"));
        let heart = record.unwrap_or_else(|| format!("gw_of({item})"));
        format!("(gw_address)&{whole},{heart},\"{shape}\"{sizes}")
    }
}
