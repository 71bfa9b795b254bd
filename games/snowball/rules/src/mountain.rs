//! The run's way down the mountain: its legs, the fork that ends each, and the split times.

use quarters_rules::{Rng, Seed, Ticks};

use crate::rules::MountainRules;
use crate::{Event, Mode, Phase, Region, Rules, Setup, Snowball};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub fn sign(self) -> f32 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }
}

/// The stretch of one region between two forks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    /// From 0.
    pub number: usize,
    pub region: Region,
    pub start: i64,
    pub end: i64,
    /// The regions to the left and the right at its end. `None` on the last leg of a descent.
    pub choices: Option<[Region; 2]>,
}

#[derive(Clone, Debug)]
pub struct Mountain {
    pub rules: &'static MountainRules,
    mode: Mode,
    seed: Seed,
    pub(crate) rng: Rng,
    pub leg: Leg,
    /// The leg before, and the side that was taken at its end.
    pub previous: Option<(Leg, Side)>,
    /// How many forks were taken to the right, which is the place on a descent's map.
    pub rights: usize,
    /// The side taken at each fork of a descent.
    pub route: Vec<Side>,
    /// The time at the end of each leg of a descent.
    pub splits: Vec<Ticks>,
    /// A bit for each region that the run has been in.
    visited: u8,
}

impl Mountain {
    pub(crate) fn new(rules: &'static Rules, setup: &Setup, seed: Seed) -> Option<Self> {
        let table = rules.mountain?;
        let region = setup.region.unwrap_or(table.descent.map[0][0]);
        let mut mountain = Self {
            rules: table,
            mode: setup.mode,
            seed,
            rng: seed.stream("forks"),
            leg: Leg { number: 0, region, start: 0, end: 0, choices: None },
            previous: None,
            rights: 0,
            route: Vec::new(),
            splits: Vec::new(),
            visited: 0,
        };
        mountain.begin_leg(rules, 0, region, 0);
        Some(mountain)
    }

    pub fn has_visited(&self, region: Region) -> bool {
        self.visited & (1 << region as u8) != 0
    }

    fn begin_leg(&mut self, rules: &Rules, number: usize, region: Region, start: i64) {
        self.visited |= 1 << region as u8;
        let (seconds, choices) = match self.mode {
            Mode::Endless => (self.rules.endless_leg_seconds, Some(self.pick_choices(region))),
            Mode::Descent => {
                let next = self.rules.descent.map.get(number + 1);
                (
                    self.rules.descent.leg_seconds,
                    next.map(|it| [it[self.rights], it[self.rights + 1]]),
                )
            }
        };
        self.leg = Leg { number, region, start, end: rules.segment_after(start, seconds), choices };
    }

    /// Regions that the run has not been in are much more likely.
    fn pick_choices(&mut self, here: Region) -> [Region; 2] {
        let mut weights = Region::ALL.map(|region| if self.has_visited(region) { 1 } else { 12 });
        weights[here as usize] = 0;
        [(); 2].map(|()| {
            let index = self.rng.weighted_index(weights.into_iter());
            weights[index] = 0;
            Region::ALL[index]
        })
    }

    /// What lies in a leg depends on its place and its region, and not on the way there.
    pub(crate) fn leg_rng(&self) -> Rng {
        self.seed.stream(&format!("leg {} {}", self.leg.number, self.leg.region.name()))
    }
}

impl Snowball {
    pub fn region(&self) -> Region {
        match &self.mountain {
            Some(mountain) => mountain.leg.region,
            None => self.rules.region_at(self.position.segment).region,
        }
    }

    /// Where the region that the ball is in began, and the region before it.
    pub fn last_border(&self) -> Option<(i64, Region)> {
        let Some(mountain) = &self.mountain else {
            let start = self.position.segment - self.position.segment % self.rules.region_length;
            return (start > 0).then(|| (start, self.rules.region_at(start - 1).region));
        };
        mountain.previous.map(|(leg, _)| (leg.end, leg.region))
    }

    /// The region of any segment in sight, on one side of the slope.
    pub fn region_at(&self, segment: i64, side: Side) -> Region {
        let Some(Mountain { leg, previous, .. }) = &self.mountain else {
            return self.rules.region_at(segment).region;
        };
        match (leg.choices, previous) {
            (Some(choices), _) if segment >= leg.end => choices[side as usize],
            (_, Some((before, _))) if segment < leg.start => before.region,
            _ => leg.region,
        }
    }

    /// Whether a descent has reached its ending.
    pub fn has_arrived(&self) -> bool {
        self.mountain.as_ref().is_some_and(|it| it.splits.len() == it.rules.descent.map.len())
    }

    /// 1 for bronze up to 3 for gold, or 0 for none.
    pub fn medal(&self) -> usize {
        let Some(mountain) = self.mountain.as_ref().filter(|_| self.has_arrived()) else {
            return 0;
        };
        mountain.rules.descent.medal_for(self.age)
    }

    /// At a fork the ball takes the side of the slope that it is on.
    pub(crate) fn follow_mountain(&mut self, events: &mut Vec<Event>) {
        let Some(mountain) = &mut self.mountain else { return };
        let leg = mountain.leg;
        if self.position.segment < leg.end || self.phase != Phase::Rolling {
            return;
        }
        let side = if self.ball.x.now < 0.0 { Side::Left } else { Side::Right };
        if mountain.mode == Mode::Descent {
            mountain.splits.push(self.age);
            mountain.route.extend(leg.choices.map(|_| side));
        }
        let Some(choices) = leg.choices else {
            self.phase = Phase::Arriving(self.rules.melt_time);
            events.push(Event::Arrived);
            return self.end_combo(events);
        };
        mountain.rights += side as usize;
        mountain.previous = Some((leg, side));
        mountain.begin_leg(self.rules, leg.number + 1, choices[side as usize], leg.end);
        self.spawner.begin_leg(mountain, self.position.segment);
        events.push(Event::Forked(side));
    }
}
