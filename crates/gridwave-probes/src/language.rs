//! The languages that get probes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    JavaScript,
}

impl Language {
    pub(crate) fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// What stands before the name of each of the runtime's functions.
    pub(crate) fn prefix(self) -> &'static str {
        if self.is_c_family() { "gw_" } else { "Gridwave$." }
    }
}
