//! Tests the solver's verdicts on courses.

use super::*;
use crate::solver::{CourseSolver, Difficulty, Verdict};

/// The rows stand after a bar of level ground.
fn course(rows: &[&str]) -> SetCourse {
    let lead_in = "-".repeat(CELLS_PER_BAR);
    format!("{lead_in}\n{}\n{}", rows.join("\n"), "-".repeat(3 * CELLS_PER_BAR)).parse().unwrap()
}

fn rating(rows: &[&str]) -> (Option<Ticks>, Difficulty) {
    let Verdict::Passable(proof) = CourseSolver::solve(&course(rows)) else { panic!("{rows:?}") };
    (proof.tightest_window, proof.difficulty)
}

#[test]
fn the_tightest_window_is_the_number_of_ticks_on_which_the_hardest_jump_works() {
    for row in ["!", "!!!", "!!!!", "#..............!!!!"] {
        let course = course(&[row]);
        let hard_one = row.find('!').unwrap() as f32 * SIZE + 4.0 * BEAT_LENGTH;
        let works = |&tick: &u32| {
            let start =
                StartPoint { column: (hard_one / SIZE) as usize - 6, ..StartPoint::default() };
            let setup = Setup { start: Some(start), ..on_course(course.clone()) };
            let mut game = Runner::start(&setup, Seed(1));
            game.wait_until(|game| game.phase == Phase::Running);
            game.wait(tick);
            game.press();
            game.wait(90);
            game.phase == Phase::Running
        };
        assert_eq!(rating(&[row]).0, Some(Ticks((0..40).filter(works).count() as u32)), "{row}");
    }
}

#[test]
fn tighter_presses_rate_harder_and_a_course_may_need_none() {
    assert_eq!(rating(&["o"]), (None, Difficulty::Gentle));
    let ratings = ["!", "!!", "!!!", "!!!!"].map(|row| rating(&[row]).1);
    assert!(ratings.is_sorted() && ratings[0] <= Difficulty::Steady, "{ratings:?}");
    assert_eq!(ratings[3], Difficulty::Wild);
}

#[test]
fn a_row_of_jumps_on_the_beat_is_passed_by_holding_the_button() {
    let Verdict::Passable(proof) = CourseSolver::solve(&course(&[&"!!....".repeat(8)])) else {
        panic!()
    };
    assert!(proof.presses.iter().any(|press| press.window.is_none()));
    assert!(proof.tightest_window >= Some(Ticks(8)));
}

#[test]
fn an_impassable_course_says_how_far_it_can_be_run() {
    let Verdict::Impassable { distance } = CourseSolver::solve(&course(&["..#"; 4])) else {
        panic!()
    };
    assert_near(distance, 26.0 * SIZE, SIZE);
}

#[test]
fn solving_in_slices_gives_the_same_verdict() {
    let course = SetCourse::named("rooftops").unwrap();
    let mut solver = CourseSolver::new(&course);
    let mut slices = 1;
    let verdict = loop {
        match solver.work(5000) {
            Some(verdict) => break verdict,
            None => slices += 1,
        }
    };
    assert!(slices > 5 && verdict == CourseSolver::solve(&course));
}

#[test]
fn the_longest_course_is_solved_and_one_with_too_many_ways_is_given_up() {
    let filled = |cells: [Cell; 2]| {
        let mut columns = vec![[Cell::Empty; ROWS]; Draft::MAX_COLUMNS];
        for (index, column) in columns.iter_mut().enumerate().skip(12) {
            column[1..].fill(cells[index % 2]);
        }
        CourseSolver::solve(&SetCourse::new(Draft { columns, tempo: 100, ..Draft::default() }))
    };
    // In a tunnel of the player's own height, every tick is a jump and a landing.
    assert!(matches!(filled([Cell::Block; 2]), Verdict::Passable(_)));
    assert_eq!(filled([Cell::Orb, Cell::Updraught]), Verdict::GaveUp);
}
