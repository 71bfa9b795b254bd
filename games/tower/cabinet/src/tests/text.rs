//! Tests that every class, ability, level, ladder, game length and bundled puzzle has its text, and
//! that a player's own puzzle shows the words in its file.

use quarters_rules::RulesTable;
use quarters_text::text_for;
use tower_rules::climb::{Arena, FightNumber};
use tower_rules::puzzle::BUNDLED_PUZZLES;
use tower_rules::{BestOf, Rival, Rules, Rung, Twist};

use super::*;
use crate::level::Level;
use crate::opponent::Line;

#[test]
fn every_class_ability_level_and_ladder_has_a_name() {
    let rules = Rules::newest();
    for class in Class::ALL {
        assert!(names::class_name(class).eq_ignore_ascii_case(class.into()));
        for ability in rules.class(class).abilities {
            assert!(names::ability_name(ability).eq_ignore_ascii_case(ability.into()));
            assert!(!names::ability_effect(rules, ability).starts_with("tower-"));
        }
    }
    assert_eq!(
        Level::ALL.map(Level::name),
        ["Rookie", "Builder", "Foreman", "Architect", "Legend"]
    );
    let ladders: Vec<_> = (0..Rung::LADDERS).map(names::ladder).collect();
    assert_eq!(ladders, ["Bronze", "Silver", "Gold"]);
}

#[test]
fn every_rival_lesson_fight_and_pack_has_its_words() {
    let rules = Rules::newest();
    let mut words = Vec::new();
    for rival in Rival::ALL {
        words.push(opponent::rival_name(rival).to_owned());
        for line in [Line::Greeting, Line::Boast, Line::Hurt, Line::Victory, Line::Defeat] {
            words.push(opponent::line_of(rival, line).into());
        }
        assert!(!opponent::style_name(rival).is_empty());
    }
    for lesson in rules.tutorial.all().map(|it| it.lesson) {
        words.push(names::lesson_title(lesson).into());
        words.push(crate::hud::lesson_text::instructions(rules, lesson));
    }
    words.extend(FightNumber::all().map(|it| names::fight(it).into()));
    words.extend(Arena::ALL.map(|it| names::arena(it).into()));
    words.extend(
        Twist::ALL.map(|it| format!("{} {}", names::twist_name(it), names::twist_effect(it))),
    );
    for pack in rules.packs {
        words.push(text_for!("tower-pack-idea", pack.name).into());
    }
    assert_eq!(std::collections::BTreeSet::from_iter(&words).len(), words.len());
}

#[test]
fn a_length_of_one_round_has_its_own_wording() {
    assert_eq!(BestOf::ALL.map(names::length), ["One round", "Best of 3", "Best of 5"]);
}

#[test]
fn each_bundled_puzzle_has_the_same_title_and_hint_in_its_file_and_its_messages() {
    for entry in BUNDLED_PUZZLES.iter() {
        assert_eq!(text_for!("tower-puzzle-title", entry.id), entry.puzzle.title);
        assert_eq!(names::puzzle_title(&entry.puzzle), entry.puzzle.title);
        let hint = quarters_text::try_format(
            &format!("tower-puzzle-hint-{}", entry.id),
            &Default::default(),
        );
        assert_eq!(hint.unwrap_or_default(), entry.puzzle.hint);
        let shown = names::puzzle_hint(&entry.puzzle);
        assert!(!shown.is_empty() && shown.starts_with(&entry.puzzle.hint));
    }
}

#[test]
fn a_players_own_puzzle_shows_the_words_in_its_file() {
    let body = "goal: matches 1\nmoves: 3\ntower:\nRYGB .\nRRRR GGGG";
    let titled: Puzzle = format!("title: Mine\nhint: Roll.\n{body}").parse().unwrap();
    assert_eq!((&*names::puzzle_title(&titled), names::puzzle_hint(&titled)), ("Mine", "Roll."));
    let untitled: Puzzle = body.parse().unwrap();
    assert_eq!((&*names::puzzle_title(&untitled), names::puzzle_hint(&untitled)), ("Puzzle", ""));
}
