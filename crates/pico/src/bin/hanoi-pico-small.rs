//! A small game of its own, built from the core, the widgets and the kit's buttons and OLED.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
mod breadboard;
#[cfg(target_os = "none")]
mod small;

#[cfg(target_os = "none")]
#[cortex_m_rt::entry]
fn main() -> ! {
    use hanoi_display::{Renderer, Theme};
    use hanoi_pico::{DARK_AFTER_MILLIS, SCANNER, block_on, now};
    use hanoi_port::{Board, Input, Oled, Panel, wait_for_input};

    const RETRY_MILLIS: u64 = 1000;

    let (mut pico, _flash, write) = breadboard::take();
    let mut oled = Oled::ssd1306(write, now);
    let Ok(mut game) = small::Small::new(hanoi_pico::seed()) else {
        unreachable!("three disks fit")
    };
    let mut renderer = Renderer::new();
    let mut dark_at = DARK_AFTER_MILLIS;
    loop {
        let Ok(()) = renderer.draw(&mut oled, &Theme::MONO, &|canvas| game.paint(canvas));
        let is_lit = now() < dark_at;
        let sent = if is_lit { oled.flush() } else { oled.darken() };
        pico.feed_watchdog();
        let wake_at = if sent.is_ok() { dark_at } else { now() + RETRY_MILLIS };
        block_on(wait_for_input(&mut pico, &SCANNER, &mut oled, is_lit.then_some(wake_at)));
        while let Some(input) = SCANNER.take() {
            let Input::Press(key) = input else { continue };
            // The press that wakes the panel does nothing else.
            if now() < dark_at {
                game.press(key);
            }
            dark_at = now() + DARK_AFTER_MILLIS;
            oled.note_press();
        }
    }
}

#[cfg(not(target_os = "none"))]
fn main() -> Result<(), &'static str> {
    Err("this is firmware: build it with `cargo xtask firmware`")
}
