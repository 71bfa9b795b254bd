//! Spawns rows of hazards and the pickups between them. Each row leaves a gap that can be reached
//! from the previous row's gap.
//!
//! The result depends only on the seed and the regions chosen, except that coins replace traps while
//! the jump is locked.

mod features;

use std::collections::VecDeque;

use quarters_rules::{Rng, Seed};

use crate::rules::{Feature, RegionRules};
use crate::{EntityKind, EntityList, Hazard, Leg, Mode, Mountain, Patch, Rules, Setup, Slope};

#[derive(Clone, Debug)]
pub struct Spawner {
    rules: &'static Rules,
    pub(crate) rng: Rng,
    /// Nothing stands beyond this segment yet.
    pub spawned_to: i64,
    /// The middle of the last row's gap.
    pub(crate) lane: f32,
    pub(crate) rows_since_trap: u32,
    mode: Mode,
    /// `None` under rules that have no mountain.
    leg: Option<Leg>,
    /// The rest of the leg's set piece. `None` until it begins.
    set_piece: Option<&'static [Feature]>,
    /// Rows before this segment are in a chase, and have more to roll up.
    chase_end: i64,
}

/// What a spawner adds to.
pub struct Ground<'a> {
    pub slope: &'a mut Slope,
    pub entities: &'a mut EntityList,
    pub patches: &'a mut VecDeque<Patch>,
}

/// What a row is made of.
#[derive(Clone, Copy)]
enum RowKind {
    /// The region's own hazards, or a wall of pits.
    Random,
    Of(Hazard),
    /// A row of the first, in which one is the second, with piles of coins behind it.
    WithPassage(Hazard, Hazard),
}

impl Spawner {
    pub fn new(
        rules: &'static Rules,
        setup: &Setup,
        seed: Seed,
        mountain: Option<&Mountain>,
    ) -> Self {
        Self {
            rules,
            rng: seed.stream("things"),
            spawned_to: rules.rows.first_row,
            lane: 0.0,
            rows_since_trap: 0,
            mode: setup.mode,
            leg: mountain.map(|mountain| mountain.leg),
            set_piece: None,
            chase_end: 0,
        }
    }

    /// Nothing was laid beyond the fork, because the region was not known. `ball` is its segment.
    pub fn begin_leg(&mut self, mountain: &Mountain, ball: i64) {
        self.rng = mountain.leg_rng();
        self.leg = Some(mountain.leg);
        self.set_piece = None;
        self.lane = 0.0;
        self.rows_since_trap = 0;
        let from = mountain.leg.start.max(ball - 1);
        self.spawned_to = self.rules.segment_after(from, mountain.rules.seconds_clear_after_fork);
    }

