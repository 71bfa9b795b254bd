//! Tests that every lesson is passed by doing what it asks, and punishes nothing that it asks for.

use super::*;

fn teaching(lesson: Lesson) -> Fixture {
    Fixture::of(Mode::Lessons(vec![lesson]))
}

#[test]
fn each_extra_lesson_is_passed_by_following_its_words_after_time_to_read_them() {
    for lesson in rules().tutorial.extra_lessons {
        let mut fixture = teaching(lesson.lesson);
        fixture.hold(IDLE, 11 * 60);
        if let Lesson::Ability(ability) = lesson.lesson {
            let is_first = fixture.board().abilities.unwrap()[0] == ability;
            fixture.tap(if is_first { FIRST } else { SECOND });
        }
        let (grabs, rolls) = match lesson.lesson {
            Lesson::TurnRocket => (1, 2),
            Lesson::Talent(Talent::RunUp) | Lesson::Ability(Ability::Strike) => (1, 3),
            Lesson::Ability(_) if !lesson.asks_for_matches => (0, 0),
            _ => (lesson.goal, 1),
        };
        for _ in 0..grabs {
            for _ in 0..rolls {
                fixture.roll(ROLL_RIGHT);
            }
            fixture.hold(IDLE, 30);
        }
        fixture.hold(IDLE, 4 * 60);
        let counts = ["learnt", "lesson_missed", "missed"].map(|kind| fixture.count(kind));
        assert_eq!(counts, [1, 0, 0], "{:?}: {:?}", lesson.lesson, fixture.kinds());
        assert!(fixture.game.status().is_over());
    }
}

#[test]
fn no_extra_lesson_is_passed_by_doing_nothing() {
    for lesson in rules().tutorial.extra_lessons {
        let mut fixture = teaching(lesson.lesson);
        fixture.ticks_until("game_ended", IDLE);
        assert_eq!(fixture.count("learnt"), 0, "{:?}", lesson.lesson);
    }
}

#[test]
fn rolling_three_times_as_asked_is_no_miss() {
    let mut fixture = teaching(Lesson::Roll);
    fixture.roll(ROLL_RIGHT).hold(IDLE, 5).roll(ROLL_RIGHT).roll(ROLL_RIGHT).hold(IDLE, 30);
    assert_eq!(
        (fixture.count("learnt"), fixture.count("missed"), fixture.board().tally.misses),
        (1, 0, 0)
    );
}

#[test]
fn letting_go_a_roll_early_costs_nothing_and_the_next_roll_still_matches() {
    let mut fixture = teaching(Lesson::Match);
    fixture.roll(ROLL_RIGHT).hold(IDLE, 30);
    assert!(fixture.game.tutorial.has_slipped);
    fixture.roll(ROLL_RIGHT).tap(IDLE);
    assert_eq!(["learnt", "lesson_missed", "missed"].map(|kind| fixture.count(kind)), [1, 0, 0]);
}

#[test]
fn a_list_of_lessons_is_refused_if_it_is_empty_or_repeats_one_or_is_for_version_1() {
    let check =
        |lessons, rules| Setup { mode: Mode::Lessons(lessons), ..Setup::default() }.check(rules);
    assert_eq!(check(vec![], rules()), Err("the list of lessons is empty".into()));
    assert_eq!(
        check(vec![Lesson::Defuse; 2], rules()),
        Err("the lesson defuse is listed twice".into())
    );
    assert_eq!(check(vec![Lesson::Walk], &rules::V1), Err("it has no mode lessons".into()));
}
