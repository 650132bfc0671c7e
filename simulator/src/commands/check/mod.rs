//! `hanoi check`: a verdict on someone else's moves.

mod list;
mod numbering;
mod referee;
mod shortest;
mod verdict;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use self::list::MoveList;
use self::numbering::Numbering;
use self::referee::{Entry, Referee};
use self::shortest::ShortestDistance;
use self::verdict::Verdict;
use crate::failure::{Failure, note};
use crate::progress::Progress;
use crate::puzzle::{Puzzle, PuzzleArgs};

pub const EXAMPLES: &str = "\
Examples:
  hanoi check 3 moves.txt
  python3 homework.py | hanoi check 8 - --json
  hanoi check 3,2//1 plan.csv --to B --first-peg 0

Each of these is the same move:
  A->C   AC   A to C   1 3   (1,3)   [1,0,2]   Move disk 1 from A to C.

Exit status: 0 legal and solved; 1 an illegal move or an unsolved board; 2 the list cannot be read.";

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// The move list, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    /// The number that stands for peg A [default: whichever the list shows]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u64).range(0..=1))]
    first_peg: Option<u64>,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let puzzle = args.puzzle.read()?;
    let (name, input): (_, io::Result<Box<dyn Read>>) = if args.file.as_os_str() == "-" {
        ("standard input".into(), Ok(Box::new(io::stdin().lock())))
    } else {
        (args.file.to_string_lossy(), File::open(&args.file).map(|file| Box::new(file) as _))
    };
    let in_file = |cause: String| Failure::new(format_args!("{name}: {cause}"));
    let mut list = MoveList::new(input.map_err(|error| in_file(error.to_string()))?);
    let shortest = ShortestDistance::new(puzzle);
    let verdict = judge(&mut list, puzzle, &shortest, args.first_peg).map_err(in_file)?;

    for text in list.notes() {
        note(format_args!("note: {name}: {text}"));
    }
    let written = if args.json { verdict.write_json(out) } else { verdict.write_text(out) };
    match written.and_then(|()| out.flush()).map_err(Failure::from) {
        // The status is the verdict too, whether or not anybody reads the words.
        Ok(()) | Err(Failure::ClosedPipe) => Ok(ExitCode::from(u8::from(!verdict.is_solved()))),
        Err(failure) => Err(failure),
    }
}

fn judge<'a>(
    list: &mut MoveList<impl Read>,
    Puzzle { start, goal }: Puzzle,
    shortest: &'a ShortestDistance,
    first_peg: Option<u64>,
) -> Result<Verdict<'a>, String> {
    let (mut from_one, mut from_zero) = (Referee::new(start, shortest), None);
    let mut numbering = Numbering::new(start.peg_count(), first_peg);
    let mut progress = Progress::new("moves", None);
    let mut moves = 0;
    while let Some((written, line)) = list.next_move()? {
        moves += 1;
        let entry = Entry { number: moves, line, written };
        numbering.observe(entry)?;
        // A stream cannot be read twice, so from the first numbered peg until the numbering
        // shows, a board follows each reading.
        if numbering.matters() && numbering.settled() != Some(1) {
            from_zero.get_or_insert_with(|| from_one.numbered_from_zero()).judge(entry);
        }
        if !numbering.matters() || numbering.settled() != Some(0) {
            from_one.judge(entry);
        }
        progress.add(1);
    }
    let referee = from_zero.filter(|_| numbering.first_peg() == 0).unwrap_or(from_one);
    Ok(Verdict { referee, goal, moves, minimum: shortest.minimum })
}
