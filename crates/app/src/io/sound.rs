//! Sounds, as notes that a piezo can play.

use hanoi_core::Disk;

/// Something to hear, from [`App::take_cue`](crate::App::take_cue).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Cue {
    /// A disk was lifted.
    Lift,
    /// This disk was put down. A larger one sounds lower.
    Drop(Disk),
    /// The game would not do that.
    Refusal,
    /// A press in a menu.
    Menu,
    /// The last disk came home.
    Win,
}

/// One note.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tone {
    /// Its pitch, from 200 to 2,100.
    pub hertz: u16,
    /// Its length.
    pub millis: u16,
}

const fn tone(hertz: u16, millis: u16) -> Tone {
    Tone { hertz, millis }
}

/// A pentatonic scale down from A6, so that any run of moves makes a tune.
const DROPS: [Tone; 15] = {
    let hertz = [1760, 1568, 1319, 1175, 1047, 880, 784, 659, 587, 523, 440, 392, 330, 294, 262];
    let mut tones = [tone(0, 60); 15];
    let mut disk = 0;
    while disk < tones.len() {
        tones[disk].hertz = hertz[disk];
        disk += 1;
    }
    tones
};
const LIFT: &[Tone] = &[tone(523, 15), tone(784, 20)];
const REFUSAL: &[Tone] = &[tone(262, 70), tone(208, 110)];
const MENU: &[Tone] = &[tone(1319, 12)];
const WIN: &[Tone] = &[
    tone(784, 90),
    tone(1047, 90),
    tone(1319, 90),
    tone(1568, 160),
    tone(1319, 80),
    tone(2093, 320),
];

impl Cue {
    /// The notes to play, one straight after another. A new cue cuts off the last.
    #[must_use]
    pub fn tones(self) -> &'static [Tone] {
        match self {
            Self::Lift => LIFT,
            Self::Drop(disk) => {
                core::slice::from_ref(&DROPS[usize::from(disk.get()).min(DROPS.len()) - 1])
            }
            Self::Refusal => REFUSAL,
            Self::Menu => MENU,
            Self::Win => WIN,
        }
    }
}
