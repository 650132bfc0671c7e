//! Links for the Pico's memory, with none of its drivers.

fn main() {
    println!("cargo::rerun-if-changed=../pico/memory/rp2040/memory.x");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "none") {
        println!("cargo::rustc-link-search={}/../pico/memory/rp2040", env!("CARGO_MANIFEST_DIR"));
        println!("cargo::rustc-link-arg-bins=--nmagic");
        println!("cargo::rustc-link-arg-bins=-Tlink.x");
    }
}
