//! Reaching the desktop, and asking it for a window of the right size.

use std::fmt::Display;
use std::panic;

use embedded_graphics::prelude::Size;
use hanoi_host::presets::{Preset, WIDE};
use winit::dpi::PhysicalSize;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowAttributes};

use crate::failure::Failure;

const TITLE: &str = "Tower of Hanoi (? for keys)";
/// A window fills about this, before any enlargement for a dense monitor.
const ROOM: PhysicalSize<f64> = PhysicalSize::new(960.0, 720.0);
/// The share of a monitor that is left when panels and a title bar have had theirs.
const USABLE: f64 = 0.9;

/// What the command line says of the window's size.
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    pub window: Option<Size>,
    pub scale: Option<u32>,
}

pub fn connect() -> Result<EventLoop<()>, Failure> {
    #[cfg(all(unix, not(target_vendor = "apple")))]
    check_display_server()?;
    // `winit` reports some gaps in a desktop, such as missing keyboard data, only by a panic.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let connected = panic::catch_unwind(EventLoop::new);
    panic::set_hook(hook);
    match connected {
        Ok(Err(error)) if error.to_string().contains("xlib's shared libraries") => Err(no_window(
            "one of the libraries libX11, libX11-xcb, libXcursor and libXi is not installed",
        )),
        Ok(connected) => connected.map_err(no_window),
        Err(payload) => {
            let detail = payload.downcast_ref::<String>().and_then(|text| text.rsplit(": ").next());
            Err(no_window(format_args!(
                "the desktop lacks keyboard data or an extension ({})",
                detail.unwrap_or("no more is known")
            )))
        }
    }
}

/// The likeliest gaps, each with what to do about it.
#[cfg(all(unix, not(target_vendor = "apple")))]
fn check_display_server() -> Result<(), Failure> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    let missing = if !wayland && !is_set("DISPLAY") {
        return Err(no_window("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)"));
    } else if xkbcommon_dl::xkbcommon_option().is_none() {
        "libxkbcommon (libxkbcommon0 on Debian and Ubuntu)"
    } else if !wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        "libxkbcommon-x11 (libxkbcommon-x11-0 on Debian and Ubuntu)"
    } else {
        return Ok(());
    };
    Err(no_window(format_args!("install the library {missing}")))
}

pub fn no_window(cause: impl Display) -> Failure {
    let cause = cause.to_string();
    // `winit` opens with the place in its own source, as `os error at FILE:LINE: cause`.
    let plain = cause.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    let cause = plain.map_or(cause.as_str(), |(_, cause)| cause);
    Failure::new(format_args!(
        "cannot open a window: {cause}; `hanoi play --script FILE` plays without one"
    ))
}

pub fn window_attributes(
    event_loop: &ActiveEventLoop,
    panel: Option<Preset>,
    wanted: Wanted,
) -> WindowAttributes {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let density = monitor.as_ref().map(|monitor| monitor.scale_factor());
    let density =
        density.filter(|&density| winit::dpi::validate_scale_factor(density)).unwrap_or(1.0);
    // With no panel, the window starts in the shape of this one.
    let shape = panel.unwrap_or(WIDE).size;
    let (width, height) = (f64::from(shape.width), f64::from(shape.height));
    let fitting = |room: PhysicalSize<f64>| (room.width / width).min(room.height / height);
    let enlarged = |scale: f64| PhysicalSize::new(width * scale.max(1.0), height * scale.max(1.0));

    let monitor_size = monitor.map(|monitor| monitor.size()).filter(|size| size.width > 0);
    let most = monitor_size.map_or(f64::MAX, |size| fitting(size.cast()) * USABLE);
    let suitable = (fitting(ROOM) * density).min(most);
    let size = match (wanted.window, wanted.scale) {
        (Some(window), _) => PhysicalSize::new(window.width, window.height).cast(),
        (None, Some(scale)) => enlarged((f64::from(scale) * density).round()),
        (None, None) if panel.is_some() => enlarged(suitable.floor()),
        (None, None) => enlarged(suitable),
    };
    let least = PhysicalSize::new(width.min(size.width), height.min(size.height));
    // Whole pixels of the monitor, in the logical units that every platform reads alike.
    Window::default_attributes()
        .with_title(TITLE)
        .with_inner_size(size.to_logical::<f64>(density))
        .with_min_inner_size(least.to_logical::<f64>(density))
}
