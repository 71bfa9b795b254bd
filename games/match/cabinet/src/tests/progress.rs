use quarters_cabinet::{Saved, Speed};
use quarters_synth::listening::{assert_clean, assert_finished};

use quarters_cabinet::Score;

use super::*;
use crate::{save, sounds};

fn credited(setup: Setup) -> (Saved<Save>, BulletHell) {
    let mut save = Saved::<Save>::default();
    let game = quarters_rules::looping::watch_bots(&setup, Seed(1), "5", |_, game, events| {
        events.iter().for_each(|&event| save::credit(&mut save, Frame::of(game, &[]), event));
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
    assert_eq!(save.summary(&game, Some(0)).headline, "Victory!");
    assert!(save.summary(&game, Some(1)).caption.contains("new best"));
}

#[test]
fn practice_sets_no_score_and_opens_no_stage_and_two_players_have_their_own_records() {
    let (stage, players) = (Stage::ALL[1], Players::Two);
    let (save, _) = credited(Setup { mode: Mode::Practice, stage, players, ..Setup::default() });
    let records = &save.co_op[&Difficulty::Normal];
    assert_eq!(
        (records.story_score, records.flawless.len(), save.furthest_stage),
        (0, 3, Stage::FIRST)
    );
    assert!(save.solo.is_empty());
}

#[test]
fn a_continue_does_not_lose_the_best_score_or_the_speed_it_was_set_at() {
    let speed = Speed::from(80.0);
    let (mut save, mut game) = (Saved::<Save>::default(), Bench::new(Setup::default()).game);
    for (points, event) in [(900, Event::Hit), (0, Event::Continued), (40, Event::Lost)] {
        game.score.points = points;
        save::credit(&mut save, Frame { speed, ..Frame::of(&game, &[]) }, event);
    }
    assert_eq!(save.best(&game.setup).unwrap().overall(), Score { value: 900, speed });
    assert!(save.summary(&game, Some(900)).caption.ends_with("Best 900 at 80% speed"));
}

#[test]
fn every_tune_is_finished() {
    sounds::STAGES
        .iter()
        .chain([&sounds::BOSS, &sounds::FINALE, &sounds::LOBBY])
        .for_each(assert_finished);
}

#[test]
fn the_last_stage_sounds_clean_and_each_link_is_heard() {
    let mut frames = Vec::new();
    let setup = Setup { stage: Stage::ALL[4], difficulty: Difficulty::Hard, ..Setup::default() };
    watch(setup, "5", |_, _, _, cues| frames.push(cues));
    assert_clean(frames);

    let charge = |colour| Charge {
        colour,
        power: Power::whole(3),
        from: Cell::MIDDLE,
        left: Default::default(),
    };
    let links = [
        Event::Recoloured(Colour::Red),
        Event::Kindled(Cell::MIDDLE),
        Event::Frozen(Cell::MIDDLE),
        Event::FusePlanted(Cell::MIDDLE),
    ];
    let mut cues = Cues::default();
    Colour::ALL
        .map(|it| Event::Fired(charge(it)))
        .into_iter()
        .chain(links)
        .for_each(|it| sounds::react(it, &mut cues));
    let patches: std::collections::BTreeSet<_> =
        cues.effects.iter().map(|cue| std::ptr::from_ref(cue.patch)).collect();
    assert_eq!(patches.len(), 10);
}

#[test]
fn a_score_of_release_1_stands_beside_one_of_newer_rules() {
    let (mut save, mut game) = (Saved::<Save>::default(), Bench::new(Setup::default()).game);
    save.change(|save| save.solo.entry(Difficulty::Normal).or_default().story_score = 800);
    for (points, best) in [(500, "500 · 800 under rules 1"), (900, "900 · 800 under rules 1")] {
        game.score.points = points;
        save::credit(&mut save, Frame::of(&game, &[]), Event::Hit);
        assert!(save.summary(&game, None).caption.ends_with(best), "{best}");
    }
    assert_eq!(save.solo[&Difficulty::Normal].story_score, 900);
}
