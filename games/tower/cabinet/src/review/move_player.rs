//! Plays a moment over and over: the better move by a ghost, and then the move that was made.

use quarters_cabinet::Ui;
use quarters_cabinet::theme::{self, HEADING, MINT, PAPER};
use quarters_canvas::glam::Vec2;
use quarters_canvas::{Canvas, Rect};
use quarters_rules::{Game, Seat, TICKS_PER_SECOND};
use quarters_text::text;
use tower_rules::coach::{Moment, Move};
use tower_rules::{Event, Input, Topplers};

use crate::figure::Outfit;
use crate::view::{SeatSnapshot, TowerView};

/// How long the position is shown before the move, and its result after it, in seconds.
const LEAD_IN: f32 = 0.9;
const LEAD_OUT: f32 = 1.5;
/// A move is slowed down to be followed. The time before its grab is sped up to take no longer than
/// `LONGEST_APPROACH` seconds.
const SPEED: f32 = 0.5;
const LONGEST_APPROACH: f32 = 2.0;

pub struct MovePlayer {
    game: Topplers,
    view: TowerView,
    /// How many of the move's ticks have been played.
    played: usize,
    /// The ticks still to be played, including a part of a tick.
    due: f32,
    /// The seconds since the position was set up, or since the move ended.
    waited: f32,
}

impl MovePlayer {
    pub fn new(moment: &Moment, seat: Seat, outfit: Outfit) -> Self {
        let mut view = TowerView::new(&SeatSnapshot::new(&moment.game, seat, 1.0, false));
        view.outfit = outfit;
        view.is_ghost = true;
        Self { game: moment.game.clone(), view, played: 0, due: 0.0, waited: 0.0 }
    }

    pub fn show(&mut self, ui: &mut Ui, area: Rect, moment: &Moment, seat: Seat) {
        let shown = if self.view.is_ghost { &moment.advice } else { &moment.played };
        self.waited += ui.seconds;
        if self.played >= shown.inputs.len() && self.waited > LEAD_OUT {
            let was_ghost = self.view.is_ghost;
            *self = Self::new(moment, seat, self.view.outfit);
            self.view.is_ghost = !was_ghost;
        } else if self.played > 0 || self.waited > LEAD_IN {
            self.due += ui.seconds * self.ticks_per_second(shown, seat);
            while self.due >= 1.0 {
                self.due -= 1.0;
                self.tick(shown, seat);
            }
        }
        let blend = if self.played == 0 { 1.0 } else { self.due };
        let snapshot = SeatSnapshot::new(&self.game, seat, blend, false);
        self.view.animate(&snapshot, ui.seconds);
        let projection = self.view.projection(&snapshot, area, 1.15);
        ui.canvas.clipped(area, |canvas| self.view.draw(canvas, &snapshot, projection));
    }

    fn ticks_per_second(&self, shown: &Move, seat: Seat) -> f32 {
        let slow = SPEED * TICKS_PER_SECOND as f32;
        let is_held = |inputs: &&[Input; 2]| inputs[seat.index()].grab;
        let last_held = shown.inputs.iter().rev().skip_while(|it| !is_held(it));
        let approach = last_held.skip_while(is_held).count();
        if self.played < approach { slow.max(approach as f32 / LONGEST_APPROACH) } else { slow }
    }

    fn tick(&mut self, shown: &Move, seat: Seat) {
        let inputs = shown.inputs.get(self.played).copied().unwrap_or_default();
        self.played += 1;
        if self.played == shown.inputs.len() {
            self.waited = 0.0;
        }
        let mut events = Vec::new();
        self.game.tick(&inputs, &mut events);
        for event in events {
            if let Event::At(at, event) = event
                && at == seat
            {
                self.view.react(&SeatSnapshot::new(&self.game, seat, 1.0, false), &event);
            }
        }
    }

    pub fn draw_label(&self, canvas: &mut Canvas, at: Vec2, width: f32) {
        let (label, color) = if self.view.is_ghost {
            (text!("tower-review-showing-better"), MINT)
        } else {
            (text!("tower-review-showing-played"), PAPER)
        };
        canvas.text(at, theme::sign(label, 0.8 * HEADING).color(color).within(width));
    }
}
