//! What a planned road or clearing would cost: the same landscape again, with its cells as barriers.

use gridwave::patches::Landscape;
use gridwave::patches::study::{Importance, Site, Species};
use gridwave_maps::Error;

use crate::landscape::Work;

#[derive(Debug)]
pub struct Loss {
    /// Before and after.
    pub eca: [f64; 2],
    /// That of all patches, before and after.
    pub area: [f64; 2],
    /// For each patch that there was before.
    pub patches: Vec<PatchLoss>,
}

#[derive(Clone, Copy, Debug)]
pub struct PatchLoss {
    pub area_lost: f64,
    /// How many patches are left of it.
    pub pieces: usize,
    /// Its weight times all the weight that it reaches, as a share of the square of ECA before.
    /// These add up to that square, before and after.
    pub(super) connected: [f64; 2],
}

impl PatchLoss {
    /// How much of its connectivity it loses, in per cent.
    pub fn loss(&self) -> f64 {
        let [before, after] = self.connected;
        // Paths that are too long to count may differ between the two.
        if before > 0.0 { (100.0 * (1.0 - after / before)).clamp(0.0, 100.0) } else { 0.0 }
    }
}

impl Loss {
    /// A piece's weight is its share of its old patch's, by area.
    pub(super) fn find(
        site: &Site,
        species: &Species,
        before: &Importance,
        after: &Landscape,
        work: Work,
    ) -> Result<Self, Error> {
        let left = Site::of(after)?;
        let old =
            Vec::from_iter(left.patches.iter().map(|it| site.labels.get(it.first) as usize - 1));
        let weights = left
            .patches
            .iter()
            .zip(&old)
            .map(|(it, &old)| species.weights[old] * (it.area / site.patches[old].area));
        let species = Species { weights: weights.collect(), ..*species };
        let has_any = species.weights.iter().any(|&it| it > 0.0);
        let after = has_any.then(|| work.importance(&left, &species, true, 0)).transpose()?;

        let connected = |of: &Importance, patch: usize| {
            (of.shares[patch].intra + of.shares[patch].flux / 2.0) / 100.0
                * (of.eca / before.eca).powi(2)
        };
        let mut patches = Vec::from_iter(site.patches.iter().enumerate().map(|(place, it)| {
            PatchLoss { area_lost: it.area, pieces: 0, connected: [connected(before, place), 0.0] }
        }));
        let mut cells_left = vec![0; patches.len()];
        for (place, (piece, &old)) in left.patches.iter().zip(&old).enumerate() {
            cells_left[old] += piece.cells;
            let own = &mut patches[old];
            own.area_lost = if cells_left[old] == site.patches[old].cells {
                0.0
            } else {
                own.area_lost - piece.area
            };
            own.pieces += 1;
            own.connected[1] += after.as_ref().map_or(0.0, |it| connected(it, place));
        }
        let area = [site, &left].map(|it| it.patches.iter().map(|it| it.area).sum::<f64>() + 0.0);
        Ok(Self { eca: [before.eca, after.map_or(0.0, |it| it.eca)], area, patches })
    }
}
