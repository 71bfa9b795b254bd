//! Shows a new player which keys to press next, until they have made a few matches.

use quarters_cabinet::prompts::{Hint, draw_hints};
use quarters_cabinet::theme::{SPACE, TARGET};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::approach;
use quarters_canvas::{Canvas, Rect};
use quarters_rules::{Occupant, Seat};
use quarters_text::text;
use tower_rules::{Board, Mode};

use super::minimap;
use crate::Frame;
use crate::controls::{GRAB, LEFT, RIGHT};

const MATCHES_TO_LEARN: u32 = 3;
const WIDTH: f32 = 340.0;

#[derive(Default)]
pub struct KeyHints {
    opacity: f32,
}

impl KeyHints {
    pub fn animate(&mut self, frame: Frame, seat: Seat, seconds: f32) {
        let is_learning = frame.game.round[seat].tally.matches < MATCHES_TO_LEARN;
        let is_wanted = is_learning
            && !frame.game.setup.mode.is_teaching()
            && !matches!(frame.game.setup.mode, Mode::Puzzle(_))
            && frame.occupants.get(seat.index()).is_some_and(Occupant::is_person)
            && frame.game.phase.round_outcome().is_none();
        approach(&mut self.opacity, f32::from(is_wanted), 0.15, seconds);
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, frame: Frame, seat: Seat) {
        let Some(prompts) = frame.prompts else { return };
        if self.opacity <= 0.01 {
            return;
        }
        let caps = prompts.for_seat(seat, frame.lone_person().is_some());
        let sideways = [caps.action(LEFT), caps.action(RIGHT)];
        let grab = [caps.action(GRAB)];
        let board = &frame.game.round[seat];
        let is_touch = prompts.is_touch() && frame.lone_person().is_some();
        let hints: &[Hint] = match board.player.hold() {
            None if is_touch => &[(&[], text!("tower-hint-grab-by-touch"))],
            Some(_) if is_touch && would_match(board) => &[(&[], text!("tower-hint-match"))],
            Some(_) if is_touch => &[(&[], text!("tower-hint-find-match"))],
            None => &[(&sideways, text!("tower-hint-walk")), (&grab, text!("tower-hint-grab"))],
            Some(_) if would_match(board) => &[(&grab, text!("tower-hint-match"))],
            Some(_) => &[(&sideways, text!("tower-hint-find-match"))],
        };
        // The hints go beside the line bars, above the buttons and the minimap.
        let mut between =
            Rect { min: area.min + vec2(12.0 * SPACE, 0.0), max: area.max - 2.0 * SPACE };
        between.cut_bottom(minimap::SIZE.y + 6.0 * SPACE);
        let card = between.cut_bottom(TARGET).at_most(vec2(WIDTH, TARGET));
        canvas.faded(self.opacity, |canvas| draw_hints(canvas, card, hints));
    }
}

fn would_match(Board { player, tower, .. }: &Board) -> bool {
    let held = player.hold().filter(|hold| hold.has_rolled).and_then(|hold| tower.top(hold.column));
    held.is_some_and(|(cell, block)| tower.contacts(block, cell).reward(tower.rules).is_some())
}
