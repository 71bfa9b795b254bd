//! Set courses, which have a fixed layout, a fixed tempo and a finish line.

mod file;
mod run;

use std::str::FromStr;
use std::sync::Arc;

use quarters_rules::RulesTable;
use serde::{Deserialize, Serialize};

use crate::dimensions::BEAT_LENGTH;
use crate::{Layout, Rules, RunSpeed, SpawnKind};
pub use file::{CourseError, Draft, Problem};
pub use run::{CourseRun, RespawnPoint};

/// A course that is ready to be run. A setup holds it as its name if the rules list it, and
/// otherwise as the text of its file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SetCourse(Arc<Parts>);

#[derive(Debug, PartialEq)]
struct Parts {
    name: Option<&'static str>,
    draft: Draft,
    layout: Layout,
}

impl SetCourse {
    pub fn new(draft: Draft) -> Self {
        Self::with_name(None, draft)
    }

    /// One of the courses that the rules list.
    pub fn named(name: &str) -> Option<Self> {
        let (name, file) = Rules::newest().set_courses.iter().find(|entry| entry.0 == name)?;
        Some(Self::with_name(Some(name), file.parse().expect(name)))
    }

    fn with_name(name: Option<&'static str>, draft: Draft) -> Self {
        let layout = Layout::of(Rules::newest(), &draft.columns, 0.0);
        Self(Arc::new(Parts { name, draft, layout }))
    }

    /// `None` for a course that a player has made.
    pub fn name(&self) -> Option<&'static str> {
        self.0.name
    }

    pub fn draft(&self) -> &Draft {
        &self.0.draft
    }

    pub fn layout(&self) -> &Layout {
        &self.0.layout
    }

    pub fn speed(&self) -> RunSpeed {
        RunSpeed(self.draft().tempo as f32 * BEAT_LENGTH / 60.0)
    }

    pub fn seconds(&self) -> f32 {
        self.layout().length / self.speed().0
    }

    /// Where each gem is, from left to right.
    pub fn gems(&self) -> impl Iterator<Item = [f32; 2]> {
        let gems = self.layout().spawns.iter().filter(|spawn| spawn.kind == SpawnKind::Gem);
        gems.map(|spawn| [spawn.x, spawn.y])
    }
}

impl FromStr for SetCourse {
    type Err = CourseError;

    fn from_str(file: &str) -> Result<Self, CourseError> {
        Ok(Self::new(file.parse()?))
    }
}

impl TryFrom<String> for SetCourse {
    type Error = String;

    fn try_from(name_or_file: String) -> Result<Self, String> {
        if name_or_file.contains(['\n', '\r']) {
            return name_or_file.parse().map_err(|error: CourseError| error.to_string());
        }
        Self::named(&name_or_file).ok_or_else(|| {
            format!("there is no set course {name_or_file:?}; `quarters games --json` lists them")
        })
    }
}

impl From<SetCourse> for String {
    fn from(course: SetCourse) -> Self {
        course.name().map_or_else(|| course.draft().to_string(), Self::from)
    }
}
