//! Keeping the app's saved data in a file.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use fs4::fs_std::FileExt;
use hanoi_app::{App, LoadError, Notice, SAVE_CAPACITY};

use crate::failure::note;

const SAVE_NAME: &str = "hanoi.save";
/// Every save is a new file, so the lock needs one of its own.
const LOCK_NAME: &str = "hanoi.lock";

pub enum SaveFile {
    /// Playing without saving.
    Off,
    On {
        path: PathBuf,
        /// The system releases this however the program ends, so it is never stale.
        _lock: File,
        /// What the last save failed to write, for one more try at the end.
        unsaved: Option<Vec<u8>>,
        has_warned: bool,
    },
}

impl SaveFile {
    /// As [`open`](Self::open), in the platform's data folder.
    pub fn open_default(app: &mut App) -> (Self, Option<Notice>) {
        match choose_native_strategy() {
            Ok(platform) => Self::open(&platform.data_dir().join("hanoi"), app),
            Err(error) => Self::off(Notice::SaveFailed, format_args!("{error}: give --data-dir")),
        }
    }

    /// Loads `app` from `folder`. Any trouble is told on standard error, and comes back as a notice.
    pub fn open(folder: &Path, app: &mut App) -> (Self, Option<Notice>) {
        // Locking first means that nobody else saves between this load and our own saves.
        let lock = lock(folder);
        let path = folder.join(SAVE_NAME);
        let kept = |notice, cause: &dyn Display| {
            Self::off(notice, format_args!("{}: {cause}, and is kept as it is", path.display()))
        };
        match read(&path).map(|bytes| app.load(&bytes)) {
            Ok(Ok(())) => {}
            Ok(Err(error @ LoadError::LaterVersion)) => {
                return kept(Notice::SaveFromLaterVersion, &error);
            }
            Ok(Err(error)) => return kept(Notice::SaveUnreadable, &error),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
            Err(error) => {
                return kept(Notice::SaveUnreadable, &format_args!("it cannot be read ({error})"));
            }
        }
        let folder = folder.display();
        match lock {
            Ok(Some(_lock)) => (
                Self::On { path: follow_links(path), _lock, unsaved: None, has_warned: false },
                None,
            ),
            Ok(None) => {
                Self::off(Notice::OtherWindow, format_args!("another window is using {folder}"))
            }
            Err(error) => Self::off(Notice::SaveFailed, format_args!("{folder}: {error}")),
        }
    }

    fn off(notice: Notice, cause: impl Display) -> (Self, Option<Notice>) {
        note(format_args!("warning: playing without saving: {cause}"));
        (Self::Off, Some(notice))
    }

    /// Saves if a save is due. Only the first failure is told, and comes back as a notice.
    pub fn save(&mut self, app: &mut App) -> Option<Notice> {
        let bytes = take_save(app)?;
        self.write(bytes)
    }

    /// Pauses the game and saves whatever has not been saved.
    pub fn close(&mut self, app: &mut App, now: u64) {
        app.close(now);
        if let Self::On { unsaved, .. } = self
            && let Some(bytes) = take_save(app).or(unsaved.take())
        {
            self.write(bytes);
        }
    }

    fn write(&mut self, bytes: Vec<u8>) -> Option<Notice> {
        let Self::On { path, unsaved, has_warned, .. } = self else { return None };
        *unsaved = None;
        let error = replace(path, &bytes).err()?;
        *unsaved = Some(bytes);
        if std::mem::replace(has_warned, true) {
            return None;
        }
        note(format_args!("warning: saving failed: {}: {error}", path.display()));
        Some(Notice::SaveFailed)
    }
}

fn take_save(app: &mut App) -> Option<Vec<u8>> {
    app.take_save(&mut [0; SAVE_CAPACITY]).map(Vec::from)
}

/// Replacing a link would cut it off from the file that it names, even one that is yet to be made.
fn follow_links(path: PathBuf) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.clone()), target).take(MOST_LINKS).last().unwrap_or(path)
}

/// Takes the folder for this process; `None` if another has it.
fn lock(folder: &Path) -> io::Result<Option<File>> {
    fs::create_dir_all(folder)?;
    let file =
        File::options().create(true).truncate(false).write(true).open(folder.join(LOCK_NAME))?;
    // Some network file systems have no locks. Saving there is still better than not.
    Ok(file.try_lock_exclusive().unwrap_or(true).then_some(file))
}

/// Reads a byte more than any save holds, which is enough for the app to refuse a longer file.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("not an ordinary file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(SAVE_CAPACITY as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A cut at any moment leaves the old file or the new: the bytes reach the disk before the name.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = path.as_os_str().to_owned();
    draft.push(".new");
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        file.sync_all()
    });
    if let Err(error) = written.and_then(|()| fs::rename(&draft, path)) {
        let _ = fs::remove_file(&draft);
        return Err(error);
    }
    // This makes the new name last. Not every system can do it, and the save stands without.
    if let Some(folder) = path.parent() {
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    Ok(())
}
