//! `gridwave export`

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridwave_judge::package::{Contents, File, public_files};
use gridwave_problems::Entry;
use gridwave_run::Interrupt;

use crate::{options, progress, report};

const CONTENTS: &str = "\
The package is in the Kattis `legacy` format. It holds a statement, samples, the tests of
`gridwave judge`, an input validator, a right and a wrong solution, and a slow one if the
problem invites one.";

#[derive(clap::Args)]
#[command(after_help = CONTENTS)]
pub struct Args {
    /// The problem to export, by its name or its Baekjoon number
    #[arg(value_parser = options::problem())]
    problem: &'static dyn Entry,

    /// A new or empty folder; Kattis wants only lower-case letters and digits in its name
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Args { problem, folder }: &Args) -> Result<()> {
    let shown = folder.display();
    let refusal = || format!("can't write into {shown}");
    let is_empty = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => true,
        entries => entries.with_context(refusal)?.next().is_none(),
    };
    ensure!(is_empty, "won't write into {shown}: it is not empty; name a new or empty folder");
    let contents = Contents::of(*problem);
    Interrupt::deferred(|interrupt| {
        write(public_files(*problem), &contents, folder, interrupt).with_context(refusal)
    })?;

    report::note(format_args!("wrote {shown}, with {} secret tests", contents.secret_tests()));
    let path = folder.canonicalize()?;
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    if !name.iter().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit()) {
        report::warning("Kattis wants only lower-case letters and digits in the folder's name");
    }
    Ok(())
}

/// The parts leave a draft only when all are whole.
fn write(
    public: Vec<File>,
    contents: &Contents,
    folder: &Path,
    interrupt: &Interrupt,
) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let draft = tempfile::TempDir::with_prefix_in(".gridwave-", folder)?;
    let write = |(path, text): File| {
        interrupt.check()?;
        let path = draft.path().join(path);
        fs::create_dir_all(path.parent().unwrap_or(draft.path()))?;
        fs::write(path, text)
    };
    public.into_iter().try_for_each(write)?;
    let bar = progress::bar(contents.secret_tests() as u64);
    bar.wrap_iter(contents.secret_files()).flatten().try_for_each(write)?;
    for part in fs::read_dir(draft.path())?.collect::<io::Result<Vec<_>>>()? {
        fs::rename(part.path(), folder.join(part.file_name()))?;
    }
    Ok(())
}
