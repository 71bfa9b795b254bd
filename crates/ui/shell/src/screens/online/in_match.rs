//! What stands over a match while it is played.

use std::time::Duration;

use quarters_cabinet::theme::{self, GOLD, HEADING, MUTED, PAPER, SPACE};
use quarters_cabinet::{Menu, Nav, Row, Ui};
use quarters_canvas::Align;
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::progress;
use quarters_netplay::Room;
use quarters_rules::Game;

/// A shorter silence is only a slow frame.
pub const NOTICEABLE_SILENCE: Duration = Duration::from_millis(800);

#[derive(Clone, Copy)]
pub enum PauseChoice {
    Resume,
    Leave,
}

pub fn ping<G: Game>(room: &Room<G>) -> String {
    room.round_trip().map_or("Ping …".into(), |it| format!("Ping {} ms", it.as_millis()))
}

pub fn show_silence<G: Game>(ui: &mut Ui, room: &Room<G>) {
    let Some(overdue) = room.silence().checked_sub(NOTICEABLE_SILENCE) else { return };
    let left = Room::<G>::PATIENCE.saturating_sub(room.silence()).as_secs() + 1;
    ui.faded(progress(overdue.as_secs_f32(), 0.0, 0.15), |ui| {
        let panel = ui.page().at_most(vec2(460.0, 20.0 * SPACE));
        ui.panel(panel);
        let mut inside = panel.inset(2.5 * SPACE);
        let heading = theme::sign("Waiting for your friend", HEADING).within(inside.width());
        ui.canvas.text(inside.cut_top(7.0 * SPACE).center(), heading);
        ui.note(&mut inside, "Their game is hidden, or their line is down.", Align::Center, PAPER);
        ui.note(&mut inside, &format!("The match is off in {left} s."), Align::Center, GOLD);
    });
}

/// `is_asked` is whether the button that opened it was pressed again.
pub fn show_pause(ui: &mut Ui, menu: &mut Menu, is_asked: bool) -> Option<PauseChoice> {
    let rows = [
        Row::button(PauseChoice::Resume, "Play on"),
        Row::button(PauseChoice::Leave, "Leave the match"),
    ];
    let panel = ui.page().at_most(vec2(400.0, Menu::height(rows.len()) + 11.0 * SPACE));
    ui.panel(panel);
    let mut inside = panel.inset(3.0 * SPACE);
    ui.note(
        &mut inside.cut_top(5.0 * SPACE),
        "An online match cannot pause.",
        Align::Center,
        MUTED,
    );
    let closes = is_asked || ui.input.nav() == Some(Nav::Back);
    let picked = menu.show(ui, inside, &rows).map(|picked| picked.id);
    closes.then_some(PauseChoice::Resume).or(picked)
}
