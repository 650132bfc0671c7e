//! The usual ways to do each job. Pegs are 0 to 2, and a position is a peg for each disk, smallest
//! first. Each folds its moves into a state passed by value, which so stays in a register.

/// How many disks to move, from which peg, to which.
pub type Stack = (u32, u8, u8);

/// The recursive function, without the calls for no disks that would double its work.
pub fn recursive<S>((disks, from, to): Stack, state: S, visit: &impl Fn(S, u8, u8) -> S) -> S {
    fn hanoi<S>(
        disks: u32,
        from: u8,
        to: u8,
        spare: u8,
        state: S,
        visit: &impl Fn(S, u8, u8) -> S,
    ) -> S {
        if disks == 1 {
            return visit(state, from, to);
        }
        let state = hanoi(disks - 1, from, spare, to, state, visit);
        hanoi(disks - 1, spare, to, from, visit(state, from, to), visit)
    }
    if disks == 0 { state } else { hanoi(disks, from, to, 3 - from - to, state, visit) }
}

/// Move `m` goes from peg `(m & m−1) % 3` to peg `((m | m−1) + 1) % 3`.
pub fn bit_loop<S>((disks, from, to): Stack, state: S, visit: &impl Fn(S, u8, u8) -> S) -> S {
    let spare = 3 - from - to;
    let pegs = if disks % 2 == 1 { [from, spare, to] } else { [from, to, spare] };
    (1..1_usize << disks).fold(state, |state, m| {
        visit(state, pegs[(m & (m - 1)) % 3], pegs[((m | (m - 1)) + 1) % 3])
    })
}

/// The `Algod` crate, which gives its moves in a vector. Reusing one spares it the allocation.
pub fn algod<S>(
    moves: &mut Vec<(i32, i32)>,
    (disks, from, to): Stack,
    state: S,
    visit: &impl Fn(S, u8, u8) -> S,
) -> S {
    moves.clear();
    Algod::general::hanoi(disks as i32, from.into(), to.into(), (3 - from - to).into(), moves);
    moves.iter().fold(state, |state, &(from, to)| visit(state, from as u8, to as u8))
}

/// Any position's solution as stacks to move, since that is all the peers can do: each misplaced
/// disk goes alone, and then the smaller ones follow it.
pub fn stacks(pegs: &[u8], goal: u8) -> Vec<Stack> {
    let Some((&peg, smaller)) = pegs.split_last() else { return Vec::new() };
    if peg == goal {
        return stacks(smaller, goal);
    }
    let spare = 3 - peg - goal;
    [stacks(smaller, spare), vec![(1, peg, goal), (smaller.len() as u32, spare, goal)]].concat()
}

/// The distance to peg 2 by a loop over the disks, with no branch to mispredict.
pub fn distance(pegs: &[u8]) -> u64 {
    let (mut needed, mut moves) = (2, 0);
    for &peg in pegs.iter().rev() {
        let misplaced = peg != needed;
        moves = 2 * moves + u64::from(misplaced);
        needed = std::hint::select_unpredictable(misplaced, 3 ^ peg ^ needed, needed);
    }
    moves
}
