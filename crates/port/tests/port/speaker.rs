use std::sync::mpsc::{Sender, channel};

use hanoi_app::Cue;
use hanoi_port::Speaker;

use crate::bench::{NOW, now};

type Change = (u64, Option<u32>);

/// Plays each cue at its time, waking only when the speaker asks, and gives every change of pitch.
fn hear(cues: &[(u64, Cue)]) -> Vec<Change> {
    let speaker = Speaker::new(now, |ear: &mut Sender<Change>, hertz| {
        ear.send((now(), hertz)).unwrap();
    });
    let (ear, heard) = channel();
    speaker.connect(ear);
    let run_until = |end| {
        while let Some(wake) = speaker.advance().filter(|&wake| wake <= end) {
            NOW.set(wake);
        }
    };
    for &(time, cue) in cues {
        run_until(time);
        NOW.set(time);
        speaker.play(cue);
    }
    run_until(u64::MAX);
    heard.try_iter().collect()
}

#[test]
fn each_tone_lasts_its_time_and_silence_follows() {
    let (mut expected, mut time) = (vec![(0, None)], 100);
    for tone in Cue::Win.tones() {
        expected.push((time, Some(tone.hertz.into())));
        time += u64::from(tone.millis);
    }
    expected.push((time, None));
    assert_eq!(hear(&[(100, Cue::Win)]), expected);
}

#[test]
fn a_cue_cuts_off_the_last() {
    let click = Cue::Menu.tones()[0];
    let heard = hear(&[(100, Cue::Win), (101, Cue::Menu)]);
    assert_eq!(
        heard[2..],
        [(101, Some(click.hertz.into())), (101 + u64::from(click.millis), None)]
    );
}
