//! The saved state, and when it next needs writing.

use super::{
    envelope::{self, LoadError},
    state::Saved,
    unfinished::Unfinished,
    v1, v2,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Status {
    #[default]
    Clean,
    /// To be saved once the player has been idle for a moment.
    Waiting,
    Due,
}

#[derive(Clone, Debug, Default)]
pub struct Store {
    saved: Saved,
    status: Status,
}

impl Store {
    pub const fn saved(&self) -> &Saved {
        &self.saved
    }

    /// The saved state, for a change that will need writing.
    pub fn edit(&mut self) -> &mut Saved {
        if self.status == Status::Clean {
            self.status = Status::Waiting;
        }
        &mut self.saved
    }

    pub fn is_waiting(&self) -> bool {
        self.status == Status::Waiting
    }

    /// Makes any change due at once.
    pub fn save_now(&mut self) {
        if self.is_waiting() {
            self.status = Status::Due;
        }
    }

    /// Makes a save due, changed or not.
    pub const fn request(&mut self) {
        self.status = Status::Due;
    }

    /// The bytes to write, if a save is due.
    pub fn take<'b>(&mut self, buffer: &'b mut [u8]) -> Option<&'b [u8]> {
        if self.status != Status::Due {
            return None;
        }
        let bytes = envelope::seal(v2::VERSION, buffer, |fields| v2::write(fields, &self.saved))?;
        self.status = Status::Clean;
        Some(bytes)
    }

    /// Replaces the state only if everything in `bytes` holds.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), LoadError> {
        match &rehearse(bytes) {
            Err(error) => return Err(*error),
            Ok(Some(game)) if !game.is_possible() => return Err(LoadError::Damaged),
            Ok(_) => {}
        }
        *self = Self::default();
        read(bytes, &mut self.saved)
    }
}

/// Reads a save and keeps only its game, which has yet to be checked. A small stack has room for a
/// spare state or for that check, and not for both.
#[inline(never)]
fn rehearse(bytes: &[u8]) -> Result<Option<Unfinished>, LoadError> {
    let mut spare = Saved::default();
    read(bytes, &mut spare)?;
    Ok(spare.unfinished)
}

fn read(bytes: &[u8], saved: &mut Saved) -> Result<(), LoadError> {
    let read_body = match envelope::version(bytes) {
        Some(v1::VERSION) => v1::read,
        Some(v2::VERSION) => v2::read,
        Some(later) if later > v2::VERSION => return Err(LoadError::LaterVersion),
        _ => return Err(LoadError::Damaged),
    };
    envelope::open(bytes, |fields| read_body(fields, saved)).ok_or(LoadError::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_that_could_not_be_encoded_is_still_due() {
        let mut store = Store::default();
        store.edit().disks = 5;
        store.save_now();
        assert_eq!(store.take(&mut [0; 8]), None);
        assert!(store.take(&mut [0; envelope::SAVE_CAPACITY]).is_some());
        assert_eq!(store.take(&mut [0; envelope::SAVE_CAPACITY]), None);
    }
}
