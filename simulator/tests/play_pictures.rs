//! The pictures that a script leaves.

mod play_support;
mod support;

use std::fs::{self, File};

use embedded_graphics::pixelcolor::{BinaryColor, Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics_simulator::SimulatorDisplay;
use hanoi_app::{App, Challenge, Layout, MenuItem, Prompts};
use hanoi_display::Theme;
use hanoi_host::{Painter, Viewport};
use play_support::{Folder, Picture, WIN};

#[track_caller]
fn assert_enlarged<C: PixelColor + Into<Rgb888>>(
    large: &Picture,
    small: &SimulatorDisplay<C>,
    scale: u32,
) {
    assert_eq!(large.size(), small.size() * scale);
    for point in large.bounding_box().points() {
        assert_eq!(large.get_pixel(point), small.get_pixel(point / scale as i32).into(), "{point}");
    }
}

#[test]
fn the_png_is_what_a_panel_of_that_kind_is_sent() {
    fn drawn<C: PixelColor + From<BinaryColor>>(
        size: (u32, u32),
        theme: &Theme<C>,
    ) -> SimulatorDisplay<C> {
        let (mut app, mut panel) = (App::new(size.into(), 0), SimulatorDisplay::new(size.into()));
        app.start(Challenge::new("AAAA".parse().unwrap())).unwrap();
        app.draw(&mut panel, theme).unwrap();
        panel
    }
    let folder = Folder::new("png");
    for (scale, option) in [(1, ""), (3, "--scale 3")] {
        let picture = |screen| folder.picture(&format!("4 --screen {screen} {option}"), "");
        for (screen, size) in [
            ("oled", (128, 64)),
            ("nokia", (84, 48)),
            ("strip", (128, 32)),
            ("200x96-mono", (200, 96)),
        ] {
            assert_enlarged(&picture(screen), &drawn::<BinaryColor>(size, &Theme::MONO), scale);
        }
        for (screen, size) in [
            ("tft", (160, 128)),
            ("lcd", (240, 240)),
            ("wide", (320, 240)),
            ("300X170", (300, 170)),
            ("upright", (135, 240)),
        ] {
            assert_enlarged(&picture(screen), &drawn::<Rgb565>(size, &Theme::NIGHT), scale);
        }
    }
}

#[test]
fn with_a_window_the_png_is_the_smooth_picture() {
    let folder = Folder::new("window-png");
    for (option, size, density) in
        [("700x500", (700, 500), 1.0), ("780x1500 --scale 2", (780, 1500), 2.0)]
    {
        let viewport = Viewport::new(size.into(), density);
        let mut app = App::with_menu(Layout::smooth(viewport.screen()), 0, MenuItem::ALL);
        let mut painter = Painter::new(viewport);
        app.set_prompts(Prompts::Keyboard);
        app.start(Challenge::new("AAAA".parse().unwrap())).unwrap();
        painter.show(&app);
        let png = folder.picture(&format!("4 --window {option}"), "");
        assert_eq!(png.size(), size.into());
        for (at, &[red, green, blue, _]) in png.bounding_box().points().zip(painter.pixels()) {
            assert_eq!(png.get_pixel(at), Rgb888::new(red, green, blue), "{at}");
        }
    }
}

#[test]
fn a_panel_in_a_window_of_another_shape_is_centred() {
    let (folder, args) = (Folder::new("centred"), "4 --screen oled --prompts buttons");
    let (panel, window) =
        (folder.picture(args, ""), folder.picture(&format!("{args} --window 256x200"), ""));
    for at in window.bounding_box().points() {
        let is_on_panel = (36..164).contains(&at.y);
        let expected =
            if is_on_panel { panel.get_pixel((at - Point::new(0, 36)) / 2) } else { Rgb888::BLACK };
        assert_eq!(window.get_pixel(at), expected, "{at}");
    }
}

#[test]
fn the_png_waits_for_disks_and_results_but_not_for_watch() {
    let folder = Folder::new("settle");
    for (script, more) in [("1 3", "wait:900"), ("hint hint", "wait:900"), (WIN, "wait:9000")] {
        let later = folder.picture("3", &format!("{script} {more}"));
        assert!(folder.picture("3", script) == later, "{script}");
    }
    // At 50 moves a second there is always a disk in flight, and the next move is never far.
    let fast = "watch up up up up wait:400";
    assert_eq!(folder.play("8 --png a.png --gif a.gif", fast), folder.play("8", fast));
    let after = |millis| folder.picture("8", &format!("{fast} wait:{millis}"));
    assert!(after(0) == after(19) && after(0) != after(20));
}

/// Each whole picture of a GIF, with the millisecond at which it ends.
fn frames(folder: &Folder, args: &str, script: &str) -> Vec<(Picture, u64)> {
    folder.play(&format!("--gif a.gif {args}"), script);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut gif = options.read_info(File::open(folder.path("a.gif")).unwrap()).unwrap();
    assert_eq!(gif.repeat(), gif::Repeat::Infinite);
    let mut picture = Picture::new(Size::new(gif.width().into(), gif.height().into()));
    let (mut frames, mut end) = (Vec::new(), 0);
    while let Some(frame) = gif.read_next_frame().unwrap() {
        assert!(frame.delay >= 2, "a browser would stretch this frame");
        for (at, rgba) in (0..).zip(frame.buffer.chunks(4)).filter(|(_, rgba)| rgba[3] > 0) {
            let (corner, width) =
                (Point::new(frame.left.into(), frame.top.into()), i32::from(frame.width));
            let color = Rgb888::new(rgba[0], rgba[1], rgba[2]);
            Pixel(corner + Point::new(at % width, at / width), color).draw(&mut picture).unwrap();
        }
        end += 10 * u64::from(frame.delay);
        frames.push((picture.clone(), end));
    }
    frames
}

#[test]
fn the_gif_shows_the_right_pixels_at_the_right_times() {
    let folder = Folder::new("gif");
    for args in ["3", "3 --screen oled --scale 2", "3 --screen oled --window 301x222"] {
        // Waits that are not whole hundredths would add up to an error if each were rounded.
        let script = format!("wait:500 {} wait:1050 1 3 wait:1500", "right wait:27 ".repeat(150));
        let frames = frames(&folder, args, &script);
        let at = |millis| &frames.iter().find(|&&(_, end)| millis < end).unwrap().0;
        assert!(*at(0) == folder.picture(args, "") && at(0) == at(499) && at(0) != at(500));
        assert!(at(0) == at(5599) && at(5620) != at(5660), "the disk leaves at 5600 ms");
        assert!(frames.last().unwrap().0 == folder.picture(args, &script));
    }
}

#[test]
fn a_gif_holds_a_still_picture_for_as_long_as_the_script_does() {
    let frames = frames(&Folder::new("still"), "--screen nokia", "wait:3600000");
    assert_eq!(frames.last().unwrap().1, 3_600_000);
    assert!(frames.len() < 20 && frames.iter().all(|(picture, _)| *picture == frames[0].0));
}

#[test]
fn a_gif_stores_only_what_changes() {
    let folder = Folder::new("changes");
    let size = |script| {
        let count = frames(&folder, "4", script).len() as u64;
        (count, fs::metadata(folder.path("a.gif")).unwrap().len())
    };
    let ((_, one_frame), (count, all)) = (size(""), size("watch wait:9000"));
    assert!(count > 200 && all / count < one_frame / 8, "{count} frames in {all} bytes");
}

#[test]
fn a_smooth_gif_ends_close_to_the_png_and_leaves_no_trail() {
    let (folder, args, script) =
        (Folder::new("smooth-gif"), "5 --window 480x360", "wait:50 1 3 1 2");
    let (frames, png) = (frames(&folder, args, script), folder.picture(args, script));
    let (last, background) = (&frames.last().unwrap().0, png.get_pixel(Point::zero()));
    for at in png.bounding_box().points() {
        let (found, expected) = (last.get_pixel(at), png.get_pixel(at));
        let channels = |color: Rgb888| [color.r(), color.g(), color.b()].into_iter();
        let errors = channels(found).zip(channels(expected)).map(|(a, b)| a.abs_diff(b));
        assert!(errors.max() <= Some(if expected == background { 0 } else { 24 }), "{at}");
    }
}
