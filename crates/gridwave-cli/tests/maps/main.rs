//! The commands that take a map, and the files that they read and write.

#[path = "../page/browser.rs"]
mod browser;
#[path = "../common/mod.rs"]
mod common;

mod connect;
mod desk;
mod ground;
mod large_maps;
mod layers;
mod like_gdal;
mod map_files;
mod network_page;
mod patches;
mod real_maps;
#[cfg(target_os = "linux")]
mod scarcity;
mod study;
