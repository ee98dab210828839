//! The answer as JSON, whose keys scripts rely on, and as layers.

use gridwave::patches::study::Share;
use gridwave_maps::Error;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::loss::Loss;
use super::report::Report;
use crate::landscape::{Id, List, Shape, Table, lines};

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let roster = &self.setting.roster;
        let patches = self.patches.iter().zip(&self.species.weights).map(|(it, &weight)| {
            let share @ Share { intra, flux, connector, diic } = self.share(it);
            let (id, name, weight) =
                (roster.id(it.id), roster.name(it.id), self.is_weighted.then_some(weight));
            JsonPatch {
                id,
                name,
                area: it.area,
                weight,
                dpc: share.dpc(),
                intra,
                flux,
                connector,
                diic,
            }
        });
        let gaps = self.best_gaps().map(|gap| {
            let [from, to] = gap.patches.map(|it| roster.id(it));
            JsonGap {
                from,
                to,
                length: gap.length,
                gain: gap.gain,
                ends: self.ends(gap).map(Into::into),
            }
        });
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("unit", self.setting.unit_name())?;
        json.serialize_entry("measure", self.setting.measure())?;
        json.serialize_entry("count", &self.patches.len())?;
        json.serialize_entry("dispersal", &self.species.dispersal)?;
        json.serialize_entry("probability", &self.species.probability)?;
        json.serialize_entry("max_link", &Some(self.max_link).filter(|it| it.is_finite()))?;
        json.serialize_entry("eca", &self.importance.eca)?;
        json.serialize_entry("pc", &self.pc())?;
        json.serialize_entry("iic", &self.iic())?;
        json.serialize_entry("patches", &List(patches))?;
        json.serialize_entry("gaps", &List(gaps))?;
        if let Some(Loss {
            eca: [eca_before, eca_after],
            area: [area_before, area_after],
            patches,
        }) = &self.loss
        {
            let patches = (1..).zip(patches).map(|(patch, it)| JsonPatchLoss {
                id: roster.id(patch),
                area_lost: it.area_lost,
                pieces: it.pieces,
                loss: it.loss(),
            });
            json.serialize_entry(
                "lose",
                &JsonLoss {
                    eca_before,
                    eca_after,
                    area_before,
                    area_after,
                    patches: patches.collect(),
                },
            )?;
        }
        json.end()
    }
}

#[derive(Serialize)]
struct JsonPatch<'a> {
    id: Id,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    area: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<f64>,
    dpc: f64,
    intra: f64,
    flux: f64,
    connector: f64,
    diic: f64,
}

#[derive(Serialize)]
struct JsonGap {
    from: Id,
    to: Id,
    length: f64,
    gain: Option<f64>,
    ends: [[usize; 2]; 2],
}

#[derive(Serialize)]
struct JsonLoss<'a> {
    eca_before: &'a f64,
    eca_after: &'a f64,
    area_before: &'a f64,
    area_after: &'a f64,
    patches: Vec<JsonPatchLoss>,
}

#[derive(Serialize)]
struct JsonPatchLoss {
    id: Id,
    area_lost: f64,
    pieces: usize,
    loss: f64,
}

impl Report {
    /// The gaps, the best first.
    pub fn links_layer(&self) -> Table<'_> {
        let rows = self.importance.gaps.iter().map(|gap| {
            let chance = self.species.probability.powf(gap.length / self.species.dispersal);
            let shape = Shape::of_lines(lines::of_way(self.way(gap), &self.setting));
            (gap.patches, vec![gap.length.into(), chance.into(), gap.gain.into()], shape)
        });
        Table::of_pairs(&self.setting, &["length", "p", "gain"], rows)
    }

    /// What is said of that layer, if some of its gaps have no gain.
    pub fn note_on_links(&self) -> Option<String> {
        let (gaps, known) =
            (&self.importance.gaps, self.importance.gaps.partition_point(|it| it.gain.is_some()));
        (known < gaps.len()).then(|| {
            format!(
                "with so many patches, only the best {known} of the {} gaps get their gain",
                gaps.len()
            )
        })
    }

    /// A patch is its outline, or else a point.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn patches_layer(&self, has_outlines: bool) -> Result<Table<'_>, Error> {
        let mut headings = vec!["area"];
        headings.extend(self.is_weighted.then_some("weight"));
        headings.extend(["rank", "dpc", "intra", "flux", "connector", "diic"]);
        headings.extend(self.loss.iter().flat_map(|_| ["area_lost", "pieces", "loss"]));
        let mut ranks = vec![0_usize; self.patches.len()];
        (1..).zip(self.ranked()).for_each(|(rank, it)| ranks[it.id as usize - 1] = rank);
        let (labels, headings) = (
            has_outlines.then_some(&self.labels),
            headings.into_iter().map(str::to_owned).collect(),
        );
        Table::of_patches(&self.setting, &self.patches, labels, headings, move |patch| {
            let (place, share) = (patch.id as usize - 1, self.share(patch));
            let mut values = vec![Value::from(patch.area)];
            values.extend(self.is_weighted.then(|| self.species.weights[place].into()));
            values.push(ranks[place].into());
            values.extend(
                [share.dpc(), share.intra, share.flux, share.connector, share.diic]
                    .map(Value::from),
            );
            let loss = self.loss.iter().map(|it| it.patches[place]);
            values.extend(
                loss.flat_map(|it| [it.area_lost.into(), it.pieces.into(), it.loss().into()]),
            );
            values
        })
    }
}
