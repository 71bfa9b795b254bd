//! The scene that the cabinet keeps during a game: its effects and input state, reset each round.
//! It passes events and frames on to the effects, the sounds and the drawing.

mod drawing;
mod effects;
mod input;

use quarters_canvas::Canvas;
use quarters_canvas::sound::Cues;
use tower_rules::puzzle::Goal;
use tower_rules::{Event, Mode, SeatEvent, Topplers};

use crate::layout::Layout;
use crate::{Frame, sounds};
use effects::SceneEffects;
use input::InputState;

pub struct Scene {
    pub input: InputState,
    effects: SceneEffects,
    /// The round that the other fields were made for.
    round_number: u32,
}

impl Scene {
    pub fn new(frame: Frame) -> Self {
        Self {
            input: InputState::new(frame),
            effects: SceneEffects::new(frame),
            round_number: frame.game.round_number,
        }
    }

    pub fn react(&mut self, frame: Frame, event: &Event, cues: &mut Cues) {
        self.reset_for_new_round(frame);
        let event = presented_event(frame.game, *event);
        self.effects.react(frame, &event);
        sounds::react(frame, &event, cues);
    }

    pub fn animate(&mut self, frame: Frame, seconds: f32, cues: &mut Cues) {
        self.reset_for_new_round(frame);
        self.effects.animate(frame, seconds, cues);
        cues.music = sounds::music(frame);
    }

    pub fn draw(&self, frame: Frame, canvas: &mut Canvas) {
        let layout = Layout::new(frame, canvas);
        self.effects.draw(frame, canvas, &layout, self.input.touched);
    }

    pub fn draw_hitboxes(&self, frame: Frame, canvas: &mut Canvas) {
        let layout = Layout::new(frame, canvas);
        self.effects.draw_hitboxes(frame, canvas, &layout);
    }

    fn reset_for_new_round(&mut self, frame: Frame) {
        if frame.game.round_number != self.round_number {
            *self = Self::new(frame);
            self.effects.fade_in();
        }
    }
}

/// In a puzzle that asks for no combo, a miss is not a mistake, so it is shown as a plain release.
fn presented_event(game: &Topplers, event: Event) -> Event {
    if let Event::At(seat, SeatEvent::Missed { .. }) = event
        && let Mode::Puzzle(puzzle) = &game.setup.mode
        && !matches!(puzzle.goal, Goal::Combo(_))
    {
        return Event::At(seat, SeatEvent::Released);
    }
    event
}
