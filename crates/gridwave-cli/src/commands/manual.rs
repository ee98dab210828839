//! `gridwave manual`

use anyhow::Result;
use clap_mangen::Man;

/// One page, with a section for each subcommand.
pub fn run(command: clap::Command) -> Result<()> {
    let mut command = command.version(env!("CARGO_PKG_VERSION")).disable_help_subcommand(true);
    command.build();
    let (top, mut start) = (Man::new(command.clone()), Vec::new());
    top.render_title(&mut start)?;
    top.render_name_section(&mut start)?;
    top.render_synopsis_section(&mut start)?;
    top.render_options_section(&mut start)?;
    let mut page = String::from_utf8(start)?;
    for subcommand in command.get_subcommands() {
        let (part, mut text) = (Man::new(subcommand.clone()), Vec::new());
        part.render_description_section(&mut text)?;
        part.render_synopsis_section(&mut text)?;
        part.render_options_section(&mut text)?;
        if subcommand.get_after_help().is_some() {
            part.render_extra_section(&mut text)?;
        }
        page += &format!(".SH \"GRIDWAVE {}\"\n", subcommand.get_name().to_uppercase());
        page += &String::from_utf8(text)?
            .replace("\n.SH EXTRA\n", "\n.SH NOTES\n")
            .replace("\n.SH ", "\n.SS ");
    }
    crate::output::print(page)
}
