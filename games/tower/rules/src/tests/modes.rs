use quarters_rules::contract::Subject;
use quarters_rules::{Outcome, Status, Ticks};

use super::*;

const THREE_MINUTES: u32 = Ticks::seconds(180).0;

#[test]
fn endless_quickens_every_40_seconds_and_ends_at_a_hole() {
    let mut table = Table::of(Mode::Endless);
    table.ticks_until("round_started", IDLE);
    assert_eq!(table.ticks_until("lines_quickened", IDLE), 40 * 60);
    table.ticks_until("game_ended", IDLE);
    assert_eq!(
        (table.game.status(), table.me().tower.lines()),
        (Status::Over(Outcome::Finished), 0)
    );
    assert_eq!(table.game.round[Seat::SECOND].tower.lines(), 8);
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
fn follow_the_lesson(table: &mut Table) {
    let lesson = table.game.tutorial.lesson;
    let rolls = |table: &mut Table, count| (0..count).for_each(|_| _ = table.roll(ROLL_RIGHT));
    let matches = |table: &mut Table, count| {
        (0..count).for_each(|_| _ = table.roll(ROLL_RIGHT).hold(IDLE, 40));
    };
    match lesson {
        Lesson::Walk => _ = table.ticks_until("learnt", RIGHT),
        Lesson::Roll => rolls(table, 3),
        Lesson::Match => {
            rolls(table, 2);
            table.tap(IDLE);
        }
        Lesson::Combo => matches(table, 3),
        Lesson::Cancel => matches(table, 2),
        Lesson::Line => {
            rolls(table, 1);
            table.ticks_until("learnt", IDLE);
        }
    }
    assert!(table.events.contains(&Event::Learnt(lesson)), "{lesson:?}: {:?}", table.kinds());
}

fn wait_for_the_next_tower(table: &mut Table) {
    let round = table.game.round_number;
    while table.game.round_number == round && !table.game.status().is_over() {
        table.tap(IDLE);
    }
}

#[test]
fn a_script_of_inputs_completes_the_tutorial() {
    let mut table = Table::of(Mode::Tutorial);
    for lesson in rules().tutorial.lessons.iter().map(|it| it.lesson) {
        assert_eq!(table.game.tutorial.lesson, lesson);
        follow_the_lesson(&mut table);
        wait_for_the_next_tower(&mut table);
    }
    assert!(table.game.status().is_over() && table.count("lesson_missed") == 0);
}

#[test]
fn a_setback_sets_the_lesson_up_again_and_it_can_then_be_passed() {
    let mut table = Table::of(Mode::Tutorial);
    for lesson in rules().tutorial.lessons.iter().map(|it| it.lesson) {
        match lesson {
            Lesson::Walk | Lesson::Roll => {}
            Lesson::Match | Lesson::Combo => {
                _ = table.roll(ROLL_RIGHT).ticks_until("lesson_missed", IDLE)
            }
            Lesson::Cancel | Lesson::Line => _ = table.ticks_until("lesson_missed", IDLE),
        }
        if table.game.tutorial.verdict.is_some() {
            wait_for_the_next_tower(&mut table);
        }
        assert_eq!(table.game.tutorial.lesson, lesson);
        follow_the_lesson(&mut table);
        wait_for_the_next_tower(&mut table);
    }
    assert!(table.game.status().is_over() && table.count("lesson_missed") == 4);
}

#[test]
fn whatever_is_pressed_the_tutorial_ends_within_three_minutes_and_is_never_lost() {
    for seed in 0..200 {
        let (mut table, mut rng, mut input) =
            (Table::of(Mode::Tutorial), Seed(seed).stream("keys"), IDLE);
        for _ in 0..THREE_MINUTES {
            if rng.percent(seed as u32 % 20) {
                input = Topplers::random_input(&mut rng);
            }
            table.tap(input);
        }
        assert_eq!(
            table.game.phase.round_outcome(),
            Some(Outcome::Won(Seat::FIRST)),
            "seed {seed}"
        );
    }
}
