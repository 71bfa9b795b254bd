//! The replay viewer's controls: play, pause, seek, speed, clip and take over.

use quarters_cabinet::prompts::{Cap, Hint, draw_hints};
use quarters_cabinet::theme::{self, ALARM, BODY, GOLD, MUTED, PAPER, SMALL, SPACE, TARGET};
use quarters_cabinet::{ControlAction, MenuInput, Nav, Ui, sounds};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{Since, approach, progress};
use quarters_canvas::{Element, Rect, Role, Shape, Text};
use quarters_rules::Ticks;
use quarters_session::ReplayError;
use quarters_text::text;

use super::SEPARATOR;
use crate::error_text;

const SPEEDS: [(f32, &str); 7] =
    [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×"), (16.0, "16×")];
const NORMAL_SPEED: usize = 2;
const SEEK_STEP: Ticks = Ticks::seconds(5);
const CLIP_BUTTON_WIDTH: f32 = 1.5 * TARGET;
/// The bar hides after this many seconds without input.
const HIDE_AFTER_SECONDS: f32 = 3.0;

pub struct PlaybackBar {
    is_paused: bool,
    /// An index into `SPEEDS`.
    speed: usize,
    last_used: Since,
    opacity: f32,
}

/// Where a replay has got to.
#[derive(Clone, Copy)]
pub struct Playhead<'a> {
    pub position: Ticks,
    pub length: Ticks,
    pub error: Option<&'a ReplayError>,
    /// The button that takes over, if that can be done here.
    pub take_over: Option<&'a Cap>,
    pub clip: &'a Cap,
}

pub enum PlaybackCommand {
    Seek(Ticks),
    /// Play one tick.
    Step,
    TakeOver,
    Clip,
    Leave,
}

impl Default for PlaybackBar {
    fn default() -> Self {
        Self { is_paused: false, speed: NORMAL_SPEED, last_used: Since::NOW, opacity: 0.0 }
    }
}

impl PlaybackBar {
    pub fn speed(&self) -> f32 {
        if self.is_paused { 0.0 } else { SPEEDS[self.speed].0 }
    }

    /// How much of the bottom of the page the bar covers.
    pub fn height(&self) -> f32 {
        self.opacity * (2.0 * TARGET + 10.0 * SPACE)
    }

    /// How much of the canvas it takes, with the margin below it and `above` on top of it.
    pub fn covered_height(&self, ui: &Ui, above: f32) -> f32 {
        self.height() + self.opacity * (above + ui.canvas.bounds().max.y - ui.page().max.y)
    }

    pub fn hide(&mut self) {
        self.last_used = Since::LONG_AGO;
    }

    pub fn show(&mut self, ui: &mut Ui, head: Playhead) -> Option<PlaybackCommand> {
        self.last_used.advance(ui.seconds);
        if ui.input != MenuInput::default() {
            self.last_used = Since::NOW;
        }
        let has_stopped = self.is_paused || head.position == head.length || head.error.is_some();
        approach(
            &mut self.opacity,
            f32::from(has_stopped || self.last_used.0 < HIDE_AFTER_SECONDS),
            0.08,
            ui.seconds,
        );
        if self.opacity < 0.5 {
            // A tap while the bar is hidden only shows the bar again.
            ui.input.tap = None;
        }
        if let Some(error) = head.error {
            let message = error_text::replay_stopped(error);
            ui.canvas.text(
                ui.page().center(),
                theme::sign(&message, BODY).color(ALARM).wrapped(ui.page().width()),
            );
        }
        let tapped = ui.faded(self.opacity * 1.01 - 0.01, |ui| self.show_bar(ui, head));
        if tapped.is_some() { tapped } else { self.answer_presses(ui, head) }
    }

    fn answer_presses(&mut self, ui: &mut Ui, head: Playhead) -> Option<PlaybackCommand> {
        let nav = ui.input.nav()?;
        ui.cues.play(sounds::MOVE.cue());
        match nav {
            Nav::Left | Nav::Right => return Some(self.step_or_seek(head, nav == Nav::Right)),
            Nav::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Nav::Down => self.speed = self.speed.saturating_sub(1),
            Nav::Accept => return self.play_or_pause(head),
            Nav::Back => {}
        }
        None
    }

    /// Moves by one tick while the replay is paused, and otherwise by `SEEK_STEP`.
    fn step_or_seek(
        &self,
        Playhead { position, .. }: Playhead,
        is_forward: bool,
    ) -> PlaybackCommand {
        match (self.is_paused, is_forward) {
            (true, true) => PlaybackCommand::Step,
            (true, false) => PlaybackCommand::Seek(position.saturating_sub(Ticks::ONE)),
            (false, true) => PlaybackCommand::Seek(position + SEEK_STEP),
            (false, false) => PlaybackCommand::Seek(position.saturating_sub(SEEK_STEP)),
        }
    }

    fn play_or_pause(&mut self, head: Playhead) -> Option<PlaybackCommand> {
        let at_end = head.position == head.length;
        self.is_paused = !self.is_paused && !at_end;
        at_end.then_some(PlaybackCommand::Seek(Ticks::ZERO))
    }

