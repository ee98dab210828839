//! What the scanner knows at a place in the program: above all, which variables are in scope.

use std::collections::HashMap;
use std::ops::Range;

use crate::code::Code;
use crate::declarations::{Declaration, Declarator, NUMBERS};
use crate::language::Language;
use crate::tokens::among;

const STREAMS: &str = "BufferedReader BufferedWriter PrintWriter Scanner StringTokenizer \
                       StreamTokenizer InputStreamReader FILE void";

#[derive(Clone, Default)]
pub struct Variable<'a> {
    pub name: &'a str,
    pub function: &'a str,
    /// The namespaces of a global of C++, each with `::` after it.
    pub path: String,
    pub layout: Layout,
    /// One that is not still hides any other of its name.
    pub is_shown: bool,
    /// Of JavaScript: its declaration lies ahead, but a function within its scope may run later.
    pub is_ahead: bool,
}

/// What C's runtime must be told of a type.
#[derive(Clone, Default)]
pub struct Layout {
    /// From the outside in, `[` for an array and `*` for a pointer.
    pub shape: String,
    /// The number of the learner's struct that is at the heart of it.
    pub record: Option<usize>,
    /// Whether that heart surely has a size.
    pub is_sized: bool,
}

/// The function that is being read.
#[derive(Clone, Default)]
pub struct Scope<'a> {
    pub function: &'a str,
    pub body: Range<usize>,
    pub variables: Vec<Variable<'a>>,
    /// JavaScript's `var`s, which outlive their blocks.
    pub hoisted: Vec<Variable<'a>>,
    pub has_this: bool,
}

/// What a variable or a function is a member of.
#[derive(Default)]
pub struct Owner<'a> {
    pub class: Option<&'a str>,
    /// The namespaces, each with `::` after it.
    pub path: String,
    /// Whether it is a function, or lies in one.
    pub is_local: bool,
    pub fields: Vec<Variable<'a>>,
    pub has_statics: bool,
}

pub struct Scanner<'a> {
    pub code: Code<'a>,
    pub language: Language,
    pub scope: Scope<'a>,
    pub globals: Vec<Variable<'a>>,
    /// C's structs and `typedef`s.
    pub types: HashMap<&'a str, Layout>,
    /// Each variable that has a probe, by its function and its name.
    pub numbers: HashMap<(&'a str, &'a str), usize>,
    pub static_methods: Vec<&'a str>,
    pub depth: usize,
    pub has_probes: bool,
    pub is_lost: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(code: Code<'a>) -> Self {
        Self {
            language: code.language,
            code,
            scope: Scope::default(),
            globals: Vec::new(),
            types: HashMap::new(),
            numbers: HashMap::new(),
            static_methods: Vec::new(),
            depth: 0,
            has_probes: false,
            is_lost: false,
        }
    }

    /// What `read` declares is out of scope after it.
    pub fn scoped<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let count = self.scope.variables.len();
        let result = read(self);
        self.scope.variables.truncate(count);
        result
    }

    pub fn named(&self, name: &'a str) -> Variable<'a> {
        Variable { name, function: self.scope.function, is_shown: true, ..Variable::default() }
    }

    pub fn visible(&self) -> Vec<Variable<'a>> {
        let mut found = Vec::<Variable>::new();
        for variable in self.scope.hoisted.iter().chain(&self.scope.variables) {
            found.retain(|it| it.name != variable.name);
            found.extend((variable.is_shown && !variable.is_ahead).then(|| variable.clone()));
        }
        found
    }

    pub fn variable(&self, declaration: &Declaration, declarator: &Declarator) -> Variable<'a> {
        let mut layout = self.types.get(declaration.base).cloned().unwrap_or_default();
        layout.shape.insert_str(0, &declarator.shape);
        layout.is_sized |= among(declaration.base, NUMBERS);
        let name = self.code.text(declarator.name);
        let is_shown = !self.code.is_doubtful(declarator.name)
            && !self.code.has(declaration.modifiers.clone(), "extern register")
            && !among(declaration.base, STREAMS)
            && (self.language != Language::C || layout.is_sized || !layout.shape.contains('*'));
        Variable { layout, is_shown, ..self.named(name) }
    }

    /// The variables of a declaration. A `typedef` has none, and is remembered.
    pub fn variables(&mut self, declaration: &Declaration) -> Vec<Variable<'a>> {
        let is_value = |word: &str| {
            !self.scope.body.is_empty()
                || self.globals.iter().any(|it| it.name == word)
                || !word.contains(char::is_lowercase) && !among(declaration.base, NUMBERS)
        };
        let is_variable = |it: &&Declarator| {
            self.code.text(it.end) != "(" || self.code.has_arguments(it.end, is_value)
        };
        let declarators = declaration.declarators.iter().filter(is_variable);
        let variables = Vec::from_iter(declarators.map(|it| self.variable(declaration, it)));
        if !self.code.has(declaration.modifiers.clone(), "typedef") {
            return variables;
        }
        if self.language == Language::C {
            self.types.extend(variables.into_iter().map(|it| (it.name, it.layout)));
        }
        Vec::new()
    }

    /// Brings into scope what `range` declares, if anything. `is_given` if it needs no `=`.
    pub fn declare(&mut self, range: Range<usize>, is_given: bool) {
        let Some(declaration) = self.code.declaration(range) else { return };
        let mut variables = self.variables(&declaration);
        if self.language == Language::Java && !is_given {
            for (variable, declarator) in variables.iter_mut().zip(&declaration.declarators) {
                variable.is_shown &= self.give_a_value(&declaration, declarator);
            }
        }
        self.scope.variables.extend(variables);
    }

    /// Java lets nothing read a variable that may have no value. Says whether it now has one.
    fn give_a_value(&mut self, declaration: &Declaration, declarator: &Declarator) -> bool {
        if self.code.text(declarator.end) == "=" {
            return true;
        }
        // What a lambda or an inner class uses may be assigned only once.
        let (code, end) = (&self.code, self.scope.body.end);
        let is_captured = (declarator.end..end).any(|at| {
            let is_class = code.is(at, "class")
                || code.is(at, "new") && code.is(code.next(code.next(at + 1)), "{ (");
            let rest = || at..code.find(at..end, "; ) }").unwrap_or(end);
            (is_class || code.is(at, "->")) && code.has(rest(), code.text(declarator.name))
        });
        if is_captured || code.has(declaration.modifiers.clone(), "final") {
            return false;
        }
        let value = match declaration.base {
            _ if !declarator.shape.is_empty() => "=null",
            "boolean" => "=false",
            base if among(base, "byte short char int long float double") => "=0",
            _ => "=null",
        };
        self.code.after(declarator.end, value);
        true
    }
}
