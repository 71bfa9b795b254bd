use quarters_rules::Ticks;

/// The limits that a bot plays within. They are a person's limits: time, sight and slips.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The usual pause before each match.
    pub thinks_for: Ticks,
    /// The pause before each press while holding a block.
    pub hesitates_for: Ticks,
    /// How many columns to each side it looks for a block.
    pub reach: i32,
    /// How many rolls ahead it can follow a block.
    pub foresight: usize,
    /// The chance in percent that it rolls once too often.
    pub slips: u32,
    /// How much it cares for its lowest columns, in percent. Below zero, it digs its own pits.
    pub prudence: i32,
    pub uses_abilities: bool,
    /// Whether it goes out of its way to defuse bombs and turn rockets round.
    pub minds_explosives: bool,
}

pub const LEVELS: [Skill; 5] = [
    Skill {
        thinks_for: Ticks(540),
        hesitates_for: Ticks(30),
        reach: 2,
        foresight: 1,
        slips: 35,
        prudence: -100,
        uses_abilities: true,
        minds_explosives: false,
    },
    Skill {
        thinks_for: Ticks(150),
        hesitates_for: Ticks(10),
        reach: 3,
        foresight: 3,
        slips: 3,
        prudence: 150,
        uses_abilities: true,
        minds_explosives: true,
    },
    Skill {
        thinks_for: Ticks(122),
        hesitates_for: Ticks(8),
        reach: 3,
        foresight: 3,
        slips: 2,
        prudence: 150,
        uses_abilities: true,
        minds_explosives: true,
    },
    Skill {
        thinks_for: Ticks(84),
        hesitates_for: Ticks(5),
        reach: 3,
        foresight: 4,
        slips: 1,
        prudence: 150,
        uses_abilities: true,
        minds_explosives: true,
    },
    Skill {
        thinks_for: Ticks(40),
        hesitates_for: Ticks(2),
        reach: 4,
        foresight: 5,
        slips: 0,
        prudence: 150,
        uses_abilities: true,
        minds_explosives: true,
    },
];

/// A model of someone's first game, which level 1 must lose to: slow, seeing no further than
/// the landing previews, and blind to the shape of the tower.
pub const NOVICE: Skill = Skill {
    thinks_for: Ticks(300),
    hesitates_for: Ticks(40),
    reach: 1,
    foresight: 1,
    slips: 20,
    prudence: 0,
    uses_abilities: false,
    minds_explosives: false,
};
