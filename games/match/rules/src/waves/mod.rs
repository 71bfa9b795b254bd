//! Spawns the enemies of a wave. The rules table lists each stage's waves.

pub(crate) mod formations;

use glam::vec2;
use quarters_rules::Ticks;

use crate::dimensions::FIELD_SIZE;
use crate::field::{EnemyKind, Field, Rank, Route};
use crate::rules::ReinforcementRules;
use crate::{Colour, Stage};
use formations::Squad;

pub struct Wave {
    squads: &'static [Squad],
    pub colours: [Colour; 2],
}

pub(crate) const fn wave(squads: &'static [Squad], first: Colour, second: Colour) -> Wave {
    Wave { squads, colours: [first, second] }
}

impl Wave {
    /// Spawns the squad members that are due on this step.
    pub(crate) fn spawn_squads(
        &self,
        field: &mut Field,
        stage: Stage,
        clock: Ticks,
        is_mirrored: bool,
    ) {
        for (index, squad) in self.squads.iter().enumerate() {
            let Some(elapsed) = clock.0.checked_sub(squad.start + 1) else { continue };
            let member = elapsed / squad.gap;
            if !elapsed.is_multiple_of(squad.gap) || member >= squad.count {
                continue;
            }
            let route = squad.route.mapped(|point| {
                let point = point + squad.shift * member as f32;
                if is_mirrored != squad.is_mirrored {
                    vec2(FIELD_SIZE.x - point.x, point.y)
                } else {
                    point
                }
            });
            let kind = EnemyKind { stage, rank: squad.rank };
            field.spawn(kind, self.colours_for(index), route);
        }
    }

    /// Spawns a group of extra scouts, if one is due and has time to leave before the wave ends.
    pub(crate) fn spawn_reinforcements(&self, field: &mut Field, stage: Stage, clock: Ticks) {
        let ReinforcementRules { interval, stay, rows, height } = field.rules.reinforcements;
        if !clock.0.is_multiple_of(interval.0) || clock + stay >= field.rules.wave_time {
            return;
        }
        let group = (clock.0 / interval.0) as usize;
        for x in rows[group % 2] {
            let kind = EnemyKind { stage, rank: Rank::Scout };
            let route = Route::Hover { position: vec2(x, height), stay };
            field.spawn(kind, self.colours_for(group), route);
        }
    }

    /// Groups alternate between the wave's two colours.
    fn colours_for(&self, group: usize) -> [Colour; 2] {
        [self.colours[group % 2], self.colours[1 - group % 2]]
    }
}
