//! The smooth painter, against geometry and against itself with nothing remembered.

use std::f64::consts::PI;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use hanoi_app::{App, Challenge, Input, Key, Layout, MenuItem};
use hanoi_core::{Peg, PegCount, Position};
use hanoi_display::{Area, Canvas, Icon, Ink, Theme, Typeface};
use hanoi_host::{Painter, Viewport};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SIGNS: &str = "→←↓−×·≤ⁿ⁻¹½…◀▶●✓★☆";

fn white_on_black() -> Theme<Rgb888> {
    Theme::MONO.map(Rgb888::from)
}

/// A screen of 320×440 units.
fn painted(scale: f32, scene: &dyn Fn(&mut Canvas<'_>)) -> Painter {
    let window = Size::new((320.0 * scale) as u32, (440.0 * scale) as u32);
    let mut painter = Painter::new(Viewport::new(window, scale));
    painter.paint(&white_on_black(), scene);
    painter
}

/// The area that `scene` inks, in square units.
fn ink(scale: f32, scene: &dyn Fn(&mut Canvas<'_>)) -> f64 {
    let sum: u32 = painted(scale, scene).pixels().iter().map(|pixel| u32::from(pixel[0])).sum();
    f64::from(sum) / 255.0 / f64::from(scale).powi(2)
}

#[track_caller]
fn assert_inks(expected: f64, scene: &dyn Fn(&mut Canvas<'_>)) {
    for scale in [1.0, 2.0, 3.0] {
        let found = ink(scale, scene);
        assert!((found / expected - 1.0).abs() < 0.01, "{found} for {expected} at {scale}×");
    }
}

#[test]
fn shapes_ink_the_areas_that_geometry_gives() {
    let rounded =
        |width: f64, height: f64, radius: f64| width * height - (4.0 - PI) * radius * radius;
    let (area, whole) = (Area::new(30, 30, 100, 60), rounded(100.0, 60.0, 20.0));
    assert_inks(whole, &|canvas| canvas.fill(area, 20, Ink::TEXT));
    assert_inks(whole / 5.0, &|canvas| canvas.veil(area, 20, Ink::TEXT, 51));
    assert_inks(whole - rounded(98.0, 58.0, 19.0), &|canvas| canvas.outline(area, 20, Ink::TEXT));
    assert_inks(whole - rounded(92.0, 52.0, 16.0), &|canvas| canvas.border(area, 20, 4, Ink::TEXT));
    assert_inks(whole, &|canvas| canvas.shadow(area, 20, 4, Ink::TEXT, 255));
    assert_inks(PI * 100.0, &|canvas| canvas.fill(Area::new(5, 5, 20, 20), 10, Ink::TEXT));
    // A straight curve 150 long, with a half circle at each end.
    let controls = [0, 1, 2, 3].map(|step| Point::new(20 + 40 * step, 20 + 30 * step));
    assert_inks(1500.0 + PI * 25.0, &|canvas| canvas.curve(controls, 10, Ink::TEXT));
}

#[test]
fn a_veil_is_even_where_a_panel_would_dither() {
    let painter = painted(1.0, &|canvas| canvas.veil(Area::new(0, 0, 320, 440), 0, Ink::TEXT, 51));
    assert!(painter.pixels().iter().all(|&pixel| pixel == [51, 51, 51, 255]));
}

#[test]
fn every_character_has_ink_and_none_is_cut_off() {
    for face in [Typeface::bold(40), Typeface::regular(40)] {
        for letter in ('!'..='~').chain(SIGNS.chars()) {
            let tight = Area::new(50, 50, face.width_of(&letter), face.height());
            let painter = painted(1.0, &|canvas| canvas.text(tight, face.left(Ink::TEXT), &letter));
            assert!(!painter.has_clipped_text(), "{letter}");
            let points = Rectangle::new(Point::zero(), Size::new(320, 440)).points();
            let inked: Vec<_> =
                points.zip(painter.pixels()).filter(|(_, pixel)| pixel[0] > 127).collect();
            // Ink that was cut off would reach the last row or column that it may use.
            let inside = tight.inset(-5, 1);
            assert!(inked.len() > 10, "{letter}");
            assert!(inked.iter().all(|&(at, _)| inside.contains(at)), "{letter}");
        }
    }
}

#[test]
fn text_is_measured_as_the_font_has_it() {
    for (face, file) in [
        (Typeface::bold(250), &include_bytes!("../fonts/bold.ttf")[..]),
        (Typeface::regular(250), include_bytes!("../fonts/regular.ttf")),
    ] {
        let font = ttf_parser::Face::parse(file, 0).unwrap();
        for letter in ' '..='~' {
            let advance = font.glyph_hor_advance(font.glyph_index(letter).unwrap()).unwrap();
            assert_eq!(face.width_of(&letter), advance.div_ceil(4).into(), "{letter}");
        }
        assert!(
            face.width_of(&"To") + 10 < face.width_of(&"T") + face.width_of(&"o"),
            "the o tucks under the T"
        );
        assert_eq!(face.width_of(&"1171"), face.width_of(&"8049"));
    }
}

#[test]
fn a_new_theme_repaints_everything() {
    let mut painter = painted(2.0, &|_| {});
    let repainted = painter.paint(&white_on_black().with(Ink::BACKGROUND, Rgb888::RED), &|_| {});
    assert_eq!(repainted, [Rectangle::new(Point::zero(), Size::new(640, 880))]);
    assert!(painter.pixels().iter().all(|&pixel| pixel == [255, 0, 0, 255]));
}

#[test]
fn the_largest_game_fits_any_window() {
    let largest = Challenge::new(Position::stack(PegCount::Four, 15, Peg::A).unwrap());
    let mut app = App::with_menu(Layout::smooth(Size::new(800, 600)), 0, MenuItem::ALL);
    app.start(largest).unwrap();
    let sides = || (100..800).step_by(7).chain([1080, 4096]);
    for is_touch in [false, true] {
        app.set_touch(is_touch);
        for window in sides().flat_map(|width| sides().map(move |height| Size::new(width, height)))
        {
            let screen = Viewport::new(window, 1.0).screen();
            assert_eq!(app.set_layout(Layout::smooth(screen)), Ok(()), "{window} as {screen}");
        }
    }
}

#[test]
fn a_game_leaves_nothing_behind_as_it_moves() {
    let viewport = Viewport::new(Size::new(601, 450), 1.25);
    let mut app = App::with_menu(Layout::smooth(viewport.screen()), 0, MenuItem::ALL);
    let (mut painter, mut now, mut partial_frames) = (Painter::new(viewport), 0, 0);
    app.start(Challenge::new("AAA".parse().unwrap())).unwrap();
    let [a, c] = [Peg::A, Peg::C].map(Key::Peg);
    let presses = [a, c, a, c, Key::Back, Key::Hint, Key::Pause, Key::Down, Key::Pause];
    // Watch then wins, and the confetti and the result follow.
    for (key, frames) in presses.map(|key| (key, 4)).into_iter().chain([(Key::Watch, 70)]) {
        app.input(Input::Press(key), now);
        for _ in 0..frames {
            now += 90;
            app.tick(now);
            let parts = painter.show(&app);
            partial_frames += usize::from(parts.iter().any(|part| part.size != viewport.pixels()));
            let mut fresh = Painter::new(viewport);
            fresh.show(&app);
            assert!(painter.pixels() == fresh.pixels(), "after {key:?}, at {now} ms");
        }
    }
    assert!(app.game().unwrap().is_solved() && partial_frames > 40, "{partial_frames}");
}

#[derive(Clone, Copy, Debug)]
struct Piece {
    kind: u8,
    area: Area,
    size: u8,
}

impl Piece {
    fn paint(self, canvas: &mut Canvas<'_>) {
        let Self { kind, area, size } = self;
        let (radius, ink) = (size.into(), [Ink::GOOD, Ink::BAD, Ink::TEXT][usize::from(size % 3)]);
        let (start, end) =
            (Point::new(area.left(), area.bottom()), Point::new(area.right(), area.top()));
        match kind {
            0 => canvas.fill(area, radius, ink),
            1 => canvas.border(area, radius, size, ink),
            2 => canvas.veil(area, radius, ink, 100),
            3 => canvas.shadow(area, radius, size, ink, 200),
            4 => canvas.icon(area, Icon::STAR, ink),
            5 => canvas.curve([start, Point::zero(), end, end], size, ink),
            6 => canvas.within(area.inset(3, 3), &|canvas| canvas.fill(area, radius, ink)),
            _ => canvas.text(area, Typeface::bold(size).centered(ink), &"just ★ 12 of"),
        }
    }
}

fn piece(place: std::ops::Range<i32>, sizes: std::ops::Range<u8>) -> impl Strategy<Value = Piece> {
    (0..8u8, [(); 4].map(|()| place.clone()), sizes).prop_map(
        |(kind, [x, y, width, height], size)| Piece {
            kind,
            area: Area::new(x, y, width, height),
            size,
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn repainting_what_changed_gives_the_whole_picture(
        pieces in vec((piece(-30..250, 0..30), any::<[bool; 2]>()), 0..30),
        scale in 0.5..2.5f32,
    ) {
        let frame = |number: usize| {
            let shown = pieces.iter().filter(move |(_, is_in)| is_in[number]);
            move |canvas: &mut Canvas<'_>| shown.clone().for_each(|(piece, _)| piece.paint(canvas))
        };
        let (mut painter, theme) = (painted(scale, &|_| {}), Theme::NIGHT.map(Rgb888::from));
        painter.paint(&theme, &frame(0));
        let before = painter.pixels().to_vec();
        let repainted = painter.paint(&theme, &frame(1));
        let mut fresh = Painter::new(painter.viewport());
        fresh.paint(&theme, &frame(1));
        prop_assert!(painter.pixels() == fresh.pixels());

        let points = Rectangle::new(Point::zero(), painter.viewport().pixels()).points();
        for (at, (old, new)) in points.zip(before.iter().zip(painter.pixels())) {
            prop_assert!(old == new || repainted.iter().any(|part| part.contains(at)), "{}", at);
        }
        prop_assert_eq!(painter.paint(&theme, &frame(1)), []);
    }

    #[test]
    fn any_window_is_filled_and_takes_any_shape(
        window in (0..700u32, 0..700u32),
        density in prop_oneof![0.5..4f32, proptest::num::f32::ANY],
        pieces in vec(prop_oneof![piece(i32::MIN..i32::MAX, 0..255), piece(-900..900, 0..255)], 0..6),
    ) {
        let mut painter = Painter::new(Viewport::new(window.into(), density));
        let theme = white_on_black().with(Ink::BACKGROUND, Rgb888::RED);
        painter.paint(&theme, &|canvas| pieces.iter().for_each(|piece| piece.paint(canvas)));
        prop_assert!(painter.pixels().iter().all(|pixel| pixel[0] == 255 && pixel[3] == 255));
    }
}
