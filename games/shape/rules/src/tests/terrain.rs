//! Uses the solver and the bots' planner to show that every pattern and course can be passed and
//! every pickup reached. Also tests the list of patterns, and that they get harder with distance.

use super::*;
use crate::bot::planner::{Planner, ScoreCache, Target};
use crate::pattern::{PickupSpawn, SpawnKind};
use crate::solver::CourseSection;
use crate::terrain::PatternPicker;

/// Far enough for every tier to have had a thousand units.
const COURSE_LENGTH: f32 = 2500.0;

/// Solves the patterns from several offsets within one tick, because the offset varies by run.
fn passes_at_any_phase(patterns: &[&Pattern], speed: RunSpeed, phases: u8) -> bool {
    (0..phases).all(|phase| {
        let lead_in = speed.per_tick() * f32::from(phase) / f32::from(phases);
        CourseSection::of(rules(), lead_in, patterns.iter().copied()).solve(speed).is_some()
    })
}

fn names(failing: impl Fn(&Pattern) -> bool) -> Vec<&'static str> {
    rules()
        .patterns()
        .iter()
        .filter(|pattern| failing(pattern))
        .map(|pattern| pattern.name)
        .collect()
}

#[test]
fn there_are_thirty_patterns_with_windows_of_seven_ticks_at_first_and_never_under_four() {
    assert!(rules().patterns().len() >= 30);
    for Pattern { tier, name, .. } in rules().patterns().iter() {
        let can_come_in_the_first_minute = tier.from <= 60.0 * rules().top_speed;
        assert!(tier.window.0 >= if can_come_in_the_first_minute { 7 } else { 4 }, "{name}");
    }
}

#[test]
fn every_pattern_is_passable_at_top_speed_and_slower() {
    let passes = |pattern: &Pattern| {
        [14.0, 12.0, 9.0, 6.0]
            .iter()
            .all(|&speed| passes_at_any_phase(&[pattern], RunSpeed(speed), 16))
    };
    assert_eq!(names(|pattern| !passes(pattern)), [""; 0]);
}

#[test]
fn every_join_is_passable_at_top_speed() {
    let joins = rules()
        .patterns()
        .iter()
        .flat_map(|first| rules().patterns().iter().map(move |then| [first, then]));
    let failing = joins.filter(|join| !passes_at_any_phase(join, top_speed(), 4));
    assert_eq!(failing.map(|join| join.map(|it| it.name)).collect::<Vec<_>>(), [[""; 2]; 0]);
}

#[test]
fn a_thousand_courses_are_passable_at_top_speed() {
    for seed in 0..1000 {
        let presses =
            CourseSection::of_course(rules(), Seed(seed), COURSE_LENGTH).solve(top_speed());
        assert!(presses.is_some_and(|presses| presses.len() > 100), "seed {seed}");
    }
}

#[test]
fn the_solvers_presses_carry_the_real_game_through_its_course() {
    for seed in (0..20).map(Seed) {
        let presses =
            CourseSection::of_course(rules(), seed, COURSE_LENGTH).solve(top_speed()).unwrap();
        let mut game = Runner::start(&Setup::default(), seed);
        while game.distance < COURSE_LENGTH.into() {
            game.speed = top_speed();
            let press = presses.binary_search(&game.age).is_ok();
            game.tick(&[Input::tap(press)], &mut Vec::new());
            assert_eq!(game.phase, Phase::Running, "{seed:?} at {}", game.distance);
        }
        assert_eq!(game.stats.tricks, [0; 4]);
    }
}

#[test]
fn the_solver_rejects_what_is_impossible_or_too_tight() {
    let passes = |drawing, tier: usize| {
        passes_at_any_phase(
            &[&Pattern::parse(rules(), drawing, &rules().tiers[tier])],
            top_speed(),
            4,
        )
    };
    let needs_a_trick = "wall
                         ##
                         ##
                         ##
                         ##";
    let no_room_to_jump = "trap
                           ############
                           ............
                           .........#..
                           .........#..";
    let tall = "tall
                ####
                ####
                ####";
    assert!(!passes(needs_a_trick, 3));
    assert!(!passes(no_room_to_jump, 3));
    assert!(passes(tall, 3) && !passes(tall, 1));
}

#[test]
fn every_drawing_has_its_own_name_and_is_in_some_version() {
    let mut drawn: Vec<_> = pattern::drawings().filter_map(|it| it.lines().next()).collect();
    let mut listed: Vec<_> =
        Rules::ALL.iter().flat_map(|rules| rules.patterns()).map(|it| it.name).collect();
    drawn.sort();
    listed.sort();
    listed.dedup();
    assert_eq!(drawn, listed);
}

