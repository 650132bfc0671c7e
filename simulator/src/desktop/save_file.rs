//! Keeping the app's saved data in a file. What to do about trouble is for the app to decide.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use fs4::fs_std::FileExt;
use hanoi_app::{App, LoadError, Notice, SAVE_CAPACITY};

use super::files::follow_links;
use crate::failure::note;

const SAVE_NAME: &str = "hanoi.save";
/// Every save is a new file, so the lock needs one of its own.
const LOCK_NAME: &str = "hanoi.lock";

#[derive(Debug)]
pub enum SaveFolder {
    /// Nothing is loaded or saved.
    None,
    At(PathBuf),
    /// There should be one, but the system names no home.
    Unknown,
}

impl SaveFolder {
    pub fn of_platform() -> Self {
        let platform = choose_native_strategy();
        platform.map_or(Self::Unknown, |platform| Self::At(platform.data_dir().join("hanoi")))
    }

    /// Every file that saving writes.
    pub fn files(&self) -> Vec<PathBuf> {
        let Self::At(folder) = self else { return Vec::new() };
        let save = follow_links(&folder.join(SAVE_NAME));
        vec![draft_of(&save), save, folder.join(LOCK_NAME)]
    }
}

pub enum SaveFile {
    /// Playing without saving.
    Off,
    On {
        path: PathBuf,
        /// The system releases this however the program ends, so it is never stale.
        _lock: File,
        has_warned: bool,
    },
}

impl SaveFile {
    /// Loads `app` from `folder`. Any trouble is told on standard error, and comes back as a notice
    /// that the app must be given before anything is saved.
    pub fn open(folder: &SaveFolder, app: &mut App) -> (Self, Option<Notice>) {
        let off = |notice, cause: &dyn Display| (Self::Off, Some(warn(notice, cause)));
        let folder = match folder {
            SaveFolder::None => return (Self::Off, None),
            SaveFolder::Unknown => {
                return off(Notice::SaveFailed, &"there is no home folder: give --data-dir");
            }
            SaveFolder::At(folder) => folder,
        };
        // Locking first means that nobody else saves between this load and our own saves.
        let lock = lock(folder);
        let path = folder.join(SAVE_NAME);
        let loaded = load(&path, app);
        let folder = folder.display();
        match lock {
            Ok(Some(_lock)) => {
                let notice = loaded.err().map(|(notice, cause)| {
                    warn(notice, &format_args!("{}: {cause}, and is kept as it is", path.display()))
                });
                // Replacing a link would cut it off from the file that it names.
                (Self::On { path: follow_links(&path), _lock, has_warned: false }, notice)
            }
            Ok(None) => off(Notice::OtherWindow, &format_args!("another window is using {folder}")),
            Err(error) => off(Notice::SaveFailed, &format_args!("{folder}: {error}")),
        }
    }

    /// Stores the save that is due, if one is.
    pub fn save(&mut self, app: &mut App) {
        let mut buffer = [0; SAVE_CAPACITY];
        if let Some(bytes) = app.take_save(&mut buffer)
            && let Self::On { path, has_warned, .. } = self
            && let Err(error) = replace(path, bytes)
        {
            app.notify(Notice::SaveFailed);
            if !std::mem::replace(has_warned, true) {
                note(format_args!("warning: saving failed: {}: {error}", path.display()));
            }
        }
    }

    /// Pauses the game and saves whatever has not been saved.
    pub fn close(&mut self, app: &mut App, now: u64) {
        app.close(now);
        self.save(app);
    }
}

fn warn(notice: Notice, cause: &dyn Display) -> Notice {
    note(format_args!("warning: playing without saving: {cause}"));
    notice
}

/// Leaves `app` as it was on failure, so that no question of its own can meet a script's words.
fn load(path: &Path, app: &mut App) -> Result<(), (Notice, String)> {
    match read(path) {
        Ok(bytes) => App::check_save(&bytes).and_then(|()| app.load(&bytes)).map_err(|error| {
            let is_later = error == LoadError::LaterVersion;
            (
                if is_later { Notice::SaveFromLaterVersion } else { Notice::SaveUnreadable },
                error.to_string(),
            )
        }),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(())
        }
        Err(error) => Err((Notice::SaveUnreadable, format!("it cannot be read ({error})"))),
    }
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

fn draft_of(path: &Path) -> PathBuf {
    let mut draft = path.as_os_str().to_owned();
    draft.push(".new");
    draft.into()
}

/// A cut at any moment leaves the old file or the new: the bytes reach the disk before the name.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = draft_of(path);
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
