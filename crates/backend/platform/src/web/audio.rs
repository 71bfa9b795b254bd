//! Plays sound through Web Audio, which mixes outside the page's own thread. Its nodes do what the
//! synthesiser's mixer does on desktop.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Weak};

use quarters_canvas::sound::Cues;
use quarters_synth::{
    Bus, FADE_LAG, GAIN_LAG, PlaybackId, SAMPLE_RATE, Sample, SampleId, Schedule, Sequencer, Voice,
    reverb,
};
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioContextState, AudioNode, GainNode};

const LIMITER_THRESHOLD_DB: f32 = -4.0;
const LIMITER_RATIO: f32 = 20.0;

#[derive(Default)]
pub struct AudioPlayer {
    /// `None` until the player's first gesture lets sound start.
    output: Option<Output>,
    sequencer: Sequencer,
}

struct Output {
    context: AudioContext,
    /// Where effects go, and where the music goes after its gain.
    main: BusNodes,
    music: BusNodes,
    music_gain: f32,
    /// Each tune has a bus of its own, so that it can fade while the next one starts.
    tunes: HashMap<PlaybackId, BusNodes>,
    buffers: HashMap<SampleId, (Weak<Sample>, AudioBuffer)>,
}

/// One gain for the direct sound, and one for what is sent to the reverb.
#[derive(Clone)]
struct BusNodes {
    dry: GainNode,
    wet: GainNode,
}

impl AudioPlayer {
    pub fn open() -> Self {
        Self::default()
    }

    pub fn play(&mut self, cues: Cues) {
        // The page makes a new context after a phone call, and its clock starts again.
        if let Some(context) = super::page::audio_context()
            && self.output.as_ref().is_none_or(|output| output.context != context)
        {
            self.output = Output::open(context).ok();
            self.sequencer = Sequencer::default();
        }
        let Some(output) = &mut self.output else { return };
        if output.context.state() == AudioContextState::Running {
            let schedule = self.sequencer.schedule(&cues, output.context.current_time());
            // What the browser refuses is skipped.
            let _ = output.follow(&schedule);
        }
    }
}

impl BusNodes {
    fn new(
        context: &AudioContext,
        dry_to: &AudioNode,
        wet_to: &AudioNode,
    ) -> Result<Self, JsValue> {
        let bus = Self { dry: context.create_gain()?, wet: context.create_gain()? };
        bus.dry.connect_with_audio_node(dry_to)?;
        bus.wet.connect_with_audio_node(wet_to)?;
        Ok(bus)
    }

    fn approach(&self, gain: f32, from_time: f64, lag: f32) -> Result<(), JsValue> {
        for node in [&self.dry, &self.wet] {
            node.gain().set_target_at_time(gain, from_time, lag.into())?;
        }
        Ok(())
    }
}

impl Output {
    fn open(context: AudioContext) -> Result<Self, JsValue> {
        let limiter = open_limiter(&context)?;
        let reverb = open_reverb(&context)?;
        reverb.connect_with_audio_node(&limiter)?;
        let main = BusNodes::new(&context, &limiter, &reverb)?;
        let music = BusNodes::new(&context, &main.dry, &main.wet)?;
        let tunes = HashMap::new();
        Ok(Self { context, main, music, music_gain: 1.0, tunes, buffers: HashMap::new() })
    }

    fn follow(&mut self, schedule: &Schedule) -> Result<(), JsValue> {
        if schedule.music_gain != self.music_gain {
            self.music_gain = schedule.music_gain;
            self.music.approach(self.music_gain, self.context.current_time(), GAIN_LAG)?;
        }
        for voice in &schedule.voices {
            self.start(voice)?;
        }
        if let Some((id, time)) = schedule.ended
            && let Some(tune) = self.tunes.remove(&id)
        {
            tune.approach(0.0, time, FADE_LAG)?;
            self.buffers.retain(|_, (sample, _)| sample.strong_count() > 0);
        }
        Ok(())
    }

    fn start(&mut self, voice: &Voice) -> Result<(), JsValue> {
        let bus = self.bus(voice.bus)?;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(self.buffer(&voice.sample)?));
        source.playback_rate().set_value(voice.speed);
        let panner = self.context.create_stereo_panner()?;
        panner.pan().set_value(voice.pan);
        source
            .connect_with_audio_node(&gain(&self.context, voice.gain)?)?
            .connect_with_audio_node(&panner)?
            .connect_with_audio_node(&bus.dry)?;
        if voice.reverb > 0.0 {
            source
                .connect_with_audio_node(&gain(&self.context, voice.gain * voice.reverb)?)?
                .connect_with_audio_node(&bus.wet)?;
        }
        source.start_with_when(voice.start.unwrap_or(0.0))
    }

    fn bus(&mut self, bus: Bus) -> Result<BusNodes, JsValue> {
        let Bus::Music(id) = bus else { return Ok(self.main.clone()) };
        Ok(match self.tunes.entry(id) {
            Entry::Occupied(entry) => entry.get().clone(),
            Entry::Vacant(entry) => entry
                .insert(BusNodes::new(&self.context, &self.music.dry, &self.music.wet)?)
                .clone(),
        })
    }

    fn buffer(&mut self, sample: &Arc<Sample>) -> Result<&AudioBuffer, JsValue> {
        let (_, buffer) = match self.buffers.entry(sample.id) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let length = sample.levels.len() as u32;
                let buffer = self.context.create_buffer(1, length, SAMPLE_RATE as f32)?;
                buffer.copy_to_channel(&sample.levels, 0)?;
                entry.insert((Arc::downgrade(sample), buffer))
            }
        };
        Ok(buffer)
    }
}

fn gain(context: &AudioContext, gain: f32) -> Result<AudioNode, JsValue> {
    let node = context.create_gain()?;
    node.gain().set_value(gain);
    Ok(node.into())
}

fn open_limiter(context: &AudioContext) -> Result<AudioNode, JsValue> {
    let limiter = context.create_dynamics_compressor()?;
    limiter.threshold().set_value(LIMITER_THRESHOLD_DB);
    limiter.ratio().set_value(LIMITER_RATIO);
    limiter.knee().set_value(0.0);
    // Web Audio's compressor adds back 0.6 of what it would take from a full-scale sound.
    let makeup_db = -0.6 * LIMITER_THRESHOLD_DB * (1.0 - 1.0 / LIMITER_RATIO);
    limiter
        .connect_with_audio_node(&gain(context, 10_f32.powf(-makeup_db / 20.0))?)?
        .connect_with_audio_node(&context.destination())?;
    Ok(limiter.into())
}

fn open_reverb(context: &AudioContext) -> Result<AudioNode, JsValue> {
    let [left, right] = reverb::impulse_response(context.sample_rate());
    let response = context.create_buffer(2, left.len() as u32, context.sample_rate())?;
    response.copy_to_channel(&left, 0)?;
    response.copy_to_channel(&right, 1)?;
    let convolver = context.create_convolver()?;
    convolver.set_normalize(false);
    convolver.set_buffer(Some(&response));
    Ok(convolver.into())
}
