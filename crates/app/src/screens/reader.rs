//! Turns the pages of a lesson, the keys or a notice, and plays each page's film.

use core::fmt::{self, Display, Write};

use hanoi_core::{Peg, PegCount, Position};
use hanoi_display::{Area, Canvas, Ink, Layout, Typeface};

use crate::{
    content::{
        Book, FEWEST_DISKS, Figure, Lesson, Mode, NewGame,
        lessons::{Clip, Shot},
        messages,
    },
    io::{Input, Key},
    ui::{
        Context, Go, Labels, Place, View,
        frame::{self, Frame},
        phrase::Phrase,
    },
};

#[derive(Clone, Debug)]
pub struct Reader {
    book: &'static Book,
    page: usize,
    /// Since this page was turned to.
    millis: u32,
    shot: Option<Shot>,
    /// Kept because measuring text is too slow to do for every strip.
    setting: Setting,
}

/// How a page is set.
#[derive(Clone, Copy, Debug)]
struct Setting {
    face: Typeface,
    words: Area,
    /// Empty if the words leave no room for it.
    figure: Area,
}

/// A page's words. On a strip they run on, with a dot where a line would end.
struct Words(Phrase, Layout);

impl Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        struct RunOn<'a, 'b>(&'a mut fmt::Formatter<'b>);
        impl Write for RunOn<'_, '_> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                text.chars().try_for_each(|letter| {
                    if letter == '\n' {
                        self.0.write_str(" · ")
                    } else {
                        self.0.write_char(letter)
                    }
                })
            }
        }
        if frame::is_strip(self.1) { write!(RunOn(f), "{}", self.0) } else { self.0.fmt(f) }
    }
}

fn words(book: &'static Book, page: usize, context: &Context) -> Words {
    Words(Phrase::new(book.pages[page].text, context), context.layout)
}

impl Setting {
    /// The largest type that leaves room for the film, or else the largest that fits alone.
    fn of(book: &'static Book, page: usize, context: &Context) -> Self {
        let (layout, pages) = (context.layout, book.pages);
        // A strip has no room for a title bar.
        let body = if frame::is_strip(layout) { layout.screen() } else { Frame::new(layout).body };
        let width = body.width().min(16 * layout.text().height() + 32);
        let height = |face: Typeface, page| face.height_of(&words(book, page, context), width);
        let faces = [layout.text(), layout.caption()];

        if pages[page].clip.is_some() {
            let least_figure = if layout.is_compact() { 24 } else { 36 };
            for face in faces {
                // Every page gives its words the same room, so that the board stays still.
                let filmed = (0..pages.len()).filter(|&page| pages[page].clip.is_some());
                let tallest = filmed.map(|page| height(face, page)).max().unwrap_or(0);
                let mut figure = body;
                let words = figure.cut_bottom(tallest + 2 * layout.gap() - 1);
                let is_generous =
                    face == layout.caption() || 2 * figure.height() >= body.height() + 16;
                if figure.height() >= least_figure && is_generous {
                    let _ = figure.cut_top(layout.gap());
                    return Self { face, words: words.centered(width, words.height()), figure };
                }
            }
        }
        let face = faces.into_iter().find(|&face| height(face, page) <= body.height());
        Self {
            face: face.unwrap_or(layout.caption()),
            words: body.centered(width, body.height()),
            figure: Area::default(),
        }
    }
}

impl Reader {
    pub fn new(book: &'static Book, context: &Context) -> Self {
        Self::at(book, 0, context)
    }

    fn at(book: &'static Book, page: usize, context: &Context) -> Self {
        // A slow panel shows how the film ends.
        let millis = if context.front_end.is_slow_panel { u32::MAX } else { 0 };
        let mut reader =
            Self { book, page, millis, shot: None, setting: Setting::of(book, page, context) };
        reader.shoot(context);
        reader
    }

    /// The page's film, if it is showing.
    fn clip(&self) -> Option<(Clip, Figure)> {
        self.book.pages[self.page].clip.filter(|_| !self.setting.figure.is_empty())
    }

    fn shoot(&mut self, context: &Context) {
        self.shot = self.clip().and_then(|(clip, _)| clip.shot(self.millis, context.animation()));
    }

    fn is_on_last_page(&self) -> bool {
        self.page + 1 == self.book.pages.len()
    }

    /// The prompt, and the button that stands for it.
    fn footer(&self) -> (&'static str, &'static str) {
        match self.book.practice {
            _ if !self.is_on_last_page() => ("{select} turns the page", "Next"),
            Some(_) => ("{select} to try it", "Try it"),
            None => ("{select} closes this", "Close"),
        }
    }

    fn finish(&self) -> Go {
        match self.book.practice {
            Some(Lesson::Rules) => Position::stack(PegCount::Three, FEWEST_DISKS, Peg::A)
                .map_or(Go::Back, |stack| {
                    Go::Offer(NewGame::new(Mode::Lesson(Lesson::Rules), stack))
                }),
            Some(lesson) => Go::To(Place::LessonSetup(lesson)),
            None => Go::Back,
        }
    }
}

impl View for Reader {
    fn input(&mut self, input: Input, context: &Context) -> Go {
        let step = match input {
            _ if Frame::new(context.layout).is_back(input) => return Go::Back,
            Input::Press(Key::Help) if self.book.title == messages::KEYS.title => return Go::Back,
            Input::Press(Key::Select) | Input::PointerDown(_) if self.is_on_last_page() => {
                return self.finish();
            }
            Input::Press(Key::Select) | Input::PointerDown(_) => 1,
            _ => input.step().unwrap_or(0),
        };
        let page = self.page.saturating_add_signed(step as isize);
        if page != self.page && page < self.book.pages.len() {
            *self = Self::at(self.book, page, context);
        }
        Go::Stay
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, title) = (context.layout, self.book.title);
        let frame = Frame::new(layout);
        match self.book.pages.len() {
            _ if frame::is_strip(layout) => {}
            1 => frame.paint_header(canvas, &title, &""),
            count => frame.paint_header(canvas, &title, &format_args!("{}/{count}", self.page + 1)),
        }
        let Setting { face, words: area, figure } = self.setting;
        if let (Some(shot), Some((_, paint))) = (&self.shot, self.clip()) {
            canvas.within(figure, &|canvas| paint(canvas, figure, layout, shot));
        }
        canvas.text(area, face.centered(Ink::TEXT), &words(self.book, self.page, context));

        let (prompt, button) = self.footer();
        frame.paint_footer(canvas, context, prompt, button);
    }

    fn labels(&self, _: &Context) -> Labels {
        let (_, button) = self.footer();
        Labels::from_array([button])
    }

    fn choose(&mut self, _: usize, context: &Context) -> Go {
        self.input(Input::Press(Key::Select), context)
    }

    fn refresh(&mut self, context: &Context) {
        self.setting = Setting::of(self.book, self.page, context);
        self.shoot(context);
    }

    fn advance(&mut self, millis: u32, context: &Context) {
        if self.next_change(context).is_some() {
            self.millis = self.millis.saturating_add(millis);
            self.shoot(context);
        }
    }

    fn next_change(&self, context: &Context) -> Option<u32> {
        let (clip, _) = self.clip()?;
        (self.millis < clip.length(context.animation())).then_some(frame::FRAME_MILLIS)
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        let (page, count) = (self.page + 1, self.book.pages.len());
        write!(
            f,
            "{}, {page} of {count}. {}",
            self.book.title,
            words(self.book, self.page, context)
        )
    }
}
