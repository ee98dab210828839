//! Each cell gets the last cost that names its value, however many costs there are.

use fastrand::Rng;
use gridwave::Pos;
use gridwave_maps::{ArrayInfo, ArrayMap, Kind, ReadOptions, SampleType, Scale};

const SIZE: [usize; 2] = [17, 23];

fn array(sample: SampleType, is_transposed: bool) -> ArrayInfo {
    let (nodata, scale) = (vec!["7".to_owned()], Scale::NONE);
    ArrayInfo { size: SIZE, is_transposed, sample, nodata, scale, mask: None, bands: 1 }
}

#[test]
fn a_cell_has_the_last_cost_that_names_its_value() {
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let (kind, width, most) =
            [(Kind::Signed, 1, 100), (Kind::Signed, 2, 900), (Kind::Float, 4, 900)]
                [seed as usize % 3];
        let bytes = |value: i32| match kind {
            Kind::Float => (value as f32).to_le_bytes().to_vec(),
            _ => value.to_le_bytes()[..width].to_vec(),
        };
        let count = [1, 5, 950][rng.usize(..3)];
        let costs = Vec::from_iter((0..count).map(|at| {
            let first = rng.i32(-most..most);
            (first..=first + rng.i32(1..4000 / count), f64::from(at + 2))
        }));
        let mut options = ReadOptions::default();
        let text =
            costs.iter().map(|(range, cost)| format!("{}..{}={cost}", range.start(), range.end()));
        options.costs = text.map(|it| it.parse().unwrap()).collect();

        let is_transposed = rng.bool();
        let values = [[0; SIZE[1]]; SIZE[0]].map(|row| row.map(|_| rng.i32(-most..most)));
        let sample = SampleType::new(kind, width).unwrap();
        let mut map = ArrayMap::new(array(sample, is_transposed), &options).unwrap();
        for (row, values) in values.iter().enumerate() {
            map.put_row(row, &values.map(bytes).concat()).unwrap();
        }
        let grid = map.finish(&mut Vec::new()).unwrap().costs.unwrap();
        for (row, col) in (0..SIZE[0]).flat_map(|row| (0..SIZE[1]).map(move |col| (row, col))) {
            let value = values[row][col];
            let named = costs.iter().rfind(|(range, _)| value != 7 && range.contains(&value));
            let pos = if is_transposed { Pos::new(col, row) } else { Pos::new(row, col) };
            assert_eq!(grid.get(pos), Some(named.map_or(1.0, |it| it.1)), "seed {seed}: {value}");
        }
    }
}

#[test]
fn too_many_costs_are_refused_before_any_cell_is_read() {
    let mut options = ReadOptions::default();
    options.costs = vec!["1=2".parse().unwrap(); 65_536];
    let sample = SampleType::new(Kind::Signed, 2).unwrap();
    let refusal = ArrayMap::new(array(sample, false), &options).err().unwrap();
    assert_eq!(refusal.to_string(), "the number of costs must be at most 65535, but is 65536");
}
