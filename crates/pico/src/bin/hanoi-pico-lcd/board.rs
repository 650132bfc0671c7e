use embassy_executor::Spawner;
use embassy_rp::gpio::{Level, Output};
use embassy_rp::pac::{self, pads::vals::Drive};
use embassy_rp::spi::{self, Spi};
use embassy_time::Delay;
use embedded_graphics::geometry::Size;
use hanoi_app::{App, Key, Prompts};
use hanoi_pico::{Buttons, Panel, Pico, Piezo, Saves, button};
use mipidsi::options::{ColorInversion, Orientation, Rotation};
use mipidsi::{Builder, Display};

use crate::{bus::Bus, glass::Glass};

const SIDE: u16 = 240;
/// The ST7789's shortest write cycle is 16 ns.
const BUS_HERTZ: u32 = 62_500_000;
const CLOCK_AND_DATA_PINS: [usize; 2] = [10, 11];

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let pico = embassy_rp::init(Default::default());
    let Some(core) = cortex_m::Peripherals::take() else { return };

    let backlight = Output::new(pico.PIN_13, Level::Low);
    let mut config = spi::Config::default();
    config.frequency = BUS_HERTZ;
    let bus = Bus {
        spi: Spi::new_blocking_txonly(pico.SPI1, pico.PIN_10, pico.PIN_11, config),
        chip_select: Output::new(pico.PIN_9, Level::High),
        data_not_command: Output::new(pico.PIN_8, Level::High),
    };
    // The driver leaves them at 2 mA and a slow slew, too weak for edges 8 ns apart.
    for pin in CLOCK_AND_DATA_PINS {
        pac::PADS_BANK0.gpio(pin).modify(|pad| {
            pad.set_drive(Drive::_8M_A);
            pad.set_slewfast(true);
        });
    }
    let chip = Builder::new(Glass, bus)
        .reset_pin(Output::new(pico.PIN_12, Level::High))
        .display_size(SIDE, SIDE)
        .orientation(Orientation::new().rotate(Rotation::Deg90))
        .invert_colors(ColorInversion::Inverted)
        .init(&mut Delay);
    let Ok(chip) = chip else { return defmt::error!("the panel's size does not suit its driver") };

    let buttons = Buttons::new(
        core.SYST,
        [
            button(pico.PIN_16, Key::Left),
            button(pico.PIN_20, Key::Right),
            button(pico.PIN_2, Key::Up),
            button(pico.PIN_18, Key::Down),
            button(pico.PIN_3, Key::Select),
            button(pico.PIN_15, Key::Select),
            button(pico.PIN_17, Key::Back),
            button(pico.PIN_19, Key::Hint),
            button(pico.PIN_21, Key::Undo),
        ],
    );
    let piezo = Piezo::new(pico.PWM_SLICE3, pico.PIN_22);
    let mut board = Pico::new(buttons, piezo, pico.WATCHDOG);
    board.play(new_app, &mut Lcd { chip, backlight }, &mut Saves::new(pico.FLASH)).await
}

fn new_app(size: Size, seed: u64) -> App {
    let mut app = App::new(size, seed);
    app.set_prompts(Prompts::LetteredButtons);
    app.offer_themes();
    app
}

struct Lcd {
    chip: Display<Bus, Glass, Output<'static>>,
    backlight: Output<'static>,
}

impl Panel for Lcd {
    const SIZE: Size = Size::new_equal(SIDE as u32);

    fn show(&mut self, app: &mut App) -> Option<u64> {
        if app.is_dark() {
            self.backlight.set_low();
            if !self.chip.is_sleeping() {
                let Ok(()) = self.chip.sleep(&mut Delay);
            }
        } else {
            if self.chip.is_sleeping() {
                let Ok(()) = self.chip.wake(&mut Delay);
            }
            let Ok(()) = app.draw(&mut self.chip, app.color_theme());
            self.backlight.set_high();
        }
        None
    }
}
