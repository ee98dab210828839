//! What each question needs, as far as the map's size tells. Each figure is the least that any map
//! takes, with the map's own bit; what depends on the cells is foreseen once they are read.

use gridwave::connect::Metric;
use gridwave_maps::Need;

/// `cost_bytes` is what each cell's cost takes: 2 in classes, 4 as a resistance, or none.
pub fn of_patches(by_route: bool, cost_bytes: u32) -> Need {
    match by_route {
        true => Need {
            work: "finding least costs on",
            bits_a_cell: 1 + 8 * (16 + cost_bytes),
            other_cures: ". Straight lines need far less: leave out --cost and --barrier. Python's \
                          gridwave.patches can also work in chunks, on a Dask array",
        },
        false => Need {
            work: "finding the patches of",
            bits_a_cell: 1,
            other_cures: ". Python's gridwave.patches can also work in chunks, on a Dask array",
        },
    }
}

/// If it `covers_map`, some search surely holds every cell.
pub fn of_corridors(covers_map: bool, cost_bytes: u32) -> Need {
    let bits_a_cell = 1 + 8 * (cost_bytes + if covers_map { 16 } else { 0 });
    Need { work: "finding corridors on", bits_a_cell, other_cures: "" }
}

/// A route's search holds only the cells that it reaches.
pub fn of_importance(cost_bytes: u32) -> Need {
    Need { work: "ranking the patches of", bits_a_cell: 1 + 8 * cost_bytes, other_cures: "" }
}

/// `days` is the metric, if every cell's day is to be held in memory.
pub fn of_connect(days: Option<Metric>) -> Need {
    match days {
        Some(metric) => Need {
            work: "finding every day of",
            bits_a_cell: 1 + if metric == Metric::Euclidean { 32 } else { 16 },
            other_cures: ". The day of two points alone needs far less",
        },
        None => Need::default(),
    }
}

/// The same for a map that has been read, and so is paid for.
pub(crate) fn of_connect_once_read(days: Option<Metric>, searches_barriers: bool) -> Need {
    let before = of_connect(days);
    match searches_barriers {
        true => Need {
            work: "growing round barriers on",
            bits_a_cell: before.bits_a_cell + 32,
            other_cures: ". The day of two points alone needs far less",
        },
        false => Need { bits_a_cell: before.bits_a_cell - 1, ..before },
    }
}
