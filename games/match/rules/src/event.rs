use glam::Vec2;
use quarters_rules::GameEvent;

use crate::board::{Blast, Cell, Cells, Clear, Kind};
use crate::field::{Source, Species};
use crate::{Charge, Colour, Ink, Lesson, Phase, PhaseEnd, Stage};

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    SwapBegan,
    /// The swap stands. Two prisms give it no colour.
    Swapped {
        cell: Cell,
        colour: Option<Colour>,
    },
    SlidBack,
    /// A frozen gem would not move.
    Refused(Cell),
    Matched(Clear),
    Forged {
        cell: Cell,
        kind: Kind,
    },
    Detonated {
        cell: Cell,
        blast: Blast,
        colour: Colour,
    },
    Landed(Cells),
    Shuffled,
    /// Grazing has made this a flame gem.
    Kindled(Cell),
    Frozen(Cell),
    Thawed(Cell),
    FusePlanted(Cell),
    Defused(Cell),
    FuseRanOut(Cell),

    Recoloured(Colour),
    Fired(Charge),
    Zapped {
        from: Vec2,
        to: Vec2,
    },
    Struck {
        at: Vec2,
        colour: Colour,
        damage: u32,
        source: Source,
        doubled: bool,
    },
    Destroyed {
        at: Vec2,
        species: Species,
        colour: Colour,
    },
    Grazed(Vec2),
    Absorbed {
        at: Vec2,
        colour: Colour,
    },
    Erased {
        at: Vec2,
        ink: Ink,
    },
    Volley(Vec2),
    LaserWarned,
    LaserFired,
    ShieldGained,
    ShieldBroke,
    LifeGained,
    Hit,

    StageBegan(Stage),
    BossArrived,
    PhaseBegan(Phase),
    PhaseEnded {
        stage: Stage,
        phase: Phase,
        end: PhaseEnd,
    },
    /// The bullets on the field as a phase was broken. `points` is before the multiplier.
    BulletsScored {
        bullets: u32,
        points: u32,
    },
    BossFell(Vec2),
    StageCleared(Stage),
    Learnt(Lesson),
    Continued,
    TradedHalves,
    Won,
    Lost,
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        self.into()
    }

    fn is_verdict(&self) -> bool {
        matches!(self, Self::Hit | Self::PhaseEnded { .. })
    }
}
