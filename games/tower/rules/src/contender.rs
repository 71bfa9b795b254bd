//! One seat's half of a round.

use quarters_rules::{Rng, Seed};

use crate::dimensions::{BLOCK, COLUMNS};
use crate::event::SeatEvents;
use crate::puzzle::Position;
use crate::{
    Ability, Cause, Cell, Class, ColumnId, Combo, Damage, Hold, Input, LineTimer, Motion, Player,
    Rules, SeatEvent, Strength, Tower,
};

#[derive(Clone, Debug)]
pub struct Contender {
    pub tower: Tower,
    pub player: Player,
    pub combo: Option<Combo>,
    pub line_timer: LineTimer,
    pub meter: u16,
    /// For the whole game, not just this round.
    pub tally: Tally,
    /// Lessons and puzzles have none.
    pub abilities: Option<[Ability; 2]>,
    pub(crate) strength: Strength,
    pub(crate) terms: Terms,
    /// Where bombs and rockets land on this tower, and their colours.
    pub(crate) luck: Rng,
    /// The column that the next point of damage takes a block from.
    pub(crate) damage_cursor: ColumnId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terms {
    Contest,
    /// A miss locks nothing.
    Lesson,
    /// Nor does time count: fuses do not burn, and a combo lasts until a miss.
    Puzzle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub rounds_won: u32,
    pub matches: u32,
    pub misses: u32,
    pub best_combo: u32,
    pub damage: Damage,
}

impl Contender {
    pub(crate) fn new(rules: &'static Rules, seed: Seed, class: Class, tally: Tally) -> Self {
        Self {
            line_timer: LineTimer::new(rules),
            abilities: Some(rules.class(class).abilities),
            strength: rules.class(class).strength,
            tally,
            ..Self::untimed(Tower::new(rules, seed), ColumnId::default(), Terms::Contest, seed)
        }
    }

    pub(crate) fn for_lesson(rules: &'static Rules, position: &Position, seed: Seed) -> Self {
        Self::untimed(
            Tower::set_out(rules, position, Some(seed)),
            position.start,
            Terms::Lesson,
            seed,
        )
    }

    pub(crate) fn for_puzzle(rules: &'static Rules, position: &Position) -> Self {
        Self::untimed(
            Tower::set_out(rules, position, None),
            position.start,
            Terms::Puzzle,
            Seed::default(),
        )
    }

    fn untimed(tower: Tower, start: ColumnId, terms: Terms, seed: Seed) -> Self {
        let mut line_timer = LineTimer::new(tower.rules);
        line_timer.stop();
        Self {
            player: Player::standing_on(&tower, start),
            tower,
            combo: None,
            line_timer,
            meter: 0,
            tally: Tally::default(),
            abilities: None,
            strength: Strength::STANDARD,
            terms,
            luck: seed.stream("explosives"),
            damage_cursor: ColumnId::default(),
        }
    }

    pub fn rules(&self) -> &'static Rules {
        self.tower.rules
    }

    /// Whether its fuses and its combo timer run.
    pub fn feels_time(&self) -> bool {
        self.terms != Terms::Puzzle
    }

    /// Moves the tower and the player for a tick. Returns the hold of a block that was let go.
    pub(crate) fn act(&mut self, input: Input, events: &mut SeatEvents) -> Option<Hold> {
        let Self { tower, player, .. } = self;
        tower.settle();
        player.x.begin_tick();
        player.y.begin_tick();
        player.intent.update(input);
        player.knack.overdrive.count_down();
        player.try_grab(tower, events);
        tower.wild = player.hold().filter(|_| player.knack.has_prism).map(|hold| hold.block);
        match player.motion {
            Motion::Holding(hold) => return player.carry(hold, tower, events),
            Motion::Stumbling { mut left } => {
                let landed = player.fall(tower, events).unwrap_or(Motion::Standing);
                player.motion = if left.count_down() { landed } else { Motion::Stumbling { left } };
            }
            _ => player.roam(tower, events),
        }
        None
    }

    /// Returns the damage that letting go of a block deals.
    pub(crate) fn let_go(&mut self, hold: Hold, events: &mut SeatEvents) -> Option<Damage> {
        if !hold.has_rolled {
            events.push(SeatEvent::Released);
            return None;
        }
        self.score(hold.column, events)
    }

