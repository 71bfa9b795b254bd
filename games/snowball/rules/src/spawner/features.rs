//! Spawns what a mountain has besides plain rows: litter, each region's features and set piece, and
//! the approach to a fork. None of it narrows the way through that the rows leave.

use super::{Ground, RowKind, Spawner};
use crate::Hazard::Other;
use crate::dimensions::SEGMENTS_AHEAD;
use crate::rules::{Feature, MountainRules, RegionFeatures};
use crate::{EntityKind, EntityList, Hazard, Leg, Patch, Surface, Thing};

/// Nothing that is meant to be reached lies further out than this.
const REACHABLE: f32 = 0.72;
/// The time in which the ball regains its grip after ice, or its place after a flight.
const RECOVERY_SECONDS: f32 = 0.6;
/// How many carriages a train has on each side of its gap.
const CARRIAGES: u8 = 5;

impl Spawner {
    fn mountain(&self) -> Option<(&'static MountainRules, Leg, &'static RegionFeatures)> {
        let (mountain, leg) = (self.rules.mountain?, self.leg?);
        Some((mountain, leg, &mountain.regions[leg.region as usize]))
    }

    fn after(&self, seconds: f32) -> i64 {
        self.rules.segment_after(self.spawned_to, seconds)
    }

    pub(super) fn has_room_for_feature(&self) -> bool {
        self.mountain()
            .is_none_or(|(mountain, leg, _)| self.after(mountain.feature_seconds) < leg.end)
    }

    /// Returns false if a plain row or a trap should come next, `seconds` from the last.
    pub(super) fn spawn_on_mountain(&mut self, ground: &mut Ground, seconds: f32) -> bool {
        let Some((mountain, leg, region)) = self.mountain() else { return false };
        if self.after(mountain.seconds_clear_before_fork) >= leg.end {
            self.spawn_approach(ground.entities, leg);
            return true;
        }
        if !self.has_room_for_feature() || self.spawned_to < mountain.first_feature {
            return false;
        }
        let along = (self.spawned_to - leg.start) as f32 / (leg.end - leg.start) as f32;
        if self.set_piece.is_none() && along >= mountain.set_piece_at {
            self.set_piece = Some(region.set_piece);
            self.spawned_to = self.after(0.5);
            ground.entities.add(EntityKind::Landmark, self.spawned_to, 0.0);
            if leg.number == mountain.chase.leg && !region.set_piece.contains(&Feature::Chase) {
                self.spawn_feature(ground, Feature::Chase, seconds);
            }
            return true;
        }
        if let Some([feature, rest @ ..]) = self.set_piece {
            if self.spawn_feature(ground, *feature, seconds) {
                self.set_piece = Some(rest);
            } else {
                self.spawn_behind_crest(ground.entities);
            }
            return true;
        }
        if !self.rng.percent(mountain.feature_percent) {
            return false;
        }
        let curve = ground.slope[self.after(1.0)].curve;
        if curve.abs() >= mountain.berm_curve && self.rng.percent(50) {
            self.spawn_patch(ground, Surface::Berm, -0.8 * curve.signum(), 0.3, EntityKind::Coin);
            return true;
        }
        let feature = self.rng.pick(region.features);
        self.spawn_feature(ground, feature, seconds)
    }

    /// Returns false if a crest would hide it.
    fn spawn_feature(&mut self, ground: &mut Ground, feature: Feature, seconds: f32) -> bool {
        let Some((mountain, leg, _)) = self.mountain() else { return false };
        let row = self.after(seconds);
        let x = self.rng.within(-REACHABLE..REACHABLE);
        let kind = match feature {
            Feature::Row(thing) => Some(RowKind::Of(Other(thing))),
            Feature::Tunnel => Some(RowKind::WithPassage(Other(Thing::Crag), Other(Thing::Tunnel))),
            Feature::Bridge => {
                Some(RowKind::WithPassage(Other(Thing::Chasm), Other(Thing::Bridge)))
            }
            _ => None,
        };
        if (kind.is_some() || feature == Feature::Crossing) && !ground.slope.gives_warning(row) {
            return false;
        }
        match feature {
            Feature::Row(_) | Feature::Tunnel | Feature::Bridge => {
                self.spawn_row(ground.entities, row, seconds, kind.unwrap_or(RowKind::Random));
            }
            Feature::Crossing => self.spawn_train(ground.entities, row, seconds),
            Feature::Crowd(thing) => self.spawn_scattered(ground.entities, Some(thing), 6),
            Feature::Feast => self.spawn_scattered(ground.entities, None, 12),
            Feature::Ice => self.spawn_patch(ground, Surface::Ice, 0.0, 0.7, EntityKind::Coin),
            Feature::Powder => self.spawn_patch(ground, Surface::Powder, x, 0.26, EntityKind::Coin),
            Feature::Pool => self.spawn_patch(
                ground,
                Surface::Pool,
                x,
                0.26,
                EntityKind::Hazard(Other(Thing::Duck)),
            ),
            Feature::Ramp => self.spawn_flight(ground.entities, EntityKind::Ramp, x),
            // The ground must not change where it can be seen, as it can just after a fork.
            Feature::Cliff if row < leg.start + SEGMENTS_AHEAD => return false,
            Feature::Cliff => {
                ground.slope.carve_cliff(self.after(1.0), mountain.cliff_drop);
                self.spawn_flight(ground.entities, EntityKind::Cliff, 0.0);
            }
            Feature::Chase => {
                ground.entities.add(EntityKind::Lair, self.spawned_to, 0.0);
                self.chase_end = self.after(mountain.chase.seconds);
            }
        }
        true
    }

