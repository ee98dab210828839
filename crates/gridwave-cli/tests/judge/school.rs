//! A class's folder, for the tests of `grade`.

use std::collections::HashMap;
use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Run, feed, gridwave};

/// A folder that holds the folder `class`, with these files.
pub struct School(pub TempDir);

impl School {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("class")).unwrap();
        for (name, text) in files {
            let path = folder.path().join("class").join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    pub fn grade(&self, line: &str) -> Run {
        feed(&mut self.command(line), b"")
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = gridwave();
        command.current_dir(&self.0).env("XDG_CACHE_HOME", self.0.path().join("cache"));
        command.args(["grade", "lake"]).args(line.split(' '));
        command
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn sheet(&self, name: &str) -> Vec<HashMap<String, String>> {
        let text = self.read(name);
        let text = text.strip_prefix('\u{feff}').expect("Excel needs the byte order mark");
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
    }
}

pub fn column<'a>(json: &'a Value, key: &str) -> Vec<&'a Value> {
    json["submissions"].as_array().unwrap().iter().map(|it| &it[key]).collect()
}
