//! Ten disks on four pegs as one number, two bits a disk, smallest lowest. The build script shares
//! this file, so the table is written and read by the same rules.

/// How many disks the table covers.
pub const DISKS: u8 = 10;

/// The first position one move from `position` that `accept` takes.
pub fn find_neighbour(position: u32, mut accept: impl FnMut(u32) -> bool) -> Option<u32> {
    // Going up in size, a disk can leave and reach only pegs with nothing smaller on them.
    let mut covered = 0_u32;
    for shift in (0..2 * u32::from(DISKS)).step_by(2) {
        let from = position >> shift & 3;
        if covered & 1 << from == 0 {
            covered |= 1 << from;
            for to in (0..4).filter(|to| covered & 1 << to == 0) {
                let neighbour = position ^ (from ^ to) << shift;
                if accept(neighbour) {
                    return Some(neighbour);
                }
            }
        }
    }
    None
}
