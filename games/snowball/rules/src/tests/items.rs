//! Tests the revive, the shield and the super item.

use super::*;

fn owning(revive: u8, shield: u8, super_ball: u8) -> Snowball {
    empty_slope(Setup { items: Items { revive, shield, super_ball }, ..with_jump() })
}

fn using(item: Item) -> Input {
    Input { item: Some(item), ..Input::NONE }
}

fn answering(answer: Answer) -> Input {
    Input { answer: Some(answer), ..Input::NONE }
}

fn melt(game: &mut Snowball) {
    while game.status() == Status::Playing {
        game.run_into(Hazard::Trap);
    }
}

#[test]
fn a_revive_restores_the_size_and_continues_the_same_run_once() {
    let mut game = owning(3, 0, 0);
    game.wait(600);
    game.stats.coins = 7;
    melt(&mut game);
    let position = game.position;
    let age = game.age;
    assert!(game.wait(300).is_empty() && game.status() == Status::AwaitingChoice);
    assert_eq!(game.press(answering(Answer::Revive)), ["revived"]);
    assert_eq!((game.position, game.age, game.stats.coins), (position, age, 7));
    assert_near(game.ball.size, 1.264, 0.005);
    melt(&mut game);
    assert!(game.status().is_over());
}

#[test]
fn a_revive_that_is_declined_or_ignored_is_not_used() {
    for input in [answering(Answer::GiveUp), Input::NONE] {
        let mut game = owning(1, 0, 0);
        melt(&mut game);
        assert_eq!(game.hold(input, Rules::newest().offer_time.0), ["finished"]);
    }
}

#[test]
fn a_shield_takes_exactly_three_hits() {
    let mut game = owning(0, 2, 0);
    assert_eq!(game.hold(using(Item::Shield), 5), ["used"]);
    let hits = [Hazard::PIT, Hazard::Trap, Hazard::Rock].map(|hazard| game.run_into(hazard)[0]);
    assert!(hits == ["blocked"; 3] && game.ball.size > 1.0);
    assert_eq!((game.run_into(Hazard::Rock), game.items.shield), (vec!["hurt"], 1));
}

#[test]
fn an_item_that_is_not_owned_does_nothing() {
    let mut game = owning(0, 0, 0);
    assert!(
        game.press(using(Item::Shield)).is_empty() && game.press(using(Item::Super)).is_empty()
    );
}

#[test]
fn super_lasts_25_seconds_holds_the_middle_and_leaves_two_of_safety() {
    let mut game = owning(0, 0, 1);
    game.ball.x.now = -0.7;
    game.press(using(Item::Super));
    game.hold(steering(1.0), 60);
    for _ in 61..25 * 60 - 1 {
        assert!(game.press(steering(1.0)).is_empty() && game.ball.x.now.abs() < 0.01);
    }
    assert_eq!(game.press(steering(1.0)), ["super_ended"]);
    game.wait(119);
    game.put(Hazard::PIT, 0, game.ball.x.now);
    assert!(game.wait(1).is_empty());
    assert_eq!(game.run_into(Hazard::PIT), ["hurt"]);
    game.hold(steering(1.0), 20);
    assert!(game.ball.x.now > 0.3);
}

#[test]
fn under_version_1_the_input_says_what_the_second_ball_destroys() {
    let items = Items { super_ball: 1, ..Items::default() };
    let mut game = empty_slope_under(&rules::V1, Setup { items, ..with_jump() });
    let hazards = [Hazard::PIT, Hazard::Rock, Hazard::Tree, Hazard::Cabin, Hazard::Trap];
    let smashes = hazards.map(|it| Input { smash: Some(game.put(it, 30, 0.0)), ..Input::NONE });
    assert!(game.press(smashes[0]).is_empty());
    game.press(using(Item::Super));
    assert_eq!(smashes.map(|smash| game.hold(smash, 2)), [["smashed"]; 5].map(Vec::from));
    assert!(game.wait(200).is_empty());
}

#[test]
fn the_second_ball_must_fly_to_what_it_destroys_whatever_the_input_claims() {
    let mut game = owning(0, 0, 1);
    let near = game.put(Hazard::Tree, 80, 0.8);
    game.put(Hazard::Tree, 230, 0.8);
    let sending =
        |ahead| Input { second_ball: Some(SecondBall { x: 0.8, ahead }.as_input()), ..Input::NONE };
    assert!(game.hold(sending(78.0), 15).is_empty(), "there is no second ball yet");
    game.press(using(Item::Super));
    assert!(game.hold(Input { smash: Some(near), ..Input::NONE }, 5).is_empty());
    assert!(game.hold(sending(70.0), 4).is_empty(), "it takes time to get there");
    assert_eq!(game.hold(sending(70.0), 8), ["smashed"]);
    assert!(game.hold(sending(200.0), 60).is_empty(), "it goes only so far");
}

#[test]
fn a_throw_at_a_pit_that_is_too_far_off_or_at_anything_else_does_nothing() {
    let mut game = owning(0, 0, 0);
    let targets = [(Hazard::Rock, 50), (Hazard::PIT, 60), (Hazard::PIT, 150)]
        .map(|(it, ahead)| game.put(it, ahead, 0.8));
    let outcomes = targets.map(|id| game.press(Input { throw: Some(id), ..Input::NONE }));
    assert_eq!(outcomes, [vec![], vec!["threw"], vec![]]);
}

#[test]
fn each_upgrade_does_what_it_says() {
    let top = quarters_rules::Level::HIGHEST;
    let upgrades = Upgrades { flask: top, packing: top, magnet: top, rhythm: top };
    let outcomes = [Upgrades::default(), upgrades].map(|upgrades| {
        let mut game = empty_slope(Setup { upgrades, ..Setup::default() });
        game.entities.add(EntityKind::Coin, 0, 0.3);
        game.put(Hazard::PIT, 0, 0.0);
        game.wait(1);
        (game.energy.0, (100.0 * game.ball.size) as u32, game.stats.coins, game.combo_time().0)
    });
    assert_eq!(outcomes, [(40, 70, 0, 150), (100, 77, 1, 210)]);
}
