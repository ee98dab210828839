//! The days that a file takes a band at a time are those that the library gives whole.

use std::io::Cursor;

use gridwave::connect::outline::{Outline, Wanted};
use gridwave::connect::{Days, Map, Metric};
use gridwave::{BitGrid, Pos};
use gridwave_base::testing::on_every_path;
use gridwave_maps::{Band, Georeference, OutputFormat};
use tiff::decoder::{Decoder, DecodingResult};
use zerocopy::IntoBytes;

fn assert_is_written(map: &Map) {
    let (whole, size) = (map.joining_days(), [map.sources().rows(), map.sources().cols()]);
    on_every_path(|| {
        let days = Outline::of(map, Wanted { route: false, days: true }).1.unwrap();
        let [npy, tiff] = [OutputFormat::Npy, OutputFormat::GeoTiff].map(|format| {
            let mut file = Cursor::new(Vec::new());
            format
                .write(&mut file, &Band::of_days(&*days, size), &Georeference::default())
                .unwrap();
            file.into_inner()
        });
        let mut samples = &npy[..];
        npyz::NpyHeader::from_reader(&mut samples).unwrap();
        let (read, bytes) = match Decoder::new(Cursor::new(tiff)).unwrap().read_image().unwrap() {
            DecodingResult::U16(days) => (Days::U16(days.clone()), days.as_bytes().to_vec()),
            DecodingResult::U32(days) => (Days::U32(days.clone()), days.as_bytes().to_vec()),
            DecodingResult::F32(days) => (Days::F32(days.clone()), days.as_bytes().to_vec()),
            _ => panic!("days have no other type"),
        };
        assert!(read == whole && samples == bytes, "{size:?}, {}", map.metric());
    });
}

#[test]
fn the_days_of_any_map_are_written_as_they_are() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let (rows, cols, metric) =
            (rng.usize(1..70), rng.usize(1..140), Metric::ALL[rng.usize(..3)]);
        let (share, home) = (rng.u8(..60), Pos::new(rng.usize(..rows), rng.usize(..cols)));
        let sources = BitGrid::from_fn(rows, cols, |_| rng.u8(..) < share).unwrap();
        let walls = (metric != Metric::Euclidean && rng.bool())
            .then(|| BitGrid::from_fn(rows, cols, |at| at != home && rng.u8(..) < 70).unwrap());
        assert_is_written(&Map::new(sources, walls, vec![home], metric).unwrap());
    }
}

#[test]
fn a_late_band_widens_them_all_and_a_wide_band_is_cut_into_strips() {
    for (rows, cols) in [(65_536, 1), (40, 20_000)] {
        let (sources, home) = (BitGrid::new(rows, cols).unwrap(), vec![Pos::new(0, 0)]);
        assert_is_written(&Map::new(sources, None, home, Metric::Manhattan).unwrap());
    }
}
