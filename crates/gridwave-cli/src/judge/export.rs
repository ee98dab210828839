//! A problem package in the Kattis `legacy` format, which DOMjudge loads too.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::problem::{Package, Problem};
use super::run::{Interrupt, MIB};
use super::suite::Suite;
use crate::progress;

/// Writes the package into `folder`, which must be new or empty, and counts its secret tests.
pub fn export<P: Problem>(folder: &Path) -> Result<usize> {
    let shown = folder.display();
    let is_empty = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => true,
        entries => entries.with_context(|| format!("can't write into {shown}"))?.next().is_none(),
    };
    ensure!(is_empty, "won't write into {shown}: it is not empty; name a new or empty folder");

    let write = |interrupt: &Interrupt| -> io::Result<usize> {
        fs::create_dir_all(folder)?;
        // The parts leave the draft only when all are whole.
        let draft = tempfile::TempDir::with_prefix_in(".gridwave-", folder)?;
        let secret_tests = write_package::<P>(draft.path(), interrupt)?;
        for part in fs::read_dir(draft.path())?.collect::<io::Result<Vec<_>>>()? {
            fs::rename(part.path(), folder.join(part.file_name()))?;
        }
        Ok(secret_tests)
    };
    Interrupt::deferred(|it| write(it).with_context(|| format!("can't write into {shown}")))
}

fn write_package<P: Problem>(root: &Path, interrupt: &Interrupt) -> io::Result<usize> {
    let write = |path: &str, text: &str| {
        interrupt.check()?;
        let path = root.join(path);
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        fs::write(path, text)
    };
    let write_case = |stem: String, input: &P| {
        write(&format!("{stem}.in"), &input.to_string())?;
        write(&format!("{stem}.ans"), &format!("{}\n", input.answer()))
    };

    let Package { title, uuid, samples, files } = P::package();
    let memory = P::LIMITS.memory / MIB;
    let settings = format!(
        "name: {title}\nuuid: {uuid}\nlicense: cc0\nrights_owner: The gridwave project\n\
         limits:\n  memory: {memory}\n"
    );
    write("problem.yaml", &settings)?;
    write(".timelimit", &format!("{}\n", P::LIMITS.time.as_secs()))?;
    files.iter().try_for_each(|(path, text)| write(path, text))?;
    for (number, sample) in (1..).zip(&samples) {
        write_case(format!("data/sample/{number}"), sample)?;
    }

    let suite = Suite::<P>::new();
    let secret: Vec<_> = suite.cases().filter(|(_, input)| !samples.contains(input)).collect();
    let bar = progress::bar(secret.len() as u64);
    for (number, (name, input)) in (1..).zip(bar.wrap_iter(secret.iter())) {
        write_case(format!("data/secret/{number:03}-{name}"), input)?;
    }
    Ok(secret.len())
}
