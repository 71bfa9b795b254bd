//! The modes that have high-score boards. The class is the player's choice.

use quarters_rules::{Game, RankedMode, Ranking};

use crate::{Mode, Setup, Topplers};

const ENDLESS: &str = "endless";
const SCORE_ATTACK: &str = "score-attack";

pub const RANKING: Ranking<Topplers> = Ranking {
    modes: || [ENDLESS, SCORE_ATTACK].map(RankedMode::daily).into(),
    mode_of: |setup| match setup.mode {
        Mode::Endless => Some(ENDLESS),
        Mode::ScoreAttack => Some(SCORE_ATTACK),
        _ => None,
    },
    board_setup: |mode, _, own| Setup {
        mode: if mode == SCORE_ATTACK { Mode::ScoreAttack } else { Mode::Endless },
        classes: own.classes,
        ..Setup::default()
    },
    played_seed: |_, seed| seed,
    result: |game| Some(game.score()),
};
