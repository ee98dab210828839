//! Programs for the garden as learners write them. A program makes a choice of placements, spreads
//! each in one queue or in rounds, and keeps a tally. Any part of it can have a bug.

pub mod choice;
pub mod plot;
pub mod program;
pub mod queue;
pub mod rounds;
pub mod turns;
