//! The window, and the loop that sleeps until the player or the app needs it.

mod display_server;
mod input;
mod viewport;

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::{Duration, Instant};

use hanoi_app::App;
use softbuffer::{Context, SoftBufferError, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Window, WindowId};

use self::input::InputReader;
use self::viewport::Viewport;
use super::panel::Panel;
use super::save_file::SaveFile;
use super::setup::Setup;
use crate::failure::Failure;

type WindowSurface = Surface<Rc<Window>, Rc<Window>>;

pub fn run(setup: &Setup) -> Result<(), Failure> {
    let event_loop = display_server::connect()?;
    let (mut app, save_file, notice) = setup.boot()?;
    if let Some(notice) = notice {
        app.notify(notice);
    }
    // Ctrl-C or a logout closes the window, and so saves. If that cannot be set up, it just ends.
    let proxy = event_loop.create_proxy();
    let _ = ctrlc::set_handler(move || _ = proxy.send_event(()));
    let mut front_end = FrontEnd {
        setup,
        app,
        save_file,
        panel: Panel::new(setup.screen),
        input: InputReader::default(),
        viewport: Viewport::new(setup.screen.size, setup.screen.size),
        began: Instant::now(),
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
    panel: Panel,
    input: InputReader,
    /// Where the picture was last put, which is what the player aims the mouse at.
    viewport: Viewport,
    began: Instant,
    surface: Option<WindowSurface>,
    size: PhysicalSize<u32>,
    failure: Option<Failure>,
}

impl FrontEnd<'_> {
    fn now(&self) -> u64 {
        self.began.elapsed().as_millis().try_into().unwrap_or(u64::MAX)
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
        self.viewport = Viewport::new(self.panel.size(), (size.width, size.height).into());
        self.panel.update(&mut self.app);
        surface.window().pre_present_notify();
        let mut buffer = surface.buffer_mut()?;
        self.viewport.paint(&self.panel, &mut buffer);
        buffer.present()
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
            event => {
                let now = self.now();
                if let Some(input) = self.input.read(&event, self.viewport, now) {
                    // The window may have been open since yesterday.
                    self.setup.give_date(&mut self.app);
                    self.app.input(input, now);
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.app.tick(self.now());
        if let Some(notice) = self.save_file.save(&mut self.app) {
            self.app.notify(notice);
        }
        if let Some(surface) = &self.surface
            && self.panel.update(&mut self.app)
        {
            surface.window().request_redraw();
        }
        let wake =
            self.app.next_wake().and_then(|at| self.began.checked_add(Duration::from_millis(at)));
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    // On macOS, Quit ends the process without `run_app` returning.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        let now = self.now();
        self.save_file.close(&mut self.app, now);
    }
}
