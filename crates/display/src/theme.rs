//! Colours by role, so that drawing code exists once whatever the panel.

use embedded_graphics::pixelcolor::{BinaryColor, PixelColor, Rgb565};
use hanoi_core::Disk;

const INKS: usize = 64;
const DISK_COLORS: usize = 15;

/// The part a colour plays. A [`Theme`] says what it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Ink(u8);

impl Ink {
    /// Behind everything.
    pub const BACKGROUND: Self = Self(0);
    /// Cards, bars and buttons.
    pub const PANEL: Self = Self(1);
    /// The tint under a chart's line.
    pub const TINT: Self = Self(2);
    /// Text on [`ACCENT`](Self::ACCENT), on [`BAD`](Self::BAD) and on disks.
    pub const CUTOUT: Self = Self(3);
    /// Borders and rules.
    pub const EDGE: Self = Self(4);
    /// Text.
    pub const TEXT: Self = Self(5);
    /// Labels.
    pub const MUTED: Self = Self(6);
    /// The cursor and whatever is chosen.
    pub const ACCENT: Self = Self(7);
    /// Hints and successes.
    pub const GOOD: Self = Self(8);
    /// Mistakes and wasted moves.
    pub const BAD: Self = Self(9);
    /// The pegs.
    pub const PEG: Self = Self(10);
    /// The base that they stand on.
    pub const BASE: Self = Self(13);

    /// The colour of a disk. There are fifteen; larger disks repeat them.
    #[must_use]
    pub const fn disk(disk: Disk) -> Self {
        Self(16 + (disk.get() - 1) % DISK_COLORS as u8 * 3)
    }

    // From PEG on, each ink is followed by its lit and its shaded tone.
    pub(crate) const fn lit(self) -> Self {
        Self(self.0 + 1)
    }

    pub(crate) const fn shaded(self) -> Self {
        Self(self.0 + 2)
    }
}

/// A colour for every [`Ink`].
///
/// ```
/// use embedded_graphics::pixelcolor::{Rgb888, RgbColor};
/// use hanoi_display::{Ink, Theme};
///
/// let theme = Theme::NIGHT.map(Rgb888::from).with(Ink::BACKGROUND, Rgb888::BLACK);
/// assert_eq!(theme.color(Ink::BACKGROUND), Rgb888::BLACK);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Theme<C> {
    colors: [C; INKS],
}

impl<C: PixelColor> Theme<C> {
    /// The colour of `ink`.
    pub fn color(&self, ink: Ink) -> C {
        self.colors[usize::from(ink.0)]
    }

    /// This theme with `ink` changed. A peg, base or disk so changed is drawn flat.
    pub fn with(mut self, ink: Ink, color: C) -> Self {
        let tones = if ink.0 < Ink::PEG.0 { 1 } else { 3 };
        self.colors.iter_mut().skip(ink.0.into()).take(tones).for_each(|tone| *tone = color);
        self
    }

    /// This theme with every colour converted, for another kind of panel.
    pub fn map<D: PixelColor>(self, convert: impl FnMut(C) -> D) -> Theme<D> {
        Theme { colors: self.colors.map(convert) }
    }
}

impl Theme<BinaryColor> {
    /// Lit shapes on an unlit ground, for one-bit panels.
    pub const MONO: Self = {
        let mut colors = [BinaryColor::On; INKS];
        colors[Ink::BACKGROUND.0 as usize] = BinaryColor::Off;
        colors[Ink::PANEL.0 as usize] = BinaryColor::Off;
        colors[Ink::TINT.0 as usize] = BinaryColor::Off;
        colors[Ink::CUTOUT.0 as usize] = BinaryColor::Off;
        Self { colors }
    };
}

impl Theme<Rgb565> {
    /// Bright disks on deep blue. Odd disks are light and even ones darker, so that neighbours
    /// differ to an eye that cannot tell their hues apart.
    pub const NIGHT: Self = {
        const FLAT: [u32; 10] = [
            0x101428, 0x212849, 0x182442, 0x101428, 0x424D7B, 0xF4F4FF, 0x98A2CE, 0xFFC94D,
            0x63E2A5, 0xFF7B7B,
        ];
        const SHADED: [u32; 2 + DISK_COLORS] = [
            0x6B759C, 0x7A4F35, 0xFFE066, 0xF2703C, 0xFFAEC9, 0xB05CE6, 0x9CD2FF, 0x14A098,
            0xB5EE73, 0xD08016, 0xFFC4AD, 0xE8508A, 0xD6C2FF, 0x5285F5, 0x84EFDE, 0x3AA655,
            0xF5EBCE,
        ];
        let mut colors = [Rgb565::new(0, 0, 0); INKS];
        let mut index = 0;
        while index < FLAT.len() + 3 * SHADED.len() {
            colors[index] = match index.checked_sub(FLAT.len()) {
                None => blend(FLAT[index], 0, 0),
                Some(tone) if tone % 3 == 0 => blend(SHADED[tone / 3], 0, 0),
                Some(tone) if tone % 3 == 1 => blend(SHADED[tone / 3], 255, 35),
                Some(tone) => blend(SHADED[tone / 3], 0, 28),
            };
            index += 1;
        }
        Self { colors }
    };
}

/// `rgb` moved `percent` of the way to a grey.
const fn blend(rgb: u32, grey: u32, percent: u32) -> Rgb565 {
    const fn channel(value: u32, grey: u32, percent: u32) -> u8 {
        (((value & 255) * (100 - percent) + grey * percent) / 100) as u8
    }
    Rgb565::new(
        channel(rgb >> 16, grey, percent) >> 3,
        channel(rgb >> 8, grey, percent) >> 2,
        channel(rgb, grey, percent) >> 3,
    )
}
