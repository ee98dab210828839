//! The memory that the search for links will take, which is known once the patches are counted.

use gridwave_base::memory;

use super::costs::Costs;
use super::labels::Labels;

/// A claim. The cell's cost is held already.
const FIELD_BYTES_A_CELL: u64 = 16;
// Each is a little under the least that was measured, on maps of specks and of noise.
const BYTES_A_PATCH: u64 = 60;
const BYTES_A_STRAIGHT_LINK: u64 = 180;
const BYTES_A_ROUTE: u64 = 400;

/// Gives up if it would not fit.
pub(super) fn require(labels: &Labels, costs: Option<&Costs>, max_link: f64) {
    let (cells, patches) = (labels.size.cells() as u64, labels.count() as u64);
    let may_stay_apart = max_link.is_finite() || costs.is_some_and(|it| it.barriers.is_some());
    let links = if may_stay_apart { 0 } else { patches };
    let bytes = match costs {
        Some(_) => FIELD_BYTES_A_CELL * cells + BYTES_A_ROUTE * links,
        None => BYTES_A_PATCH * patches + BYTES_A_STRAIGHT_LINK * links,
    };
    let cure = "leave out small patches with --min-area, crop or coarsen the map";
    memory::foresee(bytes, || format!("linking {patches} patches"), cure);
}
