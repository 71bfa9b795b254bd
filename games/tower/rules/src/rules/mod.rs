//! The types of the table of rules, and lookups in it: every number, content list and switch that a
//! game plays by, including classes, ladders and lessons. Each version's file has the values.

mod v1;
mod v2;
mod v2_climb;
mod v2_lessons;
mod v2_puzzles;

use std::fmt;

use quarters_rules::{Checkpoint, RulesTable, RulesVersion, Ticks};

use crate::climb::{Fight, FightNumber};
use crate::{
    Ability, Class, ColumnId, Damage, Lesson, Mode, Reward, Rung, Strength, Talent, Topplers,
};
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
    /// Whether a setup may spare one seat that lock.
    pub has_assist: bool,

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
    /// If set, every class plays endless as this one.
    pub endless_class: Option<Class>,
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
    /// What each column of a run-up after the first adds to the damage, in percent.
    pub run_up_bonus: u32,
    /// In columns.
    pub longest_run_up: u32,
    /// What a match in the wanted colour adds to the damage, in percent.
    pub wanted_colour_bonus: u32,
    pub flatten_blocks: usize,
    pub strike_rolls: u8,
    pub petrify_blocks: usize,
    /// How many of a tower's top blocks are always spared from being turned to stone.
    pub unpetrified_tops: usize,
    pub blast_blocks: usize,
    /// The damage that each block of a blast scores.
    pub blast_damage: Damage,
    pub booster_blocks: usize,
    pub buttress_lines: u8,
    pub buttress_columns: usize,
    pub transmute_columns: usize,

    // Bombs and rockets
    pub fuse_time: Ticks,
    /// How many columns to each side of its own a bomb strikes.
    pub bomb_reach: i32,
    /// How many blocks a bomb takes from the top of each column.
    pub bomb_depth: usize,
    /// Whether a bomb in another's blast goes off too, instead of being destroyed.
    pub bombs_chain: bool,
    /// How many blocks of its column a thrown bomb smashes as it lands.
    pub bomb_crater: usize,
    /// A thrown rocket smashes the tops of so many columns to each side. It digs no pit, because it
    /// has to be rolled to be turned.
    pub rocket_spread: i32,
    /// Whether a player who is rolling stays above the column that they are leaving, when the block's
    /// new column has just been hollowed out.
    pub rolls_stay_on_top: bool,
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
    /// The same puzzles, in groups that each teach one idea. Empty if the version has no groups.
    pub packs: &'static [Pack],
    pub tutorial: TutorialRules,
    /// The fights of the Climb, in order. Empty if the version has no Climb.
    pub fights: &'static [Fight],
    pub twists: TwistRules,
    /// `None` if the version has no score attack.
    pub score_attack_time: Option<Ticks>,
    /// How much of a score attack's end is counted down.
    pub score_attack_warning: Ticks,
}

pub struct Pack {
    pub name: &'static str,
    /// The names of its puzzles, from the easiest.
    pub puzzles: [&'static str; Pack::SIZE],
}

impl Pack {
    pub const SIZE: usize = 10;
}

#[derive(Clone, Copy)]
pub struct TwistRules {
    /// How many of the rising blocks are stone, in percent.
    pub stone_percent: u32,
    /// How far a ragged column may be above or below the starting height.
    pub ragged_reach: usize,
    pub storm_interval: Ticks,
    pub giant_rows: usize,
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

#[derive(Clone, Copy)]
pub struct ClassRules {
    pub class: Class,
    pub strength: Strength,
    /// How fast its matches fill the meter, in percent.
    pub meter_gain: u16,
    pub talent: Option<Talent>,
    pub abilities: [Ability; 2],
    /// Its abilities where there is no rival.
    pub solo_abilities: [Ability; 2],
}

#[derive(Clone, Copy)]
pub struct Ladder {
    pub name: &'static str,
    /// The computer's level on each rung, from the bottom.
    pub levels: [u8; Rung::STEPS],
}

#[derive(Clone, Copy)]
pub struct TutorialRules {
    /// The tutorial's own lessons, in order.
    pub lessons: &'static [LessonRules],
    /// The lessons that are given when their subject is first met.
    pub extra_lessons: &'static [LessonRules],
    /// Whether letting go with no match is only a release, in a lesson.
    pub forgives_misses: bool,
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
    /// The longest wait for a rocket once it is nose up.
    pub max_fuse_once_turned: Ticks,
}

pub struct LessonRules {
    pub lesson: Lesson,
    /// How many times the player must do what it teaches.
    pub goal: u32,
    /// Whether an ability is learnt by the matches that follow it, and not by using it alone.
    pub asks_for_matches: bool,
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

    /// The class whose talent or ability a lesson is about.
    pub fn class_taught_by(&self, lesson: Lesson) -> Option<&'static ClassRules> {
        self.classes.iter().find(|class| match lesson {
            Lesson::Talent(talent) => class.talent == Some(talent),
            Lesson::Ability(it) => {
                class.abilities.contains(&it) || class.solo_abilities.contains(&it)
            }
            _ => false,
        })
    }

    /// # Panics
    /// If this version has no Climb. A setup is checked for that.
    pub fn fight(&self, number: FightNumber) -> &'static Fight {
        &self.fights[number.index()]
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
    pub fn all(&self) -> impl Iterator<Item = &'static LessonRules> {
        self.lessons.iter().chain(self.extra_lessons)
    }

    /// The lessons that a mode gives, in order.
    pub fn course(&self, mode: &Mode) -> Vec<Lesson> {
        match mode {
            Mode::Lessons(lessons) => lessons.clone(),
            _ => self.lessons.iter().map(|rules| rules.lesson).collect(),
        }
    }

    pub fn lesson(&self, lesson: Lesson) -> &'static LessonRules {
        self.all().find(|rules| rules.lesson == lesson).expect("a listed lesson")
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
