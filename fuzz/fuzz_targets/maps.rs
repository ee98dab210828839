//! A map with its side files: the input's parts, between the `SEPARATOR`s.

#![no_main]

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::LazyLock;
use std::{alloc, fs};

use gridwave::Pos;
use gridwave::connect::Metric;
use gridwave_maps::{Input, Place, Progress, ReadOptions, read_map};
use gridwave_studies::connect::Question;
use gridwave_studies::landscape::{self, Inputs, LayerForm, Request};
use gridwave_studies::patches::Report;
use tempfile::TempDir;

/// Leaves room under 256 MiB for the fuzzer itself. What can't take a refusal aborts.
#[global_allocator]
static CAPPED: cap::Cap<alloc::System> = cap::Cap::new(alloc::System, 128 << 20);

const SEPARATOR: &[u8] = b"-next-";
const FILES: [&str; 4] = ["map.tif", "map.tif.aux.xml", "map.tfw", "map.tif.msk"];
/// A sparse map of billions of cells is sound, but would take all the fuzzer's time.
const MOST_CELLS: u64 = 2 << 20;
const MOST_LINKED_CELLS: usize = 1 << 14;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_last() else { return };
    let mut options = ReadOptions::default();
    options.source = (choice & 1 != 0).then(|| "-3..0.5,7,nodata".parse().unwrap());
    options.barrier = (choice & 2 != 0).then(|| "2..4".parse().unwrap());
    options.costs = Vec::from_iter((choice & 32 != 0).then(|| "0,nodata=2.5".parse().unwrap()));
    let asks_for_patches = choice & 96 != 0;
    options.unscale = choice & 4 != 0;
    options.band = NonZeroUsize::new(usize::from(choice >> 3 & 3));

    let mut rest = Some(bytes);
    for file in FILES.map(|name| FOLDER.path().join(name)) {
        let Some(bytes) = rest else {
            fs::remove_file(file).ok();
            continue;
        };
        let end = bytes.windows(SEPARATOR.len()).position(|it| it == SEPARATOR);
        fs::write(file, &bytes[..end.unwrap_or(bytes.len())]).unwrap();
        rest = end.map(|end| &bytes[end + SEPARATOR.len()..]);
    }
    // A real panic aborts before it gets here.
    let _ = catch_unwind(AssertUnwindSafe(|| check(&options, asks_for_patches)));
});

fn check(options: &ReadOptions, asks_for_patches: bool) {
    let mut give_up = |now: Progress| {
        if now.done > MOST_CELLS {
            resume_unwind(Box::new(()));
        }
    };
    let (input, mut warnings) = (Input::open(FOLDER.path().join(FILES[0])).unwrap(), Vec::new());
    let asked = read_map(input, options, &mut warnings, &mut give_up).and_then(|map| {
        let overlap = map.barriers.iter().flat_map(|it| it.iter()).find(|&it| map.sources.get(it));
        assert_eq!(overlap, None, "a barrier is a source");
        let corner = Place::Cell(Pos::new(0, 0));
        let centre = map.georeference.transform.map(|it| Place::Xy(it.centre(Pos::new(0, 0))));
        let points = vec![corner.into(), centre.unwrap_or(corner).into()];
        if !asks_for_patches || map.size()[0] * map.size()[1] > MOST_LINKED_CELLS {
            return Question::new(map, points, Metric::Manhattan, &mut warnings).map(drop);
        }
        let request = Request { points, by_route: !options.costs.is_empty(), ..Request::default() };
        let inputs = Inputs { map: Some(map), ..Inputs::default() };
        let question = landscape::Question::new(inputs, request, &mut warnings)?;
        let report = Report::solve(&question, &mut drop)?;
        assert!(!report.parts().is_empty());
        let labels = question.labels()?;
        for layer in [report.links_layer(), report.patches_layer(Some(&labels))?] {
            layer.write(std::io::sink(), LayerForm::default()).unwrap();
        }
        Ok(())
    });
    let said = warnings.iter().map(ToString::to_string).chain(asked.err().map(|it| it.to_string()));
    gridwave_fuzz::check_messages(said);
}
