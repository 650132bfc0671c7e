//! Where the game's picture stands in a window.

use embedded_graphics::{prelude::*, primitives::Rectangle};

/// The fewest pixels along the shorter side for which the game has its full type and spacing.
const ROOMY_SIDE: u32 = 240;
/// No window is larger, and below this no product of two lengths overflows.
const LONGEST_SIDE: u32 = 32_767;

/// How the game's screen is enlarged and centred in a window. Windows are measured in the monitor's
/// own pixels, and each side counts as 1 to 32,767 of them.
///
/// ```
/// use embedded_graphics::prelude::*;
/// use hanoi_app::Fit;
///
/// let fit = Fit::panel(Size::new(128, 64), Size::new(320, 200));
/// assert_eq!(fit.picture().size, Size::new(320, 160));
/// assert_eq!(fit.locate(Point::new(160, 100)), Point::new(64, 32));
///
/// assert_eq!(Fit::fill(Size::new(1170, 2400)).screen(), Size::new(292, 600));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fit {
    screen: Size,
    picture: Rectangle,
}

impl Fit {
    /// A screen of a fixed size, as large as it can be in the window without changing its shape.
    #[must_use]
    pub fn panel(screen: Size, window: Size) -> Self {
        let (screen, window) = (bounded(screen), bounded(window));
        let full_width = Size::new(window.width, window.width * screen.height / screen.width);
        let full_height = Size::new(window.height * screen.width / screen.height, window.height);
        Self::centred(screen, bounded(full_width.component_min(full_height)), window)
    }

    /// A screen of the window's own shape, which fills it when enlarged by a whole number.
    #[must_use]
    pub fn fill(window: Size) -> Self {
        let window = bounded(window);
        let scale = (window.width.min(window.height) / ROOMY_SIDE).max(1);
        let screen = window / scale;
        Self::centred(screen, screen * scale, window)
    }

    /// The size to lay the game out for.
    #[must_use]
    pub const fn screen(&self) -> Size {
        self.screen
    }

    /// The part of the window that shows the screen.
    #[must_use]
    pub const fn picture(&self) -> Rectangle {
        self.picture
    }

    /// The screen's pixel under a pixel of the window. Outside the picture it is off the screen.
    #[must_use]
    pub fn locate(&self, at: Point) -> Point {
        let along = |at: i32, start: i32, shown: u32, pixels: u32| {
            let reach = LONGEST_SIDE as i32;
            ((at.clamp(-reach, reach) - start) * pixels as i32).div_euclid(shown as i32)
        };
        let Rectangle { top_left, size } = self.picture;
        Point::new(
            along(at.x, top_left.x, size.width, self.screen.width),
            along(at.y, top_left.y, size.height, self.screen.height),
        )
    }

    fn centred(screen: Size, shown: Size, window: Size) -> Self {
        Self { screen, picture: Rectangle::new(Point::zero() + (window - shown) / 2, shown) }
    }
}

fn bounded(size: Size) -> Size {
    size.component_max(Size::new_equal(1)).component_min(Size::new_equal(LONGEST_SIDE))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn sizes() -> impl Strategy<Value = Size> {
        let side = || prop_oneof![0..5000_u32, any::<u32>()];
        (side(), side()).prop_map(Size::from)
    }

    #[test]
    fn a_window_a_little_smaller_has_a_picture_a_little_smaller() {
        let fit = Fit::panel(Size::new(320, 240), Size::new(940, 720));
        assert_eq!(fit.picture(), Rectangle::new(Point::new(0, 7), Size::new(940, 705)));
    }

    proptest! {
        #![proptest_config(crate::io::seeded::config())]

        #[test]
        fn a_point_is_on_the_screen_only_if_it_is_in_the_picture(
            screen in sizes(),
            window in sizes(),
            (x, y) in prop_oneof![(-10..5000, -10..5000), any::<(i32, i32)>()],
        ) {
            for fit in [Fit::panel(screen, window), Fit::fill(window)] {
                let screen = Rectangle::new(Point::zero(), fit.screen());
                let at = Point::new(x, y);
                prop_assert_eq!(screen.contains(fit.locate(at)), fit.picture().contains(at));
            }
        }

        #[test]
        fn filling_leaves_less_than_one_enlarged_pixel(width in 240..8000_u32, height in 240..8000_u32) {
            let fit = Fit::fill(Size::new(width, height));
            let (screen, shown) = (fit.screen(), fit.picture().size);
            let scale = shown.width / screen.width;
            prop_assert_eq!(shown, screen * scale);
            prop_assert!(width - shown.width < scale && height - shown.height < scale);
            prop_assert!((240..480).contains(&screen.width.min(screen.height)));
        }
    }
}
