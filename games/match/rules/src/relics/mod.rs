//! The names of the relics, and a set of them. The rules table says what each does.

mod effects;

use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};

/// A new relic goes at the end, because a state's hash covers each one's place.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumCount,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Relic {
    Lipstick,
    Matchbook,
    Feather,
    Hatpin,
    SilkGlove,
    Inkwell,
    Perfume,
    Teacup,
    Ribbon,
    Handkerchief,
    PocketWatch,
    Champagne,
    MusicBox,
    SnowGlobe,
    Horseshoe,
    Candle,
    Firework,
    OperaGlasses,
    DiamondRing,
    Sparkler,
    Arrow,
    FoldingFan,
    Anchor,
    TopHat,
    MoodRing,
    WeddingBand,
    DanceCard,
    Rose,
    Umbrella,
    Lemon,
    OrangeBlossom,
    Violet,
    Clover,
    Bouquet,
    Key,
    LoveLetter,
    Bandage,
    Sandglass,
    GlassHeart,
    ThornCrown,
    Blindfold,
    RedShoes,
    PoisonApple,
    IceCube,
}

/// A set of relics, as one bit for each. JSON has it as a list of names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Relic>", into = "Vec<Relic>")]
pub struct RelicSet(pub(crate) u64);

const _: () = assert!(Relic::COUNT <= u64::BITS as usize);

impl RelicSet {
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, relic: Relic) -> bool {
        self.0 >> relic as u8 & 1 == 1
    }

    pub fn insert(&mut self, relic: Relic) {
        self.0 |= 1 << relic as u8;
    }

    pub fn iter(self) -> impl Iterator<Item = Relic> {
        Relic::VARIANTS.iter().copied().filter(move |&relic| self.contains(relic))
    }
}

impl From<Vec<Relic>> for RelicSet {
    fn from(relics: Vec<Relic>) -> Self {
        let mut set = Self::default();
        for relic in relics {
            set.insert(relic);
        }
        set
    }
}

impl From<RelicSet> for Vec<Relic> {
    fn from(set: RelicSet) -> Self {
        set.iter().collect()
    }
}
