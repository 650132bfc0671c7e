//! Colours by role, so that drawing code exists once whatever the panel.

use embedded_graphics::pixelcolor::{BinaryColor, PixelColor, Rgb565};
use hanoi_core::Disk;

const DISK_COLORS: u8 = 15;
const FIRST_DISK: u8 = 16;
/// From here on, each pair of [`BLENDS`] has two inks: a third of the way to the first, and two.
const FIRST_BLEND: usize = 64;
const INKS: usize = FIRST_BLEND + 2 * BLENDS.len();

/// Each ink of text with a ground that it is smoothed on. On any other it has hard edges.
const BLENDS: [(Ink, Ink); 15 + DISK_COLORS as usize] = {
    let flat = [
        (Ink::TEXT, Ink::BACKGROUND),
        (Ink::MUTED, Ink::BACKGROUND),
        (Ink::ACCENT, Ink::BACKGROUND),
        (Ink::GOOD, Ink::BACKGROUND),
        (Ink::BAD, Ink::BACKGROUND),
        (Ink::TEXT, Ink::PANEL),
        (Ink::MUTED, Ink::PANEL),
        (Ink::ACCENT, Ink::PANEL),
        (Ink::GOOD, Ink::PANEL),
        (Ink::BAD, Ink::PANEL),
        (Ink::CUTOUT, Ink::ACCENT),
        (Ink::CUTOUT, Ink::GOOD),
        (Ink::CUTOUT, Ink::BAD),
        (Ink::CUTOUT, Ink::TEXT),
        (Ink::ON_BASE, Ink::BASE),
    ];
    let mut pairs = [flat[0]; 15 + DISK_COLORS as usize];
    let mut index = 0;
    while index < pairs.len() {
        pairs[index] = match index.checked_sub(flat.len()) {
            None => flat[index],
            Some(disk) => (Ink::ON_DISK, Ink(FIRST_DISK + 3 * disk as u8)),
        };
        index += 1;
    }
    pairs
};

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
    /// Text on [`ACCENT`](Self::ACCENT), [`GOOD`](Self::GOOD) and [`BAD`](Self::BAD).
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
    /// Text on a disk. Disks are light in every theme, whatever the background.
    pub const ON_DISK: Self = Self(61);
    /// Letters and arrows on the base.
    pub const ON_BASE: Self = Self(62);

    /// The colour of a disk. There are fifteen; larger disks repeat them.
    #[must_use]
    pub const fn disk(disk: Disk) -> Self {
        Self(FIRST_DISK + (disk.get() - 1) % DISK_COLORS * 3)
    }

    // From PEG on, each ink is followed by its lit and its shaded tone.
    pub(crate) const fn lit(self) -> Self {
        Self(self.0 + 1)
    }

    pub(crate) const fn shaded(self) -> Self {
        Self(self.0 + 2)
    }

    /// The inks for one third and for two thirds of this ink over `ground`.
    pub(crate) fn edges_on(self, ground: Self) -> [Self; 2] {
        match BLENDS.iter().position(|&pair| pair == (self, ground)) {
            Some(pair) => [0, 1].map(|third| Self((FIRST_BLEND + 2 * pair + third) as u8)),
            None => [ground, self],
        }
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

    /// This theme with `ink` changed. A peg, base or disk so changed is drawn flat, and text in
    /// or on `ink` loses its smoothing.
    pub fn with(mut self, ink: Ink, color: C) -> Self {
        let tones = if (Ink::PEG.0..Ink::ON_DISK.0).contains(&ink.0) { 3 } else { 1 };
        self.colors.iter_mut().skip(ink.0.into()).take(tones).for_each(|tone| *tone = color);
        for (pair, &(text, ground)) in BLENDS.iter().enumerate() {
            if text == ink || ground == ink {
                self.colors[FIRST_BLEND + 2 * pair] = self.color(ground);
                self.colors[FIRST_BLEND + 2 * pair + 1] = self.color(text);
            }
        }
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
        colors[Ink::ON_DISK.0 as usize] = BinaryColor::Off;
        // The base is lit too, so its letters are cut out of it.
        colors[Ink::ON_BASE.0 as usize] = BinaryColor::Off;
        let mut pair = 0;
        while pair < BLENDS.len() {
            let (text, ground) = BLENDS[pair];
            colors[FIRST_BLEND + 2 * pair] = colors[ground.0 as usize];
            colors[FIRST_BLEND + 2 * pair + 1] = colors[text.0 as usize];
            pair += 1;
        }
        Self { colors }
    };
}

