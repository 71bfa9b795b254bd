//! Places rows of hazards, and what lies between them. Each row leaves a gap that can be reached
//! from the last one's.
//!
//! It depends on the seed alone. A player whose jump is locked finds coins where a trap would be,
//! and all else the same.

use quarters_rules::{Rng, Seed};
use serde::Serialize;

use crate::pace::{speed_at, tightened};
use crate::tuning::*;
use crate::{Field, Hazard, Kind, Region, Slope};

const TRAP_PERCENT: u32 = 11;
const WALL_PERCENT: u32 = 24;
const CRYSTAL_PERCENT: u32 = 48;
/// What is left of the steering against the sharpest curve, with some to spare.
const SURE_STEER_SPEED: f32 = 0.75 * (STEER_SPEED - SHARPEST_CURVE * CURVE_PUSH);
/// Lost between two rows, in turning and in noticing.
const TURN_SECONDS: f32 = 0.22;
/// Between neighbours in a row. No ball fits through it, but with one pit of a wall put out, two of
/// them make room for a ball of size 3.
const CHINK: f32 = 0.1;
const SNOWMAN_X: f32 = 1.22;
/// In segments.
const COIN_STEP: i64 = 4;

#[derive(Clone, Debug, Serialize)]
pub struct Layout {
    rng: Rng,
    /// Nothing stands beyond this segment yet.
    pub laid_to: i64,
    /// The middle of the last row's gap.
    lane: f32,

    rows_since_trap: u32,
}

impl Layout {
    pub fn new(seed: Seed) -> Self {
        Self { rng: seed.stream("things"), laid_to: FIRST_ROW, lane: 0.0, rows_since_trap: 0 }
    }

    pub fn lay_to(&mut self, segment: i64, slope: &Slope, field: &mut Field, has_jump: bool) {
        while self.laid_to < segment {
            let (from, speed) = (self.laid_to, speed_at(self.laid_to));
            let seconds = tightened(ROW_SECONDS, from) * self.rng.within(0.9..1.2);
            let row = from + (seconds * speed) as i64;
            let trap = row + (BAND_LEAD_SECONDS * speed) as i64;
            let wants_trap = self.rng.percent(TRAP_PERCENT) && self.rows_since_trap > 3;
            if wants_trap && from >= FIRST_TRAP && slope.gives_warning(trap) {
                self.lay_trap(field, row, trap, has_jump);
            } else if slope.gives_warning(row) {
                self.lay_row(field, row, seconds);
            } else {
                // Behind a crest there is nothing to fear, and something to find.
                self.laid_to += 2 * COIN_STEP;
                field.add(Kind::Coin, self.laid_to, self.lane);
            }
        }
    }

    fn lay_trap(&mut self, field: &mut Field, band: i64, trap: i64, has_jump: bool) {
        if has_jump {
            field.add(Kind::Band, band, 0.0);
            field.add(Kind::Hazard(Hazard::Trap), trap, 0.0);
        } else {
            (0..5).for_each(|n| _ = field.add(Kind::Coin, band + n * COIN_STEP, self.lane));
        }
        // Room to land.
        self.laid_to = trap + (0.6 * speed_at(trap)) as i64;
        self.rows_since_trap = 0;
    }

    fn lay_row(&mut self, field: &mut Field, row: i64, seconds: f32) {
        // The first row is a wall, so that there is a pit to learn on.
        let is_first = row < FIRST_TRAP && self.rows_since_trap == 0;
        let is_wall = self.rng.percent(WALL_PERCENT) || is_first;
        let gap = tightened(GAP_WIDTH, row) * if is_wall { 0.85 } else { 1.0 };
        let half_gap = gap.max(GAP_WIDTH[1]) / 2.0;
        self.move_lane(seconds, half_gap);
        self.lay_pickups(field, row);

        let mut hazards = Vec::new();
        for side in [-1.0, 1.0] {
            self.fill_side(&mut hazards, row, side, half_gap, is_wall);
        }
        hazards.iter().for_each(|&(hazard, x)| _ = field.add(Kind::Hazard(hazard), row, x));
        let pits: Vec<_> = hazards.iter().filter(|it| it.0 == Hazard::PIT).map(|it| it.1).collect();
        if let Some(x) = pits.first() {
            field.add(Kind::Snowman, row + 2, SNOWMAN_X.copysign(*x));
        }
        self.laid_to = row + 2;
        let guards: Vec<_> = pits.into_iter().filter(|x| x.abs() < 0.8).collect();
        if is_wall && !guards.is_empty() {
            // Too close behind the pit to be swerved into.
            let x = self.rng.pick(&guards);
            (1..=2).for_each(|n| _ = field.add(Kind::Hoard, row + 3 * n, x));
            self.laid_to = row + 6;
        }
        self.rows_since_trap += 1;
    }

    /// Far enough that the gap cannot be met by holding still, where there is time for that.
    fn move_lane(&mut self, seconds: f32, half_gap: f32) {
        let (reach, limit) = (SURE_STEER_SPEED * (seconds - TURN_SECONDS), 0.97 - half_gap);
        let step = self.rng.pick(&[-1.0, 1.0]) * self.rng.within(0.45..1.0) * reach.min(1.1);
        let step = if (self.lane + step).abs() > limit + 0.2 { -step } else { step };
        self.lane = (self.lane + step).clamp(-limit, limit);
    }

    /// Coins lead into the gap. A crystal lies to one side of the way there.
    fn lay_pickups(&mut self, field: &mut Field, row: i64) {
        let (room, aside) = (row - self.laid_to, self.rng.within(-0.02..0.02));
        if self.rng.percent(CRYSTAL_PERCENT) {
            let x = self.lane + aside * room as f32 * SPEED[0] / speed_at(row);
            field.add(Kind::Crystal, row - room / 2, x.clamp(-0.8, 0.8));
        } else if self.rng.percent(70) {
            for n in (0..(room / 2 / COIN_STEP).min(4)).rev() {
                field.add(Kind::Coin, row - n * COIN_STEP, self.lane);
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
        use Hazard::{Cabin, Rock, Tree};
        const PIT: Hazard = Hazard::PIT;
        let choices: &[_] = match Region::at(row) {
            _ if is_wall => &[PIT],
            Region::Forest => &[PIT, Rock, Rock, Tree, Tree],
            Region::Village => &[PIT, Rock, Tree, Cabin, Cabin],
            Region::Glacier => &[PIT, Rock, Rock, Rock, Tree],
            Region::Night => &[PIT, PIT, Rock, Tree, Cabin],
        };
        let emptiness = if is_wall { 0.0 } else { tightened(EMPTINESS, row) };
        let (mut edge, mut is_first) = (side * self.lane + half_gap, true);
        while edge < 0.86 {
            let hazard = self.rng.pick(choices);
            let middle = edge + hazard.half_width();
            if is_first || self.rng.within(0.0..1.0) >= emptiness {
                hazards.push((hazard, side * middle));
            }
            edge = middle + hazard.half_width() + CHINK + self.rng.within(0.0..0.5) * emptiness;
            is_first = false;
        }
    }
}
