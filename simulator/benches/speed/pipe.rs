//! The whole program into a pipe, beside a program that only writes zeros.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};

use crate::race::Race;
use crate::{DISKS, WITHIN_HALF, peers};

/// The argument that makes this benchmark its own peer.
pub const WRITE_ZEROS: &str = "--write-zeros";
const MOVES: u64 = (1 << DISKS) - 1;
const BYTES: u64 = 5 * MOVES;
const CHUNK: usize = 1 << 16;

pub fn write_zeros() {
    // Standard output would search every chunk for a line end.
    #[cfg(unix)]
    let mut out = {
        use std::os::fd::AsFd;
        std::fs::File::from(io::stdout().as_fd().try_clone_to_owned().unwrap())
    };
    #[cfg(not(unix))]
    let mut out = io::stdout();
    let zeros = vec![0; CHUNK];
    for written in (0..BYTES).step_by(CHUNK) {
        out.write_all(&zeros[..CHUNK.min((BYTES - written) as usize)]).unwrap();
    }
}

pub fn race() {
    let mut solve = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    solve.args(["solve", &DISKS.to_string()]).stdout(Stdio::piped());
    let mut zeros = Command::new(std::env::current_exe().unwrap());
    zeros.arg(WRITE_ZEROS).stdout(Stdio::piped());

    let peak = check_output(&mut solve);
    Race::new(format!("`hanoi solve {DISKS}` into a pipe"), MOVES, || drain(&mut solve))
        .beside("as many zero bytes", WITHIN_HALF, || drain(&mut zeros))
        .run(15);
    println!("\nPeak memory of `hanoi solve {DISKS}`: {}", peak.as_deref().unwrap_or("not known"));
}

/// Reads all that the command writes and counts the bytes.
fn drain(command: &mut Command) -> u64 {
    let mut child = command.spawn().unwrap();
    let (mut pipe, mut chunk, mut total) = (child.stdout.take().unwrap(), vec![0; CHUNK], 0);
    while let read @ 1.. = pipe.read(&mut chunk).unwrap() {
        total += read as u64;
    }
    assert!(child.wait().unwrap().success());
    total
}

/// Compares every line with the recursion's move. Returns the peak memory, where Linux tells it.
fn check_output(solve: &mut Command) -> Option<String> {
    let mut child = solve.spawn().unwrap();
    let mut pipe = io::BufReader::new(child.stdout.take().unwrap());
    let status_file = format!("/proc/{}/status", child.id());
    let start = (&mut pipe, MOVES, None);
    let (.., status) = peers::recursive((DISKS.into(), 0, 2), start, &|state, from, to| {
        let ((pipe, left, mut status), mut line) = (state, [0; 5]);
        pipe.read_exact(&mut line).unwrap();
        assert_eq!(line, [b'A' + from, b'-', b'>', b'A' + to, b'\n']);
        // With more left than a pipe holds, the program is still there to be measured.
        if left == 1 << 18 {
            status = std::fs::read_to_string(&status_file).ok();
        }
        (pipe, left - 1, status)
    });
    assert!(child.wait().unwrap().success());
    Some(status?.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}
