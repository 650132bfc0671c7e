//! Plain values that draw themselves.

pub mod board;
pub mod chart;
pub mod emblem;
pub mod map;
pub mod menu;
pub mod plan;
pub mod readout;
pub mod toolbar;
