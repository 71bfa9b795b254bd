//! Tests the records, results and next game of each mode.

use quarters_rules::looping::watch_bots;
use quarters_rules::{RulesTable, RulesVersion};
use quarters_text::lookup;
use tower_rules::puzzle::BUNDLED_PUZZLES;
use tower_rules::{Rules, Rung};

use super::*;
use crate::level::Level;

/// A save whose player has turned the lessons down, so that none comes before a game.
fn taught() -> Saved<Save> {
    let mut save = Saved::<Save>::default();
    save.change(|save| save.wants_lessons = false);
    save
}

fn play(launch: &Launch<Topplers>, levels: [usize; 2], save: &mut Saved<Save>) -> Topplers {
    let mut last = None;
    bot_game(&launch.setup, levels, 1, |game, events| {
        for it in events {
            progress::credit(save, Frame::of(game, &launch.occupants), it);
        }
        last = game.status().is_over().then(|| game.clone());
    });
    last.unwrap()
}

#[test]
fn a_ladder_goes_through_all_four_classes_and_a_loss_keeps_the_rung() {
    let mut save = taught();
    let mut rivals = Vec::new();
    let mut launch = RunChoice::Ladder(save.rung()).launch(&save);
    for levels in [[5, 1], [1, 5], [5, 1], [5, 1], [5, 1]] {
        rivals.push(launch.setup.classes[1]);
        let game = play(&launch, levels, &mut save);
        launch = TowerTopplers::again(&save, &game, launch);
        assert_eq!(launch.setup, RunChoice::Ladder(save.rung()).launch(&save).setup);
    }
    assert_eq!(rivals, [Class::Sapper, Class::Warden, Class::Warden, Class::Duelist, Class::Mason]);
    assert_eq!((save.ladders[0].wins, save.rung()), (1, Rung::new(1, 0)));
}

#[test]
fn endless_keeps_the_best_time() {
    let mut save = taught();
    let launch = RunChoice::Endless.launch(&save);
    let [long, short] = [4, 1].map(|level| play(&launch, [level; 2], &mut save));
    assert_eq!(save.endless.ticks, long.round.age.0);
    let celebrates = |game| save.summary(Frame::of(game, &launch.occupants), None).celebrate;
    assert!(celebrates(&long) && !celebrates(&short));
}

#[test]
fn a_slowed_endless_record_says_so() {
    let mut save = taught();
    let speed = 60.0.into();
    let Launch { setup, occupants, .. } = RunChoice::Endless.launch(&save);
    bot_game(&setup, [1; 2], 1, |game, events| {
        let frame = Frame { speed, ..Frame::of(game, &occupants) };
        for it in events {
            progress::credit(&mut save, frame, it);
        }
    });
    assert!(save.endless.describe(RulesVersion(2)).unwrap().ends_with(" at 60% speed"));
}

#[test]
fn a_solved_puzzle_is_recorded_and_leads_on_but_a_restart_does_not() {
    let mut save = taught();
    let launch = |place: usize| {
        let puzzle =
            tower_rules::puzzle::BundledPuzzle::named(Rules::newest().packs[0].puzzles[place])
                .unwrap();
        RunChoice::Puzzle(puzzle.puzzle.clone()).launch(&Save::default())
    };
    let solved = watch_bots(&launch(1).setup, Seed(1), "solver", |_, game, events| {
        for it in events {
            progress::credit(&mut save, Frame::of(game, &[Occupant::Person]), it);
        }
    });
    assert_eq!((save.best_moves("keep-rolling"), save.matches_made), (Some(2), 0));
    assert_eq!(save.summary(Frame::of(&solved, &[Occupant::Person]), None).headline, "Gold!");
    assert_eq!(TowerTopplers::again(&save, &solved, launch(1)).setup, launch(2).setup);
    let unsolved = Topplers::start(&launch(1).setup, Seed(1));
    assert_eq!(TowerTopplers::again(&save, &unsolved, launch(1)).setup, launch(1).setup);
}

#[test]
fn each_rung_keeps_the_rival_and_the_length_that_release_1_gave_it() {
    use tower_rules::Class::{Duelist, Mason, Sapper, Warden};

    let mut save = taught().clone();
    save.choose_class(Seat::FIRST, Sapper);
    let levels = [1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5];
    let classes = [Warden, Duelist, Mason, Sapper];
    for (index, level) in levels.into_iter().enumerate() {
        let rung = tower_rules::Rung::try_from(index as u8 + 1).unwrap();
        let launch = RunChoice::Ladder(rung).launch(&save);
        assert_eq!(launch.occupants[1], Occupant::bot(level));
        assert_eq!(launch.setup.classes[1], classes[index % 4]);
        assert_eq!(u32::from(launch.setup.best_of), if index % 4 == 3 { 3 } else { 1 });
    }
}

#[test]
fn records_of_release_1_stand_beside_those_of_newer_rules() {
    let mut save = taught();
    save.change(|save| {
        save.endless.ticks = 60;
        save.puzzles.insert("keep-rolling".into(), 3);
    });
    let endless = play(&RunChoice::Endless.launch(&save), [1; 2], &mut save);
    let line = format!("Your best is {} · 0:01 under rules 1", endless.round.age);
    assert_eq!(save.endless.describe(RulesVersion(2)), Some(line));

    let setup = RunChoice::Puzzle(BUNDLED_PUZZLES[1].puzzle.clone()).launch(&save).setup;
    watch_bots(&setup, Seed(1), "solver", |_, game, events| {
        for event in events {
            progress::credit(&mut save, Frame::of(game, &[Occupant::Person]), event);
        }
    });
    let moves = save.describe_moves("keep-rolling", RulesVersion(2));
    assert_eq!(moves.unwrap(), "2 · 3 under rules 1");
}

#[test]
fn the_game_over_menu_offers_a_rematch_and_the_characters() {
    let Info { again, change: (label, screen), .. } = TowerTopplers::INFO;
    assert_eq!((lookup(again), lookup(label)), ("Rematch", "Characters"));
    assert!(Lobby::at(screen, &[]).is_some());
}

#[test]
fn a_win_over_the_computer_goes_on_the_record() {
    let mut save = taught();
    let occupants = [Occupant::Person, Occupant::bot(1)];
    let mut ending = None;
    bot_round([4, 1], 1, |game, events| {
        for event in events {
            progress::credit(&mut save, Frame::of(game, &occupants), event);
        }
        ending =
            Some((game.round[Seat::FIRST].tally, save.summary(Frame::of(game, &occupants), None)));
    });
    let (tally, summary) = ending.unwrap();
    assert_eq!(
        (save.games_played, save.matches_made, save.best_combo),
        (1, tally.matches, tally.best_combo)
    );
    assert_eq!(
        (&*summary.headline, &*summary.caption),
        ("You win!", "Against the Rookie: 1 won, 0 lost")
    );
    assert_eq!(save.against_level.keys().collect::<Vec<_>>(), [&Level::ALL[0]]);
}
