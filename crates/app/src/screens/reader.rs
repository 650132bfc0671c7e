//! Turns the pages of a lesson, the keys or a notice.

use hanoi_core::{Peg, PegCount, Position};
use hanoi_display::{Canvas, Ink};

use crate::{
    context::Context,
    input::{Input, Key},
    lessons::{Book, Page},
    limits::FEWEST_DISKS,
    mode::{Lesson, Mode, NewGame},
    ui::{Go, View, frame::Frame, parts},
};

#[derive(Clone, Debug)]
pub struct Reader {
    book: Book,
    page: usize,
    picture: Option<Position>,
}

impl Reader {
    pub fn new(book: Book) -> Self {
        Self::at(book, 0)
    }

    fn at(book: Book, page: usize) -> Self {
        Self { book, page, picture: book.pages().get(page).and_then(Page::picture) }
    }

    fn is_on_last_page(&self) -> bool {
        self.page + 1 == self.book.pages().len()
    }

    fn finish(&self) -> Go {
        match self.book {
            Book::Lesson(Lesson::Rules) => Position::stack(PegCount::Three, FEWEST_DISKS, Peg::A)
                .map_or(Go::Back, |stack| {
                    Go::Offer(NewGame::new(Mode::Lesson(Lesson::Rules), stack))
                }),
            Book::Lesson(lesson) => Go::SetUpLesson(lesson),
            _ => Go::Back,
        }
    }
}

impl View for Reader {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        let step = match input {
            _ if Frame::new(context.layout).is_back(input) => return Go::Back,
            Input::Press(Key::Help) if self.book == Book::Keys => return Go::Back,
            Input::Press(Key::Select) | Input::PointerDown(_) if self.is_on_last_page() => {
                return self.finish();
            }
            Input::Press(Key::Select) | Input::PointerDown(_) => 1,
            _ => input.step().unwrap_or(0),
        };
        let page = self.page.saturating_add_signed(step as isize);
        if page != self.page && page < self.book.pages().len() {
            *self = Self::at(self.book, page);
        }
        Go::Stay
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, pages) = (context.layout, self.book.pages());
        let frame = Frame::new(layout);
        match pages.len() {
            1 => frame.paint_header(canvas, &self.book.title(), &""),
            count => {
                frame.paint_header(
                    canvas,
                    &self.book.title(),
                    &format_args!("{}/{count}", self.page + 1),
                );
            }
        }

        let mut body = frame.body;
        if let Some(picture) = self.picture.filter(|_| !layout.is_compact()) {
            let area = body.cut_top(body.height() - 5 * layout.body().height() - 2 * layout.gap());
            parts::paint_picture(canvas, area, layout, picture);
        }
        if let Some(page) = pages.get(self.page) {
            let letter = layout.body().width();
            let width = (body.width() / letter).min(28) * letter;
            canvas.text(body.centered(width, body.height()), layout.body().left(Ink::TEXT), page);
        }

        let (prompt, button) = match self.book {
            _ if !self.is_on_last_page() => ("Select turns the page", "Next"),
            Book::Lesson(_) => ("Select to try it", "Try it"),
            _ => ("Select closes this", "Close"),
        };
        frame.paint_footer(canvas, context, prompt, button);
    }
}
