//! What a run starts with: its course or worlds, purchased items, the time of day and the outfit.

use quarters_rules::{Level, TICKS_PER_SECOND, Ticks, is_default};
use serde::{Deserialize, Serialize};

use crate::dimensions::{ROWS, SKY_COLORS, SKY_STEP};
use crate::{Look, Rules, SetCourse, Shape, World};

/// Release 1 refuses a field that it does not know, so the later ones are left out when unused.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub magnet: Magnet,
    pub shield: bool,
    pub head_start: bool,
    /// The sky at the start. It affects no rule, and is stored so that a replay looks the same.
    pub time_of_day: TimeOfDay,
    pub look: Look,
    /// Makes a chain of style last longer.
    #[serde(skip_serializing_if = "is_default")]
    pub momentum: Level,
    /// Makes a head start fly further.
    #[serde(skip_serializing_if = "is_default")]
    pub booster: Level,
    #[serde(skip_serializing_if = "is_default")]
    pub worlds: OpenWorlds,
    /// The first world, which is otherwise left to the seed.
    #[serde(skip_serializing_if = "is_default")]
    pub world: Option<World>,
    /// The first shape, in place of the rules' own.
    #[serde(skip_serializing_if = "is_default")]
    pub shape: Option<Shape>,
    /// `None` for an endless run.
    #[serde(skip_serializing_if = "is_default")]
    pub course: Option<SetCourse>,
    /// After a crash on a set course, the run goes on from a checkpoint.
    #[serde(skip_serializing_if = "is_default")]
    pub practice: bool,
    /// Where on a set course to start, to test a part of it.
    #[serde(skip_serializing_if = "is_default")]
    pub start: Option<StartPoint>,
}

impl Setup {
    /// The same, without whatever these rules lack.
    pub fn limited_to(self, rules: &Rules) -> Self {
        if rules.route.is_some() {
            return self;
        }
        let Self { magnet, shield, head_start, time_of_day, look, .. } = self;
        let Look { trail, face, palette, .. } = look;
        let look = Look { trail, face, palette, ..Look::default() };
        Self { magnet, shield, head_start, time_of_day, look, ..Self::default() }
    }

    pub(crate) fn check(&self, rules: &Rules) -> Result<(), String> {
        if *self != self.clone().limited_to(rules) {
            return Err(format!(
                "rules {} have no set courses, worlds, starting shapes, momentum, booster, hats or \
                 companions",
                rules.version
            ));
        }
        let Some(course) = &self.course else {
            if self.practice || self.start.is_some() {
                return Err("`practice` and `start` need a `course`".into());
            }
            return Ok(());
        };
        if self.shield || self.head_start || self.magnet != Magnet::default() {
            return Err("a set course has no magnet, shield or head start".into());
        }
        if self.world.is_some() || self.shape.is_some() {
            return Err("a set course has its own world and shape".into());
        }
        let columns = course.draft().columns.len();
        if self.start.is_some_and(|start| start.column >= columns || start.row >= ROWS) {
            return Err(format!(
                "`start` is outside the course's {columns} columns and {ROWS} rows"
            ));
        }
        Ok(())
    }

    pub fn head_start_length(&self, rules: &Rules) -> f32 {
        let boost = rules.head_start.booster_length * f32::from(self.booster.get());
        if self.head_start { rules.head_start.length + boost } else { 0.0 }
    }
}

/// A cell of a set course, counted from 0 at the start and the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StartPoint {
    pub column: usize,
    pub row: usize,
    pub upside_down: bool,
}

/// How many of the worlds an endless run may pass through, counted from the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct OpenWorlds(usize);

impl OpenWorlds {
    pub fn count(self) -> usize {
        self.0
    }

    pub fn contains(self, world: World) -> bool {
        (world as usize) < self.0
    }
}

impl Default for OpenWorlds {
    fn default() -> Self {
        Self(World::ALL.len())
    }
}

impl TryFrom<usize> for OpenWorlds {
    type Error = String;

    fn try_from(count: usize) -> Result<Self, String> {
        if !(1..=World::ALL.len()).contains(&count) {
            return Err(format!("from 1 to {} worlds are open, not {count}", World::ALL.len()));
        }
        Ok(Self(count))
    }
}

/// A level from 1 to 3, or 0 for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Magnet(pub(crate) u8);

impl Magnet {
    pub const STRONGEST: Self = Self(3);

    pub fn radius(self, rules: &Rules) -> Option<f32> {
        Some(rules.magnet_radii[usize::from(self.0.checked_sub(1)?)])
    }
}

impl TryFrom<u32> for Magnet {
    type Error = String;

    fn try_from(level: u32) -> Result<Self, String> {
        if level > u32::from(Self::STRONGEST.0) {
            return Err(format!("a magnet's level is from 0 to 3, not {level}"));
        }
        Ok(Self(level as u8))
    }
}

/// Seconds since the sky had its first colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u32")]
pub struct TimeOfDay(u32);

impl TimeOfDay {
    const DAY: Ticks = Ticks(SKY_COLORS * SKY_STEP.0);

    /// The time of day `time` later, rounded down to a second.
    pub fn after(self, time: Ticks) -> Self {
        Self::from(self.0 + time.0 / TICKS_PER_SECOND)
    }

    /// How many colours the sky has been through, `time` later.
    pub fn sky_position(self, time: Ticks) -> f32 {
        Ticks((Ticks::seconds(self.0).0 + time.0 % Self::DAY.0) % Self::DAY.0).fraction_of(SKY_STEP)
    }
}

impl From<u32> for TimeOfDay {
    fn from(seconds: u32) -> Self {
        Self(seconds % (Self::DAY.0 / TICKS_PER_SECOND))
    }
}
