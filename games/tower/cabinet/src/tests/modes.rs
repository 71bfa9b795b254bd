use quarters_rules::looping::watch_bots;
use tower_rules::Rung;
use tower_rules::puzzle::COLLECTION;

use quarters_rules::RulesVersion;

use super::*;

fn play(launch: &Launch<Topplers>, levels: [usize; 2], save: &mut Saved<Save>) -> Topplers {
    let mut last = None;
    bot_game(&launch.setup, levels, 1, |game, events| {
        events.iter().for_each(|it| save::credit(save, Frame::of(game, &launch.occupants), it));
        last = game.status().is_over().then(|| game.clone());
    });
    last.unwrap()
}

#[test]
fn a_ladder_goes_through_all_four_classes_and_a_loss_keeps_the_rung() {
    let (mut save, mut rivals) = (Saved::<Save>::default(), Vec::new());
    let mut launch = Outing::Ladder(save.rung()).launch(&save);
    for levels in [[5, 1], [1, 5], [5, 1], [5, 1], [5, 1]] {
        rivals.push(launch.setup.classes[1]);
        let game = play(&launch, levels, &mut save);
        launch = TowerTopplers::again(&save, &game, launch);
        assert_eq!(launch.setup, Outing::Ladder(save.rung()).launch(&save).setup);
    }
    assert_eq!(rivals, [Class::Sapper, Class::Warden, Class::Warden, Class::Duelist, Class::Mason]);
    assert_eq!((save.ladders[0].wins, save.rung()), (1, Rung::new(1, 0)));
}

#[test]
fn endless_keeps_the_best_time() {
    let mut save = Saved::<Save>::default();
    let launch = Outing::Endless.launch(&save);
    let [long, short] = [4, 1].map(|level| play(&launch, [level; 2], &mut save));
    assert_eq!(save.endless.ticks, long.round.age.0);
    let celebrates = |game| save.summary(Frame::of(game, &launch.occupants)).celebrate;
    assert!(celebrates(&long) && !celebrates(&short));
}

#[test]
fn a_slowed_endless_record_says_so() {
    let (mut save, speed) = (Saved::<Save>::default(), 60.0.into());
    let Launch { setup, occupants, .. } = Outing::Endless.launch(&save);
    bot_game(&setup, [1; 2], 1, |game, events| {
        let frame = Frame { speed, ..Frame::of(game, &occupants) };
        events.iter().for_each(|it| save::credit(&mut save, frame, it));
    });
    assert!(save.endless.line(RulesVersion(2)).unwrap().ends_with(" at 60% speed"));
}

#[test]
fn a_solved_puzzle_is_recorded_and_leads_on_but_a_restart_does_not() {
    let mut save = Saved::<Save>::default();
    let launch =
        |place: usize| Outing::Puzzle(COLLECTION[place].puzzle.clone()).launch(&Save::default());
    let solved = watch_bots(&launch(1).setup, Seed(1), "solver", |_, game, events| {
        events
            .iter()
            .for_each(|it| save::credit(&mut save, Frame::of(game, &[Occupant::Person]), it));
    });
    assert_eq!((save.best_moves("keep-rolling"), save.matches_made), (Some(2), 0));
    assert_eq!(save.summary(Frame::of(&solved, &[Occupant::Person])).headline, "Gold!");
    assert_eq!(TowerTopplers::again(&save, &solved, launch(1)).setup, launch(2).setup);
    let unsolved = Topplers::start(&launch(1).setup, Seed(1));
    assert_eq!(TowerTopplers::again(&save, &unsolved, launch(1)).setup, launch(1).setup);
}

#[test]
fn each_rung_keeps_the_rival_and_the_length_that_release_1_gave_it() {
    use tower_rules::Class::{Duelist, Mason, Sapper, Warden};

    let save = Save { classes: [Sapper, Mason], ..Save::default() };
    let levels = [1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5];
    let classes = [Warden, Duelist, Mason, Sapper];
    for (index, level) in levels.into_iter().enumerate() {
        let rung = tower_rules::Rung::try_from(index as u8 + 1).unwrap();
        let launch = Outing::Ladder(rung).launch(&save);
        assert_eq!(launch.occupants[1], Occupant::bot(level));
        assert_eq!(launch.setup.classes[1], classes[index % 4]);
        assert_eq!(u32::from(launch.setup.best_of), if index % 4 == 3 { 3 } else { 1 });
    }
}

#[test]
fn records_of_release_1_stand_beside_those_of_newer_rules() {
    let mut save = Saved::<Save>::default();
    save.change(|save| {
        save.endless.ticks = 60;
        save.puzzles.insert("keep-rolling".into(), 3);
    });
    let endless = play(&Outing::Endless.launch(&save), [1; 2], &mut save);
    let line = format!("Your best is {} · 0:01 under rules 1", endless.round.age);
    assert_eq!(save.endless.line(RulesVersion(2)), Some(line));

    let setup = Outing::Puzzle(COLLECTION[1].puzzle.clone()).launch(&save).setup;
    watch_bots(&setup, Seed(1), "solver", |_, game, events| {
        for event in events {
            save::credit(&mut save, Frame::of(game, &[Occupant::Person]), event);
        }
    });
    let moves = save.describe_moves("keep-rolling", RulesVersion(2));
    assert_eq!(moves.unwrap(), "2 · 3 under rules 1");
}
