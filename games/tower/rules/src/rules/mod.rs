//! The types of the table of rules, and lookups in it: every number, content list and switch that a
//! game plays by, including classes, ladders and lessons. Each version's file has the values.

mod v1;
mod v2;

use std::fmt;

use quarters_rules::{Checkpoint, RulesTable, RulesVersion, Ticks};

use crate::{Ability, Class, ColumnId, Damage, Lesson, Reward, Rung, Strength, Topplers};
pub use v1::V1;
pub use v2::V2;

pub struct Rules {
    pub version: RulesVersion,
    pub checkpoint: fn(&Topplers) -> Checkpoint,

    // The tower
    pub starting_height: usize,
    /// How long a column takes to rise by one block.
    pub rise_time: Ticks,
    /// How long the drawn tower takes to drop into the gap that the line timer leaves.
    pub sink_time: Ticks,

    // The player
    /// The time to walk across one column.
    pub walk_time: Ticks,
    /// The time to climb one block.
    pub climb_time: Ticks,
    /// The time to fall one block.
    pub fall_time: Ticks,
    /// How near to a wall the middle of the player comes.
    pub player_half_width: i32,

    // Rolling
    pub roll_time: Ticks,
    /// The time of a roll up a step.
    pub swing_time: Ticks,
    /// How long a direction is held before it keeps rolling.
    pub roll_repeat_delay: Ticks,
    /// How long a miss locks the column and the player.
    pub miss_lock: Ticks,

    // Matching
    pub down_match: Reward,
    pub side_match: Reward,
    pub double_match: Reward,
    pub triple_match: Reward,
    pub meter_segment: u16,
    pub meter_segments: u16,

    // Damage
    /// What each combo step after the first adds to the damage, in percent.
    pub combo_step_bonus: u32,
    /// The most damage that can be pending.
    pub damage_cap: Damage,
    pub first_combo_time: Ticks,
    pub combo_time_lost_per_step: Ticks,
    pub min_combo_time: Ticks,
    pub comeback_time: Ticks,

    // The line timer
    pub line_times: LineTimes,
    /// How long each line time stays in force.
    pub line_stage_time: Ticks,
    /// How long each line time stays in force in endless.
    pub endless_stage_time: Ticks,

    // Classes and abilities
    pub classes: &'static [ClassRules],
    /// Every class plays endless as this one, so that records compare.
    pub endless_class: Class,
    /// Each ability's cost, in segments of the meter.
    pub ability_costs: &'static [(Ability, u16)],
    pub crane_moves: u8,
    /// How long the crane takes to lift a block by its own height.
    pub hoist_time: Ticks,
    pub foundation_rows: usize,
    /// How far back a brace winds the line timer, in percent of its whole length.
    pub brace_percent: u32,
    pub bulwark_damage: Damage,
    pub overdrive_time: Ticks,
    /// How many ticks of a roll pass in one game tick, during overdrive.
    pub overdrive_speed: u32,

    // Bombs and rockets
    pub fuse_time: Ticks,
    /// How many columns to each side of its own a bomb strikes.
    pub bomb_reach: i32,
    /// How many blocks a bomb takes from the top of each column.
    pub bomb_depth: usize,
    /// Whether a bomb in another's blast goes off too, instead of being destroyed.
    pub bombs_chain: bool,
    pub rocket_depth: usize,
    /// How far a rocket goes sideways.
    pub rocket_reach: usize,
    /// The damage to the sender of a rocket that is turned nose up.
    pub returned_rocket: Damage,

    // Rounds
    pub countdown_beats: u32,
    pub countdown_beat: Ticks,
    pub round_break: Ticks,

    // Modes
    /// A profile keeps progress by a ladder's place here, and a rung's number follows from it.
    pub ladders: [Ladder; Rung::LADDERS],
    /// A ladder's rivals cycle through this list, starting after the player's own class.
    pub ladder_classes: [Class; Rung::STEPS],
    /// The names of bundled puzzles, in the order of the menu.
    pub puzzles: &'static [&'static str],
    pub tutorial: TutorialRules,
}

