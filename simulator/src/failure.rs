//! How a command fails, and how it speaks on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    /// Unusable input or a limit reached. The text names the cause.
    Message(String),
    /// Whoever was reading standard output has had enough.
    ClosedPipe,
}

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self::Message(cause.to_string())
    }

    /// Tells the user, and gives the exit status.
    pub fn report(self) -> ExitCode {
        match self {
            Self::Message(message) => {
                note(format_args!("error: {message}"));
                ExitCode::from(2)
            }
            Self::ClosedPipe => ExitCode::SUCCESS,
        }
    }
}

/// For writes to standard output only. An error from any other file must name that file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format_args!("cannot write the output: {error}")),
        }
    }
}

impl From<hanoi_core::Error> for Failure {
    fn from(error: hanoi_core::Error) -> Self {
        Self::new(error)
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}
