//! The scene that the cabinet keeps during a game: its effects and input state, reset each round.
//! It passes events and frames on to the effects, the sounds and the drawing.

mod drawing;
mod effects;
mod input;
mod projectile;

use quarters_canvas::Canvas;
use quarters_canvas::sound::Cues;
use tower_rules::puzzle::Goal;
use tower_rules::{Event, Lesson, Mode, SeatEvent, Topplers};

use crate::layout::Layout;
use crate::save::Rating;
use crate::{Frame, sounds};
use effects::SceneEffects;
use input::InputState;

pub struct Scene {
    pub input: InputState,
    /// The player's rating as the game began, in a game that is credited.
    pub rating_before: Option<Rating>,
    effects: SceneEffects,
    /// The round that the other fields were made for.
    round_number: u32,
}

impl Scene {
    pub fn new(frame: Frame, rating_before: Option<Rating>) -> Self {
        Self {
            rating_before,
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
            *self = Self::new(frame, self.rating_before);
            self.effects.fade_in();
        }
    }
}

/// In a puzzle that asks for no combo, and in the lesson on rolling, a miss is not a mistake, so it is shown as a plain release.
fn presented_event(game: &Topplers, event: Event) -> Event {
    let is_miss_harmless = match &game.setup.mode {
        Mode::Puzzle(puzzle) => !matches!(puzzle.goal, Goal::Combo(_)),
        _ => game.lesson() == Some(Lesson::Roll),
    };
    if let Event::At(seat, SeatEvent::Missed { .. }) = event
        && is_miss_harmless
    {
        return Event::At(seat, SeatEvent::Released);
    }
    event
}
