//! One description of frames, shown in the terminal, as PNG, as GIF and as HTML.
//!
//! Each problem tells its answer as a [`Story`], in `stories`. The renderers (`terminal`, `image`
//! and `page`) know stories and nothing of any problem.

mod colour;
mod field;
mod frame;
mod image;
mod page;
mod prose;
mod show;
mod stories;
mod story;
mod symbol;
mod terminal;

use std::path::Path;

use anyhow::{Result, bail};

use crate::output::OutputFile;
pub use show::Show;
pub use stories::{connect_story, garden_story, lake_story};
pub use story::Story;
pub use terminal::explain;

/// A file to draw a story in, known before the work starts to be writable and of a known format.
#[derive(Debug)]
pub struct Picture {
    file: OutputFile,
    format: Format,
}

#[derive(Debug)]
enum Format {
    Still,
    Animation,
    Page,
}

impl Picture {
    pub fn prepare(path: &Path, inputs: &[&Path]) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let format = match extension.to_str() {
            Some("png") => Format::Still,
            Some("gif") => Format::Animation,
            Some("html" | "htm") => Format::Page,
            _ => bail!("can't draw {}: the name must end in .png, .gif or .html", path.display()),
        };
        Ok(Self { file: OutputFile::prepare(path, inputs)?, format })
    }

    pub fn draw(&self, story: &Story) -> Result<()> {
        self.file.write(|out| match self.format {
            Format::Still => image::write_still(story, out),
            Format::Animation => image::write_animation(story, out),
            Format::Page => page::write(story, out),
        })
    }
}