    fn show_bar(&mut self, ui: &mut Ui, head: Playhead) -> Option<PlaybackCommand> {
        let mut page = ui.page().at_most(vec2(640.0, f32::INFINITY));
        let panel = page.cut_bottom(2.0 * TARGET + 3.0 * SPACE);
        let caps = &ui.prompts.alone;
        let hints: [Hint; 5] = [
            (
                &[&caps.accept],
                if self.is_paused {
                    text!("shell-viewer-play")
                } else {
                    text!("shell-viewer-pause")
                },
            ),
            (
                &[&caps.left, &caps.right],
                if self.is_paused {
                    text!("shell-viewer-step")
                } else {
                    text!("shell-viewer-seek")
                },
            ),
            (&[&caps.up, &caps.down], text!("shell-viewer-speed")),
            (&[head.clip], text!("shell-viewer-clip")),
            (&[head.take_over.unwrap_or(&Cap::Touch)], text!("shell-viewer-take-over")),
        ];
        draw_hints(ui.canvas, page.cut_bottom(7.0 * SPACE), &hints);
        ui.panel(panel);
        let mut inside = panel.inset(1.5 * SPACE);
        let mut top = inside.cut_top(TARGET);
        // The button is raised, to stand clear of the row below.
        let clip = top.cut_right(CLIP_BUTTON_WIDTH).moved(vec2(0.0, -SPACE / 2.0));
        let is_clip_tapped = ui.button(clip, text!("shell-viewer-clip"), 0.0);
        let seek = self.show_track(ui, top, head);
        self.show_buttons(ui, inside, head)
            .or(seek)
            .or(is_clip_tapped.then_some(PlaybackCommand::Clip))
    }

    fn show_track(&self, ui: &mut Ui, area: Rect, head: Playhead) -> Option<PlaybackCommand> {
        let Playhead { position, length, .. } = head;
        let track = Rect::around(area.at(0.5, 0.66), vec2(area.width() - 3.0 * SPACE, SPACE));
        let played =
            { track }.cut_left(track.width() * position.fraction_of(length.max(Ticks::ONE)));
        let mut label = format!("{position} / {length}");
        if self.is_paused {
            label += SEPARATOR;
            label += &text!("shell-viewer-tick", tick = position.0);
        }
        ui.undescribed(|ui| {
            ui.canvas.text(area.at(0.5, 0.2), Text::new(&label, SMALL).color(MUTED))
        });
        let level = position.fraction_of(length.max(Ticks::ONE));
        let slider = Element::new(Role::Slider { level }, area, text!("shell-viewer-position"));
        let action = ui.control(slider.with_value(label));
        ui.canvas.fill(track.pill(), MUTED.fade(0.25));
        ui.canvas.fill(played.pill(), GOLD);
        ui.canvas.fill(Shape::circle(played.at(1.0, 0.5), SPACE), PAPER);
        match action {
            Some(ControlAction::Increase) => return Some(self.step_or_seek(head, true)),
            Some(ControlAction::Decrease) => return Some(self.step_or_seek(head, false)),
            _ => {}
        }
        let along = progress(ui.input.tap_in(area)?.x, track.min.x, track.max.x);
        Some(PlaybackCommand::Seek(Ticks((length.0 as f32 * along) as u32)))
    }

    fn show_buttons(
        &mut self,
        ui: &mut Ui,
        mut row: Rect,
        head: Playhead,
    ) -> Option<PlaybackCommand> {
        let gap = ((row.width() - 7.0 * TARGET) / 5.0).clamp(0.0, SPACE);
        let [leave, back, play, forward, speed] =
            [(); 5].map(|()| row.cut_left(TARGET + gap).cut_left(TARGET));
        let mut command = ui.back_button(leave).then_some(PlaybackCommand::Leave);
        for (area, label, is_forward) in [
            (back, [text!("shell-viewer-seek-back"), "−1"], false),
            (forward, [text!("shell-viewer-seek-forward"), "+1"], true),
        ] {
            if ui.button(area, label[usize::from(self.is_paused)], 0.0) {
                command = Some(self.step_or_seek(head, is_forward));
            }
        }
        ui.plate(play, 0.0);
        let is_stopped = self.is_paused || head.position == head.length;
        let icon = if is_stopped { theme::PLAY } else { theme::PAUSE };
        ui.canvas.sprite(icon, play.inset(2.25 * SPACE), PAPER);
        if ui.button(speed, SPEEDS[self.speed].1, 0.0) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        if head.take_over.is_some()
            && ui.button(
                row.cut_right(row.width().min(180.0)),
                text!("shell-viewer-take-over"),
                0.0,
            )
        {
            command = Some(PlaybackCommand::TakeOver);
        }
        let name =
            if is_stopped { text!("shell-viewer-play") } else { text!("shell-viewer-pause") };
        if ui.is_pressed(Element::button(play, name).focused(true)) && command.is_none() {
            command = self.play_or_pause(head);
        }
        command
    }
}
