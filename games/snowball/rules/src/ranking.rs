//! The endless run and the descent have high-score boards, with no items or upgrades.

use quarters_rules::{Game, Measure, RankedMode, Ranking, Seeding};

use crate::{Mode, Setup, Snowball};

const ENDLESS: RankedMode = RankedMode::daily("endless");
const DESCENT: RankedMode =
    RankedMode { name: "descent", seeding: Seeding::Fixed, measure: Measure::Time };

pub const RANKING: Ranking<Snowball> = Ranking {
    modes: || vec![ENDLESS, DESCENT],
    mode_of: |setup| Some(if setup.mode == Mode::Descent { DESCENT.name } else { ENDLESS.name }),
    board_setup: |mode, _, own| {
        let mode = if mode == DESCENT.name { Mode::Descent } else { Mode::Endless };
        // A new player starts the daily course without the jump, and earns it on the way.
        let jump = own.jump || mode == Mode::Descent;
        Setup { mode, jump, skin: own.skin, ..Setup::default() }
    },
    played_seed: |_, seed| seed,
    result: |game| match game.setup.mode {
        Mode::Endless => Some(game.score()),
        Mode::Descent => game.has_arrived().then_some(game.age.0.into()),
    },
};
