//! Tells the two chips apart by their targets, and names the linker scripts.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=memory");
    println!("cargo::rustc-check-cfg=cfg(rp2040, rp2350)");
    let (chip, scripts): (_, &[_]) = match env::var("TARGET").as_deref() {
        Ok("thumbv6m-none-eabi") => ("rp2040", &["link.x", "link-rp.x"]),
        Ok("thumbv8m.main-none-eabihf") => ("rp2350", &["link.x"]),
        _ => return,
    };
    println!("cargo::rustc-cfg={chip}");
    println!("cargo::rustc-link-search={}/memory/{chip}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg=--nmagic");
    // Keeps one copy of identical functions, which saves a kilobyte.
    println!("cargo::rustc-link-arg=--icf=all");
    let log = env::var_os("CARGO_FEATURE_LOG").map(|_| &"defmt.x");
    for script in scripts.iter().chain(log) {
        println!("cargo::rustc-link-arg=-T{script}");
    }
}
