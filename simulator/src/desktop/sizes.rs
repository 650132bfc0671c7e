//! Reading `--screen` and `--window`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use embedded_graphics::prelude::Size;
use hanoi_host::presets::{PANELS, Preset};

use crate::values::whole_number;

const LARGEST_PANEL: u32 = 1024;
const LARGEST_WINDOW: u32 = 4096;
/// The longest side of an enlarged panel: that of `wide` at the largest scale.
pub const LARGEST_PICTURE: u32 = 5120;

pub fn window_size(text: &str) -> Result<Size, String> {
    size(text, LARGEST_WINDOW).unwrap_or_else(|| Err("expected a size such as 1280x800".into()))
}

/// Reads a panel, and gives the presets to the help and to completions.
#[derive(Clone)]
pub struct ScreenParser;

impl TypedValueParser for ScreenParser {
    type Value = Preset;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Preset, clap::Error> {
        panel.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(PANELS.into_iter().map(|Preset { name, size, color }| {
            let depth = if color { "colour" } else { "one bit" };
            PossibleValue::new(name).help(format!("{}×{} in {depth}", size.width, size.height))
        })))
    }
}

fn panel(text: &str) -> Result<Preset, String> {
    let text = text.to_ascii_lowercase();
    if let Some(&preset) = PANELS.iter().find(|preset| preset.name == text) {
        return Ok(preset);
    }
    let mono = text.strip_suffix("-mono");
    let Some(size) = size(mono.unwrap_or(&text), LARGEST_PANEL) else {
        let names = PANELS.map(|preset| preset.name).join(", ");
        return Err(format!("expected one of {names}, or a size such as 400x240 or 400x240-mono"));
    };
    Ok(Preset { name: "given", size: size?, color: mono.is_none() })
}

/// Reads `WxH`; `None` if `text` has another form.
fn size(text: &str, longest: u32) -> Option<Result<Size, String>> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    let sides = [whole_number(width).ok()?, whole_number(height).ok()?];
    Some(if sides.iter().all(|side| (1..=longest.into()).contains(side)) {
        Ok(Size::new(sides[0] as u32, sides[1] as u32))
    } else {
        Err(format!("each side must be from 1 to {longest} pixels"))
    })
}
