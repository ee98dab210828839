//! Reading a lake or a garden from a file or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridwave::text::{ParseError, Parsed, ReadOptions};
use gridwave::{Garden, Lake};

#[derive(clap::Args)]
pub struct Input {
    /// The input; standard input if it is missing or `-`
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,

    /// Accept only the contest's exact format and limits
    #[arg(long)]
    strict: bool,
}

impl Input {
    pub fn lenient(path: &Path) -> Self {
        Self { file: Some(path.to_owned()), strict: false }
    }

    /// `None` for standard input.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub fn lake(&self) -> Result<Lake> {
        self.read(|reader, options| Lake::read(reader, options))
    }

    pub fn garden(&self) -> Result<Garden> {
        self.read(|reader, options| Garden::read(reader, options))
    }

    fn read<T>(
        &self,
        parse: impl FnOnce(&mut dyn Read, &ReadOptions) -> Result<Parsed<T>, ParseError>,
    ) -> Result<T> {
        let mut options = ReadOptions::default();
        options.strict = self.strict;
        let parsed = match self.path() {
            Some(path) => {
                let file =
                    File::open(path).with_context(|| format!("can't read {}", path.display()));
                parse(&mut file?, &options)?
            }
            None => parse(&mut io::stdin().lock(), &options)?,
        };
        parsed.warnings.iter().for_each(crate::report::warning);
        Ok(parsed.value)
    }
}
