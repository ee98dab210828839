//! How the commands about a landscape give their results: the report, layers, rasters and a picture.

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use gridwave::patches::study::Step;
use gridwave_maps::{Driver, OutputFormat};
use gridwave_studies::landscape::{LayerForm, Part, Question, Setting, Table, Work};

use super::files::Files;
use super::table;
use crate::draft::Draft;
use crate::options::Threads;
use crate::output::{self, OutputFile};
use crate::progress::{self, during};
use crate::report;

#[derive(clap::Args)]
pub struct ResultArgs {
    /// Write each cell's patch, as .tif or .npy
    #[arg(long, value_name = "OUT")]
    labels_out: Option<PathBuf>,

    /// Write layers in longitude and latitude, as web maps want them
    #[arg(long)]
    lon_lat: bool,

    /// Print every figure as JSON
    #[arg(long)]
    json: bool,

    /// Draw the answer, as .png, or as .html to zoom and click in
    #[arg(long, value_name = "OUT")]
    pub render: Option<PathBuf>,

    #[command(flatten)]
    pub threads: Threads,
}

pub type RasterFile = Option<(OutputFile, OutputFormat)>;

/// The outputs that all three commands have.
pub struct Shared {
    labels: RasterFile,
    /// With whether it is a page.
    picture: Option<(OutputFile, bool)>,
}

/// One file, or several if GDAL writes it.
pub struct LayerFile {
    files: Vec<OutputFile>,
    driver: Option<Driver>,
    pub form: LayerForm,
}

impl ResultArgs {
    pub fn prepare(&self, files: &mut Files) -> Result<Shared> {
        let is_page = |path: &Path| match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" => Some(false),
            "html" | "htm" => Some(true),
            _ => None,
        };
        Ok(Shared {
            labels: raster(files, &self.labels_out, "labels")?,
            picture: files.output(self.render.as_deref(), "a picture", is_page, ".png or .html")?,
        })
    }

    /// The file for `what`, if a path is given.
    pub fn layer(
        &self,
        files: &mut Files,
        path: &Option<PathBuf>,
        what: &str,
    ) -> Result<Option<LayerFile>> {
        let format = |path: &Path| match path.extension()?.to_ascii_lowercase().to_str()? {
            "csv" => Some((true, None)),
            "geojson" | "json" => Some((false, None)),
            _ => Some((false, Some(Driver::of(path)?))),
        };
        let endings = ".geojson or .csv, or with GDAL in .gpkg, .shp or .fgb";
        let Some((file, (is_csv, driver))) =
            files.output(path.as_deref(), what, format, endings)?
        else {
            return Ok(None);
        };
        let path = file.path().to_owned();
        driver
            .iter()
            .try_for_each(|it| it.check(&path))
            .map_err(|fault| anyhow!("can't write {what} to {}: {fault}", path.display()))?;
        let others = driver
            .iter()
            .flat_map(|it| &it.endings[1..])
            .map(|it| files.claim(&path.with_extension(it), what));
        let files = [Ok(file)].into_iter().chain(others).collect::<Result<_>>()?;
        Ok(Some(LayerFile { files, driver, form: LayerForm { is_csv, lon_lat: self.lon_lat } }))
    }

    /// Refuses options that the map doesn't allow, before it is solved.
    pub fn check(&self, setting: &Setting) -> Result<()> {
        Ok(setting.check(LayerForm { is_csv: false, lon_lat: self.lon_lat })?)
    }

    /// Prints the `answer` as JSON, or else its `parts`.
    pub fn print<T: serde::Serialize>(&self, answer: &T, parts: fn(&T) -> Vec<Part>) -> Result<()> {
        if self.json {
            return output::print_json(answer);
        }
        let parts = parts(answer).into_iter().map(|part| match part.rows.is_empty() {
            true => format!("{}\n", part.words),
            false => format!("{}\n{}", part.words, table::aligned(&part.rows)),
        });
        output::print_styled(Vec::from_iter(parts).join("\n"))
    }
}

pub fn raster(files: &mut Files, path: &Option<PathBuf>, what: &str) -> Result<RasterFile> {
    files.output(path.as_deref(), what, OutputFormat::of, ".tif or .npy")
}

/// Does some `work` under a bar that shows each of its stages.
pub fn watched<T>(work: impl FnOnce(Work) -> T) -> T {
    let bar = progress::bar(1);
    let watch = |Step { doing, done, total }| {
        if bar.message() != doing || done == 0 {
            bar.set_message(doing);
            bar.reset();
        }
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    work(Work { watch: &watch, elsewhere: None })
}

impl Shared {
    /// `draw` is told whether it is to write a page.
    pub fn write(
        self,
        question: &Question,
        draw: impl FnOnce(bool, &mut BufWriter<Draft>) -> Result<()>,
    ) -> Result<()> {
        if let Some((file, format)) = self.labels {
            if question.setting().roster.as_numbers().is_none() {
                report::note(
                    "the labels can't hold the reserves' ids, so they count from 1 in the order of those",
                );
            }
            during("writing the labels", || {
                file.write_raster(|out| Ok(question.write_labels(out, format)?))
            })?;
        }
        during("drawing", || match self.picture {
            Some((file, true)) => file.write(|out| draw(true, out)),
            Some((file, false)) => file.write_raster(|out| draw(false, out)),
            None => Ok(()),
        })
    }
}

impl LayerFile {
    pub fn write(&self, table: Table, setting: &Setting) -> Result<()> {
        setting.doubt_about(self.form).into_iter().for_each(report::warning);
        let (_spinner, main) =
            (progress::spinner().with_message("writing a layer"), &self.files[0]);
        main.write(|out| {
            let Some(driver) = self.driver else { return Ok(table.write(out, self.form)?) };
            let converted = driver.convert(main.path(), |out| table.write(out, self.form))?;
            let copy = |made: PathBuf, out: &mut BufWriter<Draft>| {
                Ok(io::copy(&mut File::open(made)?, out).map(drop)?)
            };
            let mut stale = Vec::from_iter(
                driver.stale_endings.iter().map(|it| main.path().with_extension(it)),
            );
            for (file, ending) in self.files.iter().zip(driver.endings).skip(1) {
                match converted.file(ending) {
                    Some(made) => file.write(|out| copy(made, out))?,
                    None => stale.push(file.path().to_owned()),
                }
            }
            stale.iter().filter(|it| it.exists()).try_for_each(fs::remove_file)?;
            copy(converted.file(driver.endings[0]).context("GDAL wrote no file")?, out)
        })
    }
}
