//! Everything that a tick can report. Replays and scripts know an event by its snake_case name, so
//! a renamed variant keeps the old one.

use glam::Vec2;
use quarters_rules::GameEvent;

use crate::board::{Blast, Cell, CellSet, Clear, GemKind};
use crate::field::{DamageSource, EnemyKind};
use crate::{BulletColour, Charge, Colour, Lesson, Phase, PhaseEnd, Stage};

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    SwapBegan,
    /// A swap made a match or a combination. `colour` is the ship's new colour, or `None` for two
    /// prisms.
    Swapped {
        cell: Cell,
        colour: Option<Colour>,
    },
    /// A swap matched nothing, so its gems return.
    SlidBack,
    /// The player tried to swap this frozen gem.
    #[strum(serialize = "refused")]
    SwapRefused(Cell),
    Matched(Clear),
    /// A chain left a special gem.
    #[strum(serialize = "forged")]
    SpecialGemMade {
        cell: Cell,
        kind: GemKind,
    },
    Detonated {
        cell: Cell,
        blast: Blast,
        colour: Colour,
    },
    Landed(CellSet),
    Shuffled,
    /// Grazing turned this gem into a flame gem.
    #[strum(serialize = "kindled")]
    FlameGemEarned(Cell),
    Frozen(Cell),
    Thawed(Cell),
    FusePlanted(Cell),
    Defused(Cell),
    FuseRanOut(Cell),

    /// The ship changed colour.
    Recoloured(Colour),
    /// A charge reached the ship and fired its weapon.
    Fired(Charge),
    #[strum(serialize = "zapped")]
    LightningJumped {
        from: Vec2,
        to: Vec2,
    },
    #[strum(serialize = "struck")]
    EnemyDamaged {
        position: Vec2,
        colour: Colour,
        damage: u32,
        source: DamageSource,
        is_doubled: bool,
    },
    #[strum(serialize = "destroyed")]
    EnemyDestroyed {
        position: Vec2,
        kind: EnemyKind,
        colour: Colour,
    },
    Grazed(Vec2),
    Absorbed {
        position: Vec2,
        colour: Colour,
    },
    #[strum(serialize = "erased")]
    BulletErased {
        position: Vec2,
        colour: BulletColour,
    },
    /// An enemy fired bullets from this point.
    Volley(Vec2),
    LaserWarned,
    LaserFired,
    ShieldGained,
    ShieldBroke,
    LifeGained,
    /// The ship was hit with no shield up.
    Hit,

    StageBegan(Stage),
    BossArrived,
    PhaseBegan(Phase),
    PhaseEnded {
        stage: Stage,
        phase: Phase,
        end: PhaseEnd,
    },
    /// The bullets on the field scored as a phase was beaten. `points` is before the multiplier.
    BulletsScored {
        bullets: u32,
        points: u32,
    },
    #[strum(serialize = "boss_fell")]
    BossDestroyed(Vec2),
    StageCleared(Stage),
    #[strum(serialize = "learnt")]
    LessonCompleted(Lesson),
    Continued,
    TradedHalves,
    Won,
    Lost,
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        self.into()
    }

    fn needs_confirmation(&self) -> bool {
        matches!(self, Self::Hit | Self::PhaseEnded { .. })
    }
}