    fn region(&self, segment: i64) -> &'static RegionRules {
        match self.leg {
            Some(leg) => &self.rules.regions[leg.region as usize],
            None => self.rules.region_at(segment),
        }
    }

    /// The distance into an endless run at which rows are as hard as they are here.
    fn difficulty(&self, segment: i64) -> i64 {
        match self.rules.mountain {
            Some(mountain) if self.mode == Mode::Descent => {
                (segment as f32 * mountain.descent.difficulty) as i64
            }
            _ => segment,
        }
    }

    pub fn spawn_to(&mut self, segment: i64, ground: &mut Ground, has_jump: bool) {
        let rows = &self.rules.rows;
        let leg_end = self.leg.map_or(i64::MAX, |leg| leg.end);
        while self.spawned_to < segment.min(leg_end) {
            let from = self.spawned_to;
            let speed = self.rules.speed_at(self.spawned_to);
            let seconds = rows.seconds_apart.at(self.difficulty(from))
                * self.rng.within(rows.spacing_factor.range());
            if self.spawn_on_mountain(ground, seconds) {
                continue;
            }
            let row = from + (seconds * speed) as i64;
            let trap = row + (rows.crystal_row_lead_seconds * speed) as i64;
            let wants_trap = self.rng.percent(rows.trap_percent)
                && self.rows_since_trap >= rows.min_rows_between_traps
                && self.has_room_for_feature();
            if wants_trap && from >= rows.first_trap && ground.slope.gives_warning(trap) {
                self.spawn_trap(ground.entities, row, trap, has_jump);
            } else if ground.slope.gives_warning(row) {
                self.spawn_row(ground.entities, row, seconds, RowKind::Random);
            } else {
                self.spawn_behind_crest(ground.entities);
            }
        }
    }

    /// A crest would hide a hazard here, so a pickup takes its place.
    fn spawn_behind_crest(&mut self, entities: &mut EntityList) {
        self.spawned_to += 2 * self.rules.rows.coin_spacing;
        let kind = self.pick_litter(40).unwrap_or(EntityKind::Coin);
        entities.add(kind, self.spawned_to, self.lane);
    }

    fn spawn_trap(
        &mut self,
        entities: &mut EntityList,
        crystal_row: i64,
        trap: i64,
        has_jump: bool,
    ) {
        let rows = &self.rules.rows;
        if has_jump {
            entities.add(EntityKind::CrystalRow, crystal_row, 0.0);
            entities.add(EntityKind::Hazard(Hazard::Trap), trap, 0.0);
        } else {
            for n in 0..rows.coins_for_a_trap {
                entities.add(EntityKind::Coin, crystal_row + n * rows.coin_spacing, self.lane);
            }
        }
        self.spawned_to = trap + (rows.landing_seconds * self.rules.speed_at(trap)) as i64;
        self.rows_since_trap = 0;
    }

    fn spawn_row(&mut self, entities: &mut EntityList, row: i64, seconds: f32, kind: RowKind) {
        let rows = &self.rules.rows;
        // The first row is a wall, so that there is a pit to learn on.
        let is_first = row < rows.first_trap && self.rows_since_trap == 0;
        let is_wall =
            matches!(kind, RowKind::Random) && (self.rng.percent(rows.wall_percent) || is_first);
        let gap = rows.gap_width.at(self.difficulty(row))
            * if is_wall { rows.wall_gap_fraction } else { 1.0 };
        let half_gap = gap.max(rows.gap_width.limit) / 2.0;
        self.move_lane(seconds, half_gap);
        self.spawn_pickups(entities, row);

        let only = match kind {
            RowKind::Random => is_wall.then_some(Hazard::PIT),
            RowKind::Of(hazard) | RowKind::WithPassage(hazard, _) => Some(hazard),
        };
        let mut hazards = Vec::new();
        for side in [-1.0, 1.0] {
            self.fill_side(&mut hazards, row, side, half_gap, only);
        }
        let mut guarded = None;
        if let RowKind::WithPassage(_, passage) = kind {
            guarded = self.open_passage(&mut hazards, passage);
        }
        for &(hazard, x) in hazards.iter() {
            entities.add(EntityKind::Hazard(hazard), row, x);
        }
        let pits: Vec<_> = hazards.iter().filter(|it| it.0 == Hazard::PIT).map(|it| it.1).collect();
        if let Some(x) = pits.first() {
            entities.add(
                EntityKind::Snowman,
                row + rows.snowman_behind,
                rows.snowman_x.copysign(*x),
            );
        }
        self.spawned_to = row + rows.snowman_behind;
        let coin_pile_pits: Vec<_> =
            pits.into_iter().filter(|x| x.abs() < rows.pickup_limit).collect();
        if is_wall && !coin_pile_pits.is_empty() {
            guarded = Some(self.rng.pick(&coin_pile_pits));
        }
        if let Some(x) = guarded {
            for n in 1..=rows.coin_piles {
                entities.add(EntityKind::CoinPile, row + rows.coin_pile_spacing * n, x);
            }
            self.spawned_to = row + rows.coin_pile_spacing * rows.coin_piles;
        }
        self.rows_since_trap += 1;
    }

    /// Moves the gap sideways. If there is time, it moves far enough that the player must steer.
    fn move_lane(&mut self, seconds: f32, half_gap: f32) {
        let rows = &self.rules.rows;
        let speed = rows.steering_fraction * self.rules.min_steer_speed();
        let reach = speed * (seconds - rows.turn_seconds);
        let limit = rows.gap_limit - half_gap;
        let step = self.rng.pick(&[-1.0, 1.0])
            * self.rng.within(rows.gap_move_fraction.range())
            * reach.min(rows.max_gap_move);
        let step = if (self.lane + step).abs() > limit + rows.gap_overshoot { -step } else { step };
        self.lane = (self.lane + step).clamp(-limit, limit);
    }

    /// Coins lead into the gap. A crystal lies to one side of the way there.
    fn spawn_pickups(&mut self, entities: &mut EntityList, row: i64) {
        let rows = &self.rules.rows;
        let room = row - self.spawned_to;
        if self.spawn_litter_line(entities, row) {
            return;
        }
        let aside = self.rng.within(rows.crystal_offset.range());
        if self.rng.percent(rows.crystal_percent) {
            let x =
                self.lane + aside * room as f32 * self.rules.start_speed / self.rules.speed_at(row);
            entities.add(
                EntityKind::Crystal,
                row - room / 2,
                x.clamp(-rows.pickup_limit, rows.pickup_limit),
            );
        } else if self.rng.percent(rows.coins_percent) {
            for n in (0..(room / 2 / rows.coin_spacing).min(rows.max_coins)).rev() {
                entities.add(EntityKind::Coin, row - n * rows.coin_spacing, self.lane);
            }
        }
    }

    /// Adds hazards outward from the gap. The first place on each side is always filled.
    fn fill_side(
        &mut self,
        hazards: &mut Vec<(Hazard, f32)>,
        row: i64,
        side: f32,
        half_gap: f32,
        only: Option<Hazard>,
    ) {
        let rows = &self.rules.rows;
        let choices = if only.is_some() { only.as_slice() } else { self.region(row).hazards };
        let emptiness = if only.is_some() { 0.0 } else { rows.emptiness.at(self.difficulty(row)) };
        let mut edge = side * self.lane + half_gap;
        let mut is_first = true;
        while edge < rows.last_edge {
            let hazard = self.rng.pick(choices);
            let half_width = self.rules.hazard(hazard).half_width;
            let middle = edge + half_width;
            if is_first || self.rng.within(0.0..1.0) >= emptiness {
                hazards.push((hazard, side * middle));
            }
            edge = middle
                + half_width
                + rows.min_space
                + self.rng.within(rows.extra_space.range()) * emptiness;
            is_first = false;
        }
    }
}
