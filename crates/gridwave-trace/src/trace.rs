//! From a program's records to its steps and its variables.

use std::collections::HashMap;
use std::fmt::{self, Display, Formatter};

use crate::value::Value;

const MARK: char = '\x1e';

/// How much a program may tell; the crate's docs say how.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub side: usize,
    pub steps: usize,
    pub bytes: usize,
}

impl Budget {
    pub const VARIABLE: &str = "GRIDWAVE_TRACE";
}

impl Display for Budget {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{}", self.side, self.steps, self.bytes)
    }
}

#[derive(Debug, Default)]
pub struct Trace {
    pub steps: Vec<Step>,
    pub variables: Vec<Variable>,
    /// All that the program itself printed.
    pub output: String,
    /// Whether the budget ran out before the program's end.
    pub is_cut: bool,
    /// Whether globals had values before the first step. Those stand with that step's own.
    pub begins_with_values: bool,
}

/// One line's work. A line that calls a function goes on in a further step, if it tests the result.
#[derive(Debug, Default)]
pub struct Step {
    pub line: u32,
    pub function: String,
    pub tests: Vec<Test>,
    pub printed: String,
    /// The line of the loop whose body begins after this step.
    pub turn: Option<u32>,
    /// How many steps were left out after this one. What they changed stands with it.
    pub skipped: u64,
}

#[derive(Debug)]
pub struct Test {
    pub text: String,
    pub outcome: bool,
    /// Of a comparison.
    pub sides: Option<[Value; 2]>,
}

#[derive(Debug)]
pub struct Variable {
    /// Of an object that holds lists, each field is a variable, as `queue.items`.
    pub name: String,
    /// Empty for a global.
    pub function: String,
    pub kind: Kind,
    /// Each value, with the step after which it had that.
    pub values: Vec<(usize, Value)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Queue,
    Set,
    Other,
}

impl Variable {
    /// What it held when `step` began.
    pub fn before(&self, step: usize) -> Option<&Value> {
        let count = self.values.partition_point(|it| it.0 < step);
        self.values[..count].last().map(|it| &it.1)
    }

    /// The same variable in each run of a program has the same key.
    pub fn key(&self) -> (&str, &str) {
        (&self.function, &self.name)
    }
}

impl Trace {
    /// Reads all that a program with probes printed. A record that was cut short is left out.
    pub fn read(printed: &str) -> Self {
        let mut reader = Reader::default();
        let mut parts = printed.split(MARK);
        reader.print(parts.next().unwrap_or_default());
        for part in parts {
            let (record, text) = part.split_once('\n').unwrap_or((part, ""));
            if let Ok(record) = serde_json::from_str::<Vec<Value>>(record) {
                reader.take(record);
            }
            reader.print(text);
        }
        reader.trace
    }
}

#[derive(Default)]
struct Reader {
    trace: Trace,
    variables: HashMap<(String, String), usize>,
    functions: HashMap<u32, String>,
}

impl Reader {
    fn print(&mut self, text: &str) {
        self.trace.output += text;
        if let Some(step) = self.trace.steps.last_mut() {
            step.printed += text;
        }
    }

    fn take(&mut self, mut record: Vec<Value>) {
        use Value::{Bool, Number, Text};
        let Some((Text(kind), rest)) = record.split_first_mut() else { return };
        match (kind.as_str(), rest) {
            ("line", [Number(line), Text(function)]) => {
                self.functions.insert(*line as u32, function.clone());
                self.begin(*line as u32);
            }
            ("set", [Text(function), Text(name), Text(kind), value]) => {
                let kind = match kind.as_str() {
                    "queue" => Kind::Queue,
                    "set" => Kind::Set,
                    _ => Kind::Other,
                };
                self.trace.begins_with_values |= self.trace.steps.is_empty();
                self.set(function, name.clone(), kind, std::mem::take(value));
            }
            ("test", [Number(line), Text(text), Bool(outcome), sides @ ..]) => {
                if self.trace.steps.last().is_none_or(|it| it.line != *line as u32) {
                    self.begin(*line as u32);
                }
                let test = Test {
                    text: text.clone(),
                    outcome: *outcome,
                    sides: sides.to_vec().try_into().ok(),
                };
                self.with_last(|it| it.tests.push(test));
            }
            ("turn", [Number(line)]) => self.with_last(|it| it.turn = Some(*line as u32)),
            ("skip", [Number(count)]) => self.with_last(|it| it.skipped += *count as u64),
            ("stop", []) => self.trace.is_cut = true,
            _ => {}
        }
    }

    fn begin(&mut self, line: u32) {
        let function = self.functions.get(&line).cloned().unwrap_or_default();
        self.trace.steps.push(Step { line, function, ..Step::default() });
    }

    fn with_last(&mut self, change: impl FnOnce(&mut Step)) {
        self.trace.steps.last_mut().map(change);
    }

    fn set(&mut self, function: &str, name: String, kind: Kind, value: Value) {
        let is_list = |field: &(String, Value)| matches!(field.1, Value::List(_));
        let value = match value {
            Value::Object(fields) if fields.iter().any(is_list) => {
                let each =
                    |(field, value)| self.set(function, format!("{name}.{field}"), kind, value);
                return fields.into_iter().for_each(each);
            }
            value => value,
        };
        let (variables, step) =
            (&mut self.trace.variables, self.trace.steps.len().saturating_sub(1));
        let at = *self.variables.entry((function.into(), name.clone())).or_insert_with(|| {
            variables.push(Variable { name, function: function.into(), kind, values: Vec::new() });
            variables.len() - 1
        });
        let variable = &mut variables[at];
        // It may have begun as `null`.
        variable.kind = if kind == Kind::Other { variable.kind } else { kind };
        variable.values.pop_if(|last| last.0 == step);
        if variable.values.last().is_none_or(|last| last.1 != value) {
            variable.values.push((step, value));
        }
    }
}
