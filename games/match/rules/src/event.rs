//! Everything that a tick can report. Replays and scripts know an event by its snake_case name, so
//! a renamed variant keeps the old one.

use glam::Vec2;
use quarters_rules::GameEvent;

use crate::board::{Blast, Cell, CellSet, Clear, CurseKind, GemKind};
use crate::field::{DamageSource, EnemyKind};
use crate::{BulletColour, Charge, Colour, Lesson, Phase, PhaseEnd, Relic, Stage};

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
    /// The player tried to swap this locked gem.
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
    /// A gem took a curse other than ice or a fuse.
    Cursed {
        cell: Cell,
        kind: CurseKind,
    },
    /// A curse other than ice or a fuse ended.
    CurseLifted {
        cell: Cell,
        kind: CurseKind,
    },
    /// A thorn's gem was cleared, which fires a volley.
    ThornCleared(Cell),
    GemRecoloured {
        cell: Cell,
        colour: Colour,
    },
    /// A relic or a lesson made this gem special.
    SpecialGemGiven {
        cell: Cell,
        kind: GemKind,
    },
    /// The ship put a chain by, to fire it after the next.
    ChainKept(Charge),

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
    /// Bullets scored as a phase was beaten or countered. `points` is before the multiplier.
    BulletsScored {
        bullets: u32,
        points: u32,
    },
    /// The player made the phase's counter.
    Countered,
    #[strum(serialize = "boss_fell")]
    BossDestroyed(Vec2),
    StageCleared(Stage),
    #[strum(serialize = "learnt")]
    LessonCompleted(Lesson),
    BulletsFrozen,
    RelicTaken(Relic),
    RelicTriggered(Relic),
    /// An expedition moved on to a node of its map.
    NodeEntered,
    Continued,
    TradedHalves,
    Won,
    Lost,
}

impl Event {
    /// The kind of curse that ended, if one did without setting anything off.
    pub fn lifted_curse(self) -> Option<CurseKind> {
        match self {
            Self::Thawed(_) => Some(CurseKind::Ice),
            Self::Defused(_) => Some(CurseKind::Fuse),
            Self::CurseLifted { kind, .. } => Some(kind),
            _ => None,
        }
    }
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        self.into()
    }

    fn needs_confirmation(&self) -> bool {
        matches!(self, Self::Hit | Self::PhaseEnded { .. })
    }
}
