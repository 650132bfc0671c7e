//! The small edition, on the 0.96-inch OLED.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
mod breadboard;

#[cfg(target_os = "none")]
#[embassy_executor::main]
async fn main(_spawner: embassy_executor::Spawner) {
    let (mut pico, mut saves, write) = breadboard::take();
    let mut panel = hanoi_port::Oled::ssd1306(write, hanoi_pico::now);
    pico.play_small(&mut panel, &mut saves).await
}

#[cfg(not(target_os = "none"))]
fn main() -> Result<(), &'static str> {
    Err("this is firmware: build it with `cargo xtask firmware`")
}
