//! Not a public API: what the playground asks of the judge, the registry and the renderers.
//!
//! Requests and answers are JSON, and `web/src/core/types.ts` has their shapes. Words come in both
//! languages at once, so that the page can switch without asking again.

#![cfg(target_family = "wasm")]

mod catalogue;
mod doubt;
mod explore;
mod judge;
mod program;
mod runner;
mod sketch;
mod words;
