//! A landscape's inputs and a request, checked against each other and ready to be solved.

use gridwave::BitGrid;
use gridwave::patches::study::Site;
use gridwave::patches::{Labels, Landscape};
use gridwave_base::grid::SetAlgebra;
use gridwave_base::memory;
use gridwave_maps::{Error, Overview, PatchesDoubt, PatchesError, Raster, Warning};

use super::inputs::{Inputs, Reserves};
use super::reserves::{self, Placed};
use super::roster::Roster;
use super::setting::{Request, Setting};
use super::{burnt, resistance};

#[derive(Debug)]
pub struct Question {
    pub(crate) setting: Setting,
    pub(crate) landscape: Landscape,
    /// Each patch's, if they are not its area.
    pub(crate) weights: Option<Vec<f64>>,
    pub(crate) nodata: Option<BitGrid>,
    pub(crate) lost: Option<BitGrid>,
    pub(super) obstacles: Option<BitGrid>,
    pub(super) overview: Option<Overview>,
    /// Nodata, where it stops nothing.
    outside: Option<BitGrid>,
}

impl Question {
    /// A resistance, obstacles or a loss make distances those of routes, whatever the request says.
    ///
    /// # Errors
    /// If the inputs don't fit together, if there is no source, or if [`Setting::new`] refuses.
    pub fn new(
        inputs: Inputs,
        mut request: Request,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, Error> {
        inputs.check_grids()?;
        request.by_route |=
            inputs.resistance.is_some() || !inputs.obstacles.is_empty() || inputs.lose.is_some();
        let grid = inputs.grid()?;
        let setting = Setting::new(grid.size(), grid.georeference.clone(), request, warnings)?;
        memory::recovering(|| Self::assemble(inputs, setting, warnings))?
    }

    fn assemble(
        inputs: Inputs,
        setting: Setting,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, Error> {
        let Inputs { map, resistance, reserves, obstacles, lose } = inputs;
        let mut map = map.map_or_else(
            || BitGrid::new(setting.size[0], setting.size[1]).map(|it| Raster::new(it, None)),
            Ok,
        )?;
        if reserves.is_none() {
            check_sources(&mut map, warnings)?;
        }
        let (overview, mut nodata) = (map.kept.overview.take(), map.kept.nodata.take());
        if let Some(Raster { barriers, kept, .. }) = resistance {
            for closed in barriers.into_iter().chain(kept.nodata.clone()) {
                map.close(closed).expect("the grids are the same");
            }
            nodata = union(nodata, kept.nodata);
            resistance::apply(kept.numbers, &mut map, &setting)?;
        }
        nodata.iter_mut().for_each(|it| setting.crop(it));
        let (mut landscape, outside) = setting.landscape(map);
        landscape.points.clone_from(&setting.cells);

        let mut burnt = None;
        for layer in &obstacles {
            let cells = burnt::barriers(layer, "--obstacles", &setting, warnings)?;
            let doubt =
                format!("nothing of {} is on the map; check its coordinate system", layer.name);
            warnings.extend(cells.is_none().then_some(Warning::Doubted(doubt)));
            burnt = union(burnt, cells);
        }
        let lost = lose.map(|layer| {
            let fault = format!("nothing of {} is on the map, so nothing would be lost; check its coordinate system", layer.name);
            burnt::barriers(&layer, "--lose", &setting, warnings)?.ok_or(Error::Unfit(fault))
        });
        if let Some(costs) = &mut landscape.costs {
            costs.barriers = union(costs.barriers.take(), burnt.clone());
        }
        let (lost, obstacles) = (lost.transpose()?, burnt);
        let mut question =
            Self { setting, landscape, weights: None, nodata, lost, obstacles, overview, outside };
        reserves.into_iter().try_for_each(|it| question.take_reserves(it, warnings))?;
        Ok(question)
    }

    fn take_reserves(&mut self, given: Reserves, warnings: &mut Vec<Warning>) -> Result<(), Error> {
        let Placed { labels, roster, weights } = reserves::place(
            given,
            [self.closed(), self.obstacles.as_ref()],
            &self.setting,
            warnings,
        )?;
        self.landscape.patches = Some(labels);
        // Those that are too small are gone, and the others move up.
        let (patches, given) = (Site::of(&self.landscape)?.patches, self.landscape.patches.iter());
        let places = Vec::from_iter(
            given.flat_map(|given| patches.iter().map(|it| given.get(it.first) as usize - 1)),
        );
        self.setting.roster =
            Roster(places.iter().map(|&it| roster.0[it].clone()).collect()).into();
        self.weights = weights.map(|all| places.iter().map(|&it| all[it]).collect());
        Ok(())
    }

    pub fn setting(&self) -> &Setting {
        &self.setting
    }

    /// Each cell's patch, for the distinct columns.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn labels(&self) -> Result<Labels, Error> {
        Ok(self.landscape.labels()?)
    }

    /// The barriers and the nodata.
    pub(super) fn closed(&self) -> Option<&BitGrid> {
        self.landscape.costs.as_ref().map_or(&self.outside, |costs| &costs.barriers).as_ref()
    }

    /// The landscape without what would be lost; `None` if nothing would.
    pub(crate) fn after(&self) -> Result<Option<Landscape>, Error> {
        let Some(lost) = &self.lost else { return Ok(None) };
        let mut after = self.landscape.clone();
        after.patches = after.patches.map(|it| it.cut(lost)).transpose()?;
        let costs = after.costs.get_or_insert_default();
        costs.barriers = union(costs.barriers.take(), Some(lost.clone()));
        Ok(Some(after))
    }
}

fn union(these: Option<BitGrid>, those: Option<BitGrid>) -> Option<BitGrid> {
    these.into_iter().chain(those).reduce(|mut all, more| {
        all.unite(&more);
        all
    })
}

/// Refuses a map without a source, and doubts one without a gap.
fn check_sources(map: &mut Raster, warnings: &mut Vec<Warning>) -> Result<(), Error> {
    let (seen, [rows, cols]) = (map.values_seen.take(), map.size());
    if map.sources.iter().next().is_none() {
        return Err(PatchesError::NoSource(seen).into());
    }
    let closed = map.barriers.as_ref().map_or(0, BitGrid::count);
    if map.sources.count() + closed == rows * cols {
        warnings.extend(match closed {
            0 => seen.map(Warning::OnlySources),
            _ => seen
                .filter(|it| it.values.len() > 1)
                .map(|it| PatchesDoubt::AllAreHabitat(it).into()),
        });
    }
    Ok(())
}
