//! Tests forks, regions and the descent, and what bots show about the game.

use std::collections::BTreeSet;

use quarters_rules::looping::watch_bots;

use super::route::route_number;
use super::*;
use crate::rules::Feature;
use crate::solver::find_way;

fn descent() -> Setup {
    Setup { mode: Mode::Descent, ..with_jump() }
}

fn median_of(bot: &str, setup: Setup, runs: u64, measure: fn(&Snowball) -> u32) -> u32 {
    let mut values: Vec<_> =
        (0..runs).map(|seed| measure(&watch_bots(&setup, Seed(seed), bot, |_, _, _| {}))).collect();
    values.sort();
    values[values.len() / 2]
}

#[test]
fn the_solver_takes_a_small_ball_down_all_sixteen_routes_to_five_endings() {
    let mut endings = BTreeSet::new();
    for route in (0..16).map(route_number) {
        let game =
            find_way(&descent(), Seed(1), &route, u32::MAX).map_err(|game| game.metres()).unwrap();
        let mountain = game.mountain.as_ref().unwrap();
        assert_eq!((&mountain.route[..], mountain.splits.len()), (&route[..], 5));
        // The solver keeps to the full pace, which is the hardest to steer at.
        assert!((220..240).contains(&(game.age.0 / 60)), "{}", game.age);
        endings.insert(game.region().name());
    }
    assert_eq!(endings.len(), 5);
}

#[test]
fn a_descent_is_the_same_for_any_seed_and_a_leg_for_any_way_to_it() {
    let ahead = |seed, route: [Side; 2]| {
        let game = find_way(&descent(), Seed(seed), &route, 3000).unwrap();
        let threats = game.entities.ahead().filter(|it| it.threat().is_some());
        (game.region(), threats.map(|it| (it.kind, it.segment)).collect::<Vec<_>>())
    };
    assert_eq!(ahead(1, [Side::Left, Side::Right]), ahead(2, [Side::Right, Side::Left]));
    assert_ne!(ahead(1, [Side::Left, Side::Right]), ahead(1, [Side::Left, Side::Left]));
}

#[test]
fn the_side_of_the_slope_chooses_the_region_on_the_sign() {
    for side in [Side::Left, Side::Right] {
        let before = Snowball::start(&with_jump(), Seed(3)).mountain.unwrap().leg;
        let after = find_way(&with_jump(), Seed(3), &[side], before.end as u32 + 5).unwrap();
        assert_eq!(after.region(), before.choices.unwrap()[side as usize]);
    }
}

#[test]
fn every_hazard_is_there_for_a_second_and_a_half_even_after_a_fork() {
    for seed in 0..10 {
        let mut newest = None;
        watch_bots::<Snowball>(&with_jump(), Seed(seed), "4", |_, game, _| {
            for entity in game.entities.ahead().filter(|it| Some(it.id) > newest) {
                let can_hurt = entity.threat().is_some_and(|it| game.rules.hazard(it).damage > 0.0);
                assert!(!can_hurt || game.seconds_until(entity.segment) > 1.5, "{entity:?}");
            }
            newest = game.entities.all().next_back().map(|it| it.id);
        });
    }
}

#[test]
fn each_region_has_at_least_two_features_and_a_set_piece_of_its_own() {
    let regions = Rules::newest().mountain.unwrap().regions;
    assert_eq!(regions.len(), Region::ALL.len());
    for (index, region) in regions.iter().enumerate() {
        let first: Feature = region.features[0];
        assert!(region.features.iter().any(|&it| it != first));
        assert!(regions[..index].iter().all(|other| other.set_piece != region.set_piece));
        assert_eq!(Rules::newest().regions[index].region, Region::ALL[index]);
    }
}

#[test]
fn most_first_runs_of_a_weak_bot_reach_the_second_size() {
    let largest = |seed| {
        watch_bots::<Snowball>(&Setup::default(), Seed(seed), "2", |_, _, _| {}).stats.max_size
    };
    assert!((0..100).filter(|&seed| largest(seed) >= 2.0).count() >= 85);
}

#[test]
fn a_player_who_leaves_out_throwing_jumping_or_steering_scores_clearly_less() {
    let points = |bot| median_of(bot, with_jump(), 41, |game| game.combo.points);
    let with_all = points("4");
    for bot in ["no-throw", "no-jump", "no-steer"] {
        assert!(4 * points(bot) < 3 * with_all, "{bot}: {} against {with_all}", points(bot));
    }
}

#[test]
fn a_combo_speeds_a_descent_up_and_a_hit_slows_it() {
    let mut game = empty_slope(descent());
    assert_eq!(game.pace, 0.7);
    for _ in 0..45 {
        game.run_into(Hazard::Other(Thing::Mitten));
        game.ball.x = quarters_rules::Tracked::at(0.0);
    }
    assert_near(game.pace, 1.0, 0.001);
    game.put(Hazard::PIT, 0, 0.0);
    game.wait(1);
    assert!(game.pace < 0.45);
}

#[test]
fn a_hit_takes_more_on_each_leg_of_an_endless_run_but_not_of_a_descent() {
    for (setup, expected) in [(with_jump(), [0.3, 0.51, 0.8]), (descent(), [0.3; 3])] {
        let mut game = empty_slope(setup);
        for (leg, damage) in [0, 5, 50].into_iter().zip(expected) {
            game.mountain.as_mut().unwrap().leg.number = leg;
            assert_near(game.damage_from(Hazard::PIT), damage, 1e-6);
        }
    }
}
