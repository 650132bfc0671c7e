//! NOR flash that is strict about its rules, and whose power can be cut at any byte.

use embedded_storage::nor_flash::{
    ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash, check_erase, check_read, check_write,
};

/// Bytes of program before the saves, which must never be touched.
pub const PROGRAM: u32 = 16 * 1024;

#[derive(Clone)]
pub struct Flash<const WORD: usize, const UNIT: usize> {
    pub bytes: Vec<u8>,
    /// How many more bytes may be written or erased before the power goes.
    pub power: usize,
    /// Whether a cut operation has worked from its last byte towards its first.
    pub backwards: bool,
    /// Every change is refused before this time.
    pub broken_until: u64,
    pub erases: usize,
}

/// The Pico's flash.
pub type Usual = Flash<1, 4096>;

impl<const WORD: usize, const UNIT: usize> Flash<WORD, UNIT> {
    pub fn blank() -> Self {
        let size = PROGRAM + hanoi_port::Saves::<Self>::SIZE;
        Self {
            bytes: vec![0xFF; size as usize],
            power: usize::MAX,
            backwards: false,
            broken_until: 0,
            erases: 0,
        }
    }

    fn change(
        &mut self,
        start: u32,
        length: usize,
        byte: impl Fn(usize, u8) -> u8,
    ) -> Result<(), NorFlashErrorKind> {
        assert!(start >= PROGRAM, "a write over the program");
        if crate::bench::now() < self.broken_until {
            return Err(NorFlashErrorKind::Other);
        }
        let done = length.min(self.power);
        self.power -= done;
        for index in if self.backwards { length - done..length } else { 0..done } {
            let cell = &mut self.bytes[start as usize + index];
            *cell = byte(index, *cell);
        }
        if done == length { Ok(()) } else { Err(NorFlashErrorKind::Other) }
    }
}

impl<const WORD: usize, const UNIT: usize> ErrorType for Flash<WORD, UNIT> {
    type Error = NorFlashErrorKind;
}

impl<const WORD: usize, const UNIT: usize> ReadNorFlash for Flash<WORD, UNIT> {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), NorFlashErrorKind> {
        check_read(self, offset, bytes.len())?;
        bytes.copy_from_slice(&self.bytes[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

impl<const WORD: usize, const UNIT: usize> NorFlash for Flash<WORD, UNIT> {
    const WRITE_SIZE: usize = WORD;
    const ERASE_SIZE: usize = UNIT;

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), NorFlashErrorKind> {
        check_write(self, offset, bytes.len())?;
        self.change(offset, bytes.len(), |index, old| old & bytes[index])
    }

    fn erase(&mut self, from: u32, to: u32) -> Result<(), NorFlashErrorKind> {
        check_erase(self, from, to)?;
        self.erases += 1;
        self.change(from, (to - from) as usize, |_, _| 0xFF)
    }
}
