//! Plays a replay as the replay viewer does, drawing some frames, to show that nothing panics.

use quarters_cabinet::{Cabinet, Frame};
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Quality, Viewport};
use quarters_rules::{GameEvent, Ticks};
use quarters_session::{Playback, Replay, ReplayError};

/// Drawing every tick of the corpus would take a quarter of an hour.
const FRAME_INTERVAL: Ticks = Ticks::seconds(2);

pub fn watch<C: Cabinet>(replay: Replay<C::Game>) -> Result<(), ReplayError> {
    let viewport = Viewport::new(1280, 720, 1.0);
    let mut canvas = Canvas::new(viewport, Quality::Low);
    let occupants = replay.run().occupants.clone();
    let mut playback = Playback::new(replay);
    let mut scene = C::scene(Frame::of(playback.game(), &occupants), None);
    while !playback.at_end() {
        playback.tick()?;
        let frame = Frame::of(playback.game(), &occupants);
        let mut cues = Cues::default();
        for event in playback.events() {
            C::react(&mut scene, frame, event, &mut cues);
        }
        let has_verdict = playback.events().iter().any(GameEvent::needs_confirmation);
        if playback.ticks().0.is_multiple_of(FRAME_INTERVAL.0) || has_verdict || playback.at_end() {
            C::animate(&mut scene, frame, FRAME_INTERVAL.as_seconds(), &mut cues);
            canvas.begin(viewport, Quality::Low);
            C::draw(&scene, frame, &mut canvas);
        }
    }
    C::summary(&scene, &C::Save::default(), Frame::of(playback.game(), &occupants));
    Ok(())
}