#[test]
fn every_pattern_needs_a_press() {
    let presses = |pattern: &Pattern| CourseSection::of(rules(), 0.0, [pattern]).solve(top_speed());
    assert_eq!(names(|pattern| presses(pattern).is_some_and(|it| it.is_empty())), [""; 0]);
}

/// The solver sees a whole pattern, but a player must survive on what is in view.
#[test]
fn no_pattern_has_a_dead_end_that_is_out_of_sight() {
    let is_survived = |pattern: &Pattern| {
        let mut game = open_ground(Setup::default());
        let mut wait = None;
        game.terrain.platforms = pattern.platforms.clone();
        while game.phase == Phase::Running && game.distance < pattern.length.into() {
            game.speed = top_speed();
            if wait.is_none() && game.body.is_grounded() {
                wait = Planner::of(&game, Ticks::ZERO, 1.0).best_press().filter(|aim| aim.0 < 8);
            }
            let press = wait == Some(Ticks::ZERO);
            if press {
                wait = None;
            } else if let Some(left) = &mut wait {
                left.count_down();
            }
            game.tick(&[Input::tap(press)], &mut Vec::new());
        }
        game.phase == Phase::Running
    };
    assert_eq!(names(|pattern| !is_survived(pattern)), [""; 0]);
}

/// Whether exact play can take a pickup and live, with this shape's trick or with none.
fn can_take(pattern: &Pattern, spawn: &PickupSpawn, trick: Option<Shape>) -> bool {
    const WORTH: f32 = 1000.0;
    let dx = RunSpeed(10.0).per_tick();
    let shape = trick.unwrap_or(Shape::Circle);
    let mut planner = Planner {
        rules: rules(),
        body: Body::default(),
        shape,
        dx,
        horizon: ((pattern.length + rules().jump.length) / dx) as u32,
        platforms: pattern.platforms.clone(),
        targets: vec![Target { at: [spawn.x, spawn.y], reach: 0.7 * rules().reach, value: WORTH }],
        error_chances: vec![1.0],
        cache: ScoreCache::default(),
    };
    let mut takes_it_from = |body, tick| planner.best_play(body, tick).0 > WORTH + 250.0;
    if trick.is_none() {
        return takes_it_from(Body::default(), 0);
    }
    // The planner considers a trick only from the air, so every jump from a platform is tried.
    pattern.platforms.iter().any(|platform| {
        ((platform.left / dx) as u32..(platform.right / dx) as u32).any(|tick| {
            let mut body = Body::standing(tick as f32 * dx, platform.top);
            body.step(rules(), true, shape, dx, &pattern.platforms);
            takes_it_from(body, tick + 1)
        })
    })
}

#[test]
fn every_pickup_can_be_taken_and_every_trick_reaches_gems_that_no_jump_does() {
    let mut gems_by_shape = [0; 4];
    for pattern in rules().patterns().iter() {
        let (plain, tricky): (Vec<&PickupSpawn>, _) =
            pattern.spawns.iter().partition(|spawn| can_take(pattern, spawn, None));
        let has = |kind| plain.iter().any(|spawn| spawn.kind == kind);
        assert!(has(SpawnKind::RightShape) && !has(SpawnKind::Gem), "{}", pattern.name);
        for spawn in tricky {
            let takers = Shape::ALL.map(|shape| can_take(pattern, spawn, Some(shape)));
            assert!(takers.contains(&true), "{spawn:?} in {}", pattern.name);
            for (gems, takes) in gems_by_shape.iter_mut().zip(takers) {
                *gems += u8::from(takes);
            }
        }
    }
    assert!(gems_by_shape.iter().all(|&gems| gems >= 3), "{gems_by_shape:?}");
}

#[test]
fn patterns_get_harder_with_distance_and_do_not_repeat_soon() {
    let mut picker = PatternPicker::new(rules(), Seed(1), rules().opening_length);
    let laid: Vec<_> = (0..400).map(|_| (picker.distance, picker.next())).collect();
    assert!(laid.iter().all(|(distance, pattern)| f64::from(pattern.tier.from) <= *distance));
    assert!(
        laid.windows(6)
            .all(|window| window[1..].iter().all(|next| next.1.name != window[0].1.name))
    );
    let hardest = laid[200..].iter().filter(|(_, pattern)| pattern.tier.window.0 == 4).count();
    assert!((70..170).contains(&hardest), "{hardest}");
}
