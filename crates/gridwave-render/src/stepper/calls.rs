//! Which functions are at work at each step.
//!
//! A trace names only each step's function. One that is not yet at work has been called, and one
//! that is has been returned to. So a whole recursion counts as one call.

use gridwave_trace::Trace;
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
pub struct Call<'a> {
    pub function: &'a str,
    /// Its first step, and the first that is no longer its own.
    pub start: usize,
    pub end: usize,
}

/// In the order of their starts, so a caller comes before what it calls. The top level is no call.
pub fn calls(trace: &Trace) -> Vec<Call<'_>> {
    let (mut calls, mut stack) = (Vec::<Call<'_>>::new(), Vec::<usize>::new());
    for (at, step) in trace.steps.iter().enumerate() {
        let function = step.function.as_str();
        let depth = stack.iter().position(|&call| calls[call].function == function);
        if depth.is_some() || function.is_empty() {
            stack.drain(depth.map_or(0, |it| it + 1)..).for_each(|call| calls[call].end = at);
        } else {
            stack.push(calls.len());
            calls.push(Call { function, start: at, end: trace.steps.len() });
        }
    }
    calls
}

impl Call<'_> {
    pub fn covers(&self, step: usize) -> bool {
        (self.start..self.end).contains(&step)
    }
}
