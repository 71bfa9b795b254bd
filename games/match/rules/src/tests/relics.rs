//! Tests that each relic acts, and of what some of them do alone and together.

use quarters_rules::looping::watch_bots;

use super::*;

fn holding(relics: &[Relic]) -> BulletHell {
    empty_game_of(Setup {
        mode: Mode::Practice,
        relics: relics.to_vec().into(),
        ..Setup::default()
    })
}

#[test]
fn every_relic_is_in_the_table_and_changes_how_a_stage_goes() {
    let played = |relics: Vec<Relic>, bot| {
        let setup =
            Setup { relics: relics.into(), ..practice(Stage::ALL[4], None, Difficulty::Hard) };
        let mut meters = Vec::new();
        watch_bots::<BulletHell>(&setup, Seed(1), bot, |_, game, _| {
            let ship = &game.field.ship;
            meters.push((game.score(), ship.lives, ship.shield, ship.extra_life));
        });
        meters
    };
    // Some relics act only when the ship is hit, and a good bot may never be.
    let with_none = ["human", "2"].map(|bot| (bot, played(Vec::new(), bot)));
    for &relic in Relic::VARIANTS {
        let acts = with_none.iter().any(|(bot, plain)| played(vec![relic], bot) != *plain);
        assert!(acts, "{relic:?}");
    }
}

#[test]
fn grazes_recolour_gems() {
    let mut game = holding(&[Relic::Lipstick]);
    let every = rules().relic(Relic::Lipstick).action.unwrap().every;
    for _ in 0..2 * every + 1 {
        drop_bullet(&mut game, 15.0, 5.0, BulletColour::White);
    }
    assert_eq!(count(&wait(&mut game, 30), "gem_recoloured"), 4);
}

#[test]
fn absorbed_bullets_make_a_match_in_the_ships_column() {
    let mut game = holding(&[Relic::Inkwell]);
    set_gems(&mut game, "R R . R");
    for _ in 0..rules().relic(Relic::Inkwell).action.unwrap().every {
        drop_bullet(&mut game, 0.0, 50.0, BulletColour::Of(Blue));
    }
    wait(&mut game, 2);
    assert_eq!((game.charges[0].colour, game.charges[0].from.column()), (Blue, 4));
}

#[test]
fn frozen_bullets_stand_still_do_no_harm_and_do_not_thaw_on_the_ship() {
    let mut game = holding(&[]);
    for aside in [0.0, 100.0] {
        drop_bullet(&mut game, aside, 2.0, BulletColour::White);
    }
    game.field.freeze = Ticks(60);
    let far_bullet = game.field.bullets.iter().last();
    let up = Input { steer: Steer::new(Vec2::NEG_Y), ..Input::default() };
    let mut events = play(&mut game, up, 9);
    events.extend(wait(&mut game, 51));
    assert_eq!((count(&events, "hit"), game.field.bullets.iter().next()), (0, far_bullet));
}

#[test]
fn one_relics_effect_is_anothers_trigger() {
    let mut game = holding(&[Relic::Umbrella, Relic::Violet]);
    set_gems(&mut game, "B B . B");
    for _ in 0..rules().relic(Relic::Violet).action.unwrap().every {
        drop_bullet(&mut game, 80.0, 0.0, BulletColour::White);
    }
    let events = play_swap(&mut game, swap(3, 0, Direction::Left));
    assert_eq!((game.field.bullets.len(), count(&events, "special_gem_given")), (0, 1));
}

#[test]
fn a_price_in_lives_never_takes_the_last() {
    let mut game = holding(&[]);
    game.field.ship.lives = 1;
    game.take_relic(Relic::GlassHeart);
    assert_eq!(game.field.ship.lives, 1);
    assert_eq!(holding(&[Relic::GlassHeart]).field.ship.lives, 2);
}

#[test]
fn a_run_with_every_relic_at_once_ends() {
    let relics = Vec::from(Relic::VARIANTS).into();
    let setup = Setup { mode: Mode::Expedition, relics, ..Setup::default() };
    let game = watch_bots::<BulletHell>(&setup, Seed(1), "5", |_, _, events| {
        assert!(events.len() < 2_000)
    });
    assert_eq!(game.ending, Some(Ending::Victory));
}
