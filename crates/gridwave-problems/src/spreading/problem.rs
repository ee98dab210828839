//! A spreading problem as data, and all that the judge makes of that.

use gridwave_base::text::Role;
use gridwave_judge::general::FAILS_WITHOUT_A_NUMBER;
use gridwave_judge::{
    Answer, Case, Input, Mistake, Pattern, Problem, Rank, SlowMethod, Spec, WrongSolver, both_ways,
};
use gridwave_render::Story;

use super::engine::{Bug, Engine, Named};
use super::mistakes::{self, ALWAYS_THE_SAME};
use super::shapes::Shape;
use super::sketch::Draw;
use super::suite::Generator;
use super::wrong_moves::{every_order, wrong_searches};
use crate::entry::Knob;

/// An open grid is for timing a slow program, so it must be done with in time.
const MOST_WORK_ON_AN_OPEN_GRID: u64 = 300_000;

/// The plain solver, which is right if the engine is sound. It gives `None` where a program with
/// the engine's bugs would hang, crash, or print whatever it has.
type Solver<Own> = fn(&Input, &Engine<Own>) -> Option<Answer>;

/// `Own` lists the bugs that only this problem invites. [`Self::new`] gives the usual values.
#[derive(Clone, Copy)]
pub struct Spreading<Own: 'static> {
    pub spec: &'static Spec,
    pub solve: Solver<Own>,
    pub story: fn(&Input, name: &str) -> Story,
    /// What the solver's time is proportional to, at worst.
    pub work: fn(&Input) -> u64,

    /// Its own common bugs, and any general ones for which it has a better name. It may add another
    /// problem's list to its own, and then the first name of a bug counts.
    pub bugs: &'static [&'static [Named<Own>]],
    /// The general bugs that mean nothing here.
    pub lacks: &'static [Bug<Own>],
    /// Own bugs whose answers hang on the order in which the neighbours are tried.
    pub ordered: &'static [Own],
    /// If two things spread, the tokens that they start from. Each may move wrongly by itself.
    pub movers: &'static [u8],
    pub pattern: fn() -> Option<Pattern>,
    pub slow_methods: &'static [Slow],
    pub constant_waste: Option<&'static Mistake>,

    /// Tiny inputs with their names, in which `/` ends a line. Each is tried transposed too.
    pub edge_cases: &'static [(&'static str, &'static str)],
    /// The first must vary widely with its seed, since the random tests come from it. The suite
    /// tries them in order, so those on which a slow program runs out of time go last. In the one
    /// named `open`, a flood has room to go every way.
    pub shapes: &'static [Shape],
    /// Sizes for the suite besides the usual ones: a name, rows and columns, and layers or grids.
    pub sizes: &'static [(&'static str, (usize, usize), usize)],
    /// What random grids need added to a side to be of interest, as for a rim that must be empty.
    pub margin: usize,
    /// The option of `gen` for the layers, the grids or the problem's own number.
    pub knob: Option<Knob>,
    /// A grid on which no flood gets far, if walls in place of all plain cells don't make one.
    pub without_floods: Option<Draw>,
    /// An input whose answer is this number, which a [`corridor`](super::corridor) easily gives.
    pub counting_to: fn(u32) -> Option<Input>,
}

/// A right but slow method.
#[derive(Clone, Copy)]
pub struct Slow {
    pub mistake: &'static Mistake,
    /// A good method pays the same for both, and this one far more for the second.
    pub contrast: [Draw; 2],
    /// Rising sides to draw them at, each with its layers, grids or own number. At the last, the
    /// method must far outweigh the dearest way to read the input.
    pub sizes: &'static [(usize, usize)],
    /// Whether it may run out of time on an input even if that is small.
    pub is_provoked_by: fn(&Input) -> bool,
    pub explodes: bool,
}

impl Slow {
    pub const fn new(
        mistake: &'static Mistake,
        contrast: [Draw; 2],
        sizes: &'static [(usize, usize)],
    ) -> Self {
        Self { mistake, contrast, sizes, is_provoked_by: |_| false, explodes: false }
    }
}

impl<Own: Copy + PartialEq> Spreading<Own> {
    pub const fn new(
        spec: &'static Spec,
        solve: Solver<Own>,
        story: fn(&Input, name: &str) -> Story,
    ) -> Self {
        Self {
            spec,
            solve,
            story,
            work: |input| input.area() as u64,
            bugs: &[],
            lacks: &[],
            ordered: &[],
            movers: &[],
            pattern: || None,
            slow_methods: &[],
            constant_waste: None,
            edge_cases: &[],
            shapes: &[],
            sizes: &[],
            margin: 0,
            knob: None,
            without_floods: None,
            counting_to: |_| None,
        }
    }

    pub(super) fn shape(&self, name: &str) -> Draw {
        self.shapes.iter().find(|shape| shape.name == name).expect("it is one of the shapes").draw
    }

