//! All that the judge needs to know of a problem.

use gridwave_render::Story;

use crate::answer::Answer;
use crate::input::Input;
use crate::mistake::Mistake;
use crate::observation::Observation;
use crate::spec::Spec;
use crate::wrong_solver::WrongSolver;

/// Every input that a method is given has this problem's spec.
pub trait Problem: Sync {
    fn spec(&self) -> &'static Spec;
    fn answer(&self, input: &Input) -> Answer;
    /// The right answer, told for the renderers. `name` is what the user calls the input.
    fn story(&self, input: &Input, name: &str) -> Story;

    /// Tiny inputs that tell mistakes apart, the most telling first.
    fn edge_cases(&self) -> Vec<Case>;
    /// The rest of the suite, quick cases before slow ones.
    fn generated_cases(&self) -> Vec<Case>;
    /// A small input with about `side` rows and columns at most, for `side` of 3 or more.
    fn random(&self, seed: u64, side: u32) -> Input;
    /// Whether even a slow method is done at once, so that running out of time is a hang.
    fn is_small(&self, input: &Input) -> bool;

    /// The problem's engine with each of its known bugs.
    fn wrong_solvers(&self) -> Vec<WrongSolver<'_>>;
    /// A mistake that can be made in too many ways to list.
    fn pattern(&self) -> Option<Pattern> {
        None
    }

    /// Square inputs on which a flood has room to go every way, one for each kind of flood.
    fn open_grids(&self, _side: usize) -> Vec<Input> {
        Vec::new()
    }
    /// A small input whose answer hangs on a count of steps that reaches exactly `count`, if the
    /// contest's limits allow one.
    fn counting_to(&self, _count: u32) -> Option<Input> {
        None
    }
    /// What a good method's time is proportional to.
    fn work(&self, input: &Input) -> usize {
        input.area()
    }

    /// The right but slow methods that the problem invites. The first that fits is named.
    fn slow_methods(&self) -> Vec<SlowMethod<'_>>;
    /// A waste that makes every input dearer by one factor, which no timing can tell from a slow
    /// language. It is the problem's own hint for `right-but-slow`.
    fn constant_waste(&self) -> Option<&'static Mistake> {
        None
    }

    /// An input of the same size on which no flood gets far, for an input of some hundred cells.
    fn without_floods(&self, input: &Input) -> Option<Input> {
        input.with_each_grid(|it| it.replaced(0..it.area(), self.spec().plain, self.spec().wall?))
    }
}

/// A test's name and input.
pub type Case = (String, Input);

/// A problem that is easily taken for another, and what to tell whoever has solved it instead.
pub struct Lookalike {
    pub problem: &'static dyn Problem,
    pub mistake: Mistake,
}

pub struct SlowMethod<'a> {
    pub mistake: &'static Mistake,
    /// Whether at its worst it may run out of time on an input, even if that is small.
    pub is_provoked_by: fn(&Input) -> bool,
    /// Whether its cost explodes on an open grid, as that of marking cells late does.
    pub explodes: bool,
    /// Ever larger pairs of inputs that cost a good method the same, while this one pays far more
    /// for the second. The steps are short, so that a slow program can finish the first pair that
    /// shows it up.
    pub contrasts: Box<dyn Iterator<Item = [Input; 2]> + 'a>,
}

/// A mistake that is known by where it can't show, and by the manner of its failures elsewhere.
pub struct Pattern {
    pub mistake: &'static Mistake,
    /// The program must be right on all such inputs.
    pub spares: fn(&Input) -> bool,
    pub fits: fn(&[Observation]) -> bool,
}
