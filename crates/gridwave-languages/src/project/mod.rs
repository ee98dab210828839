//! A program's files, and how they are told from the others in a folder.
//!
//! A program is a file that it starts in, and all that this file needs, at first hand or not. Each
//! module knows how one language asks for another file.

mod c_family;
mod file;
mod java;
mod javascript;
mod linking;
mod python;

pub(crate) use self::{c_family::C_FAMILY, java::JAVA, javascript::JAVASCRIPT, python::PYTHON};
pub use file::tidy;
pub use linking::{Linking, Project};
