//! Snowball Effect's part of the profile, and the setup that it gives the next run. During a run,
//! it consumes the items that are used.

use quarters_cabinet::solo::{Career, HasCareer};
use quarters_cabinet::{Course, Saved};
use serde::{Deserialize, Serialize};
use snowball_rules::{Event, Item, Items, Setup, Skin};

use crate::challenges::JUMP_CHALLENGE;
use crate::shop::{REVIVE, SHIELD, SKIN, SUPER};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub career: Career,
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
    pub fn skin(&self) -> Skin {
        self.career.outfit(SKIN)
    }

    pub fn setup(&self, course: Course) -> Setup {
        let count = |item| match course {
            Course::Fresh => self.career.count(item).try_into().unwrap_or(u8::MAX),
            Course::Daily => 0,
        };
        Setup {
            jump: self.career.has_done(&JUMP_CHALLENGE),
            items: Items {
                revive: count(&REVIVE),
                shield: count(&SHIELD),
                super_ball: count(&SUPER),
            },
            skin: self.skin(),
        }
    }
}

/// Consumes an item when an event shows that it was used.
pub fn credit(save: &mut Saved<Save>, event: &Event) {
    let item = match event {
        Event::Used(Item::Shield) => &SHIELD,
        Event::Used(Item::Super) => &SUPER,
        Event::Revived => &REVIVE,
        _ => return,
    };
    save.change(move |save| save.career.consume(item));
}
