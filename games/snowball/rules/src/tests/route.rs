//! Tests the generated slope: its shape, its entities, that it always has a way through, and that a
//! ten-hour run loses no precision and takes no more memory.

use std::collections::VecDeque;
use std::mem::discriminant;

use super::*;
use crate::section::{Section, Subsection};
use crate::solver::{find_way, steer_through};

/// The metres rolled in about five minutes, by when the ball is at top speed.
const FAR: u32 = 10_000;

/// The sides that the bits of a number give.
pub fn route_number(number: u64) -> [Side; 4] {
    [0, 1, 2, 3].map(|bit| if number >> bit & 1 == 0 { Side::Left } else { Side::Right })
}

/// Everything that is laid on a slope in so many metres.
fn entities(setup: Setup, seed: u64, metres: u32) -> Vec<Entity> {
    let mut game = Snowball::start(&setup, Seed(seed));
    let mut entities = Vec::<Entity>::new();
    while game.metres() < metres {
        let known = entities.last().map(|entity| entity.id);
        entities.extend(game.entities.all().filter(|entity| Some(entity.id) > known));
        game.ball.size = 1.9;
        game.ball.invulnerable = Ticks(60);
        game.hold(Input { steer: game.steer_toward(0.3), ..Input::NONE }, 4);
    }
    entities
}

#[test]
fn a_section_has_the_reference_curves_and_heights() {
    let subsection = Subsection { part_length: 25, curve: 4.0, rise: -4000.0 };
    let mut segments = VecDeque::new();
    subsection.append_to(&mut segments);
    for (n, curve, height) in [(10, 0.64, -172.909), (60, 2.618_034, -3618.034)] {
        assert_near(segments[n].curve, curve, 1e-5);
        assert_near(segments.range(..n).map(|segment| segment.rise).sum(), height, 0.002);
    }
    assert_eq!(segments.len(), 75);
}

#[test]
fn there_are_four_kinds_of_section_and_most_go_downhill() {
    for seed in 0..100 {
        let mut rng = Seed(seed).stream("route");
        let sections = [(); 100].map(|()| Section::random(&Rules::newest().route, &mut rng, 30.0));
        let rise = |section: &&Section| {
            section.subsections().iter().map(|subsection| subsection.rise).sum::<f32>()
        };
        assert!(sections.iter().filter(|section| rise(section) < 0.0).count() > 50);
        let is_first_of_its_kind = |&n: &usize| {
            sections[..n].iter().all(|earlier| discriminant(earlier) != discriminant(&sections[n]))
        };
        assert_eq!((0..100).filter(is_first_of_its_kind).count(), 4);
    }
}

#[test]
fn a_thousand_slopes_have_a_way_through_and_every_trap_is_jumped() {
    let mut traps = 0;
    for seed in 0..1000 {
        let game =
            find_way(&with_jump(), Seed(seed), &route_number(seed), FAR).unwrap_or_else(|game| {
                let near: Vec<_> = game
                    .entities
                    .all()
                    .filter(|it| {
                        it.threat().is_some()
                            && (-40..5).contains(&(it.segment - game.position.segment))
                    })
                    .collect();
                panic!(
                    "seed {seed} is shut at {} m, with {:?} among {near:?}",
                    game.metres(),
                    game.ball
                )
            });
        traps += game.stats.traps_jumped;
    }
    assert!(traps > 3000, "{traps}");
}

#[test]
fn there_is_still_a_way_through_after_an_hour() {
    for seed in 0..5 {
        assert_eq!(
            find_way(&with_jump(), Seed(seed), &route_number(seed), 160_000)
                .err()
                .map(|game| game.metres()),
            None
        );
    }
}

#[test]
fn the_solver_finds_no_way_through_a_closed_row_or_a_trap_with_no_crystal_row() {
    let mut walled = empty_slope(with_jump());
    for x in [-0.88, -0.44, 0.0, 0.44, 0.88] {
        walled.put(Hazard::PIT, 60, x);
    }
    let mut trapped = empty_slope(with_jump());
    trapped.put(Hazard::Trap, 60, 0.0);
    assert!(
        steer_through(walled, &[Side::Left], 100).is_err()
            && steer_through(trapped, &[Side::Left], 100).is_err()
    );
}

