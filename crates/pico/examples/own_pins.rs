//! The least that a program with its own pins needs: four buttons and a 128×64 SSD1306.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
mod board {
    use embassy_rp::i2c::{self, I2c};
    use embassy_rp::{bind_interrupts, peripherals::I2C0};
    use hanoi_app::Key;
    use hanoi_pico::{Buttons, Saves, button, now, run};
    use hanoi_port::Oled;

    bind_interrupts!(struct Irqs {
        I2C0_IRQ => i2c::InterruptHandler<I2C0>;
    });

    #[embassy_executor::main]
    async fn main(_spawner: embassy_executor::Spawner) {
        let pico = embassy_rp::init(Default::default());
        let Some(core) = cortex_m::Peripherals::take() else { return };
        let buttons = [
            button(pico.PIN_16, Key::Left),
            button(pico.PIN_20, Key::Right),
            button(pico.PIN_15, Key::Select),
            button(pico.PIN_17, Key::Back),
        ];
        let mut buttons = Buttons::new(core.SYST, buttons);

        let mut config = i2c::Config::default();
        config.frequency = 400_000;
        let mut bus = I2c::new_async(pico.I2C0, pico.PIN_5, pico.PIN_4, Irqs, config);
        // Anything that implements `Panel` can stand here.
        let mut panel = Oled::ssd1306(|address, bytes| bus.blocking_write(address, bytes), now);

        run(&mut panel, &mut buttons, &mut Saves::new(pico.FLASH)).await
    }
}

#[cfg(not(target_os = "none"))]
fn main() -> Result<(), &'static str> {
    Err("this is firmware: build it with `--profile firmware --target thumbv6m-none-eabi`")
}
