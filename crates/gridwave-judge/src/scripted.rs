//! A program that is only a function, so that tests of the judge are exact and instant.

use std::convert::Infallible;
use std::fmt::Display;
use std::time::Duration;

use crate::runner::{Ending, Limits, MIB, Outcome, Runner};

/// Says what a program would do on an input. It is held to the limits as a real one is.
pub struct Scripted<'a>(pub &'a dyn Fn(&str, Limits) -> Outcome);

impl Runner for Scripted<'_> {
    type Error = Infallible;

    async fn run(&self, input: &[u8], limits: Limits) -> Result<Outcome, Infallible> {
        let outcome = self.0(&String::from_utf8_lossy(input), limits);
        Ok(match outcome {
            _ if outcome.memory > limits.memory => Outcome::ending(Ending::OutOfMemory),
            _ if outcome.time > limits.time => {
                Outcome::ending(Ending::OutOfTime).after(limits.time)
            }
            _ => outcome,
        })
    }

    fn parallelism(&self) -> usize {
        2
    }
}

impl Outcome {
    /// A quick run that prints `text` as a line.
    pub fn printing(text: impl Display) -> Self {
        Self { stdout: format!("{text}\n"), ..Self::ending(Ending::Exit(0)) }
    }

    /// A quick run that prints nothing.
    pub fn ending(ending: Ending) -> Self {
        let (stdout, stderr) = (String::new(), String::new());
        Self { ending, time: Duration::from_millis(1), memory: MIB, stdout, stderr }
    }

    /// The same run, if it takes this much CPU time.
    pub fn after(self, time: Duration) -> Self {
        Self { time, ..self }
    }
}
