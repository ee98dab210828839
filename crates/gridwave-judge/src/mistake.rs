//! A mistake that the judge can name.

pub use gridwave_render::Locale;
use gridwave_render::{Catalogue, Message};

/// Declares a `static` [`Mistake`] for each id. Its hint is the message of that id in the calling
/// module's folder `hints`, or the message named after `as`.
#[macro_export]
macro_rules! mistakes {
    ($($(#[$doc:meta])* $name:ident = $id:literal $(as $hint:literal)?;)+) => {
        pub(crate) static HINTS: $crate::Catalogue = $crate::catalogue!("hints");
        $($(#[$doc])* pub static $name: $crate::Mistake =
            $crate::Mistake::new($id, &HINTS, [$($hint,)? $id][0]);)+
    };
}

/// The hints point at the mistake, and leave its cure to the learner. Where the evidence tells two
/// ways to make a mistake apart, they share the id and each has a hint of its own.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Scripts rely on it, so it never changes.
    pub id: &'static str,
    hints: &'static Catalogue,
    hint: &'static str,
    subject: Option<&'static str>,
}

impl Mistake {
    pub const fn new(id: &'static str, hints: &'static Catalogue, hint: &'static str) -> Self {
        Self { id, hints, hint, subject: None }
    }

    /// The same, with a hint that has `subject` for its `$subject`.
    pub const fn about(&self, subject: &'static str) -> Self {
        Self { subject: Some(subject), ..*self }
    }

    /// The hint, in whichever language it is shown in.
    pub fn hint(&self) -> Message {
        let hint = Message::new(self.hints, self.hint);
        self.subject.into_iter().fold(hint, |hint, subject| hint.with("subject", subject))
    }
}
