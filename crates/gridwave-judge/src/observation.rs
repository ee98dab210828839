//! What the program made of one tiny input.

use std::rc::Rc;

use crate::answer::Answer;
use crate::input::Input;
use crate::trial::Trial;

pub struct Observation {
    pub input: Input,
    pub expected: Answer,
    /// `None` for anything that could not be an answer: a hang, a crash, nothing, a stray word.
    pub got: Option<Answer>,
    pub(crate) trial: Rc<Trial>,
}

impl Observation {
    pub fn failed(&self) -> bool {
        self.got.as_ref() != Some(&self.expected)
    }
}
