//! Uber Shape's part of the profile, and the setup that it gives the next run. During a run, it
//! saves the time of day and consumes the items that are used.

use quarters_cabinet::solo::{Career, HasCareer};
use quarters_cabinet::{Course, Saved};
use serde::{Deserialize, Serialize};
use shape_rules::{Event, Look, Magnet, Runner, Setup, TimeOfDay};

use crate::shop::{FACE, HEAD_START, MAGNET, PALETTE, SHIELD, TRAIL};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub career: Career,
    /// Where the last run left the sky.
    pub time_of_day: TimeOfDay,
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
        }
    }

    pub fn setup(&self, course: Course) -> Setup {
        let bare = Setup { time_of_day: self.time_of_day, look: self.look(), ..Setup::default() };
        match course {
            Course::Daily => bare,
            Course::Fresh => Setup {
                magnet: self.career.count(&MAGNET).try_into().unwrap_or(Magnet::STRONGEST),
                shield: self.career.count(&SHIELD) > 0,
                head_start: self.career.count(&HEAD_START) > 0,
                ..bare
            },
        }
    }
}

/// Saves the time of day, and consumes an item when an event shows that it was used.
pub fn credit(save: &mut Saved<Save>, game: &Runner, event: &Event) {
    let time_of_day = game.setup.time_of_day.after(game.age);
    if time_of_day != save.time_of_day {
        save.change(move |save| save.time_of_day = time_of_day);
    }
    match event {
        Event::HeadStartBegan => save.change(|save| save.career.consume(&HEAD_START)),
        Event::ShieldBroke => save.change(|save| save.career.consume(&SHIELD)),
        _ => {}
    }
}
