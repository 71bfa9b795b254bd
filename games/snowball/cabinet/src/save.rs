//! Snowball Effect's part of the profile, and the setup that it gives the next run. During a run,
//! it consumes the items that are used, and saves the album and the records.

use std::collections::BTreeMap;

use quarters_cabinet::solo::{Career, HasCareer};
use quarters_cabinet::{BestByRules, Course, Launch, Saved, Score};
use quarters_rules::{Game, Level, Occupant, RulesVersion};
use serde::{Deserialize, Serialize};
use snowball_rules::{
    EntityKind, Event, Hazard, Item, Items, Mode, Setup, Skin, Snowball, Thing, Upgrades,
};

use crate::Frame;
use crate::challenges::JUMP_CHALLENGE;
use crate::descent::{DescentRecord, Route, Trace};
use crate::shop::{FLASK, MAGNET, PACKING, REVIVE, RHYTHM, SHIELD, SKIN, SUPER};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub career: Career,
    /// The most points in one endless run.
    #[serde(skip_serializing_if = "BestByRules::is_empty")]
    pub best_points: BestByRules<Score>,
    /// How many of each hazard have ever been rolled up, by its name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub album: BTreeMap<String, u32>,
    /// By rules version, and then by each route's key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub descents: BTreeMap<RulesVersion, BTreeMap<String, DescentRecord>>,
}

impl HasCareer for Save {
    fn career(&self) -> &Career {
        &self.career
    }

    fn career_mut(&mut self) -> &mut Career {
        &mut self.career
    }
}

impl Save {
    pub fn skin(&self) -> Skin {
        self.career.outfit(SKIN)
    }

    pub fn setup(&self, course: Course) -> Setup {
        let count = |item| match course {
            Course::Fresh => self.career.count(item),
            Course::Daily => 0,
        };
        let level = |item| count(item).try_into().unwrap_or(Level::HIGHEST);
        Setup {
            jump: self.career.has_done(&JUMP_CHALLENGE),
            items: Items {
                revive: count(&REVIVE).try_into().unwrap_or(u8::MAX),
                shield: count(&SHIELD).try_into().unwrap_or(u8::MAX),
                super_ball: count(&SUPER).try_into().unwrap_or(u8::MAX),
            },
            skin: self.skin(),
            upgrades: Upgrades {
                flask: level(&FLASK),
                packing: level(&PACKING),
                magnet: level(&MAGNET),
                rhythm: level(&RHYTHM),
            },
            ..Setup::default()
        }
    }

    /// Everyone has the jump and nothing else in a descent, so that times can be compared.
    pub fn launch_descent(&self) -> Launch<Snowball> {
        let setup =
            Setup { mode: Mode::Descent, jump: true, skin: self.skin(), ..Setup::default() };
        Launch { setup, occupants: vec![Occupant::Person], course: Course::Fresh }
    }

    pub fn descent(&self, rules: RulesVersion, route: Route) -> Option<&DescentRecord> {
        self.descents.get(&rules)?.get(&route.key())
    }

    pub fn rolled_up(&self, hazard: Hazard) -> u32 {
        self.album.get(hazard.name()).copied().unwrap_or(0)
    }
}

/// Saves whatever an event changes. `trace` is the run's path so far.
pub fn credit(save: &mut Saved<Save>, frame: Frame, event: &Event, trace: &Trace) {
    match *event {
        Event::Used(Item::Shield) => save.change(|save| save.career.consume(&SHIELD)),
        Event::Used(Item::Super) => save.change(|save| save.career.consume(&SUPER)),
        Event::Revived => save.change(|save| save.career.consume(&REVIVE)),
        Event::Crushed { entity, .. } | Event::Gathered { entity, .. } => {
            if let EntityKind::Hazard(hazard) = entity.kind {
                add_to_album(save, hazard);
            }
        }
        Event::ChaseWon { .. } => add_to_album(save, Hazard::Other(Thing::Yeti)),
        Event::Moved(_) => credit_points(save, frame),
        Event::Arrived => credit_descent(save, frame, trace),
        _ => {}
    }
}

fn add_to_album(save: &mut Saved<Save>, hazard: Hazard) {
    save.change(move |save| {
        let count = save.album.entry(hazard.name().into()).or_default();
        *count = count.saturating_add(1);
    });
}

fn credit_points(save: &mut Saved<Save>, Frame { game, speed, .. }: Frame) {
    let rules = game.rules_version();
    let points = Score::new(game.combo.points, speed);
    if game.setup.mode == Mode::Endless && points > save.best_points.under(rules) {
        save.change(move |save| _ = save.best_points.raise(Score::default(), rules, points));
    }
}

fn credit_descent(save: &mut Saved<Save>, Frame { game, speed, .. }: Frame, trace: &Trace) {
    let (Some(mountain), Some(route)) = (&game.mountain, Route::of(game)) else { return };
    let rules = game.rules_version();
    let run = DescentRecord { splits: mountain.splits.clone(), speed, trace: trace.encode() };
    save.change(move |save| {
        let best = save.descents.entry(rules).or_default().entry(route.key()).or_default();
        if run.time() < best.time() {
            *best = run.clone();
        }
    });
}
