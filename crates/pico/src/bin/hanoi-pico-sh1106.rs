//! The game on a 1.3-inch SH1106, 128×64 on I2C.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
mod breadboard;

#[cfg(target_os = "none")]
#[embassy_executor::main]
async fn main(_spawner: embassy_executor::Spawner) {
    use hanoi_app::{App, Layout, MenuItem};

    let (mut pico, mut saves, write) = breadboard::take();
    let mut panel = hanoi_port::Oled::sh1106(write, hanoi_pico::now);
    // A panel this small never shows the smooth type, so the linker may as well drop it.
    let new_app = |size, seed| App::with_menu(Layout::with_pixel_type(size), seed, MenuItem::ALL);
    pico.play(new_app, &mut panel, &mut saves).await
}

#[cfg(not(target_os = "none"))]
fn main() -> Result<(), &'static str> {
    Err("this is firmware: build it with `cargo xtask firmware`")
}
