//! One seat's half of a round: its tower, player, combo, meter and totals. It moves the player,
//! scores matches and misses, runs the combo and line timers, and takes damage.

use quarters_rules::{Rng, Seed};

use crate::dimensions::{BLOCK, COLUMNS};
use crate::event::SeatEvents;
use crate::puzzle::Position;
use crate::{
    Ability, Cause, Cell, Class, Colour, ColumnId, Combo, Damage, Hold, Input, LineTimer, Motion,
    Player, Rules, SeatEvent, Strength, Talent, Tower,
};

#[derive(Clone, Debug)]
pub struct Board {
    pub tower: Tower,
    pub player: Player,
    pub combo: Option<Combo>,
    pub line_timer: LineTimer,
    /// The points saved up for abilities.
    pub meter: u16,
    /// The totals for the whole game, not just this round.
    pub tally: Tally,
    /// The class's abilities. Puzzles and most lessons have none.
    pub abilities: Option<[Ability; 2]>,
    pub talent: Option<Talent>,
    /// It matters only with [`Talent::WantedColour`].
    pub wanted_colour: Colour,
    /// How many more falling lines spare the lowest columns.
    pub buttressed_lines: u8,
    pub(crate) strength: Strength,
    /// In percent.
    pub(crate) meter_gain: u16,
    pub(crate) mode: BoardMode,
    /// False with the assist.
    pub(crate) has_miss_lock: bool,
    /// Picks where bombs and rockets land on this tower, and their colours.
    pub(crate) explosive_rng: Rng,
    /// The column that the next point of damage takes a block from.
    pub(crate) damage_cursor: ColumnId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardMode {
    Normal,
    /// A miss locks nothing.
    Lesson,
    /// A miss locks nothing, fuses do not burn, and a combo lasts until a miss.
    Puzzle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub rounds_won: u32,
    pub matches: u32,
    pub misses: u32,
    pub best_combo: u32,
    pub damage: Damage,
    /// Matches on two or three sides.
    pub big_matches: u32,
    pub bombs_defused: u32,
}

impl Board {
    pub(crate) fn new(rules: &'static Rules, seed: Seed, class: Class, tally: Tally) -> Self {
        Self {
            line_timer: LineTimer::new(rules),
            abilities: Some(rules.class(class).abilities),
            meter_gain: rules.class(class).meter_gain,
            talent: rules.class(class).talent,
            strength: rules.class(class).strength,
            tally,
            ..Self::untimed(Tower::new(rules, seed), ColumnId::default(), BoardMode::Normal, seed)
        }
    }

    pub(crate) fn for_lesson(rules: &'static Rules, position: &Position, seed: Seed) -> Self {
        Self::untimed(
            Tower::from_position(rules, position, Some(seed)),
            position.start,
            BoardMode::Lesson,
            seed,
        )
    }

    pub(crate) fn for_puzzle(rules: &'static Rules, position: &Position) -> Self {
        Self::untimed(
            Tower::from_position(rules, position, None),
            position.start,
            BoardMode::Puzzle,
            Seed::default(),
        )
    }

    fn untimed(tower: Tower, start: ColumnId, mode: BoardMode, seed: Seed) -> Self {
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
            talent: None,
            meter_gain: 100,
            wanted_colour: Colour::Red,
            buttressed_lines: 0,
            strength: Strength::STANDARD,
            mode,
            has_miss_lock: true,
            explosive_rng: seed.stream("explosives"),
            damage_cursor: ColumnId::default(),
        }
    }

