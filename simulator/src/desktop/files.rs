//! Telling whether two names mean one file.

use std::fs;
use std::path::{Component, Path, PathBuf};

use itertools::Itertools;
use same_file::Handle;

use crate::failure::Failure;

/// Linux gives up on a chain of links at this length too.
const MOST_LINKS: usize = 40;

/// A file that a run reads or writes.
pub struct UsedFile {
    /// What to call it in a message.
    role: String,
    /// Where it is or will be made.
    place: Option<PathBuf>,
    /// What it is, if it exists. This sees through hard links.
    handle: Option<Handle>,
}

impl UsedFile {
    /// A device or a pipe, such as `/dev/null`, holds nothing to lose and clashes with nothing.
    pub fn named(role: &str, path: &Path) -> Self {
        let role = format!("{role} {}", path.display());
        match fs::metadata(path) {
            Ok(found) if !found.is_file() => Self { role, place: None, handle: None },
            _ => Self { role, place: Some(place_of(path)), handle: Handle::from_path(path).ok() },
        }
    }

    /// Standard input or output, which the shell may have led to a file.
    pub fn stream(role: &str, handle: std::io::Result<Handle>) -> Self {
        let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|it| it.is_file());
        Self { role: role.into(), place: None, handle: handle.ok().filter(is_file) }
    }

    fn is_same(&self, other: &Self) -> bool {
        (self.place.is_some() && self.place == other.place)
            || (self.handle.is_some() && self.handle == other.handle)
    }
}

/// Refuses a run in which one file has two jobs, since one would be written over the other.
pub fn require_distinct(files: &[UsedFile]) -> Result<(), Failure> {
    match files.iter().tuple_combinations().find(|(one, other)| one.is_same(other)) {
        None => Ok(()),
        Some((one, other)) => Err(Failure::new(format_args!(
            "{} and {} are the same file: give each its own",
            one.role, other.role
        ))),
    }
}

/// The file at the end of a chain of links, even one that is yet to be made.
pub fn follow_links(path: &Path) -> PathBuf {
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), target);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

/// One spelling for a path, whether or not it and its folders exist yet.
fn place_of(path: &Path) -> PathBuf {
    let path = follow_links(path);
    let mut place = PathBuf::new();
    for part in std::path::absolute(&path).unwrap_or(path).components() {
        match part {
            Component::ParentDir => _ = place.pop(),
            _ => place.push(part),
        }
        place = fs::canonicalize(&place).unwrap_or(place);
    }
    // The usual file systems of these two ignore case.
    if cfg!(any(windows, target_os = "macos")) {
        place.as_os_str().to_ascii_lowercase().into()
    } else {
        place
    }
}
