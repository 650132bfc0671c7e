//! What the player can choose, and what the front end says about itself.

/// How the buttons play a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Controls {
    /// Left and Right move a cursor, and Select lifts and drops. Up is Hint and Down is Undo.
    #[default]
    Cursor,
    /// On three pegs Left, Select and Right are pegs A, B and C, so a move is two presses.
    Direct,
}

/// What the player has in hand, so that prompts can name it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Prompts {
    /// Select and Back.
    #[default]
    Buttons,
    /// Buttons A and B.
    LetteredButtons,
    /// Only A and B, for Left and Right: both together select, and a long press is Back.
    TwoButtons,
    /// Enter and Esc.
    Keyboard,
    /// A finger, which gets buttons on the screen.
    Touch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    None,
    Fast,
    Normal,
    Slow,
}

impl Animation {
    /// How long something takes that normally takes `millis`.
    pub const fn scale(self, millis: u32) -> u32 {
        match self {
            Self::None => 0,
            Self::Fast => millis / 2,
            Self::Normal => millis,
            Self::Slow => millis * 2,
        }
    }
}

/// How fast the solution plays itself, in moves a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WatchSpeed(u8);

impl WatchSpeed {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(4), Self(8), Self(20), Self(50)];

    pub const fn moves_a_second(self) -> u8 {
        self.0
    }

    pub const fn millis_a_move(self) -> u32 {
        1000 / self.0 as u32
    }

    pub fn faster(self) -> Option<Self> {
        Self::ALL.into_iter().find(|other| other.0 > self.0)
    }

    pub fn slower(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|other| other.0 < self.0)
    }
}

impl Default for WatchSpeed {
    fn default() -> Self {
        Self(2)
    }
}

/// The player's choices, which are saved. Until one is made, the front end's default holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub controls: Option<Controls>,
    pub animation: Option<Animation>,
    pub is_light: Option<bool>,
    pub is_muted: bool,
    pub hides_counts: bool,
}

/// What the front end has said about itself. Each option has its own field, so their order does
/// not matter.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrontEnd {
    pub default_controls: Controls,
    /// These hold over a saved choice.
    pub forced_controls: Option<Controls>,
    pub prompts: Option<Prompts>,
    pub is_touch: bool,
    pub is_slow_panel: bool,
    pub offers_themes: bool,
    pub offers_sharing: bool,
    pub prefers_light: bool,
    pub prefers_still: bool,
}
