//! The assist, and what counts as a setback.

use quarters_cabinet::{Assist, AssistKind};
use quarters_text::message_id;
use snowball_rules::{Input, Mode, Snowball, Steer};

use crate::SnowballEffect;

/// The help starts this long before a hit. At other times the ball goes where the player left it.
const WARNING_SECONDS: f32 = 1.0;
/// A run that ends before this is a setback.
const SHORT_RUN_METRES: u32 = 1000;

pub const ASSISTS: &[Assist<SnowballEffect>] = &[Assist {
    id: "steering",
    label: message_id!("snowball-assist-steering"),
    about: message_id!("snowball-assist-about-steering"),
    kind: AssistKind::Bot { name: "5", mix: steer_clear },
}];

fn steer_clear(game: &Snowball, own: Input, bot: Input) -> Input {
    let needs_help =
        own.steer == Steer::default() && !game.is_super() && game.would_hit_within(WARNING_SECONDS);
    if needs_help { Input { steer: bot.steer, ..own } } else { own }
}

pub fn is_setback(game: &Snowball) -> bool {
    match game.setup.mode {
        Mode::Endless => game.metres() < SHORT_RUN_METRES,
        Mode::Descent => !game.has_arrived(),
    }
}
