//! The steps of graphics quality.

/// How much a frame may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    /// For drawing without a graphics card: less scenery, and only the glow that is in the art.
    Low,
    /// All the scenery, with shadows, bloom, the colour grade and ripples.
    Medium,
    /// Adds multisampling.
    High,
}

impl Quality {
    pub fn is_low(self) -> bool {
        self == Self::Low
    }

    pub fn lower(self) -> Option<Self> {
        match self {
            Self::Low => None,
            Self::Medium => Some(Self::Low),
            Self::High => Some(Self::Medium),
        }
    }

    pub fn higher(self) -> Option<Self> {
        match self {
            Self::Low => Some(Self::Medium),
            Self::Medium => Some(Self::High),
            Self::High => None,
        }
    }
}
