//! `gridwave connect` and `patches`, and the files that they read and write.

#[path = "../page/browser.rs"]
mod browser;
#[path = "../common/mod.rs"]
mod common;

mod connect;
mod ground;
mod large_maps;
mod like_gdal;
mod map_files;
mod network_page;
mod patches;
mod real_maps;
#[cfg(target_os = "linux")]
mod scarcity;
