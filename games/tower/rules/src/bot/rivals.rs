//! The twelve named rivals, and the skill that each brings to a round.

use quarters_rules::{Rng, Ticks};
use strum::IntoStaticStr;

use super::skill::Skill;
use crate::Class::{self, *};
use crate::Slot;
use Style::*;

/// How far a rival's form can make it quicker or slower for a whole round, in percent. Without it,
/// the slightly better of two bots would win nearly every round.
const FORM_SPREAD: u32 = 52;
/// About how long fetching and rolling a block takes. Form scales the whole of a move.
const MOVE_TIME: u32 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Style {
    /// Hurries from match to match, and then has to rest.
    ComboChaser,
    /// Takes its time over matches that raise many blocks, and fills its pits.
    Builder,
    /// Spends its meter the moment that it can, on its cheapest attack.
    Bomber,
    /// Holds a match ready until damage is coming, and then hurries to cancel it.
    CounterPuncher,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    /// Its name as a bot.
    pub name: &'static str,
    /// The class that the menus give it. As a bot, it plays whichever the setup names.
    pub class: Class,
    pub style: Style,
    /// The usual time that it looks for a match. All its other limits follow from this.
    pub search_time: Ticks,
}

const fn rival(name: &'static str, class: Class, style: Style, search_ticks: u32) -> Rival {
    Rival { name, class, style, search_time: Ticks(search_ticks) }
}

impl Rival {
    /// The weakest first. Each search time is set so that the rival beats the one before it in
    /// about 70% of rounds. A combo chaser needs less speed for that than other styles do.
    pub const ALL: &[Self] = &[
        rival("pip", Mason, Builder, 720),
        rival("fizz", Sapper, Bomber, 490),
        rival("skittle", Bowler, ComboChaser, 385),
        rival("bramble", Warden, CounterPuncher, 253),
        rival("ochre", Alchemist, Builder, 200),
        rival("flick", Duelist, ComboChaser, 208),
        rival("cinder", Sapper, Bomber, 109),
        rival("tumble", Bowler, CounterPuncher, 80),
        rival("rook", Warden, CounterPuncher, 54),
        rival("vesper", Alchemist, Bomber, 34),
        rival("granite", Mason, Builder, 10),
        rival("zenith", Duelist, ComboChaser, 10),
    ];

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|rival| rival.name == name)
    }

    /// Its place in [`Self::ALL`].
    pub fn rank(&self) -> usize {
        Self::ALL.iter().position(|rival| rival.name == self.name).expect("a listed rival")
    }

    /// The rival as a bot.
    pub fn bot(self, rng: Rng) -> Box<dyn quarters_rules::Bot<crate::Topplers>> {
        Box::new(super::planner::Planner::rival(self, rng))
    }

    /// Draws the rival's form for one round.
    pub(super) fn skill_for_round(&self, rng: &mut Rng) -> Skill {
        let percent = 100 - FORM_SPREAD + rng.below(FORM_SPREAD + 1) + rng.below(FORM_SPREAD + 1);
        let ticks = ((self.search_time.0 + MOVE_TIME) * percent / 100).saturating_sub(MOVE_TIME);
        Skill {
            think_time: Ticks(ticks),
            press_delay: Ticks((1 + ticks / 12).min(30)),
            search_radius: (5 - ticks as i32 / 70).max(1),
            search_depth: 6usize.saturating_sub(ticks as usize / 60).max(1),
            error_percent: (1 + ticks / 8).min(65),
            careless_percent: (ticks / 6).min(50),
            safety_weight: if self.style == Builder { 220 } else { 150 } - 2 * ticks as i32 / 3,
            abilities: &Slot::BOTH,
            handles_explosives: ticks < 300,
            style: Some(self.style),
        }
    }
}
