//! Tells a player what to press next, until they have shown that they know.

use quarters_cabinet::prompts::{Hint, draw_hints};
use quarters_cabinet::theme::{SPACE, TARGET};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::approach;
use quarters_canvas::{Canvas, Rect};
use quarters_rules::Seat;
use tower_rules::{Contender, Mode};

use super::strip;
use crate::Frame;
use crate::controls::{GRAB, LEFT, RIGHT};

const MATCHES_TO_LEARN: u32 = 3;
const WIDTH: f32 = 340.0;

#[derive(Default)]
pub struct Coach {
    presence: f32,
}

impl Coach {
    pub fn animate(&mut self, frame: Frame, seat: Seat, seconds: f32) {
        let is_learning = frame.game.round[seat].tally.matches < MATCHES_TO_LEARN;
        let is_wanted = is_learning
            && !matches!(frame.game.setup.mode, Mode::Tutorial | Mode::Puzzle(_))
            && frame.occupants[seat.index()].is_person()
            && frame.game.phase.round_outcome().is_none();
        approach(&mut self.presence, f32::from(is_wanted), 0.15, seconds);
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, frame: Frame, seat: Seat) {
        let Some(prompts) = frame.prompts.filter(|_| self.presence > 0.01) else { return };
        let caps = prompts.for_seat(seat, frame.lone_person().is_some());
        let (sideways, grab) = ([caps.action(LEFT), caps.action(RIGHT)], [caps.action(GRAB)]);
        let contender = &frame.game.round[seat];
        let is_touch = prompts.is_touch() && frame.lone_person().is_some();
        let hints: &[Hint] = match contender.player.hold() {
            None if is_touch => &[(&[], "Hold Grab to take a block")],
            Some(_) if is_touch && would_match(contender) => &[(&[], "Let go to match!")],
            Some(_) if is_touch => &[(&[], "Roll until a side lights up")],
            None => &[(&sideways, "Walk"), (&grab, "Hold to grab")],
            Some(_) if would_match(contender) => &[(&grab, "Let go to match!")],
            Some(_) => &[(&sideways, "Roll until a side lights up")],
        };
        // Beside the lines, above the buttons and the strip.
        let mut between =
            Rect { min: area.min + vec2(12.0 * SPACE, 0.0), max: area.max - 2.0 * SPACE };
        between.cut_bottom(strip::SIZE.y + 5.0 * SPACE);
        let card = between.cut_bottom(TARGET).at_most(vec2(WIDTH, TARGET));
        canvas.faded(self.presence, |canvas| draw_hints(canvas, card, hints));
    }
}

fn would_match(Contender { player, tower, .. }: &Contender) -> bool {
    let held = player.hold().filter(|hold| hold.has_rolled).and_then(|hold| tower.top(hold.column));
    held.is_some_and(|(cell, block)| tower.contacts(block, cell).reward(tower.rules).is_some())
}
