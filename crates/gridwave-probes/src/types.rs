//! Reads the learner's own classes and structs, and lets the runtime see their fields.

use std::ops::Range;

use crate::declarations::Declaration;
use crate::language::Language;
use crate::probes::{escaped, literal};
use crate::scanner::{Layout, Owner, Scanner, Variable};

impl<'a> Scanner<'a> {
    /// If `range` begins by defining a type, its keyword and the brace of its body.
    pub fn type_body(&self, range: Range<usize>) -> Option<(usize, usize)> {
        let keywords = match self.language {
            Language::Java => "class interface enum record",
            Language::Cpp => "struct class union enum",
            _ => "struct union enum",
        };
        let word = range
            .clone()
            .take_while(|&it| self.code.is_word(it))
            .find(|&it| self.code.is(it, keywords))?;
        let is_record = self.code.is(word, "record") && self.code.is_word(word + 1);
        let open =
            self.code.find(word..range.end, if is_record { "{ ; =" } else { "{ ; = ( [" })?;
        (self.code.text(open) == "{").then_some((word, open))
    }

    pub fn own_type(
        &mut self,
        range: Range<usize>,
        word: usize,
        open: usize,
        owner: &mut Owner<'a>,
    ) -> usize {
        let (body, name) = (self.code.inside(open), self.code.text(word + 1));
        let mut inner = Owner { class: Some(name), is_local: owner.is_local, ..Owner::default() };
        if self.code.text(word) != "enum" {
            let record = (self.language == Language::C).then_some(open);
            let is_described = owner.class.is_none() && !owner.is_local;
            self.types.insert(name, Layout::default());
            self.members(body.start, body.end, &mut inner);
            self.types.insert(
                name,
                Layout {
                    record: record.filter(|_| is_described),
                    is_sized: true,
                    shape: "".into(),
                },
            );
        } else {
            self.types.remove(name);
        }
        if self.language == Language::Java {
            // Before Java 16, an inner class could have no such block.
            let is_outer = owner.class.is_none() && !owner.is_local
                || self.code.has(range.start..word, "static");
            if inner.has_statics && is_outer && self.code.text(word) == "class" {
                self.code.after(open + 1, &format!("static{{Gridwave$.watch({name}.class);}}"));
            }
            return body.end + 1;
        }
        let end = self.code.find(body.end + 1..range.end, ";").unwrap_or(range.end);
        let declarators = self.code.declarators(body.end + 1..end, name);
        // A union's other members hold no values.
        inner.fields.retain(|_| self.code.text(word) != "union");
        let fields = |it: &Self, path: &str| {
            let each = |field: &Variable| {
                format!(
                    "gw_field({},{});",
                    literal(&escaped(field.name)),
                    it.described(path, field)
                )
            };
            String::from_iter(inner.fields.iter().map(each))
        };
        if self.language == Language::Cpp {
            if !inner.fields.is_empty() && (name != "{" || !declarators.is_empty()) {
                let method = format!("public:void gw_fields()const{{{}}}", fields(self, "this->"));
                self.code.before(body.end, &method);
            }
        } else if self.types.get(name).is_some_and(|it| it.record.is_some()) {
            let tag = if name == "{" { format!("gw_tag{open}") } else { name.into() };
            let own = format!("{} {tag}", self.code.text(word));
            let fields = fields(self, &format!("(({own}*)gw_at)->"));
            self.code.after(word + 1, &if name == "{" { format!(" {tag}") } else { "".into() });
            self.code.after(end + 1, &format!("gw_describe({open},{own},{fields})"));
        }
        self.keep(&Declaration { modifiers: range.start..word, base: name, declarators }, owner);
        end + 1
    }
}
