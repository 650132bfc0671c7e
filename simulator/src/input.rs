//! Opening a file that the user named.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::failure::Failure;

pub struct Input {
    /// What to call it in a message.
    pub name: String,
    pub bytes: Box<dyn Read>,
}

impl Input {
    /// Opens `path`, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        if path.as_os_str() == "-" {
            return Ok(Self { name: "standard input".into(), bytes: Box::new(io::stdin().lock()) });
        }
        let file = File::open(path).map_err(|error| Failure::in_file(path, error))?;
        Ok(Self { name: path.display().to_string(), bytes: Box::new(file) })
    }
}
