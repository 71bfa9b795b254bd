//! Uber Shape's part of the profile, and the setup that it gives the next run. During a run, it
//! saves the time of day and the records, and consumes the items that are used.

use std::collections::BTreeMap;

use quarters_cabinet::solo::{Career, HasCareer};
use quarters_cabinet::{BestByRules, Course, Creations, Launch, Saved, Score};
use quarters_rules::{Game, Level, Occupant};
use serde::{Deserialize, Serialize};
use shape_rules::{Event, Look, Magnet, Phase, Runner, SetCourse, Setup, Shape, TimeOfDay};

use crate::shop::{
    BOOSTER, COMPANION, FACE, HAT, HEAD_START, MAGNET, MOMENTUM, PALETTE, SHIELD, START, TRAIL,
};
use crate::{Frame, ranks};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub career: Career,
    /// Where the last run left the sky.
    pub time_of_day: TimeOfDay,
    /// The most style in one endless run.
    #[serde(skip_serializing_if = "BestByRules::is_empty")]
    pub best_style: BestByRules<Score>,
    /// By the name of each set course that has been tried.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub courses: BTreeMap<String, CourseRecord>,
    #[serde(skip_serializing_if = "Creations::is_empty")]
    pub own_courses: Creations,
}

/// Practice counts toward none of this.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CourseRecord {
    pub tries: u32,
    pub best_percent: BestByRules<Score>,
    /// Whether each gem has been carried over the finish line.
    pub gems: [bool; 3],
}

impl HasCareer for Save {
    fn career(&self) -> &Career {
        &self.career
    }

    fn career_mut(&mut self) -> &mut Career {
        &mut self.career
    }
}

impl Save {
    pub fn look(&self) -> Look {
        let career = &self.career;
        Look {
            trail: career.outfit(TRAIL),
            face: career.outfit(FACE),
            palette: career.outfit(PALETTE),
            hat: career.outfit(HAT),
            companion: career.outfit(COMPANION),
        }
    }

    fn bare_setup(&self) -> Setup {
        Setup { time_of_day: self.time_of_day, look: self.look(), ..Setup::default() }
    }

    pub fn setup(&self, course: Course) -> Setup {
        let career = &self.career;
        match course {
            Course::Daily => self.bare_setup(),
            Course::Fresh => Setup {
                magnet: career.count(&MAGNET).try_into().unwrap_or(Magnet::STRONGEST),
                shield: career.count(&SHIELD) > 0,
                head_start: career.count(&HEAD_START) > 0,
                momentum: career.count(&MOMENTUM).try_into().unwrap_or(Level::HIGHEST),
                booster: career.count(&BOOSTER).try_into().unwrap_or(Level::HIGHEST),
                worlds: ranks::open_worlds(career),
                shape: Some(career.outfit(START))
                    .filter(|&shape: &Shape| shape != Shape::default()),
                ..self.bare_setup()
            },
        }
    }

    /// A person's run on a set course, with no items.
    pub fn launch_course(&self, course: SetCourse, practice: bool) -> Launch<Runner> {
        let setup = Setup { course: Some(course), practice, ..self.bare_setup() };
        Launch { setup, occupants: vec![Occupant::Person], course: Course::Fresh }
    }

    /// The record of the set course that this run is on. It is empty for any other run.
    pub fn record_for(&self, game: &Runner) -> CourseRecord {
        recorded_course(game).and_then(|name| self.courses.get(name)).cloned().unwrap_or_default()
    }
}

/// The name of the set course whose record this run counts toward.
pub fn recorded_course(game: &Runner) -> Option<&'static str> {
    let Setup { course, practice, start, .. } = &game.setup;
    if *practice || start.is_some() { None } else { course.as_ref()?.name() }
}

/// Raises the records that this run has beaten so far.
pub fn credit_records(save: &mut Saved<Save>, Frame { game, speed, .. }: Frame) {
    let rules = game.rules_version();
    let style = Score::new(game.style.points, speed);
    if game.course_run.is_none() && game.style.points > 0 && style > save.best_style.under(rules) {
        save.change(move |save| _ = save.best_style.raise(Score::default(), rules, style));
    }
    let (Some(name), Some(run), Some(percent)) =
        (recorded_course(game), &game.course_run, game.percent())
    else {
        return;
    };
    let gems = if game.phase == Phase::Finished { run.gems } else { [false; 3] };
    save.change(move |save| {
        let record = save.courses.entry(name.into()).or_default();
        record.best_percent.raise(Score::default(), rules, Score::new(percent, speed));
        for (kept, is_taken) in record.gems.iter_mut().zip(gems) {
            *kept |= is_taken;
        }
    });
}

/// Saves the time of day and the records, and consumes an item when an event shows that it was used.
pub fn credit(save: &mut Saved<Save>, frame: Frame, event: &Event) {
    let game = frame.game;
    let time_of_day = game.setup.time_of_day.after(game.age);
    if time_of_day != save.time_of_day {
        save.change(move |save| save.time_of_day = time_of_day);
    }
    match event {
        Event::HeadStartBegan => save.change(|save| save.career.consume(&HEAD_START)),
        Event::ShieldBroke => save.change(|save| save.career.consume(&SHIELD)),
        Event::Styled { .. } => credit_records(save, frame),
        Event::Crashed | Event::Finished => {
            credit_records(save, frame);
            if let Some(name) = recorded_course(game) {
                save.change(move |save| {
                    let record = save.courses.entry(name.into()).or_default();
                    record.tries = record.tries.saturating_add(1);
                });
            }
        }
        _ => {}
    }
}
