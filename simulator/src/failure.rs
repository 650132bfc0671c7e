//! How a command fails, and how it speaks on standard error.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;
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

    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::new(format_args!("{}: {cause}", path.display()))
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

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Message(message) => f.write_str(message),
            Self::ClosedPipe => f.write_str("the output was closed"),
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
    let _ = writeln!(io::stderr(), "{}", as_text(&text.to_string()));
}

/// Whether a terminal would obey the character, or it turns the writing round.
pub fn is_obeyed(sign: char) -> bool {
    sign.is_control() || matches!(sign, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spells out the characters that are obeyed.
pub fn as_text(text: &str) -> String {
    let spelled = |sign: char| {
        if is_obeyed(sign) { sign.escape_default().to_string() } else { sign.to_string() }
    };
    text.chars().map(spelled).collect()
}
