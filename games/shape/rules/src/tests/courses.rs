//! Tests the set courses, and runs on them: the beat, the gems, the finish and practice.

use std::collections::BTreeMap;

use super::*;
use crate::obstacles::ObstacleCursor;
use crate::solver::{CourseSolver, Proof, Verdict};

fn set_courses() -> impl Iterator<Item = (&'static str, SetCourse)> {
    rules().set_courses.iter().map(|&(name, _)| (name, SetCourse::named(name).unwrap()))
}

fn proof(course: &SetCourse) -> Proof {
    match CourseSolver::solve(course) {
        Verdict::Passable(proof) => proof,
        verdict => panic!("{:?}: {verdict:?}", course.name()),
    }
}

#[test]
fn each_world_has_five_courses_of_45_to_90_seconds_with_three_gems_that_speed_up() {
    let courses: Vec<_> = set_courses().collect();
    assert_eq!(courses.len(), 30);
    for (five, world) in courses.chunks(5).zip(World::ALL) {
        assert!(five.is_sorted_by_key(|(_, course)| course.draft().tempo));
        for (name, course) in five {
            assert_eq!((course.draft().world, course.gems().count()), (world, 3), "{name}");
            assert!((45.0..=90.0).contains(&course.seconds()), "{name}: {}", course.seconds());
        }
    }
}

#[test]
fn the_solvers_presses_finish_every_course_and_miss_its_gems() {
    for (name, course) in set_courses() {
        let proof = proof(&course);
        assert!(proof.tightest_window >= Some(Ticks(5)) && proof.presses.len() >= 15, "{name}");
        let mut game = Runner::start(&on_course(course), Seed(1));
        for point in &proof.path {
            assert_eq!((game.phase, game.body), (Phase::Running, point.body), "{name}");
            let press = proof.presses.iter().any(|press| press.tick == game.age);
            game.tick(&[Input::tap(press)], &mut Vec::new());
        }
        assert_eq!((game.phase, game.stats.gems), (Phase::Finished, 0), "{name}");
    }
}

/// Whether the course can be finished by jumps that are all this many ticks after a half beat.
fn passes_on_the_beat(course: &SetCourse, lateness: i32) -> bool {
    let dx = course.speed().per_tick();
    let mut cursor = ObstacleCursor::default();
    let mut near = Obstacles::default();
    let mut bodies = vec![Body::default()];
    let mut half_beats = 1;
    for tick in 0..(course.layout().length / dx) as i32 {
        let is_due = tick == (half_beats as f32 * BEAT_LENGTH / 2.0 / dx).round() as i32 + lateness;
        half_beats += u32::from(is_due);
        let distance = f64::from(tick) * f64::from(dx);
        cursor.advance(&course.layout().obstacles, distance, -2.0..4.0, &mut near);
        let mut survivors = BTreeMap::new();
        for before in bodies {
            for press in [false, is_due] {
                let mut body = Body { x: 0.0, ..before };
                let step = body.step(rules(), press, Shape::Circle, dx, &near);
                if step.hit.is_none() && !step.tricked {
                    survivors.insert(body.key(), body);
                }
            }
        }
        bodies = survivors.into_values().collect();
    }
    !bodies.is_empty()
}

#[test]
fn every_course_can_be_run_by_pressing_on_beats_and_half_beats_a_little_early_or_late() {
    for (name, course) in set_courses() {
        for lateness in [-2, 0, 2] {
            assert!(passes_on_the_beat(&course, lateness), "{name}, {lateness} late");
        }
    }
    // A long row of spikes needs its jump on a quarter beat.
    let off_the_beat = format!("{}!!!!\n{}", ".".repeat(27), "-".repeat(48));
    assert!(!passes_on_the_beat(&off_the_beat.parse().unwrap(), 0));
}

#[test]
fn all_three_gems_of_every_course_can_be_taken_in_one_run() {
    let mut failing = Vec::new();
    for (name, course) in set_courses() {
        let game = play(Runner::start(&on_course(course), Seed(1)), Autopilot::default(), 9999);
        if (game.phase, game.course_run.unwrap().gems) != (Phase::Finished, [true; 3]) {
            failing.push((name, game.phase, game.stats.gems));
        }
    }
    assert_eq!(failing, []);
}

/// Sixteen bars, with a block in the eleventh.
fn one_block() -> Setup {
    let file =
        format!("{}#\n{}", ".".repeat(10 * CELLS_PER_BAR + 12), "-".repeat(16 * CELLS_PER_BAR));
    on_course(file.parse().unwrap())
}

#[test]
fn a_course_keeps_its_tempo_and_a_crash_ends_it() {
    let mut game = Runner::start(&one_block(), Seed(1));
    game.wait(600);
    assert_near(game.distance as f32, 20.0 * BEAT_LENGTH, 0.01);
    game.wait(900);
    assert_eq!((game.phase, game.percent()), (Phase::Crashed, Some(65)));
}

#[test]
fn practice_goes_on_from_a_checkpoint_that_the_player_has_run_a_bar_beyond() {
    let mut game = Runner::start(&Setup { practice: true, ..one_block() }, Seed(1));
    game.wait_until(Runner::has_crashed);
    let crashed_at = game.distance as f32;
    assert_eq!(kinds(&game.wait(30)), ["respawned"]);
    let bars_back = (crashed_at - game.distance as f32) / (4.0 * BEAT_LENGTH);
    assert!((1.0..2.0).contains(&bars_back), "{bars_back}");
    let finished = play(game, Autopilot::default(), 9999);
    assert_eq!((finished.phase, finished.course_run.unwrap().crashes), (Phase::Finished, 1));
}

#[test]
fn a_run_can_start_at_any_cell_of_the_course() {
    let from = |column| Setup {
        start: Some(StartPoint { column, row: 3, upside_down: false }),
        ..one_block()
    };
    let mut game = Runner::start(&from(11 * CELLS_PER_BAR), Seed(1));
    assert_eq!(game.body.y, 3.0 * SIZE);
    assert_eq!(kinds(&game.wait(900)), ["landed", "finished"]);
    assert!(Runner::check_setup(rules().version, &from(16 * CELLS_PER_BAR)).is_err());
}
