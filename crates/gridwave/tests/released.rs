//! Every public item of release 0.1.0. If one goes or changes its type, this file stops compiling.
//!
//! Add to it as the API grows, but never change or remove a line: users' code rests on each.

#![allow(clippy::type_complexity, reason = "each signature is spelt out")]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::Read;
use std::num::NonZeroUsize;
use std::ops::{ControlFlow, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::time::Duration;

use gridwave::connect::{Connection, Day, Days, Map, Merge, Metric};
use gridwave::garden::{self, Arrival, Best, Fill, Options, PlacementCount, Progress, Recipe};
use gridwave::garden::{Shard, Spread};
use gridwave::lake::{self, Meeting};
use gridwave::text::{self, ErrorKind, Excerpt, Parsed, ReadOptions, Warning};
use gridwave::{BitGrid, Error, Garden, Lake, ParseError, Pos};

/// Each type meets the bounds.
macro_rules! implement {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: fn() = || {
            fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

/// Each function or constant has its type.
macro_rules! items {
    ($($item:path: $type:ty;)+) => {
        $(const _: $type = $item;)+
    };
}

/// The struct has these public fields.
macro_rules! fields {
    ($struct:ty { $($field:ident: $type:ty),+ }) => {
        const _: fn(&mut $struct) = |value| {
            $(let _: &mut $type = &mut value.$field;)+
        };
    };
}

/// The enum has these variants, with these fields.
macro_rules! variants {
    ($enum:ident { $($variant:ident { $($field:ident: $type:ty),* })+ }) => {
        $(const _: fn(&mut $enum) = |value| {
            if let $enum::$variant { $($field,)* .. } = value {
                $(let _: &mut $type = $field;)*
            }
        };)+
    };
}

/// The fieldless enum starts with these variants, so `as usize` gives what it always gave.
macro_rules! numbered {
    ($enum:ty: $($variant:ident)+) => {
        const _: () = {
            let (numbers, mut place) = ([$(<$enum>::$variant as usize),+], 0);
            while place < numbers.len() {
                assert!(numbers[place] == place);
                place += 1;
            }
        };
    };
}

/// The enum's first variants have these names, and this is its default.
macro_rules! assert_named {
    ($enum:ty, $default:ident: $($variant:ident $name:literal)+) => {
        numbered!($enum: $($variant)+);
        implement!($enum: Display + FromStr<Err = Error>);
        let _: (&[$enum], fn($enum) -> &'static str) = (<$enum>::ALL, <$enum>::name);
        assert_eq!(<$enum>::default(), <$enum>::$default);
        assert!(<$enum>::ALL.starts_with(&[$(<$enum>::$variant),+]));
        $(
            assert_eq!([<$enum>::$variant.name(), &<$enum>::$variant.to_string()], [$name; 2]);
            assert_eq!($name.parse(), Ok(<$enum>::$variant));
        )+
    };
}

/// The auto traits, with `Clone` and `Debug`: every type but `ParseError` has these.
trait Value: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Value for T {}

implement!(Pos, Day: Value + Copy + Default + Ord + Hash + Display);
implement!(Metric, Shard: Value + Copy + Default + Eq + Hash);
implement!(lake::Method, lake::Shape: Value + Copy + Default + Eq + Hash);
implement!(garden::Method, garden::Shape: Value + Copy + Default + Eq + Hash);
implement!(lake::Cell, garden::Cell, Arrival, Fill, ErrorKind: Value + Copy + Eq + Hash);
implement!(Lake, Garden: Value + Eq + Hash + Display + FromStr<Err = ParseError>);
implement!(BitGrid: Value + Eq + Hash);
implement!(Map, Connection, Merge, Meeting, Best, Spread, Excerpt: Value + Eq);
implement!(Recipe: Value + Eq + Default);
implement!(Warning: Value + Eq + Display);
implement!(Days: Value + PartialEq);
implement!(PlacementCount: Value + Copy + PartialEq + Display);
implement!(Progress: Value + Copy);
implement!(Options, ReadOptions: Value + Default);
implement!(Parsed<Lake>, Parsed<Garden>, Parsed<u8>: Value);
implement!(Error: Value + PartialEq + std::error::Error);
implement!(ParseError: Send + Sync + Unpin + std::error::Error + 'static);
implement!([usize; 2]: From<Pos>);
implement!(Day: From<u32>);
implement!(Map: From<Lake>);

// The types that have two paths.
const _: fn(lake::Lake, garden::Garden, text::ParseError) = |_: Lake, _: Garden, _: ParseError| ();

items! {
    gridwave::vector_path: fn() -> &'static str;

    Pos::new: fn(usize, usize) -> Pos;

    BitGrid::MAX_CELLS: usize;
    BitGrid::MAX_SIDE: usize;
    BitGrid::new: fn(usize, usize) -> Result<BitGrid, Error>;
    BitGrid::rows: fn(&BitGrid) -> usize;
    BitGrid::cols: fn(&BitGrid) -> usize;
    BitGrid::get: fn(&BitGrid, Pos) -> bool;
    BitGrid::set: fn(&mut BitGrid, Pos, bool);
    BitGrid::count: fn(&BitGrid) -> usize;
    BitGrid::transposed: fn(&BitGrid) -> BitGrid;

    Lake::CONTEST_SIDES: RangeInclusive<usize>;
    Lake::new: fn(BitGrid, [Pos; 2]) -> Result<Lake, Error>;
    Lake::generate: fn(lake::Shape, usize, usize, u64) -> Result<Lake, Error>;
    Lake::rows: fn(&Lake) -> usize;
    Lake::cols: fn(&Lake) -> usize;
    Lake::swans: fn(&Lake) -> [Pos; 2];
    Lake::water: fn(&Lake) -> &BitGrid;
    Lake::cell: fn(&Lake, Pos) -> Option<lake::Cell>;
    Lake::meeting_day: fn(&Lake) -> u32;
    Lake::meeting_day_by: fn(&Lake, lake::Method) -> u32;
    Lake::solve: fn(&Lake) -> Meeting;
    Lake::opening_days: fn(&Lake) -> Vec<u32>;

    Garden::CONTEST_SIDES: RangeInclusive<usize>;
    Garden::CONTEST_DOSES: RangeInclusive<usize>;
    Garden::CONTEST_MAX_SITES: usize;
    Garden::MAX_CELLS: usize;
    Garden::new: fn(usize, usize, Vec<garden::Cell>, usize, usize) -> Result<Garden, Error>;
    Garden::generate: fn(&Recipe) -> Result<Garden, Error>;
    Garden::rows: fn(&Garden) -> usize;
    Garden::cols: fn(&Garden) -> usize;
    Garden::green: fn(&Garden) -> usize;
    Garden::red: fn(&Garden) -> usize;
    Garden::sites: fn(&Garden) -> &[Pos];
    Garden::cells: fn(&Garden) -> &[garden::Cell];
    Garden::cell: fn(&Garden, Pos) -> Option<garden::Cell>;
    Garden::placements: fn(&Garden) -> PlacementCount;
    Garden::solve: fn(&Garden) -> Best;
    Garden::pour: fn(&Garden, &[Pos], &[Pos]) -> Result<Spread, Error>;
    PlacementCount::exact: fn(PlacementCount) -> Option<u64>;
    PlacementCount::log10: fn(PlacementCount) -> f64;
    Shard::new: fn(u64, u64) -> Result<Shard, Error>;
    Spread::at: fn(&Spread, Pos) -> Option<Arrival>;
    Spread::last_tick: fn(&Spread) -> u32;

    Map::MAX_POINTS: usize;
    Map::new: fn(BitGrid, Option<BitGrid>, Vec<Pos>, Metric) -> Result<Map, Error>;
    Map::sources: fn(&Map) -> &BitGrid;
    Map::barriers: fn(&Map) -> Option<&BitGrid>;
    Map::points: fn(&Map) -> &[Pos];
    Map::metric: fn(&Map) -> Metric;
    Map::day: fn(&Map) -> Option<Day>;
    Map::solve: fn(&Map) -> Connection;
    Map::joining_days: fn(&Map) -> Days;
    Map::opening_days: fn(&Map) -> Days;
    Map::opening_days_sampled: fn(&Map, usize) -> Days;
    Connection::pairs: fn(&Connection) -> Vec<Vec<Option<Day>>>;
    Day::whole: fn(Day) -> Option<u32>;
    Day::to_f64: fn(Day) -> f64;
    Days::U16: fn(Vec<u16>) -> Days;
    Days::U32: fn(Vec<u32>) -> Days;
    Days::F32: fn(Vec<f32>) -> Days;

    ParseError::kind: fn(&ParseError) -> ErrorKind;
    ParseError::line: fn(&ParseError) -> Option<usize>;
    ParseError::column: fn(&ParseError) -> Option<usize>;
    ParseError::message: fn(&ParseError) -> &str;
    ParseError::excerpt: fn(&ParseError) -> Option<&Excerpt>;
    ParseError::label: fn(&ParseError) -> &str;
    ParseError::help: fn(&ParseError) -> Option<&str>;
}

/// Generic functions are called with nothing but their released bounds, so a new bound fails.
#[expect(dead_code, reason = "it only has to compile")]
mod generic {
    use super::*;

    fn from_fn(is_set: impl FnMut(Pos) -> bool) -> Result<BitGrid, Error> {
        BitGrid::from_fn(1_usize, 1_usize, is_set)
    }

    fn set_span<T: Copy>(grid: &mut BitGrid, at: Pos, values: &[T], is_set: impl Fn(T) -> bool) {
        grid.set_span::<T>(at, values, is_set)
    }

    fn read_lake(reader: impl Read, options: &ReadOptions) -> Result<Parsed<Lake>, ParseError> {
        Lake::read(reader, options)
    }

    fn read_garden(reader: impl Read, options: &ReadOptions) -> Result<Parsed<Garden>, ParseError> {
        Garden::read(reader, options)
    }

    fn search(
        garden: &Garden,
        options: &Options,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Best, Error> {
        garden.search(options, watch)
    }

    fn iter(grid: &BitGrid) -> impl Iterator<Item = Pos> + Send + Sync + Unpin {
        grid.iter()
    }

    fn blooms(spread: &Spread) -> impl Iterator<Item = Pos> + Send + Sync + Unpin {
        spread.blooms()
    }
}

// A `Pos` can be built in a constant, and from its fields alone.
const _: [Pos; 2] = [Pos::new(0, 0), Pos { row: 0_usize, col: 0_usize }];

fields!(Meeting { day: u32, route: Vec<Pos>, bottleneck: Option<Pos> });
fields!(Best { flowers: usize, green: Vec<Pos>, red: Vec<Pos>, blooms: Vec<Pos> });
fields!(Best { optimal: bool, cut_short: bool });
fields!(Options { method: garden::Method, threads: Option<NonZeroUsize>, shard: Shard });
fields!(Options { time_limit: Option<Duration>, no_limit: bool });
fields!(Progress { done: f64, flowers: usize });
fields!(Recipe { shape: garden::Shape, rows: usize, cols: usize, seed: u64 });
fields!(Recipe { sites: usize, green: usize, red: usize });
fields!(Arrival { tick: u32, fill: Fill });
fields!(Connection { day: Option<Day>, merges: Vec<Merge> });
fields!(Connection { route: Vec<Pos>, bottleneck: Option<Pos> });
fields!(Merge { day: Day, groups: [Vec<usize>; 2], bottleneck: Option<Pos> });
fields!(Excerpt { before: String, after: String });
fields!(ReadOptions { strict: bool });
fields!(Parsed<Lake> { value: Lake, warnings: Vec<Warning> });

variants!(Error {
    EmptyGrid { rows: usize, cols: usize }
    GridTooLarge { rows: usize, cols: usize, max_cells: usize }
    WrongCellCount { rows: usize, cols: usize, cells: usize }
    OffGrid { pos: Pos, rows: usize, cols: usize }
    SwansShareCell { pos: Pos }
    NoDose {}
    TooFewSites { sites: usize, doses: usize }
    NoRoom { cells: usize, needed: usize }
    NotAFreeSite { pos: Pos }
    NoSuchShard { index: u64, count: u64 }
    SearchTooLarge { placements: PlacementCount, shards_needed: Option<u64> }
    NoPoint {}
    TooManyPoints { points: usize }
    PointOnBarrier { pos: Pos }
    EuclideanWithBarriers { pos: Pos }
    SizesDiffer { sources: [usize; 2], barriers: [usize; 2] }
    UnknownName { what: &'static str, name: String, known: &'static [&'static str] }
});

variants!(Warning {
    TextBelow { line: usize }
});

numbered!(ErrorKind:
    Io Empty Binary WrongProblem MissingHeader BadHeader BadSize SwappedSizes TooLarge OutOfMemory
    StrayCharacter ShortRow LongRow MissingRows ExtraRows SwanCount TooFewSites NotContestFormat
    OutsideContestLimits
);
numbered!(lake::Cell: Water Ice Swan);
numbered!(garden::Cell: Lake Soil Site);
numbered!(Fill: Green Red Flower);

// Users match these three without a wildcard, so even a new variant would break them.
const _: fn(lake::Cell, garden::Cell, Fill) =
    |(lake::Cell::Water | lake::Cell::Ice | lake::Cell::Swan),
     (garden::Cell::Lake | garden::Cell::Soil | garden::Cell::Site),
     (Fill::Green | Fill::Red | Fill::Flower)| ();

#[test]
fn named_values_keep_their_names_and_their_order() {
    assert_named!(Metric, Manhattan:
        Manhattan "manhattan" Chebyshev "chebyshev" Euclidean "euclidean");
    assert_named!(lake::Method, Fast: Fast "fast" TwoQueue "two-queue" UnionFind "union-find");
    assert_named!(garden::Method, Fast: Fast "fast" Bfs "bfs");
    assert_named!(lake::Shape, Random:
        Random "random" Ice "ice" Water "water" Ponds "ponds" Noise "noise" Floes "floes"
        Strait "strait" Maze "maze" Snake "snake" Spiral "spiral" Rings "rings"
        Diagonals "diagonals" Chessboard "chessboard");
    assert_named!(garden::Shape, Rocky:
        Rocky "rocky" Open "open" Maze "maze" Rooms "rooms" Islands "islands" Spiral "spiral"
        Chessboard "chessboard");
}

#[test]
fn constants_keep_their_values() {
    assert_eq!((BitGrid::MAX_CELLS, BitGrid::MAX_SIDE), (4_000_000_000, 2_000_000_000));
    assert_eq!(Lake::CONTEST_SIDES, 1..=1500);
    assert_eq!((Garden::CONTEST_SIDES, Garden::CONTEST_DOSES), (2..=50, 1..=5));
    assert_eq!((Garden::CONTEST_MAX_SITES, Garden::MAX_CELLS), (10, 25_000_000));
    assert_eq!(Map::MAX_POINTS, 10_000);
}

#[test]
fn defaults_keep_their_values() {
    let Recipe { shape, rows, cols, sites, green, red, seed, .. } = Recipe::default();
    assert_eq!(
        (shape, rows, cols, sites, green, red, seed),
        (garden::Shape::Rocky, 50, 50, 10, 4, 3, 1)
    );
    let Options { method, threads, time_limit, no_limit, shard, .. } = Options::default();
    assert_eq!((method, threads, time_limit, no_limit), (garden::Method::Fast, None, None, false));
    assert_eq!(Ok(shard), Shard::new(1, 1));
    assert!(!ReadOptions::default().strict);
    assert_eq!((Pos::default(), Day::default()), (Pos::new(0, 0), Day::from(0)));
}
