//! The assists: an autopilot for either half of the game. The player can always overrule it.

use match_rules::{BulletHell, Ending, Input, Mode, Selection, Steer};
use quarters_cabinet::{Assist, AssistKind};
use quarters_text::message_id;

use crate::MatchMadeInBulletHell;

pub const ASSISTS: &[Assist<MatchMadeInBulletHell>] = &[
    Assist {
        id: "board",
        label: message_id!("match-assist-board"),
        about: message_id!("match-assist-about-board"),
        kind: AssistKind::Bot { name: "no-move", mix: play_the_board },
    },
    Assist {
        id: "ship",
        label: message_id!("match-assist-ship"),
        about: message_id!("match-assist-about-ship"),
        kind: AssistKind::Bot { name: "no-swap", mix: fly_the_ship },
    },
];

fn play_the_board(_: &BulletHell, own: Input, bot: Input) -> Input {
    let is_matching = own.swap.is_some() || matches!(own.selection, Selection::Holding(_));
    // The bot holds no gem, so the slow gauge is left to the player.
    if is_matching { own } else { Input { swap: bot.swap, ..own } }
}

fn fly_the_ship(_: &BulletHell, own: Input, bot: Input) -> Input {
    if own.steer != Steer::default() {
        own
    } else {
        Input { steer: bot.steer, focus: bot.focus, ..own }
    }
}

/// Every endless run ends in defeat.
pub fn is_setback(game: &BulletHell) -> bool {
    game.ending != Some(Ending::Victory)
        && !matches!(game.setup.mode, Mode::Endless | Mode::Tutorial)
}
