//! Turns each frame's cues into a schedule: effects to play at once, the music's next notes, and
//! how far the music is ducked.

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use quarters_canvas::sound::{Cue, Cues, Entry, Music, Tune};
use quarters_rules::{Rng, Seed};

use crate::playback::{Bookmark, Playback};
use crate::sample::SampleCache;
use crate::{Bus, PlaybackId, Schedule, Voice, stinger};

/// How far ahead music is handed to the device, in seconds, so that a slow frame cannot break
/// the beat.
const LOOK_AHEAD: f64 = 0.3;
/// The same effect twice within this many seconds would only be one effect, twice as loud.
const MIN_REPEAT_INTERVAL: f64 = 0.03;
/// Keeps effects above music that is at −16 LUFS.
const EFFECTS_LEVEL: f32 = 1.15;
const EFFECTS_REVERB: f32 = 0.1;
/// Ducked music has this gain, which is 8 dB down.
const DUCKED_GAIN: f32 = 0.4;
/// The music stays ducked for this much of a sound. The rest is its quiet tail.
const DUCKED_FRACTION: f64 = 0.7;
const DUCK_RELEASE_SECONDS: f64 = 0.3;

/// A tune that is further than this from the game's beat, in seconds, jumps to it.
const MAX_LAG: f64 = 0.1;
/// A smaller lag shrinks by this share on each frame, which also smooths out an uneven clock.
const LAG_CORRECTION: f64 = 0.04;

/// Follows the cues of each frame and says which voices to start.
pub struct Sequencer {
    samples: SampleCache,
    playback: Option<Playback>,
    last_id: PlaybackId,
    /// Where each tune was when another took over from it on the bar.
    bookmarks: HashMap<*const Tune, Bookmark>,
    /// The gain that the music was last asked for. A tune that has been stopped fades from it.
    music_gain: f32,
    ducked_until: f64,
    /// When the last stinger's last note starts.
    stinger_until: f64,
    /// Effects that have just been played, each with its time.
    recent: Vec<(f64, Cue)>,
    rng: Rng,
}

impl Default for Sequencer {
    fn default() -> Self {
        Self {
            samples: SampleCache::default(),
            playback: None,
            last_id: PlaybackId::default(),
            bookmarks: HashMap::new(),
            music_gain: 0.0,
            ducked_until: f64::MIN,
            stinger_until: f64::MIN,
            recent: Vec::new(),
            rng: Seed::default().stream("pitch"),
        }
    }
}

impl Sequencer {
    /// `now` is the device's clock, in seconds.
    pub fn schedule(&mut self, cues: &Cues, now: f64) -> Schedule {
        let mut schedule = Schedule::default();
        match cues.music {
            Some(music) => self.schedule_music(music, now, &mut schedule),
            None => schedule.ended = self.playback.take().map(|playback| (playback.id, now)),
        }
        if cues.effects_gain > 0.0 {
            for voice in self.effect_voices(cues, now) {
                schedule
                    .voices
                    .push(Voice { gain: voice.gain * cues.effects_gain * EFFECTS_LEVEL, ..voice });
            }
        }
        let released = ((now - self.ducked_until) / DUCK_RELEASE_SECONDS).clamp(0.0, 1.0) as f32;
        schedule.music_gain = self.music_gain * (DUCKED_GAIN + (1.0 - DUCKED_GAIN) * released);
        schedule
    }

    fn effect_voices(&mut self, cues: &Cues, now: f64) -> Vec<Voice> {
        self.recent.retain(|&(played, _)| (played..played + MIN_REPEAT_INTERVAL).contains(&now));
        let mut voices = Vec::new();
        for &cue in &cues.effects {
            if cue.gain > 0.0 && !self.is_repeat(cue) {
                self.recent.push((now, cue));
                voices.push(self.effect_voice(cue, now));
            }
        }
        // Two stingers on one beat would only be one, twice as loud.
        if let Some(stinger) = cues.stinger
            && now >= self.stinger_until
        {
            let notes = stinger::voices(stinger, self.playback.as_ref(), now, &mut self.samples);
            self.stinger_until = notes.last().and_then(|note| note.start).unwrap_or(now);
            voices.extend(notes);
        }
        voices
    }

    /// Whether the same sound has just been played, at least as loudly.
    fn is_repeat(&self, cue: Cue) -> bool {
        self.recent.iter().any(|(_, other)| {
            std::ptr::eq(other.patch, cue.patch) && other.note == cue.note && other.gain >= cue.gain
        })
    }

    fn effect_voice(&mut self, cue: Cue, now: f64) -> Voice {
        let sample = self.samples.get(cue.patch, cue.note, 0.0);
        if cue.ducks_music {
            self.ducked_until = self.ducked_until.max(now + DUCKED_FRACTION * sample.seconds());
        }
        Voice {
            sample,
            start: None,
            speed: (self.rng.within(-cue.variation..cue.variation) / 12.0).exp2(),
            gain: cue.gain,
            pan: cue.pan,
            reverb: EFFECTS_REVERB,
            bus: Bus::Effects,
        }
    }

    fn schedule_music(&mut self, music: Music, now: f64, schedule: &mut Schedule) {
        self.music_gain = music.gain;
        let soon = now + LOOK_AHEAD / 2.0;
        let mut playback = match self.playback.take() {
            Some(playback) => playback,
            None => self.start(music, soon),
        };
        // After a stall the tune goes on from here, rather than catch up.
        if playback.due < now {
            playback.due = soon;
        }
        let is_replaced = |playback: &Playback| !std::ptr::eq(playback.tune, music.tune);
        if is_replaced(&playback) && music.entry == Entry::AtOnce {
            schedule.ended = Some((playback.id, now));
            playback = self.start(music, soon);
        }
        if let Some(beat) = music.clock.and_then(|clock| clock.beat) {
            let lag = playback.lag(beat, now);
            if lag.abs() > MAX_LAG {
                // Notes that are already on their way would sound against the new beat.
                schedule.ended.get_or_insert((playback.id, now));
                self.last_id.0 += 1;
                playback.id = self.last_id;
                playback.seek(beat, now);
            } else {
                playback.due -= LAG_CORRECTION * lag;
            }
        }
        while playback.due < now + LOOK_AHEAD {
            if is_replaced(&playback) && playback.is_at_bar_line() {
                schedule.ended = Some((playback.id, playback.due));
                self.bookmarks.insert(playback.tune, playback.bookmark());
                playback = self.start(music, playback.due);
            }
            playback.play_step(music, &mut self.samples, &mut schedule.voices);
        }
        playback.prepare_a_note(&mut self.samples);
        // A muted tune keeps its place for the stingers, and costs the device nothing.
        if music.gain == 0.0 {
            schedule.voices.clear();
        }
        self.playback = Some(playback);
    }

    fn start(&mut self, music: Music, time: f64) -> Playback {
        self.last_id.0 += 1;
        let mut playback = Playback::new(self.last_id, music, time);
        if let Some(&bookmark) = self.bookmarks.get(&std::ptr::from_ref(music.tune)) {
            playback.skip_to(bookmark);
        }
        playback
    }
}