    pub fn rules(&self) -> &'static Rules {
        self.tower.rules
    }

    /// Whether fuses and the combo timer run.
    pub fn is_timed(&self) -> bool {
        self.mode != BoardMode::Puzzle
    }

    /// Moves the tower and the player for a tick. Returns the hold of a block to be scored.
    pub(crate) fn update_player(&mut self, input: Input, events: &mut SeatEvents) -> Option<Hold> {
        let Self { tower, player, .. } = self;
        tower.tick();
        player.x.begin_tick();
        player.y.begin_tick();
        player.input_buffer.update(input);
        player.modifiers.overdrive.count_down();
        player.try_grab(tower, events);
        tower.wildcard =
            if player.modifiers.has_prism { player.hold().map(|hold| hold.block) } else { None };
        match player.motion {
            Motion::Holding(hold) => return player.update_hold(hold, tower, events),
            Motion::Stumbling { mut left } => {
                let landed = player.fall(tower, events).unwrap_or(Motion::Standing);
                player.motion = if left.count_down() { landed } else { Motion::Stumbling { left } };
            }
            _ => player.walk(tower, events),
        }
        None
    }

    /// Returns the damage that letting go of a block deals.
    pub(crate) fn release(&mut self, hold: Hold, events: &mut SeatEvents) -> Option<Damage> {
        if !hold.has_rolled {
            events.push(SeatEvent::Released);
            return None;
        }
        self.score(hold.column, hold.travel, events)
    }

    /// Scores the top of a column as a match or a miss. Returns the damage of a match. `travel` is
    /// how many columns the block has come.
    pub(crate) fn score(
        &mut self,
        column: ColumnId,
        travel: i32,
        events: &mut SeatEvents,
    ) -> Option<Damage> {
        let rules = self.rules();
        let (cell, block) = self.tower.top(column)?;
        let contacts = self.tower.contacts(block, cell);
        let Some(reward) = contacts.reward(rules) else {
            self.miss(cell, events);
            return None;
        };

        let combo = Combo::after(rules, self.combo, cell.column);
        self.combo = Some(combo);
        let percent = self.talent_bonus(block, contacts, travel);
        let damage = reward.damage.dealt(rules, combo.step, self.strength).scaled(100 + percent);
        self.meter = (self.meter + reward.meter * self.meter_gain / 100).min(rules.full_meter());
        self.tally.matches += 1;
        self.tally.big_matches += u32::from(contacts.matched().count() > 1);
        self.tally.best_combo = self.tally.best_combo.max(combo.step);
        self.tally.damage.0 += damage.0;
        events.push(SeatEvent::Matched { cell, block, contacts, step: combo.step, damage });
        if let Some(talent) = self.talent.filter(|_| percent > 0) {
            events.push(SeatEvent::Bonus { talent, percent });
            self.want_next_colour();
        }

        if self.tower.wildcard.take().is_some() {
            self.player.modifiers.has_prism = false;
        }
        self.defuse(cell, events);
        for beside in contacts.matched().filter_map(|side| cell.beside(side)) {
            if let Some(other) = self.tower.block(beside) {
                self.tower.mark_scored(block.id, other.id);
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
        if self.mode == BoardMode::Lesson && self.rules().tutorial.forgives_misses {
            events.push(SeatEvent::Released);
            return;
        }
        self.tally.misses += 1;
        events.push(SeatEvent::Missed { cell });
        match self.mode {
            BoardMode::Normal if self.has_miss_lock => {
                self.tower[cell.column].miss_lock = self.rules().miss_lock;
                self.player.motion = Motion::Stumbling { left: self.rules().miss_lock };
            }
            BoardMode::Normal | BoardMode::Lesson => {}
            BoardMode::Puzzle => self.combo = None,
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
        if !self.is_timed() || !self.player.modifiers.overdrive.is_zero() {
            return false;
        }
        let Some(combo) = &mut self.combo else { return false };
        // The timer waits while the player rides the column that the last match raised.
        let is_riding =
            self.player.motion == Motion::Riding && self.player.column() == combo.raised;
        if is_riding || !combo.left.count_down() {
            return false;
        }
        events.push(SeatEvent::ComboDropped { steps: combo.step });
        self.combo = None;
        true
    }

    pub(crate) fn run_line_timer(&mut self, events: &mut SeatEvents) {
        if !self.line_timer.advance() {
            return;
        }
        events.push(SeatEvent::LineLost);
        self.use_buttress(events);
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

    /// The blocks that `blocks` points of damage would destroy, in the order that they would go.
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
