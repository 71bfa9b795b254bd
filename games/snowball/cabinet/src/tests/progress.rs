//! Tests challenges, the store, saved progress and sound.

use quarters_cabinet::solo::{Career, ItemKind, ItemStatus};
use quarters_canvas::{Quality, Viewport};
use quarters_rules::RulesVersion;
use quarters_synth::testing;
use snowball_rules::{Items, Upgrades};

use super::*;
use crate::challenges::CHALLENGES;
use crate::shop::{FLASK, PACKING, REVIVE, SHIELD, SHOP_CATEGORIES, SUPER};

/// A bot plays a run that is credited as a person's would be.
fn credited_run(save: &mut Saved<Save>, seed: u64, bot: &str) -> Snowball {
    let setup = save.setup(Course::Fresh);
    let mut scene = Scene::new(frame(&Snowball::start(&setup, Seed(seed))), Some(save));
    watch_bots(&setup, Seed(seed), bot, |_, game, events: &[Event]| {
        for event in events.iter() {
            SnowballEffect::credit(&mut scene, save, frame(game), event);
        }
    })
}

#[test]
fn the_first_challenge_is_shown_at_the_start_and_unlocks_the_jump_for_good() {
    let mut save = Saved::<Save>::default();
    let game = Snowball::start(&save.setup(Course::Fresh), Seed(1));
    let mut scene = Scene::new(frame(&game), Some(&save));
    let mut canvas = Canvas::new(Viewport::default(), Quality::Low);
    scene.animate(frame(&game), 0.5, &mut Cues::default());
    scene.draw(frame(&game), &mut canvas);
    assert!(
        canvas.texts().any(|(text, _)| text.starts_with("Put out 5 fire pits"))
            && !game.jump.is_unlocked
    );
    credited_run(&mut save, 1, "4");
    assert!(save.setup(Course::Fresh).jump);
    assert_eq!(save.career.goals_done.len(), 1, "they come one at a time");
}

#[test]
fn there_are_ninety_challenges_and_each_prize_skin_is_given_by_one() {
    let ids: std::collections::BTreeSet<_> = CHALLENGES.list.iter().map(|goal| goal.id).collect();
    assert_eq!((ids.len(), CHALLENGES.list.len()), (90, 90));
    let mut save = Save::default();
    for goal in CHALLENGES.list {
        save.career.advance_goal(goal, 0, goal.target);
    }
    save.career.earn(10_000);
    for item in SHOP_CATEGORIES
        .iter()
        .flat_map(|category| category.items)
        .filter(|item| matches!(item.kind, ItemKind::Outfit { .. } | ItemKind::Prize { .. }))
    {
        if let ItemStatus::Buy { price } = save.career.item_status(item) {
            save.career.buy(item, price);
        }
        save.career.wear(item);
        assert_eq!(<&str>::from(save.skin()), item.id);
    }
}

#[test]
fn items_are_kept_until_they_are_used_and_are_off_on_the_daily_slope() {
    let mut save = Saved::<Save>::default();
    save.change(|save| {
        save.career.owned.extend([
            (REVIVE.id.into(), 3),
            (SHIELD.id.into(), 2),
            (SUPER.id.into(), 2),
        ])
    });
    assert_eq!(save.setup(Course::Daily).items, Items::default());
    let Items { shield, super_ball, .. } = credited_run(&mut save, 1, "1").items;
    assert_eq!(save.setup(Course::Fresh).items, Items { revive: 2, shield, super_ball });
    assert!(shield < 2);
}

#[test]
fn a_bot_completes_each_challenge_and_no_measure_ever_falls() {
    let bare = Setup { jump: true, ..Setup::default() };
    let equipped = Setup { items: Items { revive: 1, shield: 2, super_ball: 2 }, ..bare };
    let setups = [bare, equipped, Save::default().launch_descent().setup];
    let mut career = Career::default();
    for seed in 0..300 {
        let mut before = [0; 90];
        let bot = if seed % 4 == 0 { "3" } else { "5" };
        watch_bots(&setups[seed as usize % 3], Seed(seed), bot, |_, game, events: &[Event]| {
            if events.is_empty() {
                return;
            }
            for (goal, before) in CHALLENGES.list.iter().zip(&mut before) {
                let now = (goal.measure)(game);
                assert!(now >= *before, "{}", goal.id);
                if now > *before {
                    career.advance_goal(goal, *before, now);
                }
                *before = now;
            }
        });
        if career.goals_done.len() == CHALLENGES.list.len() {
            break;
        }
    }
    let left = CHALLENGES.list.iter().filter(|goal| !career.has_done(goal));
    let left: Vec<_> = left.map(|goal| (goal.id, career.goal_progress.get(goal.id))).collect();
    assert_eq!(left, []);
}

