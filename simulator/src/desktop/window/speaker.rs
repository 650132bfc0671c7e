//! The game's cues, as sound. Without the `sound` feature there is none.

#[cfg(feature = "sound")]
pub use self::audible::Speaker;
#[cfg(not(feature = "sound"))]
pub use self::silent::Speaker;

#[cfg(feature = "sound")]
mod audible {
    use std::time::Duration;

    use hanoi_app::Cue;
    use rodio::source::{Source, SquareWave};
    use rodio::{OutputStream, OutputStreamBuilder, Sink};

    use crate::failure::note;

    /// A square wave sounds as a board's piezo does, and is very loud at full strength.
    const VOLUME: f32 = 0.08;

    pub struct Speaker {
        stream: OutputStream,
        /// Dropping this cuts off its cue.
        playing: Option<Sink>,
    }

    impl Speaker {
        pub fn open() -> Option<Self> {
            let opened = OutputStreamBuilder::open_default_stream();
            let warn = |error: &_| note(format_args!("warning: playing without sound: {error}"));
            let mut stream = opened.inspect_err(warn).ok()?;
            stream.log_on_drop(false);
            Some(Self { stream, playing: None })
        }

        pub fn play(&mut self, cue: Cue) {
            let sink = self.playing.insert(Sink::connect_new(self.stream.mixer()));
            for tone in cue.tones() {
                let length = Duration::from_millis(tone.millis.into());
                sink.append(
                    SquareWave::new(tone.hertz.into()).take_duration(length).amplify(VOLUME),
                );
            }
        }
    }
}

#[cfg(not(feature = "sound"))]
mod silent {
    use hanoi_app::Cue;

    pub enum Speaker {}

    impl Speaker {
        pub fn open() -> Option<Self> {
            None
        }

        pub fn play(&mut self, _: Cue) {
            match *self {}
        }
    }
}
