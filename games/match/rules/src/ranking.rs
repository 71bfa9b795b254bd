//! The modes that have high-score boards. They are played alone on Normal, with any ship.

use quarters_rules::{Day, Game, RankedMode, Ranking, Seed};

use crate::{BulletHell, Mode, Setup};

const ENDLESS: &str = "endless";
const STORY: &str = "story";
const EXPEDITION: &str = "expedition";

pub const RANKING: Ranking<BulletHell> = Ranking {
    modes: || [ENDLESS, STORY, EXPEDITION].map(RankedMode::daily).into(),
    mode_of: |setup| match setup.mode {
        Mode::Endless => Some(ENDLESS),
        Mode::Story => Some(STORY),
        Mode::Expedition => Some(EXPEDITION),
        Mode::Tutorial | Mode::Practice => None,
    },
    board_setup,
    played_seed: |setup, seed| setup.daily.map_or(seed, |date| Seed(date.into())),
    result: |game| Some(game.score()),
};

fn board_setup(mode: &str, day: Day, own: &Setup) -> Setup {
    let (mode, daily) = match mode {
        STORY => (Mode::Story, None),
        EXPEDITION => (Mode::Expedition, Some(day.seed().0 as u32)),
        _ => (Mode::Endless, None),
    };
    Setup { mode, daily, colour: own.colour, ship: own.ship, ..Setup::default() }
}
