//! Explains each weapon, special gem, curse and meter the first time that a player meets it, and
//! keeps the latest piece of news, such as the weapon that has just fired.

use std::collections::{BTreeSet, VecDeque};

use match_rules::board::{CurseKind, GemKind};
use match_rules::rules::Weapon;
use match_rules::{BulletHell, Colour, Event};
use quarters_canvas::motion::Since;
use quarters_text::text;

use crate::names;

const TIP_SECONDS: f32 = 5.0;
const NEWS_SECONDS: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tip {
    Weapon(Colour, Weapon),
    SpecialGem(GemKind),
    Curse(CurseKind),
    Gauge,
    Counter,
    KeptChain,
}

impl Tip {
    fn for_event(game: &BulletHell, event: Event) -> Option<Self> {
        Some(match event {
            Event::Fired(charge) => {
                Self::Weapon(charge.colour, game.ship_rules().weapon(charge.colour))
            }
            Event::SpecialGemMade { kind, .. } | Event::SpecialGemGiven { kind, .. } => {
                Self::SpecialGem(kind)
            }
            Event::FlameGemEarned(cell) => Self::SpecialGem(game.board[cell]?.kind),
            Event::Frozen(_) => Self::Curse(CurseKind::Ice),
            Event::FusePlanted(_) => Self::Curse(CurseKind::Fuse),
            Event::Cursed { kind, .. } => Self::Curse(kind),
            Event::Swapped { .. } if game.gauge.is_spent => Self::Gauge,
            Event::PhaseBegan(phase) => {
                game.director.stage_rules().attack(phase).counter.map(|_| Self::Counter)?
            }
            Event::ChainKept(_) => Self::KeptChain,
            _ => return None,
        })
    }

    /// The name under which the profile remembers that it was shown.
    fn id(self) -> &'static str {
        match self {
            Self::Weapon(_, weapon) => weapon.into(),
            Self::SpecialGem(GemKind::Star(_)) => "star",
            Self::SpecialGem(GemKind::Prism) => "prism",
            Self::SpecialGem(_) => "flame",
            Self::Curse(kind) => kind.into(),
            Self::Gauge => "gauge",
            Self::Counter => "counter",
            Self::KeptChain => "kept-chain",
        }
    }
}

#[derive(Default)]
pub struct Tips {
    /// `None` in a run that teaches nothing, such as a replay.
    seen: Option<BTreeSet<String>>,
    waiting: VecDeque<Tip>,
    showing: Option<(Tip, Since)>,
    /// Those that have been shown to their end, until they are saved.
    unsaved: Vec<&'static str>,
    news: Option<(String, Since)>,
    /// The weapon that fired last.
    pub last_weapon: Option<(Colour, Since)>,
}

impl Tips {
    pub fn new(seen: Option<BTreeSet<String>>) -> Self {
        Self { seen, ..Self::default() }
    }

    pub fn showing(&self) -> Option<Tip> {
        self.showing.map(|(tip, _)| tip)
    }

    pub fn news(&self) -> Option<&str> {
        self.news.as_ref().map(|(news, _)| news.as_str())
    }

    pub fn take_unsaved(&mut self) -> Vec<&'static str> {
        std::mem::take(&mut self.unsaved)
    }

    pub fn react(&mut self, game: &BulletHell, event: Event) {
        if let Some(news) = news_of(game, event) {
            self.news = Some((news, Since::NOW));
        }
        if let Event::Fired(charge) = event {
            self.last_weapon = Some((charge.colour, Since::NOW));
        }
        if game.tutorial.is_none()
            && let Some(seen) = &mut self.seen
            && let Some(tip) = Tip::for_event(game, event)
            && seen.insert(tip.id().into())
        {
            // What the boss does matters more, and sooner, than what the ship fires.
            match tip {
                Tip::Counter => self.show_now(tip),
                Tip::Curse(_) => self.waiting.push_front(tip),
                _ => self.waiting.push_back(tip),
            }
        }
    }

    /// A tip does not start while `is_busy`, when the panel has something more urgent to say.
    pub fn advance(&mut self, is_busy: bool, seconds: f32) {
        if let Some((_, since)) = &mut self.last_weapon {
            since.advance(seconds);
        }
        if let Some((_, since)) = &mut self.news {
            since.advance(seconds);
        }
        self.news.take_if(|(_, since)| since.0 > NEWS_SECONDS);
        if let Some((_, since)) = &mut self.showing {
            since.advance(seconds);
        } else if !is_busy {
            self.showing = self.waiting.pop_front().map(|tip| (tip, Since::NOW));
        }
        if let Some((tip, _)) = self.showing.take_if(|(_, since)| since.0 > TIP_SECONDS) {
            self.unsaved.push(tip.id());
        }
    }

    fn show_now(&mut self, tip: Tip) {
        if let Some((interrupted, _)) = self.showing.replace((tip, Since::NOW)) {
            self.waiting.push_front(interrupted);
        }
    }
}

fn news_of(game: &BulletHell, event: Event) -> Option<String> {
    Some(match event {
        Event::Fired(charge) => {
            let weapon = names::weapon(game.ship_rules().weapon(charge.colour));
            text!("match-news-fired", weapon = weapon, power = charge.power.value().to_string())
        }
        Event::Shuffled => text!("match-news-shuffling").into(),
        Event::ShieldGained => text!("match-news-shield").into(),
        Event::LifeGained => text!("match-news-extra-life").into(),
        Event::BulletsScored { bullets, .. } => text!("match-news-bullets-scored", count = bullets),
        _ => return None,
    })
}
