//! The display names of the game's content, the bosses' lines, and the text of a counter, a relic
//! and a score.

use match_rules::attacks::Attack;
use match_rules::board::CurseKind;
use match_rules::expedition::ROWS;
use match_rules::field::{Hazard, Rank};
use match_rules::rules::{RelicRules, StageRules, Weapon};
use match_rules::{
    BulletColour, BulletHell, Colour, Counter, Difficulty, Mode, Relic, Rules, Setup, ShipModel,
};
use quarters_cabinet::{Score, grouped};
use quarters_text::{text, text_for};

pub fn stage(stage: &StageRules) -> &'static str {
    text_for!("match-stage", stage.id)
}

pub fn boss(stage: &StageRules, rank: Rank) -> &'static str {
    if rank == Rank::MidBoss {
        text_for!("match-mid-boss", stage.id)
    } else {
        text_for!("match-boss", stage.id)
    }
}

/// What a boss says as it arrives.
pub fn greeting(stage: &StageRules, rank: Rank) -> &'static str {
    if rank == Rank::MidBoss {
        text_for!("match-mid-greeting", stage.id)
    } else {
        text_for!("match-greeting", stage.id)
    }
}

pub fn last_words(stage: &StageRules, rank: Rank) -> &'static str {
    if rank == Rank::MidBoss {
        text_for!("match-mid-last-words", stage.id)
    } else {
        text_for!("match-last-words", stage.id)
    }
}

/// Where a run is: its stage, its round or its row of the map.
pub fn place(game: &BulletHell) -> String {
    let director = &game.director;
    match game.setup.mode {
        Mode::Endless => text!("match-hud-round", round = director.round + 1),
        Mode::Expedition => text!("match-hud-stop", stop = director.round + 1, stops = ROWS),
        _ if game.rules.is_extra(director.stage) => text!("match-hud-extra").into(),
        _ => text!("match-hud-stage", stage = director.stage.number()),
    }
}

pub fn attack(attack: &Attack) -> &'static str {
    text_for!("match-attack", attack.id)
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    text_for!("match-difficulty", difficulty.into())
}

pub fn colour(colour: Colour) -> &'static str {
    text_for!("match-colour", colour.into())
}

pub fn weapon(weapon: Weapon) -> &'static str {
    text_for!("match-weapon", weapon.into())
}

pub fn ship(model: ShipModel) -> &'static str {
    text_for!("match-ship", model.into())
}

pub fn ship_rule(model: ShipModel) -> &'static str {
    text_for!("match-about-ship", model.into())
}

pub fn curse(kind: CurseKind) -> &'static str {
    text_for!("match-curse", kind.into())
}

pub fn relic(relic: Relic) -> &'static str {
    text_for!("match-relic", relic.into())
}

pub fn relic_effect(rules: &RelicRules) -> String {
    text_for!(
        "match-about-relic",
        rules.relic.into(),
        count = rules.action.map_or(0, |action| action.every)
    )
}

pub fn relic_price(rules: &RelicRules) -> Option<String> {
    let count = rules.action.map_or(0, |action| action.every);
    rules.has_price.then(|| text_for!("match-price", rules.relic.into(), count = count))
}

/// What to do on the board.
pub fn counter(counter: Counter, rules: &Rules) -> String {
    let count = counter.goal(rules);
    match counter {
        Counter::Colour(colour) => text!("match-counter-colour", colour = <&str>::from(colour)),
        Counter::OnTheBeat => text!("match-counter-beat").into(),
        Counter::ThawColumn => text!("match-counter-thaw", count = count),
        Counter::Lift(kind) => text_for!("match-counter-lift", kind.into()).into(),
        Counter::Lit(_) => text!("match-counter-lit", count = count),
        Counter::LongChain => text!("match-counter-long", count = rules.flame_run),
        Counter::Cascade => text!("match-counter-cascade").into(),
        Counter::Across => text!("match-counter-across", count = count),
        Counter::Down => text!("match-counter-down", count = count),
        Counter::SameColour => text!("match-counter-same").into(),
        Counter::ManyColours => text!("match-counter-colours", count = count),
        Counter::ManyGems => text!("match-counter-gems", count = count),
        Counter::Detonate => text!("match-counter-detonate").into(),
    }
}

pub fn hazard(hazard: Hazard) -> &'static str {
    match hazard {
        Hazard::Bullet(BulletColour::Of(colour)) => text_for!("match-hazard", colour.into()),
        Hazard::Bullet(BulletColour::White) => text!("match-hazard-white"),
        Hazard::Laser => text!("match-hazard-laser"),
        Hazard::Enemy => text!("match-hazard-enemy"),
    }
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Story => text!("match-mode-story"),
        Mode::Practice => text!("match-mode-practice"),
        Mode::Endless => text!("match-mode-endless"),
        Mode::Expedition => text!("match-mode-expedition"),
        Mode::Tutorial => text!("match-mode-tutorial"),
    }
}

/// A run's mode and difficulty, and for a practice its stage.
pub fn run(setup: &Setup) -> String {
    let name = mode(setup.mode);
    let difficulty = difficulty(setup.difficulty);
    match setup.mode {
        Mode::Tutorial => name.into(),
        Mode::Practice => {
            text!("match-run-practice", stage = setup.stage.number(), difficulty = difficulty)
        }
        Mode::Story | Mode::Endless | Mode::Expedition => {
            text!("match-run", mode = name, difficulty = difficulty)
        }
    }
}

/// A score with thousands separators, and the game speed if that was reduced.
pub fn score(score: Score) -> String {
    score.speed.marking(grouped(score.value))
}
