//! All that the judge needs to know of a problem. A new problem implements [`Problem`], in a
//! folder of its own.

use std::fmt::Display;
use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use gridwave::Pos;

use super::diagnose::{Mistake, Sighting};
use super::run::Limits;
use gridwave_render::Story;

/// Implemented by a problem's input, which prints in the contest's format.
pub trait Problem: Clone + Display + PartialEq + Send + Sync + 'static {
    /// A way in which a solver can be wrong.
    type Fault: Copy + 'static;

    const NAME: &str;
    /// The contest's limits, before a language's allowance.
    const LIMITS: Limits;
    /// The ways to simplify an input, besides deleting rows and columns.
    const EDITS: &[Edit<Self>];
    /// Each fault with the mistake that it is a form of. A fault with none is a bug that would
    /// otherwise be taken for a listed mistake.
    const FAULTS: &[(Self::Fault, Option<&Mistake>)];
    /// The mistake that [`Self::contrasts`] reveal.
    const SLOW: &Mistake;

    /// Reads a user's file, which may be untidy.
    fn read(path: &Path) -> Result<Self>;
    fn size(&self) -> (usize, usize);
    fn is_within_limits(&self) -> bool;
    /// Whether even a slow method is done at once, so that running out of time is a hang.
    fn is_small(&self) -> bool;
    /// Whether the worst forms of [`Self::SLOW`] may run out of time on it, even if it is small.
    fn provokes_slow(&self) -> bool;
    fn answer(&self) -> u64;
    /// The right answer, told for the renderers.
    fn story(&self, name: &str) -> Story;

    /// The input of that size whose cells are this one's at `source`, if that is a valid input.
    fn resampled(&self, size: (usize, usize), source: impl Fn(Pos) -> Pos) -> Option<Self>;

    /// Tiny inputs that tell mistakes apart, the most telling first.
    fn edge_cases() -> Vec<Case<Self>>;
    /// The rest of the suite, quick cases before slow ones.
    fn generated_cases() -> Vec<Case<Self>>;
    /// A small input with at most `side` rows and columns, for `side` of 3 or more.
    fn random(seed: u64, side: u32) -> Self;

    /// What a solver with all these faults answers; `None` if it never does.
    fn faulty_answer(&self, faults: &[Self::Fault]) -> Option<u64>;
    /// A mistake with too many forms to list as faults. The first sighting is the counter-example.
    fn other_mistake(_sightings: &[Sighting<Self>]) -> Option<&'static Mistake> {
        None
    }
    /// An input of the same size on which no flood gets far, for an input of some hundred cells.
    fn without_floods(&self) -> Self;
    /// Ever larger pairs of inputs that cost a good method the same, while [`Self::SLOW`] makes
    /// the second far dearer. The steps are short, so that a slow program can finish the first
    /// pair that shows it up.
    fn contrasts() -> impl Iterator<Item = [Self; 2]>;

    fn package() -> Package<Self>;
}

/// A test's name and input.
pub type Case<P> = (String, P);

/// A way to simplify an input at any run of its places.
pub struct Edit<P> {
    pub places: fn(&P) -> usize,
    /// `None` if the result is not a valid input.
    pub apply: fn(&P, Range<usize>) -> Option<P>,
}

/// What an exported package holds besides the suite.
pub struct Package<P> {
    pub title: &'static str,
    pub uuid: &'static str,
    pub samples: Vec<P>,
    /// Each file's path and text.
    pub files: Vec<(&'static str, &'static str)>,
}

/// Pairs each path with the text of that file in the calling module's folder `package`.
macro_rules! package_files {
    ($($path:literal),+ $(,)?) => {
        vec![$(($path, include_str!(concat!("package/", $path)))),+]
    };
}
pub(super) use package_files;
