//! `hanoi puzzles`.

use std::io::Write;

use hanoi_app::{Puzzle, PuzzleId};

use crate::failure::Failure;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print each as {"id","start","goal","rules","minimum"}
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    for id in PuzzleId::all() {
        let Puzzle { start, goal, rules, minimum, .. } = id.puzzle();
        if args.json {
            writeln!(
                out,
                r#"{{"id":"{id}","start":"{start}","goal":"{goal}","rules":"{rules}","minimum":{minimum}}}"#
            )?;
        } else {
            let (chapter, id) = (id.chapter().name(), id.to_string());
            writeln!(
                out,
                "{id:4}  {start:15} to {goal:18}  {rules:8}  {minimum:2} moves  {chapter}"
            )?;
        }
    }
    Ok(())
}
