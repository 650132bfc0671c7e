//! The game on a panel it has never seen: 96×64 pixels, printed with block characters.
//!
//! Type `a`, `d`, `s` and `q` for Left, Right, Select and Back, then Enter. A port to real hardware
//! has the same three parts: a `DrawTarget`, a source of inputs, and the loop in `main`.

use std::{convert::Infallible, io};

use hanoi_app::{
    App, Input, Key, SAVE_CAPACITY, Theme,
    embedded_graphics::{pixelcolor::BinaryColor, prelude::*},
};

const WIDTH: usize = 96;
const HEIGHT: usize = 64;

struct Terminal([[bool; WIDTH]; HEIGHT]);

impl OriginDimensions for Terminal {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Terminal {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, color) in pixels {
            if let Some(pixel) = self.0.get_mut(y as usize).and_then(|row| row.get_mut(x as usize))
            {
                *pixel = color.is_on();
            }
        }
        Ok(())
    }
}

impl Terminal {
    fn print(&self) {
        for rows in self.0.chunks_exact(2) {
            let block = |x: usize| {
                [' ', '▄', '▀', '█'][2 * usize::from(rows[0][x]) + usize::from(rows[1][x])]
            };
            println!("{}", (0..WIDTH).map(block).collect::<String>());
        }
    }
}

fn key(letter: char) -> Option<Key> {
    [Key::Left, Key::Right, Key::Select, Key::Back].get("adsq".find(letter)?).copied()
}

fn main() -> io::Result<()> {
    let mut panel = Terminal([[false; WIDTH]; HEIGHT]);
    let mut app = App::new(panel.size(), 1883);
    let mut lines = io::stdin().lines();
    // A board reads its timer and sleeps until `next_wake`. Here each line takes a second.
    for now in (0..).step_by(1000) {
        app.tick(now);
        if let Some(bytes) = app.take_save(&mut [0; SAVE_CAPACITY]) {
            println!("({} bytes to store, for `App::load` at the next start)", bytes.len());
        }
        let Ok(()) = app.draw(&mut panel, &Theme::MONO);
        panel.print();

        println!("a left, d right, s select, q back; then Enter");
        let Some(line) = lines.next() else { break };
        line?.chars().filter_map(key).for_each(|key| app.input(Input::Press(key), now));
    }
    Ok(())
}
