//! Writes the four-peg distance table, by breadth-first search outwards from the goal.

use std::{collections::VecDeque, env, error::Error, fs, path::Path};

#[path = "src/four_pegs/packed.rs"]
mod packed;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let is_on = |feature| env::var_os(feature).is_some();
    if !is_on("CARGO_FEATURE_FOUR_PEG_TABLE") || is_on("CARGO_FEATURE_FOUR_PEG_SEARCH") {
        return Ok(());
    }

    const UNSEEN: u8 = 3;
    let mut remainders = vec![UNSEEN; 1 << (2 * packed::DISKS)];
    remainders[0] = 0;
    let mut queue = VecDeque::from([0]);
    while let Some(position) = queue.pop_front() {
        let further = (remainders[position as usize] + 1) % 3;
        packed::find_neighbour(position, |next| {
            if remainders[next as usize] == UNSEEN {
                remainders[next as usize] = further;
                queue.push_back(next);
            }
            false
        });
    }

    let pack = |four: &[u8]| four.iter().rev().fold(0, |byte, remainder| byte << 2 | remainder);
    let table: Vec<u8> = remainders.chunks(4).map(pack).collect();
    fs::write(Path::new(&env::var("OUT_DIR")?).join("four_pegs.bin"), table)?;
    Ok(())
}