    fn generator(&self) -> Generator {
        Generator { spec: self.spec, shapes: self.shapes, margin: self.margin, work: self.work }
    }

    fn common_bugs(&self) -> Vec<Named<Own>> {
        let general = mistakes::general().into_iter().filter(|(it, _)| !self.lacks.contains(it));
        let mut all: Vec<Named<Own>> = Vec::new();
        for named in self.bugs.iter().copied().flatten().copied().chain(general) {
            all.extend(all.iter().all(|(known, _)| *known != named.0).then_some(named));
        }
        all
    }

    fn rare<const N: usize>(
        &self,
        mistake: &'static Mistake,
        bugs: [Bug<Own>; N],
    ) -> WrongSolver<'_> {
        WrongSolver::new(Rank::Rare, mistake, move |input| (self.solve)(input, &Engine(&bugs)))
    }
}

impl<Own: Copy + PartialEq + Sync> Problem for Spreading<Own> {
    fn spec(&self) -> &'static Spec {
        self.spec
    }

    fn answer(&self, input: &Input) -> Answer {
        (self.solve)(input, &Engine::SOUND).expect("a valid input has an answer")
    }

    fn story(&self, input: &Input, name: &str) -> Story {
        (self.story)(input, name)
    }

    fn edge_cases(&self) -> Vec<Case> {
        let cases = self.edge_cases.iter();
        both_ways(cases.map(|&(name, text)| (name.to_owned(), Input::inline(self.spec, text))))
    }

    fn generated_cases(&self) -> Vec<Case> {
        self.generator().cases(self.sizes)
    }

    fn random(&self, seed: u64, side: u32) -> Input {
        self.generator().random(seed, side)
    }

    fn is_small(&self, input: &Input) -> bool {
        self.generator().is_small(input)
    }

    fn wrong_solvers(&self) -> Vec<WrongSolver<'_>> {
        let common = self.common_bugs();
        let mut all = WrongSolver::of_common(&common, |it, bugs| (self.solve)(it, &Engine(bugs)));
        for mover in [None].into_iter().chain(self.movers.iter().copied().map(Some)) {
            let rare = |(mistake, moves)| self.rare(mistake, [Bug::Moves(moves, mover)]);
            all.extend(wrong_searches().into_iter().map(rare));
        }
        for (bug, mistake) in common {
            if matches!(bug, Bug::Own(own) if self.ordered.contains(&own)) {
                all.extend(every_order().map(|it| self.rare(mistake, [bug, Bug::Moves(it, None)])));
            }
        }
        let words = self.spec.words.iter().copied().map(Answer::word);
        all.extend(words.chain([0u32, 1].map(Answer::number)).map(|constant| {
            let each = move |input: &Input| Some(input.grids().map(|_| constant.clone()).collect());
            WrongSolver::new(Rank::Symptom, &ALWAYS_THE_SAME, each)
        }));
        if !self.spec.words.is_empty() {
            all.push(WrongSolver::new(Rank::Symptom, &FAILS_WITHOUT_A_NUMBER, |input| {
                Some(self.answer(input)).filter(|it| !it.has_a_word())
            }));
        }
        all
    }

    fn pattern(&self) -> Option<Pattern> {
        (self.pattern)()
    }

    fn open_grids(&self, side: usize) -> Vec<Input> {
        let depth = self.spec.has(Role::Layers).then_some(2);
        let grid =
            |side| self.generator().within_limits(self.shape("open"), (side, side), depth, 1);
        let is_quick =
            |it: &Input| (self.work)(it) <= MOST_WORK_ON_AN_OPEN_GRID.max(it.area() as u64);
        Vec::from_iter((1..=side).rev().map(grid).find(is_quick))
    }

    fn counting_to(&self, count: u32) -> Option<Input> {
        (self.counting_to)(count)
    }

    fn work(&self, input: &Input) -> usize {
        (self.work)(input).try_into().unwrap_or(usize::MAX)
    }

    fn slow_methods(&self) -> Vec<SlowMethod<'_>> {
        let method = |&Slow { mistake, contrast, sizes, is_provoked_by, explodes }| {
            let contrasts = Box::new(sizes.iter().map(move |&(side, depth)| {
                contrast.map(|it| self.generator().within_limits(it, (side, side), Some(depth), 1))
            }));
            SlowMethod { mistake, is_provoked_by, explodes, contrasts }
        };
        self.slow_methods.iter().map(method).collect()
    }

    fn constant_waste(&self) -> Option<&'static Mistake> {
        self.constant_waste
    }

    fn without_floods(&self, input: &Input) -> Option<Input> {
        input.with_each_grid(|grid| match self.without_floods {
            Some(draw) => Some(self.generator().within_limits(draw, grid.size(), None, 1)),
            None => grid.replaced(0..grid.area(), self.spec.plain, self.spec.wall?),
        })
    }
}
