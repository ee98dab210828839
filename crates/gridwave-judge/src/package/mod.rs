//! A problem package in the Kattis `legacy` format, which DOMjudge loads too.

mod files;
mod html;
mod latex;
mod validator;

pub use files::{Contents, File, public_files};