    /// Some of the region's litter, `percent` times in a hundred.
    pub(super) fn pick_litter(&mut self, percent: u32) -> Option<EntityKind> {
        let (.., region) = self.mountain()?;
        self.rng.percent(percent).then(|| EntityKind::Hazard(Other(self.rng.pick(region.litter))))
    }

    /// Lays litter on the way into the gap of this row, with a crystal before it at times. Returns
    /// false if it lays nothing.
    pub(super) fn spawn_litter_line(&mut self, entities: &mut EntityList, row: i64) -> bool {
        let Some((mountain, ..)) = self.mountain() else { return false };
        let percent = if row < self.chase_end { 100 } else { mountain.litter_percent };
        let Some(litter) = self.pick_litter(percent) else { return false };
        let room = row - self.spawned_to;
        if self.rng.percent(self.rules.rows.crystal_percent) {
            let x = (self.lane + self.rng.within(-0.3..0.3)).clamp(-REACHABLE, REACHABLE);
            entities.add(EntityKind::Crystal, row - 2 * room / 3, x);
        }
        for n in (0..(room / 2 / mountain.litter_spacing).clamp(1, 3)).rev() {
            entities.add(litter, row - 1 - n * mountain.litter_spacing, self.lane);
        }
        true
    }

    /// Turns the hazard that is nearest the middle into a passage, and returns its place.
    pub(super) fn open_passage(
        &self,
        hazards: &mut [(Hazard, f32)],
        passage: Hazard,
    ) -> Option<f32> {
        let nearest = hazards.iter_mut().min_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))?;
        nearest.0 = passage;
        Some(nearest.1)
    }

    /// A train crosses with one carriage missing. Coins show where that gap will be.
    fn spawn_train(&mut self, entities: &mut EntityList, row: i64, seconds: f32) {
        let rows = &self.rules.rows;
        let half_gap = rows.gap_width.at(self.difficulty(row)) / 2.0 + 0.05;
        self.move_lane(seconds, half_gap);
        for n in (1..=((row - self.spawned_to) / 2 / rows.coin_spacing).min(rows.max_coins)).rev() {
            entities.add(EntityKind::Coin, row - n * rows.coin_spacing, self.lane);
        }
        let half_width = self.rules.hazard(Other(Thing::Carriage)).half_width;
        let heading = if row % 2 == 0 { 1.0 } else { -1.0 };
        for side in [-1.0, 1.0] {
            for place in 0..CARRIAGES {
                // The front of the train is short, so that its engine is still on the slope at times.
                let is_engine = side == heading && place == 1;
                let thing = if is_engine { Thing::Engine } else { Thing::Carriage };
                let offset = half_gap + half_width + (2.0 * half_width + 0.04) * f32::from(place);
                entities.add(EntityKind::Hazard(Other(thing)), row, self.lane + side * offset);
                if is_engine {
                    break;
                }
            }
        }
        self.spawned_to = row + rows.snowman_behind;
        self.rows_since_trap += 1;
    }

    /// Scatters this thing, or else litter, from bank to bank.
    fn spawn_scattered(&mut self, entities: &mut EntityList, thing: Option<Thing>, count: u8) {
        self.spawned_to = self.after(0.5);
        for _ in 0..count {
            self.spawned_to += 3;
            let kind =
                thing.map(|it| EntityKind::Hazard(Other(it))).or_else(|| self.pick_litter(100));
            let x = self.rng.within(-REACHABLE..REACHABLE);
            entities.add(kind.unwrap_or(EntityKind::Coin), self.spawned_to, x);
        }
        self.spawned_to = self.after(RECOVERY_SECONDS / 2.0);
    }

    /// Lays a patch, with a winding line of `pickup` on it.
    fn spawn_patch(
        &mut self,
        ground: &mut Ground,
        surface: Surface,
        x: f32,
        half_width: f32,
        pickup: EntityKind,
    ) {
        let Some((mountain, ..)) = self.mountain() else { return };
        let from = self.after(0.6);
        let seconds = self.rng.within(mountain.patch_seconds.range());
        let to = self.rules.segment_after(from, seconds);
        ground.patches.push_back(Patch { surface, from, to, x, half_width });
        let winding = (half_width - 0.3).max(0.0) * self.rng.pick(&[-1.0, 1.0]);
        for step in 0..4 {
            let across = x + winding * [-1.0, 0.0, 1.0, 0.0][step as usize];
            ground.entities.add(pickup, from + (to - from) * (2 * step + 1) / 8, across);
        }
        self.spawned_to = self.rules.segment_after(to, RECOVERY_SECONDS);
    }

    /// Lays a ramp or a cliff, with piles of coins in line behind it and room to land.
    fn spawn_flight(&mut self, entities: &mut EntityList, kind: EntityKind, x: f32) {
        let Some((mountain, ..)) = self.mountain() else { return };
        let flight = mountain.high_jump_time.as_seconds();
        self.spawned_to = self.after(1.0);
        entities.add(kind, self.spawned_to, x);
        entities.add(EntityKind::CoinPile, self.after(flight), x);
        self.spawned_to = self.after(flight + RECOVERY_SECONDS);
    }

    /// Two lines of litter lead to the two sides of the fork.
    fn spawn_approach(&mut self, entities: &mut EntityList, leg: Leg) {
        let room = leg.end - self.spawned_to;
        for step in 1..=3 {
            for side in [-1.0, 1.0] {
                let litter = self.pick_litter(100).unwrap_or(EntityKind::Coin);
                entities.add(
                    litter,
                    self.spawned_to + room * step / 4,
                    side * (0.2 + 0.12 * step as f32),
                );
            }
        }
        self.spawned_to = self.spawned_to.max(leg.end);
    }
}
