//! A line of words and numbers, made without `core::fmt`, which is 4 KB.

use heapless::String;

/// What would pass its end is left out; the screen is narrower still.
#[derive(Clone, Default)]
pub struct Line(String<48>);

impl Line {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn letter(&mut self, letter: char) -> &mut Self {
        let _ = self.0.push(letter);
        self
    }

    pub fn words(&mut self, words: &str) -> &mut Self {
        let _ = self.0.push_str(words);
        self
    }

    pub fn number(&mut self, number: u64) -> &mut Self {
        if number >= 10 {
            self.number(number / 10);
        }
        self.letter(char::from(b'0' + (number % 10) as u8))
    }

    /// Minutes and seconds.
    pub fn time(&mut self, millis: u32) -> &mut Self {
        let seconds = u64::from(millis / 1000);
        self.number(seconds / 60).words(":").number(seconds % 60 / 10).number(seconds % 10)
    }

    pub fn stars(&mut self, earned: u8) -> &mut Self {
        (0..3).fold(self, |line, star| line.letter(if star < earned { '★' } else { '☆' }))
    }
}
