//! What follows the `#` of a link.

use hanoi_core::{Notation, Peg, PegCount, Position};

/// Reads a position in any of its notations, or a number of disks to stack on A.
pub fn read(text: &str) -> Result<Position, String> {
    let text = text.trim();
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Notation::new().parse(text).map_err(|error| error.to_string());
    }
    // Any number past 255 is as far out of range as 255 is.
    let disks = text.parse().unwrap_or(u8::MAX);
    Position::stack(PegCount::Three, disks, Peg::A).map_err(|error| error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_a_position_or_a_stack() {
        for (text, expected) in [
            ("3,2//1", Ok("3,2//1")),
            (" aac ", Ok("3,2//1")),
            ("[[3, 2], [], [1]]", Ok("3,2//1")),
            ("2//1/", Ok("2//1/")),
            ("4", Ok("4,3,2,1//")),
            ("99999999999", Err("too many disks: the limit is 64")),
            ("3,3//1", Err("disk 3 appears twice")),
        ] {
            let position = read(text).map(|position| position.to_string());
            assert_eq!(position.as_deref().map_err(String::as_str), expected, "{text}");
        }
    }
}
