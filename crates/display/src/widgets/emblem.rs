//! The game's name over a tower.

use hanoi_core::Disk;

use crate::{
    area::Area,
    canvas::Canvas,
    layout::Layout,
    shape::Finish,
    theme::Ink,
    typeface::{Family, Typeface},
    widget::Widget,
};

/// The title picture.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Emblem {
    area: Area,
    family: &'static Family,
}

impl Emblem {
    /// The picture, as large as `area` allows.
    pub fn new(area: impl Into<Area>) -> Self {
        Self { area: area.into(), family: &Family::SMOOTH }
    }

    /// Like [`new`](Self::new), in no type but that of `layout`.
    pub fn in_layout(area: impl Into<Area>, layout: Layout) -> Self {
        Self { area: area.into(), family: layout.family() }
    }
}

impl Widget for Emblem {
    fn area(&self) -> Area {
        self.area
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        const DISKS: i32 = 7;

        let font = match (self.area.width(), self.area.height()) {
            (88.., 100..) => self.family.size_24,
            (56.., 70..) => self.family.size_16,
            (56.., 48..) => Typeface::PIXEL_TITLE,
            _ => Typeface::PIXEL_BODY,
        };
        let step = (self.area.width() / (2 * DISKS + 4)).max(1);
        let pitch = ((self.area.height() - font.height()) / (DISKS + 3)).min(2 * step + 1);
        let mut area = self.area.centered(self.area.width(), font.height() + (DISKS + 3) * pitch);
        canvas.text(area.cut_top(font.height() + pitch / 2), font.centered(Ink::TEXT), &"HANOI");

        let x = area.left() + area.width() / 2;
        let peg = Area::around(x, step / 3, area.top() + pitch / 2, (DISKS + 1) * pitch + 1);
        canvas.fill(peg, step / 6, Ink::PEG);
        for (disk, row) in (1..=DISKS as u8).filter_map(Disk::new).zip(1..) {
            let top = peg.top() + row * pitch;
            let slab = Area::around(x, step * row + step / 2, top, pitch - 1);
            canvas.slab(slab, (pitch - 2) / 3, Ink::disk(disk), Finish::Shaded);
        }
        let base = Area::around(x, step * (DISKS + 1) + step / 2, peg.bottom() - 1, pitch / 2);
        canvas.slab(base, pitch / 6, Ink::BASE, Finish::Shaded);
    }
}
