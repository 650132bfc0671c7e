#![doc = include_str!("../README.md")]
#![no_std]
#![warn(clippy::float_arithmetic, clippy::panic, clippy::unwrap_used, clippy::expect_used)]

mod area;
mod canvas;
mod font;
mod icon;
mod layout;
mod renderer;
mod shape;
mod theme;
mod widgets;

pub use area::Area;
pub use canvas::Canvas;
pub use font::{Font, Pen};
pub use icon::Icon;
pub use layout::Layout;
pub use renderer::Renderer;
pub use theme::{Ink, Theme};
pub use widgets::{
    Themed, Widget,
    board::{BoardView, Motion, Place},
    chart::{Chart, Sample},
    emblem::Emblem,
    menu::{Menu, Row, RowPart},
    readout::{Readout, Stat, Value},
    toolbar::{Button, Toolbar},
};
