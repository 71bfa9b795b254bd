//! Tests energy, throwing and jumping.

use super::*;

const JUMP: Input = Input { jump: true, ..Input::NONE };

fn throw(pit: EntityId) -> Input {
    Input { throw: Some(pit), ..Input::NONE }
}

#[test]
fn crystals_fill_the_bar_by_fifths() {
    let mut game = empty_slope(Setup::default());
    game.energy = Energy(0);
    let levels = [(); 6].map(|()| {
        game.entities.add(EntityKind::Crystal, game.position.segment, 0.1);
        game.wait(1);
        game.energy.0
    });
    assert_eq!(levels, [20, 40, 60, 80, 100, 100]);
}

#[test]
fn a_throw_is_seen_to_fly_to_that_pit_which_stays_and_is_harmless() {
    let mut game = empty_slope(Setup::default());
    let [nearer, chosen] = [(30, 0.6), (40, 0.0)].map(|(ahead, x)| game.put(Hazard::PIT, ahead, x));
    assert_eq!((game.press(throw(chosen)), game.energy), (vec!["threw"], Energy(20)));
    assert!(game.hold(throw(chosen), 20).is_empty(), "it is not paid for twice");
    assert_eq!(game.wait(120), ["put_out", "fed"]);
    let kinds =
        [nearer, chosen].map(|id| game.entities.get(id).filter(|it| !it.is_gone).unwrap().kind);
    assert_eq!(kinds, [Hazard::PIT, Hazard::Pit(Fire::Out)].map(EntityKind::Hazard));
}

#[test]
fn a_predicted_input_keeps_steering_but_repeats_no_action() {
    let last =
        Input { jump: true, throw: Some(EntityId(1)), item: Some(Item::Shield), ..steering(0.5) };
    assert_eq!(Snowball::predict(last), steering(0.5));
}

#[test]
fn a_late_throw_still_lands_first() {
    let mut game = empty_slope(Setup::default());
    let pit = game.put(Hazard::PIT, 4, 0.0);
    assert_eq!(game.hold(throw(pit), 60), ["threw", "put_out", "fed"]);
}

#[test]
fn a_throw_needs_energy_and_a_burning_pit_in_sight() {
    let mut game = empty_slope(Setup::default());
    let passed = game.put(Hazard::PIT, 1, 0.8);
    let [rock, pit, far] = [(Hazard::Rock, 40), (Hazard::PIT, 50), (Hazard::PIT, 400)]
        .map(|(hazard, ahead)| game.put(hazard, ahead, 0.8));
    game.wait(10);
    for target in [passed, rock, far, EntityId(u32::MAX)] {
        assert!(game.press(throw(target)).is_empty());
    }
    game.energy = Energy(19);
    assert_eq!((game.press(throw(pit)), game.energy), (vec!["refused"], Energy(19)));
}

#[test]
fn pits_in_a_row_raise_a_bonus_until_a_hit() {
    let mut game = empty_slope(with_jump());
    let put_out = |game: &mut Snowball| {
        let pit = game.put(Hazard::PIT, 10, 0.8);
        let before = game.stats.coins;
        game.energy = Energy(20);
        game.hold(throw(pit), 40);
        game.stats.coins - before
    };
    assert_eq!([(); 3].map(|()| put_out(&mut game)), [1, 2, 3]);
    game.run_into(Hazard::Rock);
    assert_eq!(put_out(&mut game), 1);
}

#[test]
fn the_jump_is_locked_until_five_pits_are_out() {
    let mut game = empty_slope(Setup::default());
    for pits in 1..=5 {
        game.energy = Energy(100);
        assert_eq!(game.press(JUMP), ["refused"]);
        let pit = game.put(Hazard::PIT, 10, 0.8);
        assert_eq!(game.hold(throw(pit), 40).contains(&"jump_unlocked"), pits == 5);
    }
    assert_eq!(game.press(JUMP), ["jumped"]);
}

#[test]
fn a_jump_costs_a_little_more_than_a_throw_and_clears_several_pits() {
    let mut game = empty_slope(with_jump());
    for ahead in [3, 9, 15] {
        game.put(Hazard::PIT, ahead, 0.0);
    }
    assert_eq!(game.hold(JUMP, 53), ["jumped", "cleared", "cleared", "cleared"]);
    assert_eq!((game.wait(1), game.energy), (vec!["landed"], Energy(15)));
    assert_eq!(game.press(JUMP), ["refused"]);
}

#[test]
fn a_trap_spans_the_slope_and_its_crystal_row_cannot_be_missed() {
    for (x, jumps) in [(-0.9, true), (0.9, true), (-0.9, false), (0.9, false)] {
        let mut game = empty_slope(with_jump());
        game.ball.x.now = x;
        game.energy = Energy(0);
        game.entities.add(EntityKind::CrystalRow, 2, 0.0);
        game.put(Hazard::Trap, 10, 0.0);
        assert_eq!(game.wait(10), ["band"]);
        let events = game.hold(Input { jump: jumps, ..Input::NONE }, 25);
        assert_eq!(events, if jumps { vec!["jumped", "cleared"] } else { vec!["hurt"] });
        assert_eq!(game.jump.is_free, !jumps);
    }
}
