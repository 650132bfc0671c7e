//! A board as one part of a screen that is drawn with plain `embedded-graphics`.

use embedded_graphics::{
    mono_font::{MonoTextStyle, ascii::FONT_10X20},
    pixelcolor::Rgb888,
    prelude::*,
    primitives::Rectangle,
    text::Text,
};
use embedded_graphics_simulator::{OutputSettings, SimulatorDisplay};
use hanoi_core::Position;
use hanoi_display::{BoardView, Ink, Theme, Widget};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let wall = Rgb888::new(0, 48, 56);
    let mut display = SimulatorDisplay::with_default_color(Size::new(320, 200), wall);
    let position: Position = "ACBBA".parse()?;

    let caption = format!("Kitchen 21 C\nPuzzle: {} moves to go", position.distance());
    let style = MonoTextStyle::new(&FONT_10X20, Rgb888::WHITE);
    Text::new(&caption, Point::new(16, 28), style).draw(&mut display)?;

    let theme = Theme::NIGHT.map(Rgb888::from).with(Ink::BACKGROUND, wall);
    let area = Rectangle::new(Point::new(16, 64), Size::new(288, 124));
    BoardView::new(area, position).themed(&theme).draw(&mut display)?;

    display.to_rgb_output_image(&OutputSettings::default()).save_png("dashboard.png")?;
    println!("wrote dashboard.png");
    Ok(())
}
