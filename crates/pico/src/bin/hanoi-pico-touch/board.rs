use embassy_rp::gpio::{Level, Output};
use embassy_rp::spi::Spi;
use embassy_time::Delay;
use embedded_graphics::geometry::Size;
use hanoi_app::App;
use hanoi_pico::{Buttons, Flash, LcdBus, Pico, SCANNER, backlight, block_on, pen, share_spi};
use hanoi_port::{ColorPanel, Saves, TouchPanel};
use mipidsi::options::{Orientation, Rotation};
use mipidsi::{Builder, models::ST7789};

use crate::xpt2046::Xpt2046;

#[cortex_m_rt::entry]
fn main() -> ! {
    let chip = embassy_rp::init(Default::default());
    let core = defmt::unwrap!(cortex_m::Peripherals::take());

    let light = Output::new(chip.PIN_13, Level::Low);
    // A card in the slot shares the bus, and must stay off it.
    let _card_select = Output::new(chip.PIN_22, Level::High);
    let (clock, data_out, data_in) = (chip.PIN_10, chip.PIN_11, chip.PIN_12);
    let spi = share_spi(Spi::new_blocking(chip.SPI1, clock, data_out, data_in, Default::default()));
    let mut touch = Xpt2046::new(&spi, Output::new(chip.PIN_16, Level::High));
    let display = Builder::new(ST7789, LcdBus::new(&spi, chip.PIN_9, chip.PIN_8))
        .reset_pin(Output::new(chip.PIN_15, Level::High))
        .orientation(Orientation::new().rotate(Rotation::Deg90))
        .init(&mut Delay);
    let Ok(display) = display else { defmt::panic!("the panel does not suit its driver") };
    let mut panel = TouchPanel::new(ColorPanel::new(display, backlight(light)), || touch.read());

    let mut pico = Pico::new(Buttons::new(core.SYST, [pen(chip.PIN_17)]), None, chip.WATCHDOG);
    let mut flash = Flash::new_blocking(chip.FLASH);
    let before_the_saves = flash.capacity() as u32 - 2 * Saves::<Flash>::SIZE;
    if let Ok(mut store) = Saves::new(&mut flash, before_the_saves) {
        block_on(panel.calibrate_if_touched(&mut pico, &SCANNER, &mut store));
    }
    block_on(pico.play(new_app, &mut panel, flash))
}

fn new_app(size: Size, seed: u64) -> App {
    let mut app = App::new(size, seed);
    app.set_touch(true);
    app.offer_themes();
    app
}