#[test]
fn no_trap_appears_before_the_jump_and_the_other_hazards_are_the_same() {
    let is_a_trap = |entity: &Entity| {
        matches!(entity.kind, EntityKind::Hazard(Hazard::Trap) | EntityKind::CrystalRow)
    };
    let others = |entities: &[Entity]| -> Vec<_> {
        let hazards =
            entities.iter().filter(|it| matches!(it.kind, EntityKind::Hazard(_)) && !is_a_trap(it));
        hazards
            .filter(|it| it.segment < 2000 && it.threat() != Some(Hazard::Other(Thing::Skier)))
            .map(|it| (it.kind, it.segment, it.x))
            .collect()
    };
    for seed in 0..100 {
        let [locked, unlocked] =
            [Setup::default(), with_jump()].map(|setup| entities(setup, seed, 2000));
        assert!(!locked.iter().any(is_a_trap), "seed {seed}");
        assert_eq!(others(&locked), others(&unlocked));
    }
}

#[test]
fn things_are_placed_freely_and_hazards_thicken() {
    let entities = entities(with_jump(), 1, 60_000);
    let mut places: Vec<_> = entities.iter().map(|entity| (entity.x * 100.0) as i32).collect();
    places.sort();
    places.dedup();
    assert!(places.len() > 180);
    let hazards_from = |metres: i64| {
        let rules = Rules::newest();
        let end = rules.segment_after(metres, 170.0);
        let hurts = |it: &&Entity| it.threat().is_some_and(|it| rules.hazard(it).damage > 0.0);
        entities.iter().filter(hurts).filter(|it| (metres..end).contains(&it.segment)).count()
    };
    let counts = [0, 44_000].map(hazards_from);
    assert!(3 * counts[0] < 2 * counts[1], "{counts:?}");
}

#[test]
fn every_coin_pile_lies_behind_a_pit_a_passage_or_a_flight_and_every_pit_has_a_snowman() {
    let entities = entities(with_jump(), 2, 5000);
    let has = |kind, segments: std::ops::Range<i64>, x: Option<f32>| {
        entities.iter().any(|it| {
            it.kind == kind && segments.contains(&it.segment) && x.is_none_or(|x| x == it.x)
        })
    };
    for &Entity { kind, segment, x, .. } in &entities {
        match kind {
            EntityKind::CoinPile => {
                let guards =
                    [Hazard::PIT, Hazard::Other(Thing::Tunnel), Hazard::Other(Thing::Bridge)];
                let is_guarded = guards
                    .iter()
                    .any(|&it| has(EntityKind::Hazard(it), segment - 6..segment, Some(x)));
                let flights = [EntityKind::Ramp, EntityKind::Cliff];
                assert!(
                    is_guarded || flights.iter().any(|&it| has(it, segment - 60..segment, Some(x)))
                )
            }
            EntityKind::Hazard(Hazard::PIT) => {
                assert!(has(EntityKind::Snowman, segment..segment + 3, None))
            }
            _ => {}
        }
    }
    assert!(entities.iter().filter(|entity| entity.kind == EntityKind::CoinPile).count() > 20);
}

#[test]
fn after_ten_hours_memory_and_precision_are_as_after_a_minute() {
    let mut game = Snowball::start(&with_jump(), Seed(1));
    let mut measure = |until: Ticks| {
        let mut worst_step = 0.0_f32;
        while game.age < until {
            let before = game.position;
            game.ball.size = 3.9;
            game.wait(1);
            let moved = before.until(game.position.segment) + game.position.offset;
            worst_step = worst_step.max((moved - game.last_distance).abs());
        }
        ([game.slope.capacity(), game.entities.capacity()], worst_step)
    };
    let [(early_room, early_error), (late_room, late_error)] =
        [60, 36_000].map(|s| measure(Ticks::seconds(s)));
    assert_eq!(early_room, late_room);
    assert!(early_error.max(late_error) <= f32::EPSILON, "{early_error} and {late_error} segments");
}