    /// Compares the top of a column with its neighbours.
    pub(crate) fn score(&mut self, column: ColumnId, events: &mut SeatEvents) -> Option<Damage> {
        let rules = self.rules();
        let (cell, block) = self.tower.top(column)?;
        let contacts = self.tower.contacts(block, cell);
        let Some(reward) = contacts.reward(rules) else {
            self.miss(cell, events);
            return None;
        };

        let combo = *self.combo.insert(Combo::after(rules, self.combo, cell.column));
        let damage = reward.damage.dealt(rules, combo.step, self.strength);
        self.meter = (self.meter + reward.meter).min(rules.full_meter());
        self.tally.matches += 1;
        self.tally.best_combo = self.tally.best_combo.max(combo.step);
        self.tally.damage.0 += damage.0;
        events.push(SeatEvent::Matched { cell, block, contacts, step: combo.step, damage });

        self.player.knack.has_prism &= self.tower.wild.take().is_none();
        self.defuse(cell, events);
        for beside in contacts.matched().filter_map(|side| cell.beside(side)) {
            if let Some(other) = self.tower.block(beside) {
                self.tower.spend(block.id, other.id);
                self.defuse(beside, events);
            }
        }
        self.raise(cell.column, reward.own, events);
        for direction in contacts.matched_neighbours() {
            self.raise(cell.column.next(direction), reward.neighbour, events);
        }
        Some(damage)
    }

    fn miss(&mut self, cell: Cell, events: &mut SeatEvents) {
        self.tally.misses += 1;
        events.push(SeatEvent::Missed { cell });
        match self.terms {
            Terms::Contest => {
                self.tower[cell.column].miss_lock = self.rules().miss_lock;
                self.player.motion = Motion::Stumbling { left: self.rules().miss_lock };
            }
            Terms::Lesson => {}
            Terms::Puzzle => self.combo = None,
        }
    }

    pub(crate) fn raise(&mut self, column: ColumnId, wanted: usize, events: &mut SeatEvents) {
        let blocks = self.tower.raise(column, wanted);
        if blocks > 0 {
            events.push(SeatEvent::Raised { column, blocks });
        }
    }

    /// Runs the combo timer. True on the tick that the combo drops.
    pub(crate) fn run_combo_timer(&mut self, events: &mut SeatEvents) -> bool {
        if !self.feels_time() || !self.player.knack.overdrive.is_zero() {
            return false;
        }
        let carried_by = (self.player.motion == Motion::Riding).then(|| self.player.column());
        let runs_out =
            |combo: &mut Combo| carried_by != Some(combo.raised) && combo.left.count_down();
        let dropped = self.combo.take_if(runs_out);
        dropped
            .inspect(|combo| events.push(SeatEvent::ComboDropped { steps: combo.step }))
            .is_some()
    }

    pub(crate) fn run_line_timer(&mut self, events: &mut SeatEvents) {
        if !self.line_timer.advance() {
            return;
        }
        events.push(SeatEvent::LineLost);
        for column in ColumnId::all() {
            self.destroy(Cell { column, row: 0 }, Cause::LineTimer, events);
        }
        self.tower.sink.shift(BLOCK);
        self.player.y.shift(-BLOCK);
        self.player.check_grip(&self.tower, events);
        if self.player.hold().is_none() {
            self.player.stay_on_top(&self.tower);
        }
    }

    /// The blocks that so many points of damage would destroy, in the order that they would go.
    pub(crate) fn targets(&self, blocks: u32) -> impl Iterator<Item = Cell> + use<> {
        let cursor = self.damage_cursor;
        let heights = self.tower.columns.each_ref().map(|column| column.height());
        (0..blocks as usize).filter_map(move |point| {
            let column = cursor.offset(point as i32);
            Some(Cell { column, row: heights[column.index()].checked_sub(1 + point / COLUMNS)? })
        })
    }

    pub(crate) fn take_damage(&mut self, blocks: u32, events: &mut SeatEvents) {
        events.push(SeatEvent::DamageLanded { blocks });
        for cell in self.targets(blocks) {
            self.destroy(cell, Cause::Damage, events);
        }
        self.damage_cursor = self.damage_cursor.offset(blocks as i32);
        self.player.check_grip(&self.tower, events);
    }

    pub(crate) fn destroy(&mut self, cell: Cell, cause: Cause, events: &mut SeatEvents) {
        if let Some(block) = self.tower.destroy(cell) {
            events.push(SeatEvent::Destroyed { cell, block, cause });
        }
    }
}
