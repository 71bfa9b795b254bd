//! Tests the revive, the shield and the super item.

use super::*;

fn owning(revive: u8, shield: u8, super_ball: u8) -> Snowball {
    empty_slope(Setup { items: Items { revive, shield, super_ball }, ..WITH_JUMP })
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
fn the_second_ball_destroys_what_it_touches_traps_too_and_only_in_super() {
    let mut game = owning(0, 0, 1);
    let hazards = [Hazard::PIT, Hazard::Rock, Hazard::Tree, Hazard::Cabin, Hazard::Trap];
    let smashes = hazards.map(|it| Input { smash: Some(game.put(it, 30, 0.0)), ..Input::NONE });
    assert!(game.press(smashes[0]).is_empty());
    game.press(using(Item::Super));
    assert_eq!(smashes.map(|smash| game.hold(smash, 2)), [["smashed"]; 5].map(Vec::from));
    assert!(game.wait(200).is_empty());
}
