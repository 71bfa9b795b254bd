//! Tests of what a run saves, and of what its results say.

use quarters_cabinet::{Saved, Score, Speed, Summary};

use super::*;
use crate::progress::{self, Progress};
use crate::results;

fn summary(save: &Save, game: &BulletHell, best_before: Option<u64>) -> Summary {
    results::summary(save, game, Progress { best_before })
}

fn credited(setup: Setup) -> (Saved<Save>, BulletHell) {
    let mut save = Saved::<Save>::default();
    let game = quarters_rules::looping::watch_bots(&setup, Seed(1), "5", |_, game, events| {
        for event in events.iter() {
            progress::credit(&mut save, Frame::of(game, &[]), *event);
        }
    });
    (save, game)
}

#[test]
fn a_story_keeps_its_score_its_victory_and_its_stages() {
    let setup = Setup { stage: Stage::ALL[3], ..Setup::default() };
    let (save, game) = credited(setup);
    let records = &save.solo[&Difficulty::Normal];
    assert_eq!((records.story_score, records.victories), (game.score(), 1));
    assert!(records.flawless.contains("5-4") && save.furthest_stage == Stage::ALL[4]);
    assert_eq!(summary(&save, &game, Some(0)).headline, "Victory!");
    assert!(summary(&save, &game, Some(1)).caption.contains("new best"));
}

#[test]
fn practice_sets_no_score_and_opens_no_stage_and_two_players_have_their_own_records() {
    let stage = Stage::ALL[1];
    let players = Players::Two;
    let (save, game) = credited(Setup { mode: Mode::Practice, stage, players, ..Setup::default() });
    let records = &save.co_op[&Difficulty::Normal];
    assert_eq!(
        (records.story_score, records.flawless.len(), save.furthest_stage),
        (0, game.rules.stage(stage).phases.len(), Stage::FIRST)
    );
    assert!(save.solo.is_empty());
}

#[test]
fn a_continue_does_not_lose_the_best_score_or_the_speed_it_was_set_at() {
    let speed = Speed::from(80.0);
    let mut save = Saved::<Save>::default();
    let mut game = TestRun::new(Setup::default()).game;
    for (points, event) in [(900, Event::Hit), (0, Event::Continued), (40, Event::Lost)] {
        game.score.points = points;
        progress::credit(&mut save, Frame { speed, ..Frame::of(&game, &[]) }, event);
    }
    assert_eq!(save.best(&game.setup).unwrap().overall(), Score { value: 900, speed });
    assert!(summary(&save, &game, Some(900)).caption.ends_with("Best 900 at 80% speed"));
}

#[test]
fn a_score_of_release_1_stands_beside_one_of_newer_rules() {
    let mut save = Saved::<Save>::default();
    let mut game = TestRun::new(Setup::default()).game;
    save.change(|save| save.solo.entry(Difficulty::Normal).or_default().story_score = 800);
    for (points, best) in [(500, "500 · 800 under rules 1"), (900, "900 · 800 under rules 1")] {
        game.score.points = points;
        progress::credit(&mut save, Frame::of(&game, &[]), Event::Hit);
        assert!(summary(&save, &game, None).caption.ends_with(best), "{best}");
    }
    assert_eq!(save.solo[&Difficulty::Normal].story_score, 900);
}
