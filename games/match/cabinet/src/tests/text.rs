//! Tests that all of the game's content has a display name, and that numbers are grouped in threes.

use quarters_cabinet::grouped;
use quarters_rules::RulesTable;

use super::*;
use crate::names;

/// Looking up a name that has no message panics.
#[test]
fn every_stage_boss_and_attack_of_every_rules_version_has_a_name() {
    for stage in Rules::ALL.iter().flat_map(|rules| rules.stages) {
        assert_ne!(names::stage(stage), names::boss(stage));
        for (_, attack) in stage.phases {
            assert!(!names::attack(attack).is_empty());
        }
    }
}

#[test]
fn every_colour_weapon_and_difficulty_has_a_name() {
    for colour in Colour::ALL {
        assert_ne!(names::colour(colour), names::weapon(colour));
    }
    assert_eq!(Difficulty::ALL.map(names::difficulty), ["Easy", "Normal", "Hard"]);
}

#[test]
fn numbers_have_their_thousands_apart() {
    assert_eq!([7, 1000, 1_020_003].map(grouped), ["7", "1,000", "1,020,003"]);
}
