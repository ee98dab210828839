//! The memory that some work on a map will surely take, so that it can be refused before it starts.

use gridwave_base::foresight::{self, Shortage};

#[derive(Clone, Copy, Debug)]
pub struct Need {
    /// As in "finding least costs on", which the map's size follows.
    pub work: &'static str,
    pub bits_a_cell: u32,
    /// Sentences on what else would need less, each after a full stop and a space.
    pub other_cures: &'static str,
}

impl Default for Need {
    fn default() -> Self {
        Self { work: "reading", bits_a_cell: 1, other_cures: "" }
    }
}

impl Need {
    /// # Errors
    /// If there is not that much to be had for a map of this size. It says what size would fit.
    pub fn foresee(self, [rows, cols]: [usize; 2]) -> Result<(), gridwave::Error> {
        let cells = (rows as u64).saturating_mul(cols as u64);
        foresight::foresee(cells.saturating_mul(self.bits_a_cell.into()) / 8).map_err(|shortage| {
            let work = format!("{} {rows}×{cols} cells", self.work);
            let smaller = match (100.0 * shortage.share().sqrt()) as usize {
                0 => "allow the program more memory".to_owned(),
                percent => format!(
                    "{}×{} cells would fit: crop the map, or coarsen it with \
                     `gdal_translate -outsize {percent}% {percent}% -r mode IN OUT`",
                    (rows * percent).div_ceil(100),
                    (cols * percent).div_ceil(100),
                ),
            };
            Shortage { work, cure: smaller + self.other_cures, ..shortage }.into()
        })
    }
}
