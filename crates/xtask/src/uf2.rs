//! From an ELF to the UF2 file that the RP2040's boot loader takes.

use anyhow::{Result, ensure};
use object::read::elf::{ElfFile32, ProgramHeader};
use object::{LittleEndian, elf::PT_LOAD};

const FLASH_START: u32 = 0x1000_0000;
const FLASH_SIZE: usize = 2 * 1024 * 1024;
const PAGE: usize = 256;
const BLOCK: usize = 512;
const MAGIC: [u32; 3] = [0x0A32_4655, 0x9E5D_5157, 0x0AB1_6F30];
const HAS_FAMILY: u32 = 0x2000;
const RP2040_FAMILY: u32 = 0xE48B_FF56;

/// The bytes that `elf` puts in flash, from its first address.
pub fn flash_image(elf: &[u8]) -> Result<Vec<u8>> {
    let mut image = Vec::new();
    for segment in ElfFile32::<LittleEndian>::parse(elf)?.elf_program_headers() {
        let Ok(bytes) = segment.data(LittleEndian, elf) else { anyhow::bail!("truncated ELF") };
        if segment.p_type(LittleEndian) != PT_LOAD || bytes.is_empty() {
            continue;
        }
        let address = segment.p_paddr(LittleEndian);
        let start = address.wrapping_sub(FLASH_START) as usize;
        let end = start.saturating_add(bytes.len());
        ensure!(end <= FLASH_SIZE, "the segment at {address:#x} is not in flash");
        image.resize(image.len().max(end), 0);
        image[start..end].copy_from_slice(bytes);
    }
    Ok(image)
}

/// One block for each page of `image`.
pub fn encode(image: &[u8]) -> Vec<u8> {
    let count = image.len().div_ceil(PAGE);
    let mut file = vec![0; count * BLOCK];
    for ((block, page), number) in file.chunks_mut(BLOCK).zip(image.chunks(PAGE)).zip(0..) {
        let (size, count) = (PAGE as u32, count as u32);
        let address = FLASH_START + number * size;
        let header = [MAGIC[0], MAGIC[1], HAS_FAMILY, address, size, number, count, RP2040_FAMILY];
        let header = header.map(u32::to_le_bytes).concat();
        block[..header.len()].copy_from_slice(&header);
        block[header.len()..][..page.len()].copy_from_slice(page);
        block[BLOCK - 4..].copy_from_slice(&MAGIC[2].to_le_bytes());
    }
    file
}
