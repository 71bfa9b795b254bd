//! Tests an endless run's way through the worlds: their order, lessons, mixtures and forks.

use std::collections::BTreeSet;

use super::*;
use crate::rules::TierRole;

/// Each pattern of a run, with where it begins and the world that it is in.
fn laid(setup: &Setup, seed: u64, length: f64) -> Vec<(f64, World, &'static Pattern)> {
    let mut route = Route::new(rules(), setup, Seed(seed), rules().opening_length).unwrap();
    let mut patterns = Vec::new();
    let mut distance = f64::from(rules().opening_length);
    while distance < length {
        route.follow(distance);
        let (pattern, ground_after) = route.take_pattern();
        patterns.push((distance, route.visit().world, pattern));
        distance += f64::from(pattern.layout.length + ground_after);
    }
    patterns
}

fn worlds_of(setup: &Setup, seed: u64, length: f64) -> Vec<&'static str> {
    let mut worlds: Vec<_> = laid(setup, seed, length).iter().map(|it| it.1.name()).collect();
    worlds.dedup();
    worlds
}

#[test]
fn a_run_visits_every_open_world_before_any_again_in_an_order_that_varies() {
    let mut orders = BTreeSet::new();
    for seed in 0..30 {
        let worlds = worlds_of(&Setup::default(), seed, 3000.0);
        assert_eq!(BTreeSet::from_iter(&worlds[..6]).len(), 6, "{worlds:?}");
        orders.insert(worlds);
    }
    assert!(orders.len() >= 28);

    let setup =
        Setup { worlds: 2.try_into().unwrap(), world: Some(World::Dunes), ..Setup::default() };
    assert_eq!(worlds_of(&setup, 1, 1500.0), ["dunes", "meadow", "dunes", "meadow"]);
}

#[test]
fn a_mechanic_comes_first_in_its_lesson_and_is_later_mixed_with_others() {
    for seed in 0..50 {
        let mut shown = WorldSet::default();
        let mut mixtures = 0;
        for (_, world, pattern) in laid(&Setup::default(), seed, 5000.0) {
            assert_eq!(pattern.tier.role == TierRole::Lesson, !shown.contains(world));
            shown.insert(world);
            assert!(shown.contains_all(pattern.worlds), "{}", pattern.name);
            mixtures += u32::from(pattern.worlds.count() > 1);
        }
        assert!(mixtures >= 8, "{mixtures}");
    }
}

#[test]
fn a_lesson_shows_its_mechanic_before_anything_that_needs_it() {
    for pattern in rules().patterns().iter().filter(|it| it.tier.role == TierRole::Lesson) {
        let Obstacles { platforms, zones } = &pattern.layout.obstacles;
        assert!(platforms.iter().all(Platform::can_be_stood_on), "{} has spikes", pattern.name);
        let special =
            platforms.iter().filter(|it| it.kind != PlatformKind::Block).map(|it| it.left);
        let first = special.chain(zones.iter().map(|it| it.left)).fold(f32::MAX, f32::min);
        let is_tall = |it: &&Platform| it.bottom == 0.0 && it.top > 2.0 * SIZE + 0.01;
        assert!(
            platforms.iter().filter(is_tall).all(|it| it.left > first + 12.0),
            "{}",
            pattern.name
        );
    }
}

#[test]
fn patterns_get_harder_do_not_repeat_soon_and_are_still_new_after_5000_metres() {
    for seed in 0..50 {
        let laid = laid(&Setup::default(), seed, 5500.0);
        assert!(laid.iter().all(|(distance, _, it)| f64::from(it.tier.from) <= *distance));
        for window in laid.windows(6) {
            assert!(window[1..].iter().all(|next| next.2.name != window[0].2.name));
        }
        let (early, late): (Vec<_>, Vec<_>) = laid.into_iter().partition(|it| it.0 < 5000.0);
        let is_new = |name| early.iter().all(|it| it.2.name != name);
        assert!(late.iter().any(|it| is_new(it.2.name)), "seed {seed}");
        assert!(late.iter().any(|it| it.2.tier.window.0 == 4), "seed {seed}");
    }
}

#[test]
fn a_fork_is_announced_200_metres_ahead_and_its_shape_is_then_the_players_or_the_next() {
    for seed in (0..10).map(Seed) {
        let start = Runner::start(&Setup::default(), seed);
        let announced_at = start.route().unwrap().visit().fork.unwrap().start - 200.0;
        let game = play(start, Autopilot::default(), announced_at as u32 + 1);
        let fork = game.fork_ahead().expect("a fork has been announced");
        assert!([game.shape_state.shape, game.shape_state.next].contains(&fork.shape));
        let route = game.route().unwrap();
        let notice = |metres: f64| route.fork_ahead(fork.start - metres).is_some();
        assert!(notice(199.0) && !notice(201.0));
    }
}

#[test]
fn a_player_who_chooses_when_to_transform_takes_more_forks() {
    let forks = |waits_for_forks| -> u32 {
        let forks_in_run = |seed| {
            let bot = Autopilot::new(Wishes { waits_for_forks, ..Wishes::default() });
            play(Runner::start(&Setup::default(), Seed(seed)), bot, 1200)
                .feats
                .count(StyleMove::Fork)
        };
        (0..4).map(forks_in_run).sum()
    };
    let [planning, greedy] = [true, false].map(forks);
    assert!(planning >= 9 && planning >= greedy + 3, "{planning} against {greedy}");
}

#[test]
fn version_1_refuses_what_it_lacks() {
    let v1 = rules::V1.version;
    let setups = [
        Setup { world: Some(World::City), ..Setup::default() },
        Setup { look: Look { hat: Hat::Cap, ..Look::default() }, ..Setup::default() },
        on_course(SetCourse::named("dust").unwrap()),
    ];
    for setup in setups {
        assert!(Runner::check_setup(v1, &setup).is_err());
        assert_eq!(Runner::check_setup(rules().version, &setup), Ok(()));
        assert_eq!(setup.limited_to(&rules::V1), Setup::default());
    }
}
