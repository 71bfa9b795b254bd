//! Uses the solver and the bots' planner to show that every pattern, join and endless course can be
//! passed, and every pickup reached.

use super::*;
use crate::bot::planner::Planner;
use crate::rules::TierRole;
use crate::solver::{Holding, Press, Windows, best_presses};

/// Keeps edges off the exact end of a tick, where the game's scrolling may round the other way.
const OFFSET: f32 = 1.0 / 60.0;
const EVERY_TRICK: Moves = Moves::JumpsAndTricks { every: 1 };

/// Patterns laid end to end, each with the level ground after it.
struct Stretch {
    layout: Layout,
    /// Where each pattern ends, and the window that presses before there must have.
    windows: Vec<(f32, Ticks)>,
}

impl Stretch {
    fn of<'a>(lead_in: f32, patterns: impl IntoIterator<Item = (&'a Pattern, f32)>) -> Self {
        let mut layout = Layout { length: lead_in, ..Layout::default() };
        let mut windows = Vec::new();
        for (pattern, ground_after) in patterns {
            layout.obstacles.append(&pattern.layout.obstacles, layout.length);
            layout.length += pattern.layout.length + ground_after;
            windows.push((layout.length, pattern.tier.window));
        }
        // The proof must hold for a player who can pass no gate.
        for platform in &mut layout.obstacles.platforms {
            if let PlatformKind::Gate(shape) = &mut platform.kind {
                *shape = Shape::Star;
            }
        }
        Self { layout, windows }
    }

    fn of_run(seed: Seed, length: f64) -> Self {
        let lead_in = rules().opening_length;
        let mut route = Route::new(rules(), &Setup::default(), seed, lead_in).unwrap();
        let mut patterns = Vec::new();
        let mut laid = 0.0;
        while laid < length {
            let (pattern, ground_after) = route.take_pattern();
            laid += f64::from(pattern.layout.length + ground_after);
            patterns.push((pattern, ground_after));
        }
        Self::of(lead_in + OFFSET, patterns)
    }

    /// A way through with no trick, grace or held button, in which each press has its window.
    fn solve(&self, speed: RunSpeed) -> Option<Vec<Press>> {
        let graph = search(&self.layout, speed, (Shape::Circle, Moves::Jumps), |_, _| 0);
        let windows = Windows::of(&graph, Holding::Forbidden, |tick| {
            let x = tick.0 as f32 * speed.per_tick();
            let index = self.windows.partition_point(|&(end, _)| end < x);
            self.windows[index.min(self.windows.len() - 1)].1
        });
        (windows.spare_ticks()? >= 0).then(|| windows.presses())
    }
}

/// Where the patterns begin within one tick varies from run to run. `phase` is from 0 to 1.
fn passes(patterns: &[&Pattern], speed: RunSpeed, phase: f32) -> bool {
    let patterns = patterns.iter().map(|&pattern| (pattern, 0.0));
    Stretch::of(speed.per_tick() * phase, patterns).solve(speed).is_some()
}

