//! Something to read.

use hanoi_display::{Area, Canvas, Layout};

use super::lessons::{Clip, Shot};
use super::mode::Lesson;

#[derive(Debug)]
pub struct Book {
    pub title: &'static str,
    pub pages: &'static [Page],
    /// The game with a coach that follows the last page.
    pub practice: Option<Lesson>,
    /// Whether its words make no sense without its films.
    pub needs_films: bool,
}

/// Draws one moment of a film.
pub type Figure = fn(&mut Canvas<'_>, Area, Layout, &Shot);

/// On the smallest screen a page has five lines of about 21 characters, or two under its film.
#[derive(Debug)]
pub struct Page {
    /// A [`Phrase`](crate::ui::phrase::Phrase).
    pub text: &'static str,
    pub clip: Option<(Clip, Figure)>,
}

impl Book {
    pub const fn new(title: &'static str, pages: &'static [Page]) -> Self {
        Self { title, pages, practice: None, needs_films: false }
    }
}

pub const fn plain(text: &'static str) -> Page {
    Page { text, clip: None }
}
