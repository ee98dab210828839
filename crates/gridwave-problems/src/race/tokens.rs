//! Each race lists its tokens in this order, whatever it calls them.

pub const WALL: u8 = 0;
pub const FLOOR: u8 = 1;
pub const RUNNER: u8 = 2;
/// Or water.
pub const FIRE: u8 = 3;
/// The goal, which nothing else can enter. Without one, the goal is to leave the grid.
pub const DEN: u8 = 4;
