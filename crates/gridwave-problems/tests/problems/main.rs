//! What every problem of the registry must do, and then each one's own rules.

mod conformance;
mod damage;
mod fire;
mod formats;
mod garden;
mod iceberg;
mod lab;
mod lake;
mod mistakes;
mod reference;
mod sheets;
mod stories;
mod support;
mod tomatoes;
