//! What the room and the match say about the other player: readiness, ping and input delay. It also
//! draws the warning and countdown when that player falls silent.

use std::time::Duration;

use quarters_cabinet::Ui;
use quarters_cabinet::theme::{self, GOLD, HEADING, PAPER, SPACE};
use quarters_canvas::Align;
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::progress;
use quarters_netplay::Room;
use quarters_rules::Game;
use quarters_text::text;

use crate::widgets::{SEPARATOR, old_rules_label};

/// A shorter silence is only a slow frame.
const MIN_NOTICEABLE_SILENCE: Duration = Duration::from_millis(800);

pub fn is_friend_ready<G: Game>(room: &Room<G>) -> bool {
    room.has_peer_caught_up() && room.theirs().is_some_and(|friend| friend.is_ready)
}

pub fn ping<G: Game>(room: &Room<G>) -> String {
    match room.round_trip() {
        Some(time) => text!("shell-ping", milliseconds = time.as_millis().to_string()),
        None => text!("shell-ping-unknown").into(),
    }
}

/// The line at the foot of the room.
pub fn describe<G: Game>(room: &Room<G>) -> String {
    let mut parts = Vec::new();
    if room.silence() > 2 * MIN_NOTICEABLE_SILENCE {
        parts.push(text!("shell-room-friend-silent").into());
    } else {
        parts.push(ping(room));
        if let Some(delay) = room.delay() {
            let milliseconds = format!("{:.0}", 1000.0 * delay.as_seconds());
            parts.push(text!("shell-room-input-delay", milliseconds = milliseconds));
        }
    }
    parts.extend(old_rules_label(room.rules(), &G::rules_versions()));
    parts.join(SEPARATOR)
}

pub fn draw_silence_warning<G: Game>(ui: &mut Ui, room: &Room<G>) {
    let Some(overdue) = room.silence().checked_sub(MIN_NOTICEABLE_SILENCE) else { return };
    let seconds_left = Room::<G>::TIMEOUT.saturating_sub(room.silence()).as_secs() + 1;
    ui.faded(progress(overdue.as_secs_f32(), 0.0, 0.15), |ui| {
        let panel = ui.page().at_most(vec2(460.0, 20.0 * SPACE));
        ui.panel(panel);
        let mut inside = panel.inset(2.5 * SPACE);
        let heading = theme::sign(text!("shell-match-waiting"), HEADING).within(inside.width());
        ui.canvas.text(inside.cut_top(7.0 * SPACE).center(), heading);
        ui.note(&mut inside, text!("shell-match-waiting-cause"), Align::Center, PAPER);
        let countdown = text!("shell-match-countdown", seconds = seconds_left);
        ui.note(&mut inside, &countdown, Align::Center, GOLD);
    });
}
