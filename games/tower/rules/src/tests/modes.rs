//! Tests endless, the tutorial and the checking of setups.

use quarters_rules::contract::Subject;
use quarters_rules::{Outcome, Status, Ticks};

use super::*;

const THREE_MINUTES: u32 = Ticks::seconds(180).0;

#[test]
fn endless_quickens_every_40_seconds_and_ends_at_a_hole() {
    let mut fixture = Fixture::of(Mode::Endless);
    fixture.ticks_until("round_started", IDLE);
    assert_eq!(fixture.ticks_until("lines_quickened", IDLE), 40 * 60);
    fixture.ticks_until("game_ended", IDLE);
    assert_eq!(
        (fixture.game.status(), fixture.board().tower.lines()),
        (Status::Over(Outcome::Finished), 0)
    );
    assert_eq!(fixture.game.round[Seat::SECOND].tower.lines(), 8);
}

#[test]
fn a_setup_with_a_class_that_the_table_lacks_is_refused() {
    let two_classes = Rules { classes: &rules().classes[..2], ..*rules() };
    let setup = |classes| Setup { classes, ..Setup::default() };
    assert_eq!(setup([Class::Sapper, Class::Mason]).check(&two_classes), Ok(()));
    let refusal = setup([Class::Sapper, Class::Warden]).check(&two_classes);
    assert_eq!(refusal, Err("it has no class warden".into()));
}

/// The inputs that each lesson asks for, from its opening position.
fn follow_the_lesson(fixture: &mut Fixture) {
    let lesson = fixture.game.tutorial.lesson;
    let rolls = |fixture: &mut Fixture, count| {
        for _ in 0..count {
            fixture.roll(ROLL_RIGHT);
        }
    };
    let matches = |fixture: &mut Fixture, count| {
        for _ in 0..count {
            fixture.roll(ROLL_RIGHT).hold(IDLE, 40);
        }
    };
    match lesson {
        Lesson::Walk => {
            fixture.ticks_until("learnt", RIGHT);
        }
        Lesson::Roll => rolls(fixture, 3),
        Lesson::Match => {
            rolls(fixture, 2);
            fixture.tap(IDLE);
        }
        Lesson::Combo => matches(fixture, 3),
        Lesson::Cancel => matches(fixture, 2),
        Lesson::Line => {
            rolls(fixture, 1);
            fixture.ticks_until("learnt", IDLE);
        }
        _ => panic!("{lesson:?} is not in the tutorial"),
    }
    assert!(fixture.events.contains(&Event::Learnt(lesson)), "{lesson:?}: {:?}", fixture.kinds());
}

fn wait_for_the_next_tower(fixture: &mut Fixture) {
    let round = fixture.game.round_number;
    while fixture.game.round_number == round && !fixture.game.status().is_over() {
        fixture.tap(IDLE);
    }
}

#[test]
fn a_script_of_inputs_completes_the_tutorial() {
    let mut fixture = Fixture::of(Mode::Tutorial);
    for lesson in rules().tutorial.lessons.iter().map(|it| it.lesson) {
        assert_eq!(fixture.game.tutorial.lesson, lesson);
        follow_the_lesson(&mut fixture);
        wait_for_the_next_tower(&mut fixture);
    }
    assert!(fixture.game.status().is_over() && fixture.count("lesson_missed") == 0);
}

#[test]
fn a_setback_sets_the_lesson_up_again_and_it_can_then_be_passed() {
    let mut fixture = Fixture::of(Mode::Tutorial);
    for lesson in rules().tutorial.lessons.iter().map(|it| it.lesson) {
        match lesson {
            Lesson::Combo => {
                fixture.roll(ROLL_RIGHT).ticks_until("lesson_missed", IDLE);
            }
            Lesson::Cancel | Lesson::Line => {
                fixture.ticks_until("lesson_missed", IDLE);
            }
            _ => {}
        }
        if fixture.game.tutorial.result.is_some() {
            wait_for_the_next_tower(&mut fixture);
        }
        assert_eq!(fixture.game.tutorial.lesson, lesson);
        follow_the_lesson(&mut fixture);
        wait_for_the_next_tower(&mut fixture);
    }
    assert!(fixture.game.status().is_over() && fixture.count("lesson_missed") == 3);
}

#[test]
fn whatever_is_pressed_the_tutorial_ends_within_three_minutes_and_is_never_lost() {
    for seed in 0..200 {
        let mut fixture = Fixture::of(Mode::Tutorial);
        let mut rng = Seed(seed).stream("keys");
        let mut input = IDLE;
        for _ in 0..THREE_MINUTES {
            if rng.percent(seed as u32 % 20) {
                input = Topplers::random_input(&mut rng);
            }
            fixture.tap(input);
        }
        assert_eq!(
            fixture.game.phase.round_outcome(),
            Some(Outcome::Won(Seat::FIRST)),
            "seed {seed}"
        );
    }
}