#[test]
fn upgrades_last_and_are_off_on_the_daily_slope_and_in_a_descent() {
    let mut save = Saved::<Save>::default();
    save.change(|save| save.career.owned.extend([(FLASK.id.into(), 2), (PACKING.id.into(), 99)]));
    credited_run(&mut save, 1, "1");
    let game = Snowball::start(&save.setup(Course::Fresh), Seed(1));
    assert_eq!((game.energy.0, game.setup.upgrades.packing.get()), (80, 3));
    for setup in [save.setup(Course::Daily), save.launch_descent().setup] {
        assert_eq!(setup.upgrades, Upgrades::default());
    }
}

#[test]
fn a_run_under_rules_1_is_followed_by_one_that_those_rules_accept() {
    let mut save = Save::default();
    save.career.owned.insert(FLASK.id.into(), 1);
    let game = Snowball::start_under(RulesVersion(1), &Setup::default(), Seed(1));
    let next = SnowballEffect::again(&save, &game, SnowballEffect::launch(&save, Course::Fresh));
    assert_eq!(Snowball::check_setup(RulesVersion(1), &next.setup), Ok(()));
}

#[test]
fn the_album_counts_all_that_is_rolled_up_and_the_results_list_what_is_still_in_the_ball() {
    let mut save = Saved::<Save>::default();
    let game = credited_run(&mut save, 1, "5");
    let entries = crate::lobby::album::entries();
    assert_eq!(entries.len(), 28);
    for &(hazard, _) in &entries {
        assert_eq!(save.rolled_up(hazard), game.load.rolled_up(hazard), "{hazard:?}");
    }
    assert_eq!(save.best_points.overall().value, u64::from(game.combo.points));

    let mut canvas = Canvas::new(Viewport::default(), Quality::Low);
    results::picture(&game).unwrap()(&mut canvas, Rect::new(0.0, 0.0, 900.0, 200.0), 0.0);
    let listed: u32 = canvas.texts().filter_map(|(text, _)| text.parse::<u32>().ok()).sum();
    assert_eq!(listed, Hazard::all().map(|hazard| game.load.count(hazard)).sum::<u32>());
    assert!(listed > 100 && listed < game.load.total());
}

#[test]
fn two_or_three_early_runs_pay_for_an_item() {
    let runs_needed = |player: u64| {
        let mut save = Saved::<Save>::default();
        (1..).find(|run| {
            credited_run(&mut save, 100 * player + run, "1");
            save.career.can_afford(&SHIELD)
        })
    };
    let mut runs: Vec<_> = (0..41).filter_map(runs_needed).collect();
    runs.sort();
    assert!((2..=3).contains(&runs[20]), "{runs:?}");
}

#[test]
fn descriptions_take_their_numbers_from_the_rules() {
    assert!(SUPER.description.text().starts_with("For 25 seconds,"));
    assert_eq!(
        SHIELD.description.text(),
        "A shell of ice that takes 3 hits. Raise it when you like."
    );
}

#[test]
fn each_tune_is_a_complete_arrangement() {
    for tune in sounds::TUNES {
        testing::assert_finished(tune);
    }
}

#[test]
fn the_end_of_the_super_ball_and_the_yeti_stand_clear_of_the_music() {
    testing::assert_warnings_stand_clear(
        &[sounds::SUPER_ENDED, sounds::CHASE_BEGAN],
        sounds::TUNES,
    );
}

#[test]
fn a_whole_run_sounds_clean_and_its_rumble_deepens_with_size() {
    let setup = Setup {
        jump: true,
        items: Items { revive: 1, shield: 1, super_ball: 1 },
        ..Setup::default()
    };
    let mut scene = Scene::new(frame(&Snowball::start(&setup, Seed(3))), Some(&Save::default()));
    let mut frames = Vec::new();
    let mut rumbles = Vec::new();
    watch_bots(&setup, Seed(3), "3", |_, game: &Snowball, events| {
        let mut cues = Cues::default();
        for event in events.iter() {
            scene.react(frame(game), event, &mut cues);
        }
        scene.animate(frame(game), TICK, &mut cues);
        let rumble = cues.effects.iter().find(|cue| std::ptr::eq(cue.patch, &sounds::RUMBLE));
        rumbles.extend(rumble.map(|cue| (game.ball.size, cue.note.0)));
        frames.push(cues);
    });
    rumbles.sort_by(|a, b| a.0.total_cmp(&b.0));
    assert!(rumbles.is_sorted_by(|small, large| small.1 >= large.1));
    assert!(rumbles[0].1 - rumbles[rumbles.len() - 1].1 >= 6);
    testing::assert_clean(frames);
}

#[test]
fn the_first_challenge_asks_for_what_unlocks_the_jump_under_every_version() {
    use quarters_rules::RulesTable;

    for rules in snowball_rules::Rules::ALL {
        assert_eq!(crate::challenges::JUMP_CHALLENGE.target, rules.pits_to_unlock_jump);
    }
}
