//! A command's several output files, none of which may be an input or another of them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::output::OutputFile;

pub struct Files<'a> {
    inputs: Vec<&'a Path>,
    outputs: Vec<OutputFile>,
}

impl<'a> Files<'a> {
    /// `side_files` are the others that the `named` ones were read from, once they are known.
    pub fn of(named: impl Iterator<Item = &'a Path>, side_files: &'a [PathBuf]) -> Result<Self> {
        let mut inputs = Vec::from_iter(named);
        let stdin_readers = inputs.iter().filter(|&&path| path == "-").count();
        ensure!(stdin_readers < 2, "only one input can come from standard input");
        inputs.extend(side_files.iter().map(PathBuf::as_path));
        Ok(Self { inputs, outputs: Vec::new() })
    }

    /// The file for `what`, if a path is given, with the format that its name calls for.
    pub fn output<Format>(
        &mut self,
        path: Option<&Path>,
        what: &str,
        format_of: fn(&Path) -> Option<Format>,
        endings: &str,
    ) -> Result<Option<(OutputFile, Format)>> {
        let Some(path) = path else { return Ok(None) };
        let refusal = format!("can't write {what} to {}", path.display());
        let format =
            format_of(path).with_context(|| format!("{refusal}: end its name in {endings}"))?;
        Ok(Some((self.claim(path, what)?, format)))
    }

    pub fn claim(&mut self, path: &Path, what: &str) -> Result<OutputFile> {
        let file = OutputFile::prepare(path, &self.inputs)?;
        ensure!(
            !self.outputs.iter().any(|it| it.is_same(&file)),
            "can't write {what} to {}: another output goes there",
            path.display()
        );
        self.outputs.push(file.clone());
        Ok(file)
    }

    /// The inputs, and the outputs so far.
    pub fn taken(&self) -> Vec<&Path> {
        self.inputs.iter().copied().chain(self.outputs.iter().map(OutputFile::path)).collect()
    }
}
