use embedded_graphics::geometry::Size;
use hanoi_app::{App, Input, Key};
use hanoi_port::{ColorPanel, Panel};

use crate::bench::{PIXELS, Screen};

#[test]
fn the_light_comes_on_after_a_whole_picture_and_goes_off_in_the_dark() {
    let (size, mut switched) = (Size::new(160, 80), Vec::new());
    let backlight = |_: &mut Screen, lit| switched.push((lit, PIXELS.with_borrow(|all| all.len())));
    let mut panel = ColorPanel::new(Screen(size), backlight);
    assert_eq!(panel.resolution(), size);

    let mut app = App::new(size, 1);
    app.set_dark_after(Some(1000));
    for now in [0, 500, 1000, 1500] {
        app.tick(now);
        panel.show(&mut app);
    }
    app.input(Input::Press(Key::Select), 2000);
    panel.show(&mut app);
    assert_eq!(switched, [true, false, true].map(|lit| (lit, 160 * 80)));
}
