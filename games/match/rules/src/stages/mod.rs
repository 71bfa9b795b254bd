//! A stage's waves of enemies. The table of rules lists each stage's.

pub(crate) mod formations;

use glam::{Vec2, vec2};
use quarters_rules::Ticks;

use crate::dimensions::FIELD;
use crate::field::{Enemy, Rank, Route, Species};
use crate::rules::StragglerRules;
use crate::{Colour, Rules, Stage};
use formations::Squad;

pub struct Wave {
    squads: &'static [Squad],
    pub colours: [Colour; 2],
}

pub(crate) const fn wave(squads: &'static [Squad], first: Colour, second: Colour) -> Wave {
    Wave { squads, colours: [first, second] }
}

impl Wave {
    /// Scouts that fill the wait, for a player who has cleared the field early.
    pub(crate) fn stragglers(
        &self,
        rules: &'static Rules,
        stage: Stage,
        clock: Ticks,
    ) -> impl Iterator<Item = Enemy> {
        let StragglerRules { interval, stay, posts, height } = rules.stragglers;
        let is_due = clock.0.is_multiple_of(interval.0) && clock + stay < rules.wave_time;
        let turn = (clock.0 / interval.0) as usize;
        let colours = [self.colours[turn % 2], self.colours[1 - turn % 2]];
        posts[turn % 2].into_iter().filter(move |_| is_due).map(move |x| {
            let route = Route::Hover { at: vec2(x, height), stay };
            Enemy::new(rules, Species { stage, rank: Rank::Scout }, colours, route)
        })
    }

    /// The enemies that fly in on this step. Its squads take turns at the two colours.
    pub(crate) fn arrivals(
        &self,
        rules: &'static Rules,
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
                Enemy::new(
                    rules,
                    Species { stage, rank: squad.rank },
                    colours,
                    squad.route.mapped(place),
                )
            })
        })
    }
}
