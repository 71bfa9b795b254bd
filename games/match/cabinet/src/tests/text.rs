//! Tests that all of the game's content has its words, and that numbers are grouped in threes.

use match_rules::board::CurseKind;
use match_rules::field::{Hazard, Rank};
use quarters_cabinet::grouped;
use quarters_rules::RulesTable;
use strum::VariantArray;

use super::*;
use crate::explanations::Explanation;
use crate::names;
use crate::tips::Tip;

/// Looking up a name that has no message panics.
#[test]
fn every_stage_boss_and_attack_of_every_rules_version_has_its_words() {
    for rules in Rules::ALL {
        for stage in rules.stages {
            for rank in [Rank::MidBoss, Rank::Boss] {
                assert_ne!(names::stage(stage), names::boss(stage, rank));
                assert_ne!(names::greeting(stage, rank), names::last_words(stage, rank));
            }
            for (_, attack) in stage.attacks() {
                let task = attack.counter.map(|counter| names::counter(counter, rules));
                assert_ne!(Some(names::attack(attack)), task.as_deref());
            }
        }
    }
}

#[test]
fn every_ship_weapon_curse_relic_and_difficulty_has_its_words() {
    let rules = Rules::newest();
    let mut tips = Vec::from_iter(CurseKind::VARIANTS.iter().map(|&kind| Tip::Curse(kind)));
    for ship in rules.ships {
        assert_ne!(names::ship(ship.model), names::ship_rule(ship.model));
        tips.extend(Colour::ALL.map(|colour| Tip::Weapon(colour, ship.weapon(colour))));
    }
    for tip in tips {
        assert!(Explanation::of(tip, rules).text.ends_with('.'));
    }
    for colour in Colour::ALL {
        let hazard = names::hazard(Hazard::Bullet(BulletColour::Of(colour)));
        assert!(hazard.contains(&names::colour(colour).to_lowercase()));
    }
    for listed in rules.relics() {
        let words = names::relic_effect(listed) + &names::relic_price(listed).unwrap_or_default();
        let every = listed.action.map_or(1, |action| action.every);
        assert!(!words.contains("Every 1 ") && !words.contains("Every 0 "), "{words}");
        assert!(
            every == 1 || words.contains(&every.to_string()) || listed.relic == Relic::Feather,
            "{}",
            names::relic(listed.relic)
        );
    }
    assert_eq!(Difficulty::ALL.map(names::difficulty), ["Easy", "Normal", "Hard", "Lunatic"]);
}

#[test]
fn numbers_have_their_thousands_apart() {
    assert_eq!([7, 1000, 1_020_003].map(grouped), ["7", "1,000", "1,020,003"]);
}
