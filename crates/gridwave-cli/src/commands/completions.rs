//! `gridwave completions`

use anyhow::Result;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(gridwave completions bash)
  gridwave completions fish > ~/.config/fish/completions/gridwave.fish")]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Result<()> {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "gridwave", &mut script);
    crate::output::print(String::from_utf8_lossy(&script))
}
