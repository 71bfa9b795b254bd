//! The limits of each bot: how late and how accurately it sees, and how fast and well it swaps.

use quarters_rules::Ticks;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub flies: bool,
    /// The delay between something happening and the bot reacting to it.
    pub reaction_time: Ticks,
    /// The standard deviation of its error in a bullet's position, in field units.
    pub position_error: f32,
    /// The time from one swap to the start of the next. With `None` the bot never swaps.
    pub swap_interval: Option<Ticks>,
    /// How long it holds a gem before it swaps.
    pub hold_time: Ticks,
    /// Whether the bot cannot see the field while it holds a gem.
    pub looks_away: bool,
    /// How often it picks the best move rather than a random one.
    pub best_move_percent: u32,
}

const fn level(
    reaction_time: u32,
    position_error: f32,
    swap_interval: u32,
    hold_time: u32,
    best_move_percent: u32,
) -> Skill {
    Skill {
        flies: true,
        reaction_time: Ticks(reaction_time),
        position_error,
        swap_interval: Some(Ticks(swap_interval)),
        hold_time: Ticks(hold_time),
        looks_away: true,
        best_move_percent,
    }
}

impl Skill {
    pub const LEVELS: [Self; 5] = [
        level(22, 10.0, 200, 80, 0),
        level(18, 8.0, 150, 72, 25),
        level(14, 6.0, 110, 54, 55),
        level(8, 3.0, 85, 36, 80),
        Self { looks_away: false, ..level(2, 0.0, 70, 20, 100) },
    ];
    /// Reacts a quarter of a second late, and looks away for a second at each swap.
    pub const HUMAN: Self = level(15, 7.0, 120, 60, 50);
    pub const NO_SWAP: Self = Self { swap_interval: None, ..Self::LEVELS[4] };
    pub const NO_MOVE: Self = Self { flies: false, ..Self::LEVELS[4] };
}