impl Theme<Rgb565> {
    /// Bright disks on deep blue. Odd disks are light and even ones darker, so that neighbours
    /// differ to an eye that cannot tell their hues apart.
    pub const NIGHT: Self = Palette {
        flat: [
            0x101428, 0x212849, 0x182442, 0x101428, 0x424D7B, 0xF4F4FF, 0x98A2CE, 0xFFC94D,
            0x63E2A5, 0xFF7B7B,
        ],
        peg: 0x6B759C,
        base: 0x7A4F35,
        disks_darker: 0,
    }
    .theme();

    /// The same disks, a little deeper, on warm paper.
    pub const DAY: Self = Palette {
        flat: [
            0xFFF8EA, 0xF2E5CA, 0xF9EFDA, 0xFFFFFF, 0xCDBB96, 0x2A2540, 0x6B6178, 0xC9500A,
            0x12804D, 0xC62F3E,
        ],
        peg: 0xA3967F,
        base: 0x8A5A3C,
        disks_darker: 3,
    }
    .theme();
}

/// The few colours that a theme's inks are mixed from, each as 0xRRGGBB.
struct Palette {
    /// From [`Ink::BACKGROUND`] to [`Ink::BAD`].
    flat: [u32; 10],
    peg: u32,
    base: u32,
    /// In percent.
    disks_darker: u32,
}

const DISKS: [u32; DISK_COLORS as usize] = [
    0xFFE066, 0xF2703C, 0xFFAEC9, 0xB05CE6, 0x9CD2FF, 0x14A098, 0xB5EE73, 0xD08016, 0xFFC4AD,
    0xE8508A, 0xD6C2FF, 0x5285F5, 0x84EFDE, 0x3AA655, 0xD6CFB8,
];
const BLACK: u32 = 0x000000;
const WHITE: u32 = 0xFFFFFF;

impl Palette {
    const fn theme(&self) -> Theme<Rgb565> {
        let mut colors = [Rgb565::new(0, 0, 0); INKS];
        let mut index = 0;
        while index < INKS {
            let [_, red, green, blue] = self.color(Ink(index as u8)).to_be_bytes();
            colors[index] = Rgb565::new(red >> 3, green >> 2, blue >> 3);
            index += 1;
        }
        Theme { colors }
    }

    const fn color(&self, ink: Ink) -> u32 {
        let index = ink.0 as usize;
        if let Some(blend) = index.checked_sub(FIRST_BLEND) {
            let (text, ground) = BLENDS[blend / 2];
            return mix(self.color(ground), self.color(text), [36, 70][blend % 2]);
        }
        let Some(toned) = index.checked_sub(self.flat.len()) else { return self.flat[index] };
        let body = match toned / 3 {
            0 => self.peg,
            1 => self.base,
            _ if ink.0 == Ink::ON_DISK.0 => return 0x181428,
            _ if ink.0 >= Ink::ON_BASE.0 => return 0xFFF4E4,
            disk => mix(DISKS[disk - 2], BLACK, self.disks_darker),
        };
        [body, mix(body, WHITE, 35), mix(body, BLACK, 28)][toned % 3]
    }
}

/// The colour `percent` of the way from one to another.
const fn mix(from: u32, to: u32, percent: u32) -> u32 {
    const fn channel(from: u32, to: u32, percent: u32, shift: u32) -> u32 {
        (((from >> shift & 255) * (100 - percent) + (to >> shift & 255) * percent) / 100) << shift
    }
    channel(from, to, percent, 16) | channel(from, to, percent, 8) | channel(from, to, percent, 0)
}
