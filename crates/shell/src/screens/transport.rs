//! The controls of the replay viewer.

use quarters_cabinet::prompts::{Cap, draw_hints};
use quarters_cabinet::theme::{self, ALARM, BODY, GOLD, MUTED, PAPER, SMALL, SPACE, TARGET};
use quarters_cabinet::{MenuInput, Nav, Ui, sounds};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{Since, approach, progress};
use quarters_canvas::{Rect, Shape, Text};
use quarters_rules::Ticks;
use quarters_session::ReplayError;

const SPEEDS: [(f32, &str); 5] = [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×")];
const NORMAL_SPEED: usize = 2;
const SEEK_STEP: Ticks = Ticks::seconds(5);
/// It gets out of the way after this many seconds without input.
const LINGER: f32 = 3.0;

pub struct Transport {
    paused: bool,
    speed: usize,
    last_used: Since,
    presence: f32,
}

pub enum TransportCommand {
    Seek(Ticks),
    Leave,
}

impl Default for Transport {
    fn default() -> Self {
        Self { paused: false, speed: NORMAL_SPEED, last_used: Since::NOW, presence: 0.0 }
    }
}

impl Transport {
    pub fn speed(&self) -> f32 {
        if self.paused { 0.0 } else { SPEEDS[self.speed].0 }
    }

    pub fn hide(&mut self) {
        self.last_used = Since::LONG_AGO;
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        position: Ticks,
        length: Ticks,
        fault: Option<&ReplayError>,
    ) -> Option<TransportCommand> {
        self.last_used.advance(ui.seconds);
        if ui.input != MenuInput::default() {
            self.last_used = Since::NOW;
        }
        let wanted =
            self.paused || position == length || fault.is_some() || self.last_used.0 < LINGER;
        approach(&mut self.presence, f32::from(wanted), 0.08, ui.seconds);
        if self.presence < 0.5 {
            // A tap on what cannot be seen only brings it back.
            ui.input.tap = None;
        }
        if let Some(fault) = fault {
            let message = format!("This replay {fault}.");
            ui.canvas.text(
                ui.page().center(),
                theme::sign(&message, BODY).color(ALARM).wrapped(ui.page().width()),
            );
        }
        let tapped =
            ui.faded(self.presence * 1.01 - 0.01, |ui| self.show_bar(ui, position, length));
        tapped.or_else(|| self.answer(ui, position, length))
    }

    fn answer(&mut self, ui: &mut Ui, position: Ticks, length: Ticks) -> Option<TransportCommand> {
        let nav = ui.input.nav()?;
        ui.cues.play(sounds::MOVE.cue());
        match nav {
            Nav::Left => return Some(TransportCommand::Seek(position.saturating_sub(SEEK_STEP))),
            Nav::Right => return Some(TransportCommand::Seek(position + SEEK_STEP)),
            Nav::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Nav::Down => self.speed = self.speed.saturating_sub(1),
            Nav::Accept => return self.play_or_pause(position == length),
            Nav::Back => {}
        }
        None
    }

    fn play_or_pause(&mut self, at_end: bool) -> Option<TransportCommand> {
        self.paused = !self.paused && !at_end;
        at_end.then_some(TransportCommand::Seek(Ticks::ZERO))
    }

    fn show_bar(
        &mut self,
        ui: &mut Ui,
        position: Ticks,
        length: Ticks,
    ) -> Option<TransportCommand> {
        let mut page = ui.page().at_most(vec2(720.0, f32::INFINITY));
        let panel = page.cut_bottom(TARGET + 3.0 * SPACE);
        let caps = &ui.prompts.alone;
        let (up, down) = (Cap::Arrow(3), Cap::Arrow(1));
        let hints: [(&[&Cap], _); 3] = [
            (&[&caps.accept], "Pause"),
            (&[&caps.left, &caps.right], "Seek"),
            (&[&up, &down], "Speed"),
        ];
        draw_hints(ui.canvas, page.cut_bottom(6.0 * SPACE), &hints);
        ui.panel(panel);

        let mut bar = panel.inset(1.5 * SPACE);
        let leave = ui.back_button(bar.cut_left(TARGET));
        bar.cut_left(SPACE);
        let play = bar.cut_left(TARGET);
        ui.plate(play, 0.0);
        let icon = if self.paused || position == length { theme::PLAY } else { theme::PAUSE };
        ui.canvas.sprite(icon, play.inset(2.25 * SPACE), PAPER);
        if ui.button(bar.cut_right(TARGET), SPEEDS[self.speed].1, 0.0) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }

        let track = Rect::around(bar.at(0.5, 0.72), vec2(bar.width() - 5.0 * SPACE, SPACE));
        let played =
            { track }.cut_left(track.width() * position.fraction_of(length.max(Ticks::ONE)));
        ui.canvas.text(
            bar.at(0.5, 0.25),
            Text::new(&format!("{position} / {length}"), SMALL).color(MUTED),
        );
        ui.canvas.fill(track.pill(), MUTED.fade(0.25));
        ui.canvas.fill(played.pill(), GOLD);
        ui.canvas.fill(Shape::circle(played.at(1.0, 0.5), SPACE), PAPER);

        if leave {
            return Some(TransportCommand::Leave);
        }
        if ui.input.tap_in(play).is_some() {
            return self.play_or_pause(position == length);
        }
        let along = progress(ui.input.tap_in(bar)?.x, track.min.x, track.max.x);
        Some(TransportCommand::Seek(Ticks((length.0 as f32 * along) as u32)))
    }
}
