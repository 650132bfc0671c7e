/**
 * The moves that gather the `disks` smallest on `goal`, by plain recursion, as [disk, from, to].
 * `pegs` holds each disk's peg, smallest first, and follows the moves.
 */
export function* gather(pegs, goal = 2, disks = pegs.length) {
  if (disks === 0) return;
  const from = pegs[disks - 1];
  if (from !== goal) {
    yield* gather(pegs, 3 - from - goal, disks - 1);
    pegs[disks - 1] = goal;
    yield [disks, from, goal];
  }
  yield* gather(pegs, goal, disks - 1);
}