#[derive(Clone, Copy)]
pub struct LineTimes {
    pub times: &'static [Ticks],
    /// A multiple of every time, so that the timer's fraction carries over a change exactly.
    pub common_multiple: u32,
}

impl LineTimes {
    const fn new(times: &'static [Ticks]) -> Self {
        let mut common_multiple = 1;
        let mut index = 0;
        while index < times.len() {
            let step = common_multiple;
            while common_multiple % times[index].0 != 0 {
                common_multiple += step;
            }
            index += 1;
        }
        Self { times, common_multiple }
    }
}

pub struct ClassRules {
    pub class: Class,
    pub strength: Strength,
    pub abilities: [Ability; 2],
}

#[derive(Clone, Copy)]
pub struct Ladder {
    pub name: &'static str,
    /// The computer's level on each rung, from the bottom.
    pub levels: [u8; Rung::STEPS],
}

#[derive(Clone, Copy)]
pub struct TutorialRules {
    pub lessons: &'static [LessonRules],
    /// A row that stands under a lesson's picture.
    pub filler_row: &'static str,
    /// How long the tower stays up after a lesson or a failed try.
    pub pause: Ticks,
    /// Where the walking lesson's flag stands.
    pub flag: ColumnId,
    /// The damage that the player must cancel in the cancelling lesson.
    pub incoming: Damage,
    /// How long the unseen rival keeps up the combo that holds that damage back.
    pub rival_combo_time: Ticks,
    /// The time until the line timer takes a row, in its lesson.
    pub line_time: Ticks,
    /// The longest wait for the line timer once the pit is filled.
    pub max_line_time_once_filled: Ticks,
}

pub struct LessonRules {
    pub lesson: Lesson,
    /// How many times the player must do what it teaches.
    pub goal: u32,
    /// The tutorial moves on by itself after this long.
    pub time_limit: Ticks,
    /// The top rows of its tower, as in a puzzle file.
    pub picture: &'static [&'static str],
    pub filler_rows: usize,
}

impl Rules {
    pub fn has_class(&self, class: Class) -> bool {
        self.classes.iter().any(|rules| rules.class == class)
    }

    /// # Panics
    /// If this version lacks the class. A setup is checked for that.
    pub fn class(&self, class: Class) -> &'static ClassRules {
        self.classes.iter().find(|rules| rules.class == class).expect("a checked class")
    }

    /// What an ability costs, in segments of the meter.
    pub fn segments(&self, ability: Ability) -> u16 {
        self.ability_costs.iter().find(|cost| cost.0 == ability).expect("a listed ability").1
    }

    pub fn cost(&self, ability: Ability) -> u16 {
        self.segments(ability) * self.meter_segment
    }

    pub fn full_meter(&self) -> u16 {
        self.meter_segment * self.meter_segments
    }

    /// The time that a combo has for its next match, at a step counted from 1.
    pub fn combo_time(&self, step: u32) -> Ticks {
        let lost = Ticks(self.combo_time_lost_per_step.0 * (step - 1));
        self.first_combo_time.saturating_sub(lost).max(self.min_combo_time)
    }

    /// The most blocks that one bomb destroys.
    pub fn bomb_blocks(&self) -> usize {
        (2 * self.bomb_reach as usize + 1) * self.bomb_depth
    }
}

impl TutorialRules {
    /// A lesson's place in the order, from 0.
    pub fn index_of(&self, lesson: Lesson) -> usize {
        self.lessons.iter().position(|rules| rules.lesson == lesson).expect("a listed lesson")
    }

    pub fn lesson(&self, lesson: Lesson) -> &'static LessonRules {
        &self.lessons[self.index_of(lesson)]
    }
}

impl RulesTable for Rules {
    const ALL: &'static [&'static Self] = &[&V1, &V2];

    fn version(&self) -> RulesVersion {
        self.version
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rules {}", self.version)
    }
}
