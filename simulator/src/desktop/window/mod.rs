//! The window, and the loop that sleeps until the player or the app needs it.

mod display_server;
mod input;
mod speaker;

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::{Duration, Instant};

use embedded_graphics::prelude::Size;
use hanoi_app::{App, Fit};
use softbuffer::{Context, SoftBufferError, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Window, WindowId};

use self::input::InputReader;
use self::speaker::Speaker;
use super::log::Log;
use super::panel::Panel;
use super::save_file::SaveFile;
use super::setup::{Booted, Setup};
use crate::failure::Failure;

type WindowSurface = Surface<Rc<Window>, Rc<Window>>;

pub fn run(setup: &Setup) -> Result<(), Failure> {
    let event_loop = display_server::connect()?;
    let Booted { mut app, save_file, notice, log } = setup.boot()?;
    if let Some(notice) = notice {
        app.notify(notice);
    }
    // Ctrl-C closes the window, and so saves, as do SIGTERM and SIGHUP on Unix. If that cannot be
    // set up, the program just ends. So it does at a Windows logout, which waits for no save.
    let proxy = event_loop.create_proxy();
    let _ = ctrlc::set_handler(move || _ = proxy.send_event(()));
    let mut front_end = FrontEnd {
        setup,
        app,
        save_file,
        log,
        speaker: Speaker::open(),
        panel: Panel::new(setup.screen),
        input: InputReader::default(),
        fit: Fit::panel(setup.screen.size, setup.screen.size),
        shown: None,
        surface: None,
        size: PhysicalSize::default(),
        failure: None,
    };
    let ended = event_loop.run_app(&mut front_end);
    ended.map_err(|error| Failure::new(format_args!("the display was lost: {error}")))?;
    front_end.failure.map_or(Ok(()), Err)
}

struct FrontEnd<'a> {
    setup: &'a Setup,
    app: App,
    save_file: SaveFile,
    log: Option<Log>,
    speaker: Option<Speaker>,
    panel: Panel,
    input: InputReader,
    /// Where the picture was last put, which is what the player aims the mouse at.
    fit: Fit,
    /// Time starts with the first picture, so that a slow desktop costs the player none.
    shown: Option<Instant>,
    surface: Option<WindowSurface>,
    size: PhysicalSize<u32>,
    failure: Option<Failure>,
}

impl FrontEnd<'_> {
    fn now(&self) -> u64 {
        self.shown.map_or(0, |shown| shown.elapsed().as_millis().try_into().unwrap_or(u64::MAX))
    }

    fn open(&self, event_loop: &ActiveEventLoop) -> Result<WindowSurface, Box<dyn Error>> {
        let attributes =
            display_server::window_attributes(event_loop, self.setup.screen, self.setup.scale);
        let window = Rc::new(event_loop.create_window(attributes)?);
        Ok(Surface::new(&Context::new(Rc::clone(&window))?, window)?)
    }

    fn present(&mut self) -> Result<(), SoftBufferError> {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let size = self.size;
        // A minimised window has no size.
        let (Some(width), Some(height)) =
            (NonZeroU32::new(size.width), NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        surface.resize(width, height)?;
        let window = Size::new(size.width, size.height);
        let filling = Some(Fit::fill(window)).filter(|_| !self.setup.is_panel);
        if let Some(fit) = filling {
            self.panel.resize(fit.screen(), &mut self.app);
        }
        let filling = filling.filter(|fit| fit.screen() == self.panel.size());
        self.fit = filling.unwrap_or_else(|| Fit::panel(self.panel.size(), window));
        self.panel.update(&mut self.app);
        surface.window().pre_present_notify();
        let mut buffer = surface.buffer_mut()?;
        self.panel.enlarge(self.fit, size.width as usize, &mut buffer);
        buffer.present()?;
        self.shown.get_or_insert_with(Instant::now);
        Ok(())
    }

    /// Logs and sounds whatever the app has just done. A trial ends if its log cannot go on.
    fn report(&mut self, event_loop: &ActiveEventLoop, now: u64) {
        if let (Some(speaker), Some(cue)) = (&mut self.speaker, self.app.take_cue()) {
            speaker.play(cue);
        }
        if let Some(Err(failure)) = self.log.as_mut().map(|log| log.record(&mut self.app, now)) {
            self.fail(event_loop, failure);
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: Failure) {
        self.failure = Some(failure);
        event_loop.exit();
    }
}

impl ApplicationHandler for FrontEnd<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none() {
            match self.open(event_loop) {
                Ok(surface) => {
                    (self.size, self.surface) = (surface.window().inner_size(), Some(surface))
                }
                Err(error) => self.fail(event_loop, display_server::no_window(error)),
            }
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        event_loop.exit();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                if let Err(error) = self.present() {
                    self.fail(event_loop, Failure::new(format_args!("cannot draw: {error}")));
                }
            }
            WindowEvent::Resized(size) => {
                self.size = size;
                self.surface.iter().for_each(|surface| surface.window().request_redraw());
            }
            // On the board Left and Right are pegs, and a brush of the wheel must not make a move.
            WindowEvent::MouseWheel { .. }
                if self.app.game().is_some() && self.app.selected_label().is_none() => {}
            event => {
                let now = self.now();
                if let Some(input) = self.input.read(&event, self.fit, now) {
                    // The window may have been open since yesterday.
                    self.setup.give_date(&mut self.app);
                    self.app.input(input, now);
                    self.report(event_loop, now);
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = self.now();
        self.app.tick(now);
        self.report(event_loop, now);
        if let Some(notice) = self.save_file.save(&mut self.app) {
            self.app.notify(notice);
        }
        if let Some(surface) = &self.surface
            && self.panel.update(&mut self.app)
        {
            surface.window().request_redraw();
        }
        let wake =
            self.app.next_wake().and_then(|at| self.shown?.checked_add(Duration::from_millis(at)));
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    // On macOS, Quit ends the process without `run_app` returning.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        let now = self.now();
        self.save_file.close(&mut self.app, now);
    }
}
