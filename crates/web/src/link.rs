//! What follows the `#` of a link: `3,2//1`, or in full `3,2//1&to=2/3/1&rules=cyclic`.

use hanoi_app::Challenge;
use hanoi_core::{Notation, Peg, PegCount, Position, Rules};

/// Reads a start, and then any goal and rules, in either order.
pub fn read(text: &str) -> Result<Challenge, String> {
    let mut parts = text.split('&').map(str::trim);
    let start = read_start(parts.next().unwrap_or_default())?;
    let (mut goal, mut rules) = (None, None);
    for part in parts {
        match part.split_once('=') {
            Some(("to", text)) if goal.is_none() => {
                goal = Some(read_position(text).map_err(|error| format!("in its goal, {error}"))?);
            }
            Some(("rules", name)) if rules.is_none() => {
                rules = Some(name.parse::<Rules>().map_err(|error| error.to_string())?);
            }
            _ => return Err("a position may be followed by one &to= and one &rules=".into()),
        }
    }
    let challenge = Challenge::new(start).under(rules.unwrap_or_default());
    Ok(goal.map_or(challenge, |goal| challenge.to(goal)))
}

/// Leaves out the usual goal and rules, so that a plain game has a plain link.
pub fn write(challenge: Challenge) -> String {
    let usual = Challenge::new(challenge.start);
    let mut text = challenge.start.to_string();
    if challenge.goal != usual.goal {
        text += &format!("&to={}", challenge.goal);
    }
    if challenge.rules != usual.rules {
        text += &format!("&rules={}", challenge.rules);
    }
    text
}

/// A position in any of its notations, or a number of disks to stack on A.
fn read_start(text: &str) -> Result<Position, String> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return read_position(text);
    }
    // Any number past 255 is as far out of range as 255 is.
    let disks = text.parse().unwrap_or(u8::MAX);
    Position::stack(PegCount::Three, disks, Peg::A).map_err(|error| error.to_string())
}

fn read_position(text: &str) -> Result<Position, String> {
    Notation::new().parse(text).map_err(|error| error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_written_in_its_shortest_form() {
        for (text, shortest) in [
            ("3,2//1", "3,2//1"),
            (" aac ", "3,2//1"),
            ("[[3, 2], [], [1]]", "3,2//1"),
            ("2//1/", "2//1/"),
            ("4", "4,3,2,1//"),
            ("3&to=//3,2,1&rules=classic", "3,2,1//"),
            ("3&rules=adjacent", "3,2,1//&rules=adjacent"),
            ("3&to=BBB", "3,2,1//&to=/3,2,1/"),
            ("3,2//1&rules=cyclic&to=2/3/1", "3,2//1&to=2/3/1&rules=cyclic"),
        ] {
            assert_eq!(read(text).map(write).as_deref(), Ok(shortest), "{text}");
            assert_eq!(read(shortest).map(write).as_deref(), Ok(shortest));
        }
    }

    #[test]
    fn a_bad_link_names_its_fault() {
        for (text, fault) in [
            ("99999999999", "too many disks: the limit is 64"),
            ("3,3//1", "disk 3 appears twice"),
            ("3&to=3,3//1", "in its goal, disk 3 appears twice"),
            ("3&rules=round", "cyclic"),
            ("3&goal=BBB", "one &to= and one &rules="),
            ("3&rules=cyclic&rules=adjacent", "one &to= and one &rules="),
        ] {
            let message = read(text).map(write).unwrap_err();
            assert!(message.contains(fault), "{text}: {message}");
        }
    }
}
