//! What things are called on screen.

use quarters_rules::Occupant;
use quarters_rules::Seat;
use serde::{Deserialize, Serialize};
use tower_rules::Rules;
use tower_rules::puzzle::{Goal, Medal};
use tower_rules::{Ability, BestOf, Class};

use crate::Frame;

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn of(occupant: &Occupant) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.occupant() == *occupant)
    }

    pub fn occupant(self) -> Occupant {
        Occupant::bot(self.0)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn name(self) -> &'static str {
        ["Rookie", "Builder", "Foreman", "Architect", "Legend"][usize::from(self.0 - 1)]
    }
}

impl From<u8> for Level {
    fn from(number: u8) -> Self {
        Self(number.clamp(1, Self::ALL.len() as u8))
    }
}

pub fn class_name(class: Class) -> &'static str {
    match class {
        Class::Mason => "Mason",
        Class::Sapper => "Sapper",
        Class::Warden => "Warden",
        Class::Duelist => "Duelist",
    }
}

pub fn ability_name(ability: Ability) -> &'static str {
    ["Crane", "Foundation", "Bomb", "Rocket", "Brace", "Bulwark", "Overdrive", "Prism"]
        [ability as usize]
}

pub fn ability_effect(rules: &Rules, ability: Ability) -> String {
    match ability {
        Ability::Crane => format!("{} moves to any height, unturned", rules.crane_moves),
        Ability::Foundation => "A full row rises".into(),
        Ability::Bomb => format!("Blasts {} blocks, and sets off bombs", rules.bomb_blocks()),
        Ability::Rocket => format!("Digs {} deep, unless turned", rules.rocket_depth),
        Ability::Brace => "Winds the line timer back".into(),
        Ability::Bulwark => format!("Cancels up to {} damage", rules.bulwark_damage.whole_blocks()),
        Ability::Overdrive => {
            format!("{} s of fast rolls and a held combo", rules.overdrive_time.as_seconds())
        }
        Ability::Prism => "One block matches every colour".into(),
    }
}

pub fn goal(goal: Goal) -> String {
    match goal {
        Goal::Matches(1) => "Make a match".into(),
        Goal::Matches(count) => format!("Make {count} matches"),
        Goal::Combo(count) => format!("{count} matches, no miss"),
        Goal::Sides(count) => format!("Match {count} sides at once"),
        Goal::Damage(count) => format!("Deal {count} damage"),
        Goal::Lines(count) => format!("Reach {count} lines"),
        Goal::Disarm => "Defuse bombs, rockets nose up".into(),
    }
}

pub fn length(best_of: BestOf) -> String {
    match best_of {
        BestOf::One => "One round".into(),
        longer => format!("Best of {}", u32::from(longer)),
    }
}

pub const fn medal(medal: Medal) -> &'static str {
    ["Gold", "Silver", "Bronze"][medal as usize]
}

pub const fn ladder(index: usize) -> &'static str {
    ["Bronze", "Silver", "Gold"][index]
}

pub fn player_name(seat: Seat) -> &'static str {
    ["Player 1", "Player 2"][seat.index()]
}

pub fn seat_name(frame: Frame, seat: Seat) -> &'static str {
    match (frame.lone_person(), &frame.occupants[seat.index()]) {
        (Some(_), Occupant::Person) => "You",
        (Some(_), Occupant::Remote) => "Friend",
        (Some(_), rival) => Level::of(rival).map_or("Computer", Level::name),
        (None, _) => player_name(seat),
    }
}
