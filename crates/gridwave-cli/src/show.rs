//! `--explain` and `--render`, and how they combine with the plain answer and with `--json`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use gridwave_problems::Solution;
use gridwave_render::{Story, message, plain_text, styled_text, write_gif, write_page, write_png};
use serde::Serialize;

use crate::output::{self, OutputFile};
use crate::progress;
use crate::words::WORDS;

#[derive(clap::Args)]
pub struct Show {
    /// Show how the answer comes about, step by step; with --json, under the key `explanation`
    #[arg(long)]
    explain: bool,

    /// Also draw the answer: a still (.png), an animation (.gif) or a page to play with (.html)
    #[arg(long, value_name = "OUT")]
    render: Option<PathBuf>,
}

/// What is left to do once the input is solved.
pub struct Showing {
    explain: bool,
    picture: Option<Picture>,
    name: String,
}

#[derive(Serialize)]
struct Explained<T> {
    #[serde(flatten)]
    answer: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
}

impl Show {
    /// Checks the picture's path. `input` is `None` for standard input.
    pub fn prepare(&self, input: Option<&Path>) -> Result<Showing> {
        let picture = self.render.as_deref().map(|path| Picture::prepare(path, input.as_slice()));
        // Pictures get passed on, and the folders above the input are nobody else's business.
        let name = input.and_then(Path::file_name).unwrap_or_default().to_string_lossy().into();
        Ok(Showing { explain: self.explain, picture: picture.transpose()?, name })
    }
}

impl Showing {
    /// Prints `json` if there is any, else the explanation or the answer, and draws the picture.
    pub fn present(&self, solution: &dyn Solution, json: Option<impl Serialize>) -> Result<()> {
        let story = (self.explain || self.picture.is_some())
            .then(|| progress::during(WORDS.say("tracing"), || solution.story(&self.name)));
        let printed = match (json, story.as_ref().filter(|_| self.explain)) {
            (Some(answer), story) => {
                let explanation = story.map(plain_text);
                output::print_json(&Explained { answer, explanation })
            }
            (None, Some(story)) => output::print_styled(explain(story)),
            (None, None) => output::print(format_args!("{}\n", solution.answer())),
        };
        // Neither a closed pipe nor a full disk costs the other output.
        if let (Some(picture), Some(story)) = (&self.picture, &story) {
            picture.draw(story)?;
        }
        printed
    }
}

/// The story with ANSI styles, as wide as the terminal.
pub fn explain(story: &Story) -> String {
    let size = terminal_size::terminal_size_of(std::io::stdout());
    styled_text(story, size.map(|(width, _)| width.0.into()))
}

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
            _ => bail!(message!(WORDS, "cant-draw", path = path)),
        };
        Ok(Self { file: OutputFile::prepare(path, inputs)?, format })
    }

    /// The file, if it is to be a page.
    pub fn page_file(&self) -> Option<&OutputFile> {
        matches!(self.format, Format::Page).then_some(&self.file)
    }

    pub fn draw(&self, story: &Story) -> Result<()> {
        match self.format {
            Format::Still => self.file.write_raster(|out| Ok(write_png(story, out)?)),
            Format::Animation => self.file.write_raster(|out| Ok(write_gif(story, out)?)),
            Format::Page => self.file.write(|out| Ok(write_page(story, out)?)),
        }
    }
}
