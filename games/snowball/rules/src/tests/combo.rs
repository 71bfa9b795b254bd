//! Tests the combo, the features that play differently, and the chase.

use super::*;
use crate::Hazard::Other;

fn on(surface: Surface) -> Snowball {
    let mut game = empty_slope(with_jump());
    game.ball.size = 2.0;
    game.patches.push_back(Patch { surface, from: 0, to: 30, x: 0.0, half_width: 2.0 });
    game.wait(1);
    game
}

#[test]
fn near_misses_crushes_pits_and_air_chain_until_a_dull_stretch() {
    let mut game = empty_slope(with_jump());
    game.ball.size = 2.0;
    game.energy = Energy(100);
    game.put(Hazard::Tree, 2, game.ball.clearance_from(Hazard::Tree) + 0.05);
    game.put(Hazard::Tree, 3, -game.ball.clearance_from(Hazard::Tree) - 0.1);
    game.put(Hazard::Rock, 4, 0.0);
    let pit = game.put(Hazard::PIT, 20, 0.8);
    game.put(Hazard::Trap, 25, 0.0);
    game.hold(Input { throw: Some(pit), ..Input::NONE }, 50);
    game.press(Input { jump: true, ..Input::NONE });
    game.wait(190);
    assert_eq!((game.combo.moves, game.combo.points), (4, 30 + 20 + 50 + 40));
    game.wait(20);
    assert_eq!((game.combo.moves, game.combo.points), (0, 140));
}

#[test]
fn every_sixth_move_raises_the_multiplier_and_a_hit_ends_the_combo_with_its_coins() {
    let mut game = empty_slope(Setup::default());
    for _ in 0..16 {
        game.run_into(Other(Thing::Mitten));
    }
    assert_eq!((game.multiplier(), game.combo.points), (3, 5 * (5 + 2 * 6 + 3 * 5)));
    assert!(game.run_into(Hazard::PIT).contains(&"combo_ended"));
    assert_eq!((game.multiplier(), game.stats.coins), (1, 2));
}

#[test]
fn tunnels_and_bridges_take_only_a_small_ball_and_lava_hurts_any() {
    for thing in [Thing::Tunnel, Thing::Bridge, Thing::Lava] {
        let hits = [2.9, 3.0, 6.9].map(|size| {
            let mut game = empty_slope(Setup::default());
            game.ball.size = size;
            game.run_into(Other(thing));
            game.stats.hits
        });
        assert_eq!(hits, [u32::from(thing == Thing::Lava), 1, 1], "{thing:?}");
    }
}

#[test]
fn ice_slides_powder_feeds_a_pool_trades_size_for_energy_and_a_berm_does_not_scrape() {
    let [mut ice, mut powder, mut pool, mut berm] =
        [Surface::Ice, Surface::Powder, Surface::Pool, Surface::Berm].map(on);
    ice.hold(steering(1.0), 5);
    assert_near(ice.ball.x_speed, ice.rules.steer_speed / 4.0, 0.001);
    powder.wait(60);
    assert_near(powder.ball.size, 2.08, 0.005);
    pool.wait(40);
    assert!(pool.ball.size < 1.96 && pool.energy == Energy(81));
    assert!(berm.hold(steering(1.0), 85).is_empty());
    berm.wait(10);
    assert_eq!(berm.stats.moves[Move::Berm as usize], 1);
}

#[test]
fn a_ramp_or_a_geyser_throws_the_ball_over_what_a_jump_cannot_clear() {
    for (kind, hits) in [(EntityKind::Ramp, 0), (EntityKind::Hazard(Other(Thing::Geyser)), 1)] {
        let mut game = empty_slope(Setup::default());
        game.entities.add(kind, 1, 0.0);
        game.put(Hazard::Cabin, 23, 0.0);
        assert!(game.wait(90).ends_with(&["launched", "cleared", "landed"]));
        assert_eq!(game.stats.hits, hits);
    }
}

#[test]
fn a_skier_gets_away_from_a_ball_that_does_not_follow() {
    let caught = [false, true].map(|follows| {
        let mut game = empty_slope(Setup::default());
        let skier = game.put(Other(Thing::Skier), 30, 0.05);
        for _ in 0..100 {
            let x = if follows { game.entities.get(skier).unwrap().x } else { 0.0 };
            game.press(Input { steer: game.steer_toward(x), ..Input::NONE });
        }
        game.load.total()
    });
    assert_eq!(caught, [0, 1]);
}

#[test]
fn the_yeti_is_rolled_up_by_a_ball_that_has_grown_and_bites_one_that_has_not() {
    for (mittens, outcome) in [(0, "bitten"), (15, "chase_won")] {
        let mut game = empty_slope(Setup::default());
        game.ball.size = 2.0;
        game.entities.add(EntityKind::Lair, 0, 0.0);
        for ahead in 0..mittens {
            game.put(Other(Thing::Mitten), 5 + ahead, 0.0);
        }
        let mut events = Vec::new();
        for _ in 0..16 * 60 {
            events.extend(game.press(Input { steer: game.steer_toward(0.0), ..Input::NONE }));
        }
        assert_eq!(events.last(), Some(&outcome));
    }
}

#[test]
fn a_pit_that_is_put_out_feeds_a_ball_that_rolls_over_it_and_stays() {
    let [over, beside] = [0.0, 0.8].map(|x| {
        let mut game = empty_slope(Setup::default());
        game.ball.size = 2.0;
        let pit = game.put(Hazard::Pit(Fire::Out), 0, x);
        game.wait(1);
        assert!(!game.entities.get(pit).unwrap().is_gone);
        game.ball.size
    });
    assert_near(over - beside, 0.15, 1e-5);
}
