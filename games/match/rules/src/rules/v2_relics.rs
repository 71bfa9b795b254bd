//! The relics of rules version 2: the set that unlocks each, and what it does.

use quarters_rules::Ticks;

use super::Effect::*;
use super::Trigger::*;
use super::{Effect, RelicAction, RelicRules, Trigger};
use crate::Colour::{Blue, Green, Orange, Purple, Red, Yellow};
use crate::Relic::{self, *};
use crate::Stat::{self, *};
use crate::board::CurseKind::{Ice, Thorn};
use crate::board::Special::{Flame, Prism};

pub static RELICS: [RelicRules; 44] = [
    relic(Lipstick, 1).every(3, Graze, &[RecolourGem, RecolourGem]),
    relic(Matchbook, 1).every(5, Graze, &[GiveGem(Flame)]),
    relic(Feather, 1).every(6, Graze, &[Gauge(3_000), ShieldPower(3)]).stats(&[(GrazeRadius, 160)]),
    relic(Hatpin, 1).every(4, Graze, &[FireOwnColour(6)]),
    relic(SilkGlove, 2).every(6, Graze, &[ShieldPower(8)]),
    relic(Inkwell, 1).every(4, Absorb, &[FillColumn]),
    relic(Perfume, 1).every(3, Absorb, &[FireOwnColour(6)]),
    relic(Teacup, 2).every(4, Absorb, &[ShieldPower(6), Gauge(3_000)]),
    relic(Ribbon, 1).stats(&[(OldColourTime, 400)]),
    relic(Handkerchief, 3).every(3, Absorb, &[EraseNear(200.0)]),
    relic(PocketWatch, 1).on(Cascade, &[FreezeBullets(Ticks(45))]),
    relic(Champagne, 1).on(Cascade, &[ShieldPower(3)]),
    relic(MusicBox, 1).on(Cascade, &[Fire(Red, 5)]),
    relic(SnowGlobe, 3).every(4, Swap, &[FreezeBullets(Ticks(70))]).stats(&[(FrozenDamage, 200)]),
    relic(Horseshoe, 1).on(Corner, &[EraseBelow(300.0), Fire(Orange, 30), ShieldPower(25)]),
    relic(Candle, 1).on(LongLine, &[Safety(Ticks(240))]),
    relic(Firework, 1).on(Detonation, &[Fire(Yellow, 11), ShieldPower(2)]),
    relic(OperaGlasses, 2).stats(&[(FlameReach, 200)]),
    relic(DiamondRing, 4).every(10, Swap, &[GiveGem(Prism)]),
    relic(Sparkler, 1).on(Start, &[GiveGem(Flame), GiveGem(Flame)]),
    relic(Arrow, 1).every(2, ChainDown, &[EraseLane(19.0)]),
    relic(FoldingFan, 1).on(ChainAcross, &[EraseBelow(50.0)]),
    relic(Anchor, 1).stats(&[(BottomRowPower, 220)]),
    relic(TopHat, 4).on(ChainAtTop, &[FreezeBullets(Ticks(50))]),
    relic(MoodRing, 1).on(Recolour, &[RecolourBullets(92.0)]),
    relic(WeddingBand, 1).on(SameColour, &[FireOwnColour(14)]),
    relic(DanceCard, 2).every(3, Recolour, &[Fire(Purple, 4)]),
    relic(Rose, 1).on(Chain(Red), &[Fire(Green, 9)]),
    relic(Umbrella, 1).on(Chain(Blue), &[EraseNear(200.0)]),
    relic(Lemon, 3).on(Chain(Yellow), &[LiftCurses, RecolourGem, RecolourGem]),
    relic(OrangeBlossom, 1).every(2, Chain(Orange), &[Blast]),
    relic(Violet, 4).every(45, Erase, &[GiveGem(Flame)]),
    relic(Clover, 5).on(Chain(Green), &[Safety(Ticks(130))]),
    relic(Bouquet, 1).every(5, Kill, &[Blast, ShieldPower(4)]),
    relic(Key, 1).on(CurseLifted, &[FireOwnColour(5)]),
    relic(LoveLetter, 1).on(Counter, &[ShieldPower(12), GiveGem(Flame)]),
    relic(Bandage, 5).on(Hit, &[GiveGem(Prism), ShieldPower(25)]),
    relic(Sandglass, 5).on(Swap, &[FreezeBullets(Ticks(11))]).stats(&[(GaugeDrain, 40)]),
    relic(GlassHeart, 1).stats(&[(Damage, 280), (ShieldGain, 150)]).lives(-1).priced(),
    relic(ThornCrown, 3).every(4, Swap, &[Curse(Thorn)]).stats(&[(Damage, 185)]).priced(),
    relic(Blindfold, 4).stats(&[(Hitbox, 30), (ShieldGain, 220), (Absorbing, 0)]).priced(),
    relic(RedShoes, 1).stats(&[(FirePace, 80), (GaugeDrain, 250)]).priced(),
    relic(PoisonApple, 1).stats(&[(BossHealth, 130)]).lives(2).priced(),
    relic(IceCube, 5).on(Swap, &[FreezeBullets(Ticks(20)), Curse(Ice)]).priced(),
];

const fn relic(relic: Relic, set: u8) -> RelicRules {
    RelicRules { relic, set, action: None, stats: &[], lives: 0, has_price: false }
}

impl RelicRules {
    const fn on(self, trigger: Trigger, effects: &'static [Effect]) -> Self {
        self.every(1, trigger, effects)
    }

    const fn every(self, every: u16, trigger: Trigger, effects: &'static [Effect]) -> Self {
        Self { action: Some(RelicAction { trigger, every, effects }), ..self }
    }

    const fn stats(self, stats: &'static [(Stat, u32)]) -> Self {
        Self { stats, ..self }
    }

    const fn lives(self, lives: i8) -> Self {
        Self { lives, ..self }
    }

    const fn priced(self) -> Self {
        Self { has_price: true, ..self }
    }
}
