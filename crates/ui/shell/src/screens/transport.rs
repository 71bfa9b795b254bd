//! The controls of the replay viewer.

use quarters_cabinet::prompts::{Cap, Hint, draw_hints};
use quarters_cabinet::theme::{self, ALARM, BODY, GOLD, MUTED, PAPER, SMALL, SPACE, TARGET};
use quarters_cabinet::{MenuInput, Nav, Ui, sounds};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{Since, approach, progress};
use quarters_canvas::{Rect, Shape, Text};
use quarters_rules::Ticks;
use quarters_session::ReplayError;

const SPEEDS: [(f32, &str); 7] =
    [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×"), (16.0, "16×")];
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

/// Where a replay has got to.
#[derive(Clone, Copy)]
pub struct Playhead<'a> {
    pub position: Ticks,
    pub length: Ticks,
    pub fault: Option<&'a ReplayError>,
    /// The button that takes over, if that can be done here.
    pub take_over: Option<&'a Cap>,
}

pub enum TransportCommand {
    Seek(Ticks),
    /// One tick on.
    Step,
    TakeOver,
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

    /// How much of the bottom of the page it covers.
    pub fn height(&self) -> f32 {
        self.presence * (2.0 * TARGET + 10.0 * SPACE)
    }

    pub fn hide(&mut self) {
        self.last_used = Since::LONG_AGO;
    }

    pub fn show(&mut self, ui: &mut Ui, head: Playhead) -> Option<TransportCommand> {
        self.last_used.advance(ui.seconds);
        if ui.input != MenuInput::default() {
            self.last_used = Since::NOW;
        }
        let has_stopped = self.paused || head.position == head.length || head.fault.is_some();
        approach(
            &mut self.presence,
            f32::from(has_stopped || self.last_used.0 < LINGER),
            0.08,
            ui.seconds,
        );
        if self.presence < 0.5 {
            // A tap on what cannot be seen only brings it back.
            ui.input.tap = None;
        }
        if let Some(fault) = head.fault {
            let message = format!("This replay {fault}.");
            ui.canvas.text(
                ui.page().center(),
                theme::sign(&message, BODY).color(ALARM).wrapped(ui.page().width()),
            );
        }
        let tapped = ui.faded(self.presence * 1.01 - 0.01, |ui| self.show_bar(ui, head));
        tapped.or_else(|| self.answer(ui, head))
    }

    fn answer(&mut self, ui: &mut Ui, head: Playhead) -> Option<TransportCommand> {
        let nav = ui.input.nav()?;
        ui.cues.play(sounds::MOVE.cue());
        match nav {
            Nav::Left | Nav::Right => return Some(self.nudge(head, nav == Nav::Right)),
            Nav::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Nav::Down => self.speed = self.speed.saturating_sub(1),
            Nav::Accept => return self.play_or_pause(head),
            Nav::Back => {}
        }
        None
    }

    /// By one tick while it is paused.
    fn nudge(&self, Playhead { position, .. }: Playhead, is_onward: bool) -> TransportCommand {
        match (self.paused, is_onward) {
            (true, true) => TransportCommand::Step,
            (true, false) => TransportCommand::Seek(position.saturating_sub(Ticks::ONE)),
            (false, true) => TransportCommand::Seek(position + SEEK_STEP),
            (false, false) => TransportCommand::Seek(position.saturating_sub(SEEK_STEP)),
        }
    }

    fn play_or_pause(&mut self, head: Playhead) -> Option<TransportCommand> {
        let at_end = head.position == head.length;
        self.paused = !self.paused && !at_end;
        at_end.then_some(TransportCommand::Seek(Ticks::ZERO))
    }

    fn show_bar(&mut self, ui: &mut Ui, head: Playhead) -> Option<TransportCommand> {
        let mut page = ui.page().at_most(vec2(640.0, f32::INFINITY));
        let panel = page.cut_bottom(2.0 * TARGET + 3.0 * SPACE);
        let caps = &ui.prompts.alone;
        let hints: [Hint; 4] = [
            (&[&caps.accept], if self.paused { "Play" } else { "Pause" }),
            (&[&caps.left, &caps.right], if self.paused { "Step" } else { "Seek" }),
            (&[&caps.up, &caps.down], "Speed"),
            (&[head.take_over.unwrap_or(&Cap::Touch)], "Take over"),
        ];
        draw_hints(ui.canvas, page.cut_bottom(7.0 * SPACE), &hints);
        ui.panel(panel);
        let mut inside = panel.inset(1.5 * SPACE);
        let sought = self.show_track(ui, inside.cut_top(TARGET), head);
        self.show_buttons(ui, inside, head).or(sought)
    }

    fn show_track(&self, ui: &mut Ui, area: Rect, head: Playhead) -> Option<TransportCommand> {
        let Playhead { position, length, .. } = head;
        let track = Rect::around(area.at(0.5, 0.66), vec2(area.width() - 3.0 * SPACE, SPACE));
        let played =
            { track }.cut_left(track.width() * position.fraction_of(length.max(Ticks::ONE)));
        let tick = if self.paused { format!("  ·  tick {}", position.0) } else { String::new() };
        ui.canvas.text(
            area.at(0.5, 0.2),
            Text::new(&format!("{position} / {length}{tick}"), SMALL).color(MUTED),
        );
        ui.canvas.fill(track.pill(), MUTED.fade(0.25));
        ui.canvas.fill(played.pill(), GOLD);
        ui.canvas.fill(Shape::circle(played.at(1.0, 0.5), SPACE), PAPER);
        let along = progress(ui.input.tap_in(area)?.x, track.min.x, track.max.x);
        Some(TransportCommand::Seek(Ticks((length.0 as f32 * along) as u32)))
    }

    fn show_buttons(
        &mut self,
        ui: &mut Ui,
        mut row: Rect,
        head: Playhead,
    ) -> Option<TransportCommand> {
        let gap = ((row.width() - 7.0 * TARGET) / 5.0).clamp(0.0, SPACE);
        let [leave, back, play, onward, speed] =
            [(); 5].map(|()| row.cut_left(TARGET + gap).cut_left(TARGET));
        let mut command = ui.back_button(leave).then_some(TransportCommand::Leave);
        for (area, label, is_onward) in
            [(back, ["−5 s", "−1"], false), (onward, ["+5 s", "+1"], true)]
        {
            if ui.button(area, label[usize::from(self.paused)], 0.0) {
                command = Some(self.nudge(head, is_onward));
            }
        }
        ui.plate(play, 0.0);
        let icon =
            if self.paused || head.position == head.length { theme::PLAY } else { theme::PAUSE };
        ui.canvas.sprite(icon, play.inset(2.25 * SPACE), PAPER);
        if ui.button(speed, SPEEDS[self.speed].1, 0.0) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        if head.take_over.is_some()
            && ui.button(row.cut_right(row.width().min(180.0)), "Take over", 0.0)
        {
            command = Some(TransportCommand::TakeOver);
        }
        command.or_else(|| ui.input.tap_in(play).and_then(|_| self.play_or_pause(head)))
    }
}
