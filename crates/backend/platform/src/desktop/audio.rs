//! Plays sound on its own thread, so that sound and frames never hold each other up. The thread
//! looks for an audio device again when there is none, or when the open one stops.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use quarters_canvas::sound::Cues;
use quarters_synth::Sequencer;

use super::audio_output::{KiraOutput, Output};

/// How long the thread waits for a frame before it carries the music on alone.
const WAKE_INTERVAL: Duration = Duration::from_millis(50);
/// How long a device may be missing or silent before it is looked for again.
const RETRY_INTERVAL: Duration = Duration::from_secs(2);
/// After this much silence the device is closed, since an open one costs 2% of a core.
const IDLE_TIME: Duration = Duration::from_secs(8);

/// Sends each frame's cues to the audio thread.
pub struct AudioPlayer(Sender<Cues>);

impl AudioPlayer {
    pub fn open() -> Self {
        let (sender, frames) = mpsc::channel();
        std::thread::spawn(move || run_audio_thread(&frames));
        Self(sender)
    }

    pub fn play(&mut self, cues: Cues) {
        // If the sound thread has died, the game plays on in silence.
        let _ = self.0.send(cues);
    }
}

fn run_audio_thread(frames: &Receiver<Cues>) {
    let mut player = ReconnectingPlayer::new(KiraOutput::open);
    let mut cues = Cues::default();
    loop {
        match frames.recv_timeout(WAKE_INTERVAL) {
            Ok(newer) => cues = newer,
            Err(RecvTimeoutError::Timeout) => cues = Cues { music: cues.music, ..Cues::default() },
            Err(RecvTimeoutError::Disconnected) => return,
        }
        player.play(&cues, Instant::now());
    }
}

/// Plays through whatever device there is, and keeps looking while there is none.
struct ReconnectingPlayer<O, F> {
    open: F,
    output: Option<(O, Sequencer)>,
    /// The device's clock at the last call.
    last_clock: f64,
    /// When the clock last moved or a device was last looked for.
    last_progress: Option<Instant>,
    last_sound: Option<Instant>,
}

impl<O: Output, F: FnMut() -> Option<O>> ReconnectingPlayer<O, F> {
    fn new(open: F) -> Self {
        Self { open, output: None, last_clock: 0.0, last_progress: None, last_sound: None }
    }

    fn play(&mut self, cues: &Cues, now: Instant) {
        if cues.music.is_some() || cues.stinger.is_some() || !cues.effects.is_empty() {
            self.last_sound = Some(now);
        } else if now - *self.last_sound.get_or_insert(now) >= IDLE_TIME {
            if self.output.take().is_some() {
                self.last_progress = None;
            }
            return;
        }
        let clock = self.output.as_ref().map_or(self.last_clock, |(output, _)| output.clock());
        if clock != self.last_clock {
            self.last_clock = clock;
            self.last_progress = Some(now);
        }
        if self.last_progress.is_none_or(|then| now - then >= RETRY_INTERVAL) {
            self.reopen();
            self.last_progress = Some(now);
        }
        if let Some((output, sequencer)) = &mut self.output {
            output.follow(sequencer.schedule(cues, output.clock()));
        }
    }

    fn reopen(&mut self) {
        // The dead device is closed first, in case it is the one that has come back.
        if self.output.take().is_some() {
            tracing::warn!("the audio device has stopped");
        }
        if let Some(output) = (self.open)() {
            tracing::info!("audio device opened");
            self.output = Some((output, Sequencer::default()));
        } else if self.last_progress.is_none() {
            tracing::warn!("there is no audio device");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::rc::Rc;

    use quarters_canvas::sound::Tune;
    use quarters_synth::Schedule;

    use super::*;

    static BEAT: Tune =
        Tune::new("beat", "tempo 240\ntrack d kick 1 0 0\nsection a\nd x x x x\nplay a");

    /// A fake device. Once unplugged it never plays again, like a real stream.
    #[derive(Default)]
    struct Device {
        clock: Cell<f64>,
        voices: Cell<usize>,
    }

    impl Output for Rc<Device> {
        fn clock(&self) -> f64 {
            self.clock.get()
        }

        fn follow(&mut self, schedule: Schedule) {
            self.voices.update(|voices| voices + schedule.voices.len());
        }
    }

    #[test]
    fn sound_starts_when_a_device_is_plugged_in_and_resumes_on_the_next() {
        let available = Cell::new(None::<Rc<Device>>);
        let mut player = ReconnectingPlayer::new(|| available.take());
        let mut now = Instant::now();
        let cues = Cues::of_music(BEAT.music());
        let mut voices_in_five_seconds = |plugged_in: bool| {
            let device = Rc::new(Device::default());
            available.set(plugged_in.then(|| Rc::clone(&device)));
            for _ in 0..50 {
                now += Duration::from_millis(100);
                device.clock.update(|clock| clock + 0.1);
                player.play(&cues, now);
            }
            device.voices.get()
        };
        let heard = [false, true, false, true].map(&mut voices_in_five_seconds);
        assert_eq!(heard.map(|voices| voices >= 12), [false, true, false, true], "{heard:?}");
    }

    #[test]
    fn the_device_is_closed_after_a_long_silence_and_opened_by_the_next_sound() {
        let mut player = ReconnectingPlayer::new(|| Some(Rc::new(Device::default())));
        let start = Instant::now();
        let music = Cues::of_music(BEAT.music());
        let moments = [(0, &music), (7, &Cues::default()), (9, &Cues::default()), (10, &music)];
        let is_open = moments.map(|(second, cues)| {
            player.play(cues, start + Duration::from_secs(second));
            player.output.is_some()
        });
        assert_eq!(is_open, [true, true, false, true]);
    }
}
