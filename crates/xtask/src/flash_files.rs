//! From an ELF to the file that a board's boot loader takes.

use std::ops::Range;

use anyhow::{Result, ensure};
use ihex::Record;
use object::read::elf::{ElfFile32, ProgramHeader};
use object::{LittleEndian, elf::PT_LOAD};

const UF2_PAGE: usize = 256;
const UF2_BLOCK: usize = 512;
const UF2_MAGIC: [u32; 3] = [0x0A32_4655, 0x9E5D_5157, 0x0AB1_6F30];
const UF2_HAS_FAMILY: u32 = 0x2000;
const HEX_LINE: usize = 16;

/// The bytes that `elf` puts in `flash`, from its first address.
pub fn flash_image(elf: &[u8], flash: &Range<u32>) -> Result<Vec<u8>> {
    let mut image = Vec::new();
    for segment in ElfFile32::<LittleEndian>::parse(elf)?.elf_program_headers() {
        let Ok(bytes) = segment.data(LittleEndian, elf) else { anyhow::bail!("truncated ELF") };
        if segment.p_type(LittleEndian) != PT_LOAD || bytes.is_empty() {
            continue;
        }
        let address = segment.p_paddr(LittleEndian);
        let start = address.wrapping_sub(flash.start) as usize;
        let end = start.saturating_add(bytes.len());
        ensure!(end <= flash.len(), "the segment at {address:#x} is not in flash");
        image.resize(image.len().max(end), 0);
        image[start..end].copy_from_slice(bytes);
    }
    Ok(image)
}

/// One block for each page of `image`.
pub fn uf2(image: &[u8], start: u32, family: u32) -> Vec<u8> {
    let count = image.len().div_ceil(UF2_PAGE);
    let mut file = vec![0; count * UF2_BLOCK];
    for ((block, page), number) in file.chunks_mut(UF2_BLOCK).zip(image.chunks(UF2_PAGE)).zip(0..) {
        let (size, count) = (UF2_PAGE as u32, count as u32);
        let address = start + number * size;
        let [first, second, last] = UF2_MAGIC;
        let header = [first, second, UF2_HAS_FAMILY, address, size, number, count, family];
        let header = header.map(u32::to_le_bytes).concat();
        block[..header.len()].copy_from_slice(&header);
        block[header.len()..][..page.len()].copy_from_slice(page);
        block[UF2_BLOCK - 4..].copy_from_slice(&last.to_le_bytes());
    }
    file
}

/// Intel HEX, whose lines hold the low half of their address; other lines set the high half.
pub fn hex(image: &[u8], start: u32) -> Result<Vec<u8>> {
    let mut records = Vec::new();
    for (line, address) in image.chunks(HEX_LINE).zip((start..).step_by(HEX_LINE)) {
        let (high, offset) = ((address >> 16) as u16, address as u16);
        if offset == 0 || address == start {
            records.push(Record::ExtendedLinearAddress(high));
        }
        records.push(Record::Data { offset, value: line.to_vec() });
    }
    records.push(Record::EndOfFile);
    Ok(ihex::create_object_file_representation(&records)?.into_bytes())
}
