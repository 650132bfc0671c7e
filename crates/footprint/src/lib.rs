#![doc = include_str!("../README.md")]
#![no_std]

/// Defines a program whose `main` is the given block, on the microcontroller only.
#[macro_export]
macro_rules! program {
    ($main:block) => {
        #[cfg(target_os = "none")]
        #[cortex_m_rt::entry]
        fn main() -> ! {
            loop {
                $main
            }
        }

        #[cfg(not(target_os = "none"))]
        fn main() -> Result<(), &'static str> {
            Err("this runs in the emulator: use `cargo xtask test-firmware`")
        }
    };
}

#[cfg(target_os = "none")]
pub mod port;
