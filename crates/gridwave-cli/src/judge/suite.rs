//! The tests of a problem: the same on every run, from the tiny to the full-size.

use std::str::FromStr;

use gridwave::Pos;

use super::problem::{Case, Problem};

/// How many probes must expose each fault.
const WITNESSES: usize = 5;
/// How many random inputs they are chosen from.
const CANDIDATES: u64 = 600;

pub struct Suite<P> {
    /// The tiny cases, on which a diagnosis rests.
    pub probes: Vec<Case<P>>,
    pub others: Vec<Case<P>>,
}

impl<P: Problem> Suite<P> {
    pub fn new() -> Self {
        let mut probes = P::edge_cases();
        add_witnesses(&mut probes);
        let mut others: Vec<Case<P>> = Vec::new();
        for case in P::generated_cases() {
            if probes.iter().chain(&others).all(|(_, known)| *known != case.1) {
                others.push(case);
            }
        }
        Self { probes, others }
    }

    pub fn cases(&self) -> impl Iterator<Item = &Case<P>> {
        self.probes.iter().chain(&self.others)
    }
}

/// Adds the smallest random inputs that expose a fault, until each fault has enough.
fn add_witnesses<P: Problem>(probes: &mut Vec<Case<P>>) {
    let mut candidates: Vec<(u64, P)> =
        (0..CANDIDATES).map(|seed| (seed, P::random(seed, 4))).collect();
    candidates.sort_by_key(|(_, input)| input.size().0 * input.size().1);
    for &(fault, _) in P::FAULTS {
        let exposes = |input: &P| input.faulty_answer(&[fault]) != Some(input.answer());
        let known = probes.iter().filter(|(_, input)| exposes(input)).take(WITNESSES).count();
        let mut found = candidates.iter().filter(|(_, input)| exposes(input));
        for _ in known..WITNESSES {
            let new = found.find(|(_, input)| probes.iter().all(|(_, known)| known != input));
            probes.extend(new.map(|(seed, input)| (format!("tiny-{seed}"), input.clone())));
        }
    }
}

/// Reads an input of our own, in which `/` ends a line.
pub fn inline<P: FromStr<Err: std::fmt::Debug>>(text: &str) -> P {
    (text.replace('/', "\n") + "\n").parse().expect("our own inputs are valid")
}

/// The named inputs, and then each of them with rows for columns, where that is another input.
pub fn both_ways<P: Problem>(cases: impl IntoIterator<Item = Case<P>>) -> Vec<Case<P>> {
    let mut cases: Vec<Case<P>> = cases.into_iter().collect();
    for at in 0..cases.len() {
        let (name, input) = &cases[at];
        let (rows, cols) = input.size();
        let turned = input.resampled((cols, rows), |it| Pos::new(it.col, it.row));
        let turned = turned.filter(|turned| cases.iter().all(|(_, known)| known != turned));
        let case = turned.map(|turned| (format!("{name}-transposed"), turned));
        cases.extend(case);
    }
    cases
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use gridwave::text::ReadOptions;
    use gridwave::{Garden, Lake};

    use super::*;

    fn check<P: Problem>(read_strictly: impl Fn(&[u8], &ReadOptions) -> bool) -> Suite<P> {
        let mut options = ReadOptions::default();
        options.strict = true;
        let suite = Suite::<P>::new();
        let mut names = HashSet::new();
        for (name, input) in suite.cases() {
            assert!(names.insert(name.clone()), "{name} names two cases");
            assert!(input.is_within_limits(), "{name}");
            assert!(read_strictly(input.to_string().as_bytes(), &options), "{name}");
        }
        let random = (0..300).map(|seed| P::random(seed, 3 + seed as u32 % 20));
        for input in random.chain(suite.probes.iter().map(|(_, input)| input.clone())) {
            assert!(input.is_within_limits() && input.is_small(), "{input}");
            assert_eq!(input.faulty_answer(&[]), Some(input.answer()), "{input}");
        }
        suite
    }

    #[test]
    fn the_lakes_suite_is_valid_and_has_every_answer_up_to_20() {
        let suite = check::<Lake>(|text, options| Lake::read(text, options).is_ok());
        let answers: HashSet<u64> = suite.cases().map(|(_, lake)| lake.answer()).collect();
        assert!((0..=20).chain([1499]).all(|day| answers.contains(&day)));
    }

    #[test]
    fn the_gardens_suite_is_valid_and_has_every_mix_of_doses() {
        let suite = check::<Garden>(|text, options| Garden::read(text, options).is_ok());
        let mixes: HashSet<_> = suite.cases().map(|(_, it)| (it.green(), it.red())).collect();
        assert_eq!(mixes.len(), 25);
    }
}
