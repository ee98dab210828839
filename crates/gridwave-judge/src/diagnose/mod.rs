//! Naming the mistake behind a failure, from how the program behaves and never from its source.
//!
//! A false diagnosis is worse than none, so each kind of evidence has controls: inputs that the
//! mistake can't affect, and that the program must get right.

pub mod mistakes;

mod endings;
mod exact;
mod explosion;
mod fit;
mod hearing;
mod lookalikes;
mod near;
mod patterns;
mod probes;
mod readings;
mod recursion;
mod speed;
mod spellings;
mod suspects;
mod thresholds;

pub use endings::{from_ending, unsteadiness, weigh_findings};
pub use explosion::explosion;
pub use lookalikes::other_inputs;
pub use probes::{Named, from_probes};
pub use recursion::deep_recursion;
pub use speed::{slow_method, slowness};
pub use thresholds::threshold;