#[track_caller]
fn assert_all(holds: impl Fn(&Pattern) -> bool) {
    let failing = rules().patterns().iter().filter(|pattern| !holds(pattern));
    assert_eq!(failing.map(|pattern| pattern.name).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn there_are_150_patterns_with_windows_of_seven_ticks_at_first_and_never_under_four() {
    assert!(rules().patterns().len() >= 150);
    assert_all(|Pattern { tier, .. }| {
        let can_come_in_the_first_minute = tier.from <= 60.0 * rules().top_speed;
        tier.window.0 >= if can_come_in_the_first_minute { 7 } else { 4 }
    });
}

#[test]
fn no_two_patterns_have_the_same_obstacles_and_every_named_drawing_is_used() {
    assert_all(|pattern| {
        let is_twin = |other: &&Pattern| other.layout.obstacles == pattern.layout.obstacles;
        rules().patterns().iter().filter(is_twin).count() == 1
    });
    for name in pattern::named_drawings().filter_map(|drawing| drawing.lines().next()) {
        assert!(rules().patterns().iter().any(|pattern| pattern.name == name), "{name}");
    }
}

#[test]
fn every_pattern_is_passable_at_top_speed_and_slower() {
    for (speed, phases) in [(14.0, 16), (12.0, 4), (9.0, 4), (6.0, 4)] {
        assert_all(|pattern| {
            (0..phases)
                .all(|phase| passes(&[pattern], RunSpeed(speed), phase as f32 / phases as f32))
        });
    }
}

#[test]
fn every_join_is_passable_at_top_speed() {
    let can_follow = |first: &Pattern, then: &Pattern| {
        let is_in = |it: &Pattern, world| it.worlds.count() == 0 || it.worlds.contains(world);
        then.tier.role != TierRole::Lesson
            && World::ALL.into_iter().any(|world| is_in(first, world) && is_in(then, world))
    };
    let mut rng = Seed(1).stream("phases");
    let mut failing = Vec::new();
    for first in rules().patterns() {
        for then in rules().patterns().iter().filter(|then| can_follow(first, then)) {
            if !passes(&[first, then], top_speed(), rng.within(0.0..1.0)) {
                failing.push([first.name, then.name]);
            }
        }
    }
    assert_eq!(failing, [[""; 2]; 0]);
}

#[test]
fn the_solvers_presses_carry_the_real_game_through_6000_metres_with_no_trick() {
    for seed in (0..30).map(Seed) {
        let presses = Stretch::of_run(seed, 6000.0).solve(top_speed());
        let presses: Vec<_> = presses.expect("a way through").iter().map(|it| it.tick).collect();
        let mut game = Runner::start(&Setup::default(), seed);
        game.terrain.end += OFFSET;
        while game.distance < 6000.0 {
            game.speed = top_speed();
            let press = presses.binary_search(&game.age).is_ok();
            game.tick(&[Input::tap(press)], &mut Vec::new());
            assert_eq!(game.phase, Phase::Running, "{seed:?} at {}", game.distance);
        }
        assert_eq!((game.stats.tricks, game.feats.worlds.count()), ([0; 4], 6));
    }
}

#[test]
fn the_solver_rejects_what_is_impossible_or_too_tight() {
    let is_passable = |drawing, tier: &'static rules::Tier| {
        let pattern = Pattern::parse(rules(), drawing, tier);
        [0.0, 0.25, 0.5, 0.75].iter().all(|&phase| passes(&[&pattern], top_speed(), phase))
    };
    let [.., steady, _, fierce] = rules::V1.tiers else { panic!() };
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
    assert!(!is_passable(needs_a_trick, fierce));
    assert!(!is_passable(no_room_to_jump, fierce));
    assert!(is_passable(tall, fierce) && !is_passable(tall, steady));
}

#[test]
fn every_pattern_needs_a_press() {
    assert_all(|pattern| {
        Stretch::of(0.0, [(pattern, 0.0)]).solve(top_speed()).is_some_and(|it| !it.is_empty())
    });
}

/// The solver sees a whole pattern, but a player must survive on what is in view.
#[test]
fn no_pattern_has_a_dead_end_that_is_out_of_sight() {
    assert_all(|pattern| {
        let mut game = open_ground(Setup::default());
        let mut wait = None;
        game.terrain.obstacles = pattern.layout.obstacles.clone();
        while game.phase == Phase::Running && game.distance < pattern.layout.length.into() {
            game.speed = top_speed();
            let orb = game.body.orb_in_reach(rules(), game.obstacles());
            if wait.is_none() && (game.body.is_grounded() || orb.is_some()) {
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
    });
}

/// Whether exact play can take a pickup, with some room to spare, and live.
fn can_take(pattern: &Pattern, spawn: &PickupSpawn, speed: f32, player: (Shape, Moves)) -> bool {
    let graph = search(&pattern.layout, RunSpeed(speed), player, |distance, step| {
        let is_passing = (spawn.x - distance).abs() <= step.after.x;
        let is_level = (spawn.y - step.after.middle()).abs() <= 0.7 * rules().reach;
        1000 * i32::from(is_passing && is_level)
    });
    best_presses(&graph).is_some_and(|(reward, _)| reward > 0)
}

#[test]
fn every_pickup_can_be_taken_and_a_right_shape_needs_no_trick() {
    assert_all(|pattern| {
        let by_jumps = |spawn| can_take(pattern, spawn, 10.0, (Shape::Circle, Moves::Jumps));
        let by_trick = |spawn| {
            Shape::ALL.iter().any(|&shape| can_take(pattern, spawn, 10.0, (shape, EVERY_TRICK)))
        };
        let spawns = &pattern.layout.spawns;
        spawns.iter().any(|spawn| spawn.kind == SpawnKind::RightShape && by_jumps(spawn))
            && spawns.iter().all(|spawn| by_jumps(spawn) || by_trick(spawn))
    });
}

#[test]
fn a_fork_opens_to_its_own_shapes_trick_at_any_speed_and_to_nothing_else() {
    let mut forks = [0; 4];
    for pattern in rules().patterns().iter().filter(|it| it.tier.role == TierRole::Fork) {
        let own = pattern.fork.expect(pattern.name);
        let gem = pattern.layout.spawns.iter().find(|it| it.kind == SpawnKind::Gem).unwrap();
        forks[own as usize] += 1;
        for speed in [6.0, 10.0, 14.0] {
            assert!(!can_take(pattern, gem, speed, (own, Moves::Jumps)), "{}", pattern.name);
            for shape in Shape::ALL {
                let is_open = can_take(pattern, gem, speed, (shape, EVERY_TRICK));
                assert_eq!(is_open, shape == own, "{}: {shape:?} at {speed}", pattern.name);
            }
        }
    }
    assert_eq!(forks, [2; 4]);
}
