//! `gridwave export`

use std::path::PathBuf;

use anyhow::Result;
use gridwave::{Garden, Lake};

use super::judge::ProblemName;
use crate::{judge, report};

const CONTENTS: &str = "\
The package is in the Kattis `legacy` format. It holds a statement, samples, the tests of
`gridwave judge`, an input validator, and a right, a wrong and a slow solution.";

#[derive(clap::Args)]
#[command(after_help = CONTENTS)]
pub struct Args {
    /// The problem to export
    problem: ProblemName,

    /// A new or empty folder; Kattis wants only lower-case letters and digits in its name
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Args { problem, folder }: &Args) -> Result<()> {
    let tests = match problem {
        ProblemName::Lake => judge::export::<Lake>(folder),
        ProblemName::Garden => judge::export::<Garden>(folder),
    }?;
    report::note(format_args!("wrote {}, with {tests} secret tests", folder.display()));
    let path = folder.canonicalize()?;
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    if !name.iter().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit()) {
        report::warning("Kattis wants only lower-case letters and digits in the folder's name");
    }
    Ok(())
}
