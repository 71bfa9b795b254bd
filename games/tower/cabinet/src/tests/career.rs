//! Tests the rating, the Climb's progress, the lessons that come before a game, and own puzzles.

use quarters_rules::Outcome;
use tower_rules::climb::FightNumber;
use tower_rules::{Ability, Lesson, Rival, Talent};

use super::*;
use crate::opponent::Opponent;
use crate::save::Rating;

fn rival(name: &str) -> RunChoice {
    RunChoice::Computer(Opponent::Rival(Rival::named(name).unwrap()))
}

#[test]
fn match_me_settles_on_even_games_for_weak_and_strong_players() {
    for player in ["novice", "2", "4"] {
        let mut rating = Rating::default();
        let mut wins = 0;
        for round in 0..80 {
            let rival = rating.even_rival();
            let seed = Seed(round);
            let mut game = Topplers::start(
                &Setup { classes: [Class::Mason, rival.class], ..Setup::default() },
                seed,
            );
            let kind = Topplers::BOTS.iter().find(|kind| kind.name == player).unwrap();
            let mut bots = [(kind.create)(seed.stream("player")), rival.bot(seed.stream("rival"))];
            while !game.status().is_over() {
                let inputs = Seat::BOTH.map(|seat| bots[seat.index()].input(&game, seat));
                game.tick(&inputs, &mut Vec::new());
            }
            let has_won = game.status().outcome() == Some(Outcome::Won(Seat::FIRST));
            rating.record_round(rival, has_won);
            wins += u32::from(has_won && round >= 20);
        }
        assert!((21..=39).contains(&wins), "{player} won {wins} of the last 60");
    }
}

#[test]
fn an_edited_rating_of_any_size_comes_back_into_range() {
    for points in [i32::MIN, i32::MAX] {
        let mut rating = Rating { points, rounds: u32::MAX };
        rating.record_round(rating.even_rival(), true);
        assert!((100..=3000).contains(&rating.points));
    }
}

#[test]
fn the_climb_opens_two_fights_past_the_furthest_win_and_keeps_every_star() {
    let mut save = Save::default();
    let open = |save: &Save| FightNumber::all().filter(|&it| save.climb.is_open(it)).count();
    assert_eq!(open(&save), 2);
    let second = FightNumber::try_from(2).unwrap();
    save.climb.record_win(second, [true, true, false]);
    save.climb.record_win(second, [true, false, true]);
    assert_eq!((open(&save), save.climb.star_count(), save.climb.chosen().index()), (4, 3, 2));
}

#[test]
fn what_is_new_in_a_game_is_taught_before_it_once() {
    let mut save = Save::default();
    let mode = |choice: RunChoice, save: &Save| choice.launch(save).setup.mode;
    let first = vec![
        Lesson::Ability(Ability::Crane),
        Lesson::Ability(Ability::Foundation),
        Lesson::Defuse,
        Lesson::TurnRocket,
    ];
    assert_eq!(mode(rival("fizz"), &save), Mode::Lessons(first.clone()));
    save.lessons_met.extend(first.iter().map(|lesson| lesson.name().into()));
    assert_eq!(mode(rival("fizz"), &save), Mode::Versus);

    save.choose_class(Seat::FIRST, Class::Alchemist);
    let solo = [
        Lesson::Talent(Talent::WantedColour),
        Lesson::Ability(Ability::Dye),
        Lesson::Ability(Ability::Transmute),
    ];
    assert_eq!(mode(RunChoice::Endless, &save), Mode::Lessons(solo.into()));
    assert_eq!(mode(RunChoice::Friend, &save), Mode::Versus);
    save.wants_lessons = false;
    assert_eq!(mode(RunChoice::Endless, &save), Mode::Endless);
}

#[test]
fn a_choice_is_given_back_after_its_lessons() {
    let climb = RunChoice::Climb(FightNumber::try_from(9).unwrap());
    for choice in [rival("rook"), climb, RunChoice::Daily, RunChoice::ScoreAttack] {
        let mut save = Save::default();
        choice.remember(&mut save);
        assert_eq!(RunChoice::upcoming(&save), Some(choice));
    }
}

#[test]
fn two_copies_that_make_a_puzzle_with_one_number_keep_both() {
    let mut puzzles = quarters_cabinet::Creations::default();
    puzzles.replace(1, None, "theirs");
    puzzles.replace(1, None, "ours");
    puzzles.replace(1, Some("ours"), "ours, edited");
    let kept = Vec::from_iter(puzzles.all().iter().map(|it| (it.number, it.text.as_str())));
    assert_eq!(kept, [(1, "theirs"), (2, "ours, edited")]);
}
