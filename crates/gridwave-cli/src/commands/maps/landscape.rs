//! The options that give a landscape, and its reading: what `patches`, `corridors` and `importance` share.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gridwave::patches::Neighbours;
use gridwave_maps::{Cost, Keep, Need};
use gridwave_studies::landscape::{
    Area, CellSize, Distance, Features, Inputs, Question, Request, Reserves, Role,
};

use super::files::Files;
use super::points::{self, PointArgs};
use super::read::{self, Classes};
use crate::options::one_of;
use crate::report::{self, showing_warnings};

#[derive(clap::Args)]
pub struct LandscapeArgs {
    /// A GeoTIFF, a PNG, a NumPy .npy, or any raster that GDAL reads; `-` is standard input
    #[arg(required_unless_present_any = ["reserves", "resistance"])]
    map: Option<PathBuf>,

    #[command(flatten)]
    classes: Classes,

    /// Your own patches, in place of --source: a layer of polygons or points, or a raster of ids
    #[arg(long, value_name = "FILE", conflicts_with = "source")]
    reserves: Option<PathBuf>,

    /// The field with each reserve's id [default: `id`, or else their order]
    #[arg(long, value_name = "FIELD", requires = "reserves")]
    id: Option<String>,

    /// The field with what each reserve is worth, for `importance` [default: its area]
    #[arg(long, value_name = "FIELD", requires = "reserves")]
    weight: Option<String>,

    /// A raster of what a metre through each cell costs; 0 is free, and nodata is a barrier
    #[arg(long, value_name = "RASTER", conflicts_with = "cost")]
    resistance: Option<PathBuf>,

    /// A layer of lines or polygons that no route crosses, such as fences; repeat for more
    #[arg(long, value_name = "LAYER")]
    obstacles: Vec<PathBuf>,

    /// What a metre through cells of these values costs, as in 21..24=10; repeat for more [default: 1]
    #[arg(long, value_name = "VALUES=COST", requires = "map", allow_hyphen_values = true)]
    cost: Vec<Cost>,

    /// Cells of a patch touch at sides and corners (8), or only at sides (4)
    #[arg(long, alias = "neighbors", value_name = "N", default_value_t, value_parser = one_of(Neighbours::ALL, Neighbours::name))]
    neighbours: Neighbours,

    /// Smaller patches are no habitat
    #[arg(long, value_name = "AREA", allow_hyphen_values = true)]
    min_area: Option<Area>,

    /// Leave out longer links, as if no such gap could be crossed
    #[arg(long, value_name = "DISTANCE", allow_hyphen_values = true)]
    max_link: Option<Distance>,

    /// A cell's side in metres, or its width and height, for a map that doesn't say
    #[arg(long, value_name = "METRES", allow_hyphen_values = true)]
    cell_size: Option<CellSize>,

    /// Keep the projection's own metres, even if they are over 2% from those of the ground
    #[arg(long, alias = "projected-meters")]
    projected_metres: bool,

    #[command(flatten)]
    points: PointArgs,
}

/// What one command adds to the shared options.
pub struct Own<'a> {
    pub within: &'a [Distance],
    pub lose: Option<&'a Path>,
    pub by_route: bool,
    /// What is kept of the map.
    pub keep: Keep,
    /// From whether distances are those of routes, and the bytes of a cell's cost.
    pub need: &'a dyn Fn(bool, u32) -> Need,
}

impl LandscapeArgs {
    /// Reads the landscape. `prepare` checks the outputs before any work, and again once all the
    /// inputs' files are known.
    pub fn read<T>(
        &self,
        own: &Own,
        prepare: impl Fn(&mut Files) -> Result<T>,
    ) -> Result<(Question, T)> {
        let named = || {
            let files = [&self.map, &self.reserves, &self.resistance]
                .into_iter()
                .flatten()
                .chain(&self.obstacles);
            files.map(PathBuf::as_path).chain(own.lose).chain(self.points.files())
        };
        ensure!(
            self.map.is_some() || self.reserves.is_some(),
            "--resistance gives only the costs; give the patches with --reserves, or with a map and --source"
        );
        prepare(&mut Files::of(named(), &[])?)?;
        let mut options = self.classes.options();
        options.costs.clone_from(&self.cost);
        ensure!(
            self.map.is_some() || self.resistance.is_some() || options.barrier.is_none(),
            "--barrier chooses cells of a map or of --resistance, and neither is given"
        );
        let cost_bytes =
            if self.resistance.is_some() { 4 } else { 2 * u32::from(!self.cost.is_empty()) };
        let by_route = own.by_route
            || cost_bytes > 0
            || options.barrier.is_some()
            || !self.obstacles.is_empty();
        options.need = (own.need)(by_route, cost_bytes);

        // The layers are read first, so that a fault in them need not wait for a large map.
        let pending = self.points.read()?;
        let reserves = self.reserves.as_deref();
        let features = reserves.filter(|it| Features::are_in(it));
        let features =
            features.map(|it| showing_warnings(|all| Features::read(it, all))).transpose()?;
        ensure!(
            features.is_some() || self.id.is_none() && self.weight.is_none(),
            "--id and --weight name fields of a layer, but --reserves is no layer; a raster's values are its ids"
        );
        let mut inputs = Inputs {
            obstacles: self.obstacles.iter().map(|it| points::layer(it)).collect::<Result<_>>()?,
            lose: own.lose.map(points::layer).transpose()?,
            ..Inputs::default()
        };
        let layers = inputs.obstacles.iter().chain(&inputs.lose);
        let mut side_files = Vec::from_iter(
            layers
                .flat_map(|it| &it.files)
                .chain(features.iter().flat_map(Features::files))
                .chain(pending.files())
                .cloned(),
        );

        let raster = |path: Option<&Path>, role: Role| {
            path.map(|it| read::map(it, &role.options(&options))).transpose()
        };
        inputs.map = raster(
            self.map.as_deref(),
            Role::Map { has_reserves: reserves.is_some(), keep: own.keep },
        )?;
        inputs.resistance =
            raster(self.resistance.as_deref(), Role::Resistance { has_map: self.map.is_some() })?;
        inputs.reserves = match features {
            Some(given) => {
                Some(Reserves::Features { given, id: self.id.clone(), weight: self.weight.clone() })
            }
            None => raster(reserves, Role::Reserves)?.map(|it| Reserves::Raster(it.into())),
        };
        if self.map.is_some() && reserves.is_some() && cost_bytes == 0 && options.barrier.is_none()
        {
            report::note(
                "the map gives only the grid, and all its cells cost the same; if its values are costs, give it as --resistance",
            );
        }
        side_files.extend(inputs.rasters().flat_map(|it| it.1.files.clone()));
        let outputs = prepare(&mut Files::of(named(), &side_files)?)?;
        let request = Request {
            neighbours: self.neighbours,
            min_area: self.min_area.clone(),
            within: own.within.to_vec(),
            max_link: self.max_link.clone(),
            cell_size: self.cell_size,
            projected_metres: self.projected_metres,
            by_route,
            points: pending.points_on(inputs.grid()?)?,
        };
        Ok((showing_warnings(|all| Question::new(inputs, request, all))?, outputs))
    }

    /// What a picture calls the landscape.
    pub fn name(&self) -> String {
        [&self.map, &self.resistance, &self.reserves]
            .into_iter()
            .flatten()
            .next()
            .map(|it| read::name(it))
            .unwrap_or_default()
    }
}
