use quarters_rules::Ticks;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub flies: bool,
    /// From a thing's happening to the bot's knowing of it.
    pub lag: Ticks,
    /// The deviation of where it sees a bullet from where that is.
    pub blur: f32,
    /// From one swap to the start of the next. `None` never swaps.
    pub think: Option<Ticks>,
    /// How long it holds a gem before it swaps.
    pub reach: Ticks,
    /// Whether it is blind to the field for that time.
    pub looks_away: bool,
    /// How often it weighs its moves rather than take any, in percent.
    pub wit: u32,
}

const fn level(lag: u32, blur: f32, think: u32, reach: u32, wit: u32) -> Skill {
    let (lag, think, reach) = (Ticks(lag), Some(Ticks(think)), Ticks(reach));
    Skill { flies: true, lag, blur, think, reach, looks_away: true, wit }
}

impl Skill {
    pub const LEVELS: [Self; 5] = [
        level(22, 10.0, 200, 80, 0),
        level(18, 8.0, 150, 72, 25),
        level(14, 6.0, 110, 54, 55),
        level(8, 3.0, 85, 36, 80),
        Self { looks_away: false, ..level(2, 0.0, 70, 20, 100) },
    ];
    /// A quarter of a second of lag, and a second blind for each swap.
    pub const HUMAN: Self = level(15, 7.0, 120, 60, 50);
    pub const NO_SWAP: Self = Self { think: None, ..Self::LEVELS[4] };
    pub const NO_MOVE: Self = Self { flies: false, ..Self::LEVELS[4] };
}
