//! The lessons of rules version 2 that are given when their subject is first met.

use quarters_rules::Ticks;

use super::LessonRules;
use crate::Ability::{self, *};
use crate::{Lesson, Talent};

type Picture = &'static [&'static str];

pub const LESSONS: &[LessonRules] = &[
    lesson(Lesson::Defuse, BOMB_AHEAD),
    lesson(Lesson::TurnRocket, ROCKET_IN_HAND),
    lesson(Lesson::Talent(Talent::RunUp), FAR_MATCH),
    lesson(Lesson::Talent(Talent::WantedColour), TWO_COLOURS),
    use_and_match(Crane, 1, HIGH_WALL),
    use_and_match(Overdrive, 2, RED_FLOOR),
    use_and_match(Prism, 1, BLUE_FLOOR),
    use_and_match(Strike, 3, RED_FLOOR),
    use_and_match(Dye, 1, BLUE_FLOOR),
    lesson(Lesson::Ability(Foundation), PEAK_AND_PIT),
    lesson(Lesson::Ability(Bomb), PEAK_AND_PIT),
    lesson(Lesson::Ability(Rocket), PEAK_AND_PIT),
    lesson(Lesson::Ability(Brace), PEAK_AND_PIT),
    lesson(Lesson::Ability(Bulwark), PEAK_AND_PIT),
    lesson(Lesson::Ability(Flatten), PEAK_AND_PIT),
    lesson(Lesson::Ability(Petrify), PEAK_AND_PIT),
    lesson(Lesson::Ability(Blast), PEAK_AND_PIT),
    lesson(Lesson::Ability(Booster), PEAK_AND_PIT),
    lesson(Lesson::Ability(Buttress), PEAK_AND_PIT),
    lesson(Lesson::Ability(Transmute), PEAK_AND_PIT),
];

const fn lesson(lesson: Lesson, picture: Picture) -> LessonRules {
    let time_limit = Ticks::seconds(35);
    LessonRules { lesson, goal: 1, asks_for_matches: false, time_limit, picture, filler_rows: 3 }
}

const fn use_and_match(ability: Ability, goal: u32, picture: Picture) -> LessonRules {
    LessonRules { goal, asks_for_matches: true, ..lesson(Lesson::Ability(ability), picture) }
}

const BOMB_AHEAD: Picture = &[
    ".     *RRRR .     .     .     .     .     .     .     .     .     .",
    "GYBR  YGRB  RGBY! YGBR  BYRG  GRBY  YBGR  BGRY  GYRB  YRBG  GBYR  BYGR",
];
const ROCKET_IN_HAND: Picture = &[
    ".     *RYGBv .     .     .     .     .     .     .     .     .     .",
    "#     #     #     #     #     #     #     #     #     #     #     #",
];
const FAR_MATCH: Picture = &[
    ".     *RRRR .     .     .     .     .     .     .     .     .     .",
    "#     #     #     #     RGBY  #     #     #     #     #     #     #",
];
const TWO_COLOURS: Picture = &[
    ".     *GRGB .     .     .     .     .     .     .     .     .     .",
    "BYGR  #     RGBY  #     #     #     #     #     #     #     #     #",
];
const HIGH_WALL: Picture = &[
    ".     .     RGBY  .     .     .     .     .     .     .     .     .",
    ".     .     #     .     .     .     .     .     .     .     .     .",
    ".     *RRRR #     .     .     .     .     .     .     .     .     .",
    "#     #     #     #     #     #     #     #     #     #     #     #",
];
const RED_FLOOR: Picture = &[
    ".     *RRRR .     .     .     .     .     .     .     .     .     .",
    "RRRR  RRRR  RRRR  RRRR  RRRR  RRRR  RRRR  RRRR  RRRR  RRRR  RRRR  RRRR",
];
const BLUE_FLOOR: Picture = &[
    ".     *RRRR .     .     .     .     .     .     .     .     .     .",
    "BGYG  BGYG  BGYG  BGYG  BGYG  BGYG  BGYG  BGYG  BGYG  BGYG  BGYG  BGYG",
];
const PEAK_AND_PIT: Picture = &[
    ".     .     GYBR  .     .     .     .     .     .     .     .     .",
    ".     .     RBYG  .     .     .     .     .     .     .     .     .",
    ".     .     YGRB  .     .     .     .     .     .     .     .     .",
    ".     *BYGR BRGY  .     .     .     .     .     .     .     .     .",
    "RYGB  GBYR  YRBG  .     .     BYRG  GRBY  YBGR  RGYB  BRYG  GYRB  YGBR",
    "GBYR  RYBG  BGRY  .     YRGB  BYGR  RGBY  GBRY  YRGB  BGYR  RBGY  GRYB",
];
