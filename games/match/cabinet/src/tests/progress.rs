//! Tests of what a run saves, and of what its results say.

use quarters_cabinet::{Saved, Score, Speed, Summary};

use super::*;
use crate::progress::Progress;
use crate::results;

fn summary(save: &Save, game: &BulletHell, best_before: Option<u64>) -> Summary {
    let mut progress = Progress::default();
    progress.best_before = best_before;
    results::summary(save, game, progress)
}

fn credited(setup: Setup) -> (Saved<Save>, BulletHell) {
    let mut save = Saved::<Save>::default();
    let mut progress = Progress::default();
    let game = quarters_rules::looping::watch_bots(&setup, Seed(1), "5", |_, game, events| {
        for event in events.iter() {
            progress.credit(&mut save, Frame::of(game, &[]), *event);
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
    assert!(records.flawless.contains("5-4") && save.furthest_stage() == Stage::ALL[5]);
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
        (records.story_score, records.flawless.len(), save.furthest_stage()),
        (0, game.rules.stage(stage).phases().count(), Stage::FIRST)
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
        Progress::default().credit(&mut save, Frame { speed, ..Frame::of(&game, &[]) }, event);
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
        Progress::default().credit(&mut save, Frame::of(&game, &[]), Event::Hit);
        assert!(summary(&save, &game, None).caption.ends_with(best), "{best}");
    }
    assert_eq!(save.solo[&Difficulty::Normal].story_score, 900);
}

#[test]
fn each_try_of_a_phase_is_counted_with_its_captures_and_best_score() {
    let (stage, phase) = (Stage::FIRST, Phase::FIRST);
    let setup = Setup { mode: Mode::Practice, phase: Some(phase), ..Setup::default() };
    let mut save = Saved::<Save>::default();
    let mut best = 0;
    for bot in ["5", "no-swap", "5"] {
        let mut progress = Progress::default();
        let game = quarters_rules::looping::watch_bots::<BulletHell>(
            &setup,
            Seed(1),
            bot,
            |_, game, events| {
                for event in events {
                    progress.credit(&mut save, Frame::of(game, &[]), *event);
                }
            },
        );
        best = best.max(game.score());
    }
    let record = save.records(&setup).unwrap().phase(stage, phase);
    assert_eq!((record.tries, record.captures, record.best_by_rules.overall().value), (3, 2, best));
}

#[test]
fn what_release_1_would_refuse_stays_out_of_the_fields_that_it_reads() {
    let setup = Setup { stage: Stage::ALL[4], difficulty: Difficulty::Lunatic, ..Setup::default() };
    let (mut save, _) = credited(setup);
    save.change(|save| save.choose_difficulty(Difficulty::Lunatic));
    let stored = serde_json::json!(*save);
    assert_eq!((&stored["difficulty"], &stored["furthest_stage"]), (&"hard".into(), &5.into()));
    assert_eq!(stored["solo"], serde_json::json!({}));
    let loaded: Save = serde_json::from_value(stored).unwrap();
    assert_eq!(
        (loaded.chosen_setup().difficulty, loaded.furthest_stage()),
        (Difficulty::Lunatic, Stage::ALL[5])
    );
    assert!(loaded.has_won_on(Difficulty::Hard) && loaded.has_reached(Stage::ALL[6]));
}

#[test]
fn the_extra_stage_has_its_own_score_and_is_no_victory_in_the_story() {
    let setup = Setup { stage: Stage::ALL[6], difficulty: Difficulty::Easy, ..Setup::default() };
    let (save, game) = credited(setup);
    assert_eq!(save.best(&setup).unwrap().overall().value, game.score());
    assert!(save.solo[&Difficulty::Easy].story_score == 0 && !save.has_won_on(Difficulty::Easy));
}

#[test]
fn winning_an_expedition_unlocks_relics_and_a_rank_and_leaves_nothing_to_take_up() {
    let setup = Setup { mode: Mode::Expedition, daily: Some(20_270_131), ..Setup::default() };
    let (save, game) = credited(setup);
    let expedition = &save.expedition;
    assert_eq!(
        (expedition.relic_sets(), expedition.highest_rank(), expedition.put_down()),
        (2, 2, vec![])
    );
    assert_eq!(expedition.daily_best(20_270_131).unwrap().value, game.score());
    let caption =
        results::summary(&save, &game, Progress::new(&game, Some(&Save::default()))).caption;
    assert_eq!(caption, "New relics and a harder rank are unlocked!");
}

#[test]
fn an_online_expedition_is_not_put_down() {
    let mut save = Saved::<Save>::default();
    let setup = Setup { mode: Mode::Expedition, ..Setup::default() };
    let own = BulletHell::start(&setup, Seed(1));
    Progress::default().credit(&mut save, Frame::of(&own, &[Occupant::Person]), Event::Hit);
    let online = BulletHell::start(&Setup { players: Players::Two, ..setup }, Seed(2));
    Progress::default().credit(
        &mut save,
        Frame::of(&online, &[Occupant::Person, Occupant::Remote]),
        Event::Hit,
    );
    assert_eq!(save.expedition.put_down(), [own.setup_to_resume().unwrap()]);
}

#[test]
fn the_results_name_the_last_hit_and_offer_its_phase() {
    let setup = Setup { phase: Some(Phase::FIRST), ..Setup::default() };
    let game =
        quarters_rules::looping::watch_bots::<BulletHell>(&setup, Seed(1), "no-swap", |_, _, _| {});
    let (label, launch) = results::practice(&game).unwrap();
    assert_eq!((&*label, launch.setup.mode), ("Practise Head Spin", Mode::Practice));
    let stats = summary(&Save::default(), &game, None).stats;
    assert_eq!(stats.last().unwrap().label, "Last hit by");
}

#[test]
fn three_expeditions_are_kept_and_a_fourth_replaces_the_shortest() {
    let mut expeditions = crate::expeditions::Expeditions::default();
    let new = Setup { mode: Mode::Expedition, ..Setup::default() };
    for (seed, route) in [(1, &[1, 0][..]), (2, &[1]), (3, &[1, 0]), (4, &[1])] {
        assert_eq!(expeditions.would_end_one(&new), seed == 4);
        let mut setup = BulletHell::start(&new, Seed(1)).setup_to_resume().unwrap();
        let resume = setup.resume.as_mut().unwrap();
        resume.seed = seed;
        resume.route = route.to_vec().try_into().unwrap();
        expeditions.update_run(seed, Some(setup));
    }
    expeditions.update_run(3, None);
    let seeds = expeditions.put_down().into_iter().map(|setup| setup.resume.unwrap().seed);
    assert_eq!(Vec::from_iter(seeds), [4, 1]);
}
