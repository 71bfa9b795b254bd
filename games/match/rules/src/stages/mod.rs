//! The five stages.

mod formations;

use glam::{Vec2, vec2};
use quarters_rules::Ticks;

use crate::Colour::{Blue, Green, Orange, Purple, Red, Yellow};
use crate::attacks::{self, Attack};
use crate::field::{Enemy, Rank, Route, Species};
use crate::tuning::{FIELD, WAVE_TIME};
use crate::{Colour, Stage};
use formations::*;

const STRAGGLER_INTERVAL: u32 = 65;
const STRAGGLER_STAY: Ticks = Ticks(70);

pub struct Plan {
    pub name: &'static str,
    pub boss: &'static str,
    pub waves: [Wave; 6],
    pub attacks: &'static [&'static Attack],
}

pub struct Wave {
    squads: &'static [Squad],
    pub colours: [Colour; 2],
}

const fn wave(squads: &'static [Squad], first: Colour, second: Colour) -> Wave {
    Wave { squads, colours: [first, second] }
}

impl Wave {
    /// Scouts that fill the wait, for a player who has cleared the field early.
    pub(crate) fn stragglers(&self, stage: Stage, clock: Ticks) -> impl Iterator<Item = Enemy> {
        let is_due =
            clock.0.is_multiple_of(STRAGGLER_INTERVAL) && clock + STRAGGLER_STAY < WAVE_TIME;
        let turn = (clock.0 / STRAGGLER_INTERVAL) as usize;
        let colours = [self.colours[turn % 2], self.colours[1 - turn % 2]];
        let posts = [[90.0, 240.0, 390.0], [150.0, 240.0, 330.0]][turn % 2];
        posts.into_iter().filter(move |_| is_due).map(move |x| {
            let route = Route::Hover { at: vec2(x, 130.0), stay: STRAGGLER_STAY };
            Enemy::new(Species { stage, rank: Rank::Scout }, colours, route)
        })
    }
    /// The enemies that fly in on this step. Its squads take turns at the two colours.
    pub(crate) fn arrivals(
        &self,
        stage: Stage,
        clock: Ticks,
        is_mirrored: bool,
    ) -> impl Iterator<Item = Enemy> {
        self.squads.iter().enumerate().filter_map(move |(index, squad)| {
            let since = clock.0.checked_sub(squad.start + 1)?;
            let member = since / squad.gap;
            (since.is_multiple_of(squad.gap) && member < squad.count).then(|| {
                let place = |at: Vec2| {
                    let at = at + squad.shift * member as f32;
                    if is_mirrored != squad.is_mirrored { vec2(FIELD.x - at.x, at.y) } else { at }
                };
                let colours = [self.colours[index % 2], self.colours[1 - index % 2]];
                Enemy::new(Species { stage, rank: squad.rank }, colours, squad.route.mapped(place))
            })
        })
    }
}

pub static PLANS: [Plan; 5] = [
    Plan {
        name: "Neon Boulevard",
        boss: "Old Flame",
        waves: [
            wave(PARADE, Blue, Yellow),
            wave(SENTRY, Yellow, Blue),
            wave(SWOOP, Red, Yellow),
            wave(PAIR, Blue, Orange),
            wave(CURTAIN, Green, Purple),
            wave(ESCORT, Yellow, Red),
        ],
        attacks: &[&attacks::FIRST_GLANCE, &attacks::RING_BEARER, &attacks::HEAD_SPIN],
    },
    Plan {
        name: "Glacier Vault",
        boss: "Cold Shoulder",
        waves: [
            wave(CURTAIN, Blue, Yellow),
            wave(PAIR, Purple, Green),
            wave(CROSSING, Orange, Blue),
            wave(ESCORT, Green, Purple),
            wave(SWOOP, Yellow, Purple),
            wave(CONVOY, Blue, Yellow),
        ],
        attacks: &[&attacks::FROSTY_RECEPTION, &attacks::ICEBREAKER, &attacks::STONEWALL],
    },
    Plan {
        name: "Night Garden",
        boss: "Wallflower",
        waves: [
            wave(SWOOP, Green, Purple),
            wave(SENTRY, Red, Yellow),
            wave(CROSSING, Yellow, Purple),
            wave(CONVOY, Purple, Green),
            wave(CURTAIN, Orange, Blue),
            wave(SIEGE, Yellow, Red),
        ],
        attacks: &[&attacks::LOVES_ME_NOT, &attacks::CLINGING_VINE, &attacks::FULL_BLOOM],
    },
    Plan {
        name: "The Clockworks",
        boss: "Two-Timer",
        waves: [
            wave(PARADE, Orange, Blue),
            wave(PAIR, Yellow, Purple),
            wave(CURTAIN, Red, Yellow),
            wave(ESCORT, Blue, Orange),
            wave(CROSSING, Green, Purple),
            wave(SIEGE, Yellow, Blue),
        ],
        attacks: &[&attacks::SECOND_HAND, &attacks::MIXED_SIGNALS, &attacks::ULTIMATUM],
    },
    Plan {
        name: "Heart of Hell",
        boss: "Heartbreaker",
        waves: [
            wave(CROSSING, Red, Yellow),
            wave(ESCORT, Purple, Green),
            wave(SWOOP, Orange, Blue),
            wave(CONVOY, Yellow, Purple),
            wave(CURTAIN, Blue, Yellow),
            wave(SIEGE, Red, Yellow),
        ],
        attacks: &[
            &attacks::CUPIDS_ARROWS,
            &attacks::LOVE_TRIANGLE,
            &attacks::HEARTSTRINGS,
            &attacks::TILL_DEATH,
        ],
    },
];
