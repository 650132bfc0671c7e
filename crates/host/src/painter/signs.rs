//! The icons, and the characters that Nunito lacks, drawn with its round pen.

use hanoi_display::Icon;
use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke, Transform};

use self::Part::{Disc, Fine, Line, Solid};

/// Across and down.
pub type Place = (f32, f32);

/// Drawings are on a square grid of this side, and keep their ink inside it.
const GRID: f32 = 100.0;
const PEN: f32 = 16.0;
const FINE_PEN: f32 = 9.0;

#[derive(Clone, Copy)]
enum Part {
    /// A stroke through these places.
    Line(&'static [Place]),
    /// A thin stroke right round them.
    Fine(&'static [Place]),
    /// The polygon with these corners, clockwise, rounded by the pen.
    Solid(&'static [Place]),
    /// A circle in the middle, of this radius.
    Disc(f32),
}

type Drawing = &'static [Part];

#[rustfmt::skip]
const STAR: &[Place] = &[
    (50., 11.), (62., 38.), (91., 41.), (69., 60.), (75., 89.),
    (50., 74.), (25., 89.), (31., 60.), (9., 41.), (38., 38.),
];
const ARROW: Drawing =
    &[Line(&[(8., 50.), (90., 50.)]), Line(&[(58., 17.), (91., 50.), (58., 83.)])];
const LEFT: Drawing = &[Solid(&[(20., 50.), (72., 16.), (72., 84.)])];
const RIGHT: Drawing = &[Solid(&[(28., 16.), (80., 50.), (28., 84.)])];

#[rustfmt::skip]
const ICONS: &[(Icon, Drawing)] = &[
    (Icon::MOVES, ARROW),
    (Icon::FLAG, &[Line(&[(20., 9.), (20., 91.)]), Solid(&[(20., 9.), (84., 32.), (20., 55.)])]),
    (Icon::CROSS, &[Line(&[(17., 17.), (83., 83.)]), Line(&[(83., 17.), (17., 83.)])]),
    (Icon::TIME, &[Fine(&[(20., 7.), (80., 7.), (50., 50.)]), Solid(&[(50., 56.), (76., 90.), (24., 90.)])]),
    (Icon::STAR, &[Solid(STAR)]),
    (Icon::BACK, &[Line(&[(66., 14.), (30., 50.), (66., 86.)])]),
    (Icon::LEFT, LEFT),
    (Icon::RIGHT, RIGHT),
    (Icon::PAUSE, &[
        Solid(&[(22., 14.), (32., 14.), (32., 86.), (22., 86.)]),
        Solid(&[(68., 14.), (78., 14.), (78., 86.), (68., 86.)]),
    ]),
    (Icon::STEP, &[Solid(&[(14., 16.), (62., 50.), (14., 84.)]), Line(&[(86., 16.), (86., 84.)])]),
    (Icon::STEP_BACK, &[Solid(&[(38., 50.), (86., 16.), (86., 84.)]), Line(&[(14., 16.), (14., 84.)])]),
    (Icon::TOWER, &[Line(&[(40., 24.), (60., 24.)]), Line(&[(25., 50.), (75., 50.)]), Line(&[(10., 76.), (90., 76.)])]),
    (Icon::PEGS, &[
        Line(&[(8., 84.), (92., 84.)]), Fine(&[(15., 18.), (15., 84.)]), Fine(&[(38., 18.), (38., 84.)]),
        Fine(&[(62., 18.), (62., 84.)]), Fine(&[(85., 18.), (85., 84.)]),
    ]),
    (Icon::DIE, &[
        Fine(&[(10., 10.), (90., 10.), (90., 90.), (10., 90.)]),
        Line(&[(31., 31.), (31.5, 31.)]), Disc(8.), Line(&[(69., 69.), (68.5, 69.)]),
    ]),
    (Icon::CALENDAR, &[
        Fine(&[(11., 20.), (89., 20.), (89., 90.), (11., 90.)]), Line(&[(17., 28.), (83., 28.)]),
        Fine(&[(30., 6.), (30., 20.)]), Fine(&[(70., 6.), (70., 20.)]), Fine(&[(35., 63.), (46., 73.), (65., 52.), (46., 73.)]),
    ]),
    (Icon::BOOK, &[Fine(&[(7., 16.), (50., 26.), (50., 88.), (7., 78.)]), Fine(&[(50., 26.), (93., 16.), (93., 78.), (50., 88.)])]),
    (Icon::SUMS, &[Line(&[(22., 36.), (78., 36.)]), Line(&[(50., 10.), (50., 62.)]), Line(&[(22., 88.), (78., 88.)])]),
    (Icon::SLIDERS, &[
        Fine(&[(6., 28.), (94., 28.)]), Line(&[(32., 16.), (32., 40.)]),
        Fine(&[(6., 72.), (94., 72.)]), Line(&[(68., 60.), (68., 84.)]),
    ]),
];

#[rustfmt::skip]
const LETTERS: &[(char, Drawing)] = &[
    ('→', ARROW),
    ('←', &[Line(&[(92., 50.), (10., 50.)]), Line(&[(42., 17.), (9., 50.), (42., 83.)])]),
    ('↓', &[Line(&[(50., 8.), (50., 90.)]), Line(&[(17., 58.), (50., 91.), (83., 58.)])]),
    ('◀', LEFT),
    ('▶', RIGHT),
    ('●', &[Disc(38.)]),
    ('✓', &[Line(&[(10., 55.), (37., 83.), (90., 17.)])]),
    ('★', &[Solid(STAR)]),
    ('☆', &[Fine(STAR)]),
];

/// The icon, in a square of side 1.
pub fn of_icon(icon: Icon) -> Option<Path> {
    draw(ICONS.iter().find(|(known, _)| *known == icon)?.1)
}

/// The sign, in a square of side 1; `None` for a character that is not drawn here.
pub fn of_letter(letter: char) -> Option<Path> {
    draw(LETTERS.iter().find(|(known, _)| *known == letter)?.1)
}

fn draw(drawing: Drawing) -> Option<Path> {
    let mut whole = PathBuilder::new();
    for &part in drawing {
        whole.push_path(&match part {
            Line(places) => stroked(&polyline(places)?, PEN)?,
            Fine(corners) => stroked(&polygon(corners)?, FINE_PEN)?,
            Solid(corners) => swollen(&polygon(corners)?, PEN)?,
            Disc(radius) => PathBuilder::from_circle(GRID / 2.0, GRID / 2.0, radius)?,
        });
    }
    whole.finish()?.transform(Transform::from_scale(1.0 / GRID, 1.0 / GRID))
}

pub fn polyline(places: &[Place]) -> Option<Path> {
    through(places)?.finish()
}

pub fn polygon(corners: &[Place]) -> Option<Path> {
    let mut path = through(corners)?;
    path.close();
    path.finish()
}

fn through(places: &[Place]) -> Option<PathBuilder> {
    let (&(x, y), rest) = places.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    rest.iter().for_each(|&(x, y)| path.line_to(x, y));
    Some(path)
}

/// What a round pen of this width inks along `path`.
pub fn stroked(path: &Path, width: f32) -> Option<Path> {
    let pen =
        Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    path.stroke(&pen, 1.0)
}

/// A polygon together with its stroke. It must run clockwise, as a stroke's outline does, or the
/// two would cancel where they overlap.
pub fn swollen(polygon: &Path, width: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.push_path(polygon);
    path.push_path(&stroked(polygon, width)?);
    path.finish()
}
