//! Small pictures that stand in for words.

/// A picture of five by five pixels, drawn at the largest whole multiple that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Icon([u8; 5]);

impl Icon {
    pub(crate) const SIDE: i32 = 5;

    /// An arrow, for moves made.
    pub const MOVES: Self = Self([0b00100, 0b00010, 0b11111, 0b00010, 0b00100]);
    /// A flag, for moves to the finish.
    pub const FLAG: Self = Self([0b11110, 0b11111, 0b11110, 0b10000, 0b10000]);
    /// A cross, for moves wasted.
    pub const CROSS: Self = Self([0b10001, 0b01010, 0b00100, 0b01010, 0b10001]);
    /// An hourglass.
    pub const TIME: Self = Self([0b11111, 0b01010, 0b00100, 0b01110, 0b11111]);
    /// A star.
    pub const STAR: Self = Self([0b00100, 0b11111, 0b01110, 0b01110, 0b01010]);
    /// A chevron that points left.
    pub const BACK: Self = Self([0b00010, 0b00100, 0b01000, 0b00100, 0b00010]);
    /// A triangle that points left.
    pub const LEFT: Self = Self([0b00010, 0b00110, 0b01110, 0b00110, 0b00010]);
    /// A triangle that points right, also for "play".
    pub const RIGHT: Self = Self([0b01000, 0b01100, 0b01110, 0b01100, 0b01000]);
    /// Two bars.
    pub const PAUSE: Self = Self([0b11011; 5]);
    /// One step forward.
    pub const STEP: Self = Self([0b10001, 0b11001, 0b11101, 0b11001, 0b10001]);
    /// One step back.
    pub const STEP_BACK: Self = Self([0b10001, 0b10011, 0b10111, 0b10011, 0b10001]);
    /// A stack of disks.
    pub const TOWER: Self = Self([0b00100, 0b00000, 0b01110, 0b00000, 0b11111]);
    /// Four pegs on a base.
    pub const PEGS: Self = Self([0b10101, 0b10101, 0b10101, 0b10101, 0b11111]);
    /// A die.
    pub const DIE: Self = Self([0b10001, 0b00000, 0b00100, 0b00000, 0b10001]);
    /// A leaf of a calendar.
    pub const CALENDAR: Self = Self([0b01010, 0b11111, 0b11111, 0b10001, 0b11111]);
    /// An open book.
    pub const BOOK: Self = Self([0b11011, 0b10101, 0b10101, 0b11111, 0b00100]);
    /// A plus over a minus.
    pub const SUMS: Self = Self([0b00100, 0b01110, 0b00100, 0b00000, 0b01110]);
    /// Two sliders.
    pub const SLIDERS: Self = Self([0b01000, 0b11111, 0b01010, 0b11111, 0b00010]);

    pub(crate) fn is_set(self, x: i32, y: i32) -> bool {
        self.0.get(y as usize).is_some_and(|row| row << x & 0b10000 != 0)
    }
}
