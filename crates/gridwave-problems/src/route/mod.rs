//! A shortest route from the first corner to the last, perhaps through one wall: `maze` and `wall`.

pub mod shapes;
pub mod solve;
pub mod story;
