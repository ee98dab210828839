//! Running the command as a script would, and checking the types in its JSON.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Run, feed, gridwave, repository};

const INPUTS: [(&str, &str); 4] = [
    ("lake.txt", "1 5\nLXXXL\n"),
    ("garden.txt", "2 2 1 1\n2 1\n1 2\n"),
    ("points.csv", "name,row,col\nwest,0,0\neast,0,4\n"),
    ("walled.map", "type octile\nheight 1\nwidth 3\nmap\n.@.\n"),
];

/// A working folder that holds the `INPUTS` and `cover.tif`, which has coordinates.
pub struct Script(pub TempDir);

impl Script {
    pub fn new() -> Self {
        let script = Self(TempDir::new().unwrap());
        INPUTS.iter().for_each(|(name, text)| script.write(name, text));
        script.write("cover.tif", fs::read(repository().join("examples/cover.tif")).unwrap());
        script
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// Runs `gridwave LINE`, with `lake.txt` as its standard input.
    pub fn run(&self, line: &str) -> Run {
        feed(gridwave().current_dir(&self.0).args(line.split_whitespace()), INPUTS[0].1.as_bytes())
    }
}

/// Checks that `found` has the keys and the types of `example`. It may have more keys.
///
/// An array's first item stands for all of them, and a whole number must stay whole.
#[track_caller]
pub fn assert_shaped_like(found: &Value, example: &Value) {
    assert!(is_shaped_like(found, example), "{found}\nis not shaped like\n{example}");
}

fn is_shaped_like(found: &Value, example: &Value) -> bool {
    match (found, example) {
        (Value::Object(found), Value::Object(example)) => example
            .iter()
            .all(|(key, example)| found.get(key).is_some_and(|it| is_shaped_like(it, example))),
        (Value::Array(found), Value::Array(example)) => match example.first() {
            Some(item) => !found.is_empty() && found.iter().all(|it| is_shaped_like(it, item)),
            None => found.is_empty(),
        },
        (Value::Number(found), Value::Number(example)) => found.is_f64() == example.is_f64(),
        _ => std::mem::discriminant(found) == std::mem::discriminant(example),
    }
}
