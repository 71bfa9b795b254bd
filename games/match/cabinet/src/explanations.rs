//! What the game says about each weapon, gem, curse and rule. Help pages and tips share these.

use match_rules::board::GemKind;
use match_rules::{BulletColour, Rules, ShipModel};
use quarters_text::{text, text_for};

use crate::pictures::Picture;
use crate::tips::Tip;
use crate::{art, names};

pub struct Explanation {
    pub picture: Picture,
    pub title: String,
    pub text: String,
}

impl Explanation {
    pub fn new(picture: Picture, title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { picture, title: title.into(), text: text.into() }
    }

    pub fn of(tip: Tip, rules: &Rules) -> Self {
        match tip {
            Tip::Weapon(colour, weapon) => {
                let text = text_for!("match-about-weapon", weapon.into());
                Self::new(Picture::Gem(GemKind::Plain(colour)), names::weapon(weapon), text)
            }
            Tip::SpecialGem(kind) => {
                let (title, text) = match kind {
                    GemKind::Star(_) => {
                        (text!("match-help-star-title").into(), text!("match-help-star"))
                    }
                    GemKind::Prism => (
                        text!("match-help-prism-title", count = rules.prism_run),
                        text!("match-help-prism"),
                    ),
                    _ => (
                        text!("match-help-flame-title", count = rules.flame_run),
                        text!("match-help-flame"),
                    ),
                };
                Self::new(Picture::Gem(kind), title, text)
            }
            Tip::Curse(kind) => Self::new(
                Picture::Curse(kind),
                names::curse(kind),
                text_for!("match-about-curse", kind.into()),
            ),
            Tip::Gauge => Self::new(
                Picture::Sprite(art::HOURGLASS),
                text!("match-help-gauge-title"),
                text!("match-help-gauge"),
            ),
            Tip::Counter => {
                let picture = Picture::Sprite(art::bullet(BulletColour::White));
                Self::new(picture, text!("match-help-counter-title"), text!("match-help-counter"))
            }
            Tip::KeptChain => {
                let ship = ShipModel::Locket;
                Self::new(Picture::Ship(ship), names::ship(ship), names::ship_rule(ship))
            }
        }
    }
}
