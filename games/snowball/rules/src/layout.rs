//! Places rows of hazards, and what lies between them. Each row leaves a gap that can be reached
//! from the last one's.
//!
//! It depends on the seed alone. A player whose jump is locked finds coins where a trap would be,
//! and all else the same.

use quarters_rules::{Rng, Seed};

use crate::{Field, Hazard, Kind, Rules, Slope};

#[derive(Clone, Debug)]
pub struct Layout {
    rules: &'static Rules,
    pub(crate) rng: Rng,
    /// Nothing stands beyond this segment yet.
    pub laid_to: i64,
    /// The middle of the last row's gap.
    pub(crate) lane: f32,
    pub(crate) rows_since_trap: u32,
}

impl Layout {
    pub fn new(rules: &'static Rules, seed: Seed) -> Self {
        Self {
            rules,
            rng: seed.stream("things"),
            laid_to: rules.rows.first_row,
            lane: 0.0,
            rows_since_trap: 0,
        }
    }

    pub fn lay_to(&mut self, segment: i64, slope: &Slope, field: &mut Field, has_jump: bool) {
        let rows = &self.rules.rows;
        while self.laid_to < segment {
            let (from, speed) = (self.laid_to, self.rules.speed_at(self.laid_to));
            let seconds =
                rows.seconds_apart.at(from) * self.rng.within(rows.spacing_factor.range());
            let row = from + (seconds * speed) as i64;
            let trap = row + (rows.band_lead_seconds * speed) as i64;
            let wants_trap = self.rng.percent(rows.trap_percent)
                && self.rows_since_trap >= rows.min_rows_between_traps;
            if wants_trap && from >= rows.first_trap && slope.gives_warning(trap) {
                self.lay_trap(field, row, trap, has_jump);
            } else if slope.gives_warning(row) {
                self.lay_row(field, row, seconds);
            } else {
                // Behind a crest there is nothing to fear, and something to find.
                self.laid_to += 2 * rows.coin_spacing;
                field.add(Kind::Coin, self.laid_to, self.lane);
            }
        }
    }

    fn lay_trap(&mut self, field: &mut Field, band: i64, trap: i64, has_jump: bool) {
        let rows = &self.rules.rows;
        if has_jump {
            field.add(Kind::Band, band, 0.0);
            field.add(Kind::Hazard(Hazard::Trap), trap, 0.0);
        } else {
            for n in 0..rows.coins_for_a_trap {
                field.add(Kind::Coin, band + n * rows.coin_spacing, self.lane);
            }
        }
        self.laid_to = trap + (rows.landing_seconds * self.rules.speed_at(trap)) as i64;
        self.rows_since_trap = 0;
    }

    fn lay_row(&mut self, field: &mut Field, row: i64, seconds: f32) {
        let rows = &self.rules.rows;
        // The first row is a wall, so that there is a pit to learn on.
        let is_first = row < rows.first_trap && self.rows_since_trap == 0;
        let is_wall = self.rng.percent(rows.wall_percent) || is_first;
        let gap = rows.gap_width.at(row) * if is_wall { rows.wall_gap_part } else { 1.0 };
        let half_gap = gap.max(rows.gap_width.limit) / 2.0;
        self.move_lane(seconds, half_gap);
        self.lay_pickups(field, row);

        let mut hazards = Vec::new();
        for side in [-1.0, 1.0] {
            self.fill_side(&mut hazards, row, side, half_gap, is_wall);
        }
        hazards.iter().for_each(|&(hazard, x)| _ = field.add(Kind::Hazard(hazard), row, x));
        let pits: Vec<_> = hazards.iter().filter(|it| it.0 == Hazard::PIT).map(|it| it.1).collect();
        if let Some(x) = pits.first() {
            field.add(Kind::Snowman, row + rows.snowman_behind, rows.snowman_x.copysign(*x));
        }
        self.laid_to = row + rows.snowman_behind;
        let guards: Vec<_> = pits.into_iter().filter(|x| x.abs() < rows.prize_limit).collect();
        if is_wall && !guards.is_empty() {
            let x = self.rng.pick(&guards);
            for n in 1..=rows.hoards {
                field.add(Kind::Hoard, row + rows.hoard_spacing * n, x);
            }
            self.laid_to = row + rows.hoard_spacing * rows.hoards;
        }
        self.rows_since_trap += 1;
    }

    /// Far enough that the gap cannot be met by holding still, where there is time for that.
    fn move_lane(&mut self, seconds: f32, half_gap: f32) {
        let rows = &self.rules.rows;
        let speed = rows.sure_steering_part * self.rules.sure_steer_speed();
        let reach = speed * (seconds - rows.turn_seconds);
        let limit = rows.gap_limit - half_gap;
        let step = self.rng.pick(&[-1.0, 1.0])
            * self.rng.within(rows.gap_move_part.range())
            * reach.min(rows.max_gap_move);
        let step = if (self.lane + step).abs() > limit + rows.gap_overshoot { -step } else { step };
        self.lane = (self.lane + step).clamp(-limit, limit);
    }

    /// Coins lead into the gap. A crystal lies to one side of the way there.
    fn lay_pickups(&mut self, field: &mut Field, row: i64) {
        let rows = &self.rules.rows;
        let (room, aside) = (row - self.laid_to, self.rng.within(rows.crystal_offset.range()));
        if self.rng.percent(rows.crystal_percent) {
            let x =
                self.lane + aside * room as f32 * self.rules.start_speed / self.rules.speed_at(row);
            field.add(Kind::Crystal, row - room / 2, x.clamp(-rows.prize_limit, rows.prize_limit));
        } else if self.rng.percent(rows.coins_percent) {
            for n in (0..(room / 2 / rows.coin_spacing).min(rows.max_coins)).rev() {
                field.add(Kind::Coin, row - n * rows.coin_spacing, self.lane);
            }
        }
    }

    /// Works outward from the gap. The first place on each side is always filled.
    fn fill_side(
        &mut self,
        hazards: &mut Vec<(Hazard, f32)>,
        row: i64,
        side: f32,
        half_gap: f32,
        is_wall: bool,
    ) {
        let rows = &self.rules.rows;
        let choices = if is_wall { &[Hazard::PIT] } else { self.rules.region_at(row).hazards };
        let emptiness = if is_wall { 0.0 } else { rows.emptiness.at(row) };
        let (mut edge, mut is_first) = (side * self.lane + half_gap, true);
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
