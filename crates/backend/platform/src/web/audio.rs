//! Plays sound through Web Audio, which mixes outside the page's own thread.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use quarters_canvas::sound::Cues;
use quarters_synth::{SAMPLE_RATE, SampleId, Sequencer, Voice};
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioContextState, DynamicsCompressorNode};

#[derive(Default)]
pub struct AudioPlayer {
    /// `None` until the player's first gesture lets sound start.
    output: Option<Output>,
    sequencer: Sequencer,
}

struct Output {
    context: AudioContext,
    limiter: DynamicsCompressorNode,
    buffers: HashMap<SampleId, AudioBuffer>,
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
            for voice in self.sequencer.schedule(&cues, output.context.current_time()) {
                // A note that the browser refuses is skipped.
                let _ = output.start(&voice);
            }
        }
    }
}

impl Output {
    fn open(context: AudioContext) -> Result<Self, JsValue> {
        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(-6.0);
        limiter.knee().set_value(0.0);
        limiter.connect_with_audio_node(&context.destination())?;
        Ok(Self { context, limiter, buffers: HashMap::new() })
    }

    fn start(&mut self, voice: &Voice) -> Result<(), JsValue> {
        let levels = &voice.sample.levels;
        let buffer = match self.buffers.entry(voice.sample.id) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let buffer =
                    self.context.create_buffer(1, levels.len() as u32, SAMPLE_RATE as f32)?;
                buffer.copy_to_channel(levels, 0)?;
                entry.insert(buffer)
            }
        };
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(buffer));
        source.playback_rate().set_value(voice.speed);
        let gain = self.context.create_gain()?;
        gain.gain().set_value(voice.gain);
        let panner = self.context.create_stereo_panner()?;
        panner.pan().set_value(voice.pan);
        source
            .connect_with_audio_node(&gain)?
            .connect_with_audio_node(&panner)?
            .connect_with_audio_node(&self.limiter)?;
        source.start_with_when(voice.start.unwrap_or(0.0))
    }
}
