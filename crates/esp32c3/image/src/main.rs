//! Writes what `espflash save-image --merge --skip-padding` would: one file for address 0.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use espflash::flasher::{FlashData, FlashSettings};
use espflash::image_format::idf::IdfBootloaderFormat;
use espflash::target::Chip;

/// Where the bootloader looks for the partition table.
const TABLE_ADDRESS: u32 = 0x8000;
const ERASED: u8 = 0xff;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [elf, partitions, image] = &paths[..] else {
        return Err("usage: hanoi-esp32c3-image ELF PARTITIONS IMAGE".into());
    };
    Ok(fs::write(image, merged(&fs::read(elf)?, partitions)?)?)
}

fn merged(elf: &[u8], partitions: &Path) -> Result<Vec<u8>, espflash::Error> {
    let chip = Chip::Esp32c3;
    let flash =
        FlashData::new(FlashSettings::default(), 0, None, chip, chip.default_xtal_frequency());
    let parts =
        IdfBootloaderFormat::new(elf, &flash, Some(partitions), None, Some(TABLE_ADDRESS), None)?;
    let mut image = Vec::new();
    for part in parts.flash_segments() {
        image.resize(part.addr as usize, ERASED);
        image.extend_from_slice(&part.data);
    }
    Ok(image)
}
